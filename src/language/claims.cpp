#include "language/claims.hpp"

#include <algorithm>

#include "language/tokens.hpp"

namespace tapwright {
namespace {

using Predicate = decltype(Claim::predicate);

/// "X shows Y" is about X's value where X is a label or a field, and about what is inside X otherwise.
/// A field that shows Y holds just that, unless it was only said to contain it.
Claim shows(Target subject, Target object, bool among_others, bool negated) {
  if (subject.words && subject.kind == Kind::text) subject.kind = Kind::any;
  const bool has_value = (subject.words && (subject.kind == Kind::any || subject.kind == Kind::column)) ||
                         is_input(subject.kind) || subject.content || subject.every ||
                         (subject.kind >= Kind::text && subject.kind <= Kind::option);
  const bool is_bare_text =
      object == Target{.words = object.words} || object == Target{.words = object.words, .kind = Kind::text};
  // "The line under the table says X" is about whichever line there does.
  const bool is_some_text = subject.kind == Kind::text && !subject.content && !subject.ordinal && !subject.every &&
                            subject.reference == Reference::none;
  if ((is_message(subject.kind) || is_some_text) && !subject.words && object.words && is_bare_text) {
    Target message = subject;
    message.words = object.words;
    return {std::move(message), predicate::Shown{}, negated};
  }
  if (has_value && object.words && is_bare_text) {
    return {subject, predicate::Reads{*object.words, is_input(subject.kind) && !among_others && !negated}, negated};
  }
  object.relations.push_back({Placement::inside, subject});
  return {std::move(object), predicate::Shown{}, negated};
}

Predicate make_predicate(std::string_view name, Features& features) {
  if (name == "reads") {
    return predicate::Reads{features.required(features.value()), !features.flag("partial").value_or(false),
                            features.choice<Comparison>("comparison")};
  }
  if (name == "count") {
    return predicate::Counts{features.choice<Comparison>("comparison").value_or(Comparison::exactly),
                             features.required(features.number("count"))};
  }
  if (name == "page") return predicate::NamesPage{features.flag("stays").value_or(false)};
  if (name == "changes")
    return predicate::Changes{features.required(features.choice<Trend>("trend")), features.words("by")};
  if (name == "precedes") return predicate::Precedes{features.required_target("other")};
  if (name == "sorted") return predicate::Sorted{features.flag("descending").value_or(false)};
  if (name == "likewise") return predicate::Likewise{features.words("value")};
  if (const auto property = from_name<Property>(name)) return predicate::Is{*property};
  if (name != "shown" && name != "gone") features.reject();
  return predicate::Shown{.gone = name == "gone"};
}

/// "Only A and B": each is there, and there is nothing else of their kind. Bare words are rows of a list.
void restrict_to(std::vector<Claim>& claims) {
  const Claim first = claims.front();
  const Kind kind = first.target.kind == Kind::any || first.target.kind == Kind::text ? Kind::row : first.target.kind;
  Claim count{{.kind = kind, .relations = first.target.relations},
              predicate::Counts{Comparison::exactly, static_cast<int>(claims.size())}};
  if (first.predicate == Predicate(predicate::Is{Property::checked})) {
    count.target = {.kind = Kind::checkbox, .checked = true, .relations = first.target.relations};
  } else {
    for (Claim& claim : claims) claim.target.kind = kind;
  }
  claims.push_back(std::move(count));
}

bool can_be_restricted(const Claim& claim) {
  const bool shows_words = std::holds_alternative<predicate::Shown>(claim.predicate) && claim.target.words;
  return !claim.negated && (shows_words || claim.predicate == Predicate(predicate::Is{Property::checked}));
}

/// "A, B, C in that order".
void put_in_order(std::vector<Claim>& claims) {
  for (std::size_t i = 0; i + 1 < claims.size(); ++i) claims[i].predicate = predicate::Precedes{claims[i + 1].target};
  claims.pop_back();
}

/// A thing that has parts is what the next clause goes on about, and so is the owner of a part.
std::optional<Target> topic_of(const Claim& claim) {
  const Target& target = claim.target;
  const auto owner = std::ranges::find_if(target.relations, [](const Relation& relation) {
    return relation.placement == Placement::inside || relation.placement == Placement::row_of;
  });
  const bool is_counted = std::holds_alternative<predicate::Counts>(claim.predicate);
  const bool is_there = !claim.negated || !std::holds_alternative<predicate::Shown>(claim.predicate);
  if (is_container(target.kind) && target.kind != Kind::column && is_there && !is_counted) return target;
  return owner != target.relations.end() ? std::optional(owner->anchor) : std::nullopt;
}

/// "The toast is X" is not about some toast's value: it is that toast.
void name_messages(std::vector<Claim>& claims) {
  for (Claim& claim : claims) {
    const auto* reads = std::get_if<predicate::Reads>(&claim.predicate);
    if (reads == nullptr || !is_message(claim.target.kind) || claim.target.words || reads->comparison) continue;
    claim.target.words = reads->value;
    claim.predicate = predicate::Shown{};
  }
}

}  // namespace

intent::Expect expectation_from(Features& features) {
  const std::string name = features.text("claim");
  const Predicate predicate = make_predicate(name, features);
  const bool negated = features.negated() != (name == "gone");
  const std::optional<int> how_many = features.number("count");
  const auto colour = features.choice<Colour>("colour");
  const bool among_others = features.flag("among_others").value_or(false);
  const std::optional<Target> subject = features.target("subject");
  intent::Expect expect{.waits = features.flag("wait").value_or(false),
                        .limit = features.duration("limit"),
                        .is_terse = features.flag("terse").value_or(false),
                        .ends_repeats = features.flag("until").value_or(false)};
  while (auto target = features.target("target", !subject)) {
    if (colour) target->colour = colour;
    // "All three items are ticked" also says how many there are.
    if (how_many) {
      Target counted = *target;
      counted.every = false;
      expect.claims.push_back({std::move(counted), predicate::Counts{Comparison::exactly, *how_many}});
    }
    if (subject && name == "shown") {
      expect.claims.push_back(shows(*subject, std::move(*target), among_others, negated));
      continue;
    }
    if (subject) target->relations.push_back({Placement::inside, *subject});
    expect.claims.push_back({std::move(*target), predicate, negated});
  }
  // "Not A or B" denies both.
  expect.any = features.flag("either").value_or(false) && !negated;
  const bool only = features.flag("only").value_or(false);
  const bool in_order = features.flag("in_order").value_or(false);
  const bool are_plain = !expect.any && std::ranges::all_of(expect.claims, can_be_restricted);
  if (expect.claims.empty() || ((only || in_order) && !are_plain) || (in_order && (only || expect.claims.size() < 2))) {
    features.reject();
    return expect;
  }
  name_messages(expect.claims);
  if (const auto old = features.words("old"))
    expect.claims.push_back({expect.claims.front().target, predicate::Changes{Trend::different, old}});
  expect.topic = topic_of(expect.claims.back());
  if (only) restrict_to(expect.claims);
  if (in_order) put_in_order(expect.claims);
  return expect;
}

}  // namespace tapwright
