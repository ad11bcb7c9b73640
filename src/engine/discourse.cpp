#include "engine/discourse.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "language/gist.hpp"
#include "language/paraphrase.hpp"
#include "language/tokens.hpp"
#include "language/walk.hpp"
#include "locate/search.hpp"
#include "locate/sections.hpp"

namespace tapwright {
namespace {

constexpr std::size_t most_mentions = 16;

bool is_on(const Scene& scene, const Target& target, Purpose purpose = Purpose::anchor) {
  const Candidates found = search(target, purpose, scene).found;
  return !found.empty() && !found.front().doubtful;
}

bool is_heading(const Target& mention, const Scene& scene) {
  return std::ranges::any_of(search({.words = mention.words}, Purpose::anchor, scene).found, [&](const Candidate& one) {
    return enclosing(Role::cell, one.element, scene.screen) == no_node &&
           section_named_by(scene.screen[one.element], scene.screen);
  });
}

bool is_meant_on(Scene scene, const Target& target) {
  scene.by_meaning = true;
  return is_on(scene, target, Purpose::read);
}

/// The words of the row in which an action is done.
std::optional<Target> row_named_in(Intent& action) {
  for (const Target* target : pieces_of(action).targets) {
    for (const auto& [placement, anchor] : target->relations) {
      if (anchor.words && placement != Placement::above && placement != Placement::below) return anchor;
    }
  }
  return std::nullopt;
}

/// The ways in which something mentioned could be, or name, a thing of that kind.
std::vector<Target> as_kind(const Target& mention, Kind kind) {
  if (kind == Kind::any || mention.kind == kind) return {mention};
  std::vector<Target> forms;
  if (mention.words && (is_container(kind) || mention.kind == Kind::any))
    forms.push_back({.words = mention.words, .kind = kind});
  if (mention.words && kind == Kind::table) forms.push_back({.words = mention.words, .kind = Kind::card});
  return forms;
}

bool is_action(const Intent& intent) { return !std::holds_alternative<intent::Expect>(intent); }

}  // namespace

std::optional<Target> Discourse::referent(const Target& pointer, const Scene& scene) const {
  if (pointer.words) {
    const auto same = std::ranges::find_if(
        mentions_, [&](const Target& one) { return one.words && fold(one.words->text) == fold(pointer.words->text); });
    if (same != mentions_.end()) return *same;
    const bool is_common_noun = fold(pointer.words->text) == pointer.words->text && !pointer.words->text.contains(' ');
    if (pointer.kind != Kind::row || !is_common_noun) return Target{.words = pointer.words, .kind = pointer.kind};
  }
  // “张三”那一行 says itself which row it is.
  const auto names_it = [](const Relation& relation) { return relation.anchor.words.has_value(); };
  if (pointer.kind == Kind::row && std::ranges::any_of(pointer.relations, names_it)) return Target{.kind = Kind::row};
  const auto called_so = std::ranges::find_if(mentions_, [&](const Target& one) {
    return is_container(pointer.kind) && pointer.kind != Kind::row && one.kind == pointer.kind && one.words &&
           is_on(scene, one);
  });
  if (called_so != mentions_.end()) return *called_so;
  for (const Target& mention : mentions_) {
    if (pointer.kind == Kind::card && mention.kind != Kind::card && mention.words &&
        mention.words->form == Words::Form::plain && !is_heading(mention, scene))
      continue;
    if (pointer.kind == Kind::any || mention.kind == pointer.kind) return mention;
    for (const Target& form : as_kind(mention, pointer.kind)) {
      if (is_on(scene, form)) return form;
    }
  }
  return pointer.kind != Kind::any ? std::optional(Target{.kind = pointer.kind}) : std::nullopt;
}

Status Discourse::resolve_target(Target& target, const Scene& scene) const {
  const auto is_topic = [](const Relation& relation) { return relation.anchor.reference == Reference::topic; };
  if (!topic_) std::erase_if(target.relations, is_topic);
  for (auto& [placement, anchor] : target.relations) {
    const bool points_back = anchor.reference == Reference::last;
    TW_TRY(resolve_target(anchor, scene));
    // "The card has a tag. Tap the bin on it."
    const bool is_mere_text = anchor.kind == Kind::text && anchor.relations.size() == 1 &&
                              anchor.relations.front().placement <= Placement::row_of;
    if (points_back && placement <= Placement::row_of && is_mere_text) anchor = Target(anchor.relations.front().anchor);
  }
  // "The first switch… the last one".
  const bool is_one =
      !target.words && target.kind == Kind::any && !target.content && target.reference == Reference::none;
  const auto model = std::ranges::find_if(mentions_, [](const Target& one) { return one.kind != Kind::any; });
  if (is_one && model != mentions_.end() && !model->words && (model->ordinal || model->region) &&
      model->kind != Kind::field)
    target.kind = model->kind;
  if (target.reference == Reference::none) return {};
  std::optional<Target> meant = target.reference == Reference::topic ? topic_ : referent(target, scene);
  if (!meant)
    return error(ErrorKind::unsupported, "nothing was named before that {} could mean", in_quotes(paraphrase(target)));
  // What was "the first unticked row" may be so no longer, but its words still tell.
  if (meant->words) meant->checked.reset();
  meant->relations.append_range(target.relations);
  if (target.region) meant->region = target.region;
  if (target.colour) meant->colour = target.colour;
  target = std::move(*meant);
  return {};
}

std::string Discourse::filled_in(std::string text) const {
  for (const auto& [name, value] : values_) text = replace_all(std::move(text), std::format("[{}]", name), value);
  return text;
}

Status Discourse::resolve_words(Words& words, const Target* subject, const Phrasebook& book) const {
  if (words.origin == Words::Origin::bracketed && values_.contains(words.text)) words.text = values_.at(words.text);
  words.text = filled_in(std::move(words.text));
  if (std::exchange(words.origin, Words::Origin::written) != Words::Origin::typed) return {};
  const std::optional<int> named_step = parse_number(words.text);
  const std::string field = !words.text.empty() && !named_step     ? words.text
                            : subject != nullptr && subject->words ? subject->words->text
                                                                   : "";
  std::vector<const intent::Type*> latest;
  int latest_step = 0;
  for (const auto& [step, intent, in_dialog] : done_ | std::views::reverse) {
    const auto* type = std::get_if<intent::Type>(&intent);
    if (type == nullptr || type->text.text.empty() || named_step.value_or(step) != step) continue;
    const bool has_same_label = !field.empty() && type->target && type->target->words &&
                                gist_of(type->target->words->text, book).terms == gist_of(field, book).terms;
    const bool has_same_content = field.empty() && subject != nullptr && subject->content && type->target &&
                                  type->target->content == subject->content;
    if (has_same_label || has_same_content) {
      words = {type->text.text};
      return {};
    }
    if (latest.empty() || step == latest_step) latest.push_back(type);
    latest_step = std::max(latest_step, step);
  }
  if (latest.size() != 1)
    return error(ErrorKind::unsupported, "{}",
                 latest.empty() ? "nothing has been typed yet" : "it is not clear which of the things typed is meant");
  words = {latest.front()->text.text};
  return {};
}

/// "Tap + beside Tea. The quantity is 3": the page has no one quantity, and that row has its own.
bool Discourse::is_about_row_acted_on(const Claim& claim, const Scene& scene) const {
  if (!acted_on_ || claim.target.ordinal || claim.target.region || !is_on(scene, *acted_on_)) return false;
  Scene lenient = scene;
  lenient.by_meaning = true;
  const bool is_only_one = search(claim.target, Purpose::read, lenient).found.size() == 1;
  const bool is_of_rows = claim.target.content || claim.target.words || is_input(claim.target.kind);
  const Candidates rows = search(*acted_on_, Purpose::row_anchor, scene).found;
  return !is_only_one && is_of_rows && rows.size() == 1 && scene.screen[rows.front().element].row != no_node;
}

Status Discourse::resolve_claim(Claim& claim, const Scene& scene) const {
  if (auto* reads = std::get_if<predicate::Reads>(&claim.predicate))
    TW_TRY(resolve_words(reads->value, &claim.target, scene.book));
  if (const auto* likewise = std::get_if<predicate::Likewise>(&claim.predicate); likewise != nullptr && last_claim_) {
    Claim same = *last_claim_;
    same.negated = claim.negated || same.negated;
    if (auto* reads = std::get_if<predicate::Reads>(&same.predicate); reads != nullptr && likewise->value) {
      reads->value = *likewise->value;
    } else if (likewise->value) {
      same.target.words = likewise->value;
    } else {
      if (claim.target.relations.empty()) claim.target.relations = same.target.relations;
      same.target = claim.target;
    }
    claim = std::move(same);
    return {};
  }
  // "Bob's age is 30, and the city is Oslo" goes on about Bob, unless the page has a city of its own and Bob has none.
  const bool stands_alone = std::holds_alternative<predicate::Shown>(claim.predicate) ||
                            std::holds_alternative<predicate::NamesPage>(claim.predicate) ||
                            std::holds_alternative<predicate::Counts>(claim.predicate) ||
                            is_container(claim.target.kind);
  if (stands_alone || !claim.target.relations.empty() || claim.target.reference != Reference::none) return {};
  if (!topic_) {
    if (is_about_row_acted_on(claim, scene)) claim.target.relations.push_back({Placement::inside, *acted_on_});
    return {};
  }
  Target within = claim.target;
  within.relations.push_back({Placement::inside, *topic_});
  const bool can_stand_alone = claim.target.words || claim.target.kind == Kind::field;
  if (is_on(scene, within, Purpose::read) || !can_stand_alone || !is_meant_on(scene, claim.target))
    claim.target = std::move(within);
  return {};
}

Result<Intent> Discourse::resolve(Intent intent, const Scene& scene) const {
  if (auto* expect = std::get_if<intent::Expect>(&intent)) {
    for (Claim& claim : expect->claims) TW_TRY(resolve_claim(claim, scene));
    if (expect->topic && expect->topic->reference == Reference::topic) expect->topic.reset();
  }
  for (Words* words : pieces_of(intent).words) TW_TRY(resolve_words(*words, nullptr, scene.book));
  for (Target* target : pieces_of(intent).targets) TW_TRY(resolve_target(*target, scene));
  return intent;
}

void Discourse::note(Intent intent, int step, bool in_dialog) {
  if (const auto* expect = std::get_if<intent::Expect>(&intent)) {
    last_claim_ = expect->claims.front();
    if (expect->topic) topic_ = expect->topic;
  } else {
    topic_.reset();
    acted_on_ = row_named_in(intent);
  }
  // "Add X and tick it".
  if (const auto* type = std::get_if<intent::Type>(&intent); type != nullptr && type->aim == intent::Type::Aim::add) {
    mentions_.push_front({.words = Words{type->text.text}});
  }
  const auto is_absent = [&](const Target* target) {
    const auto* expect = std::get_if<intent::Expect>(&intent);
    return expect != nullptr && std::ranges::any_of(expect->claims, [&](const Claim& claim) {
             return &claim.target == target && claim.negated &&
                    std::holds_alternative<predicate::Shown>(claim.predicate);
           });
  };
  for (const Target* target : pieces_of(intent).targets) {
    // The count in "only Tea is left" is not what "it" means next.
    if (*target == Target{.kind = Kind::row, .relations = target->relations} || is_absent(target)) continue;
    for (const Relation& relation : target->relations) mentions_.push_front(relation.anchor);
    mentions_.push_front(*target);
  }
  mentions_.resize(std::min(mentions_.size(), most_mentions));
  if (!std::holds_alternative<intent::Remember>(intent)) done_.push_back({step, std::move(intent), in_dialog});
}

const Intent* Discourse::last_action() const {
  const auto latest = std::ranges::find_last_if(done_, is_action, &Done::intent);
  return latest.empty() ? nullptr : &latest.front().intent;
}

Result<std::vector<Intent>> Discourse::reopened() const {
  bool was_open = false;
  for (const Done& one : done_ | std::views::reverse) {
    if (!is_action(one.intent)) continue;
    if (was_open && !one.in_dialog) return std::vector{one.intent};
    was_open = one.in_dialog;
  }
  return error(ErrorKind::unsupported, "no dialog has been opened yet");
}

Result<std::vector<Intent>> Discourse::repeated_for(const Words& other) const {
  TW_LET(intents, repeated({}));
  std::optional<Words> earlier;
  for (Intent& action : intents) {
    if (const auto row = row_named_in(action); row && !earlier) earlier = row->words;
  }
  const auto types = [](const Intent& one) { return std::holds_alternative<intent::Type>(one); };
  if (!earlier && std::ranges::any_of(intents, types)) return repeated({.value = other});
  const std::vector<Words*> first_words = pieces_of(intents.front()).words;
  if (!earlier && first_words.empty())
    return error(ErrorKind::unsupported, "the step before names nothing that {} could replace", in_quotes(other.text));
  if (!earlier) earlier = *first_words.front();
  for (Intent& action : intents) {
    for (Words* words : pieces_of(action).words) {
      if (words->text == earlier->text) *words = other;
    }
  }
  return std::move(intents);
}

Result<std::vector<Intent>> Discourse::repeated(const intent::Repeat& repeat) const {
  if (repeat.reopens) return reopened();
  if (repeat.other) return repeated_for(*repeat.other);
  const auto is_model = [&](const Done& one) {
    return repeat.value ? std::holds_alternative<intent::Type>(one.intent) : is_action(one.intent);
  };
  const auto latest = std::ranges::find_last_if(done_, is_model);
  const int first = repeat.first.value_or(latest.empty() ? 0 : latest.front().step);
  const int last = repeat.last.value_or(first);
  std::vector<Intent> intents;
  bool has_typed = false;
  for (const auto& [step, intent, in_dialog] : done_) {
    if (step < first || step > last || (!is_action(intent) && (repeat.value || !repeat.first))) continue;
    auto* type = std::get_if<intent::Type>(&intents.emplace_back(intent));
    if (type == nullptr || !repeat.value) continue;
    // A step that typed several values is one way of typing a value, done over.
    if (std::exchange(has_typed, true)) {
      const bool same_field =
          type->target == std::get<intent::Type>(
                              *std::ranges::find_if(
                                  intents, [](const Intent& one) { return std::holds_alternative<intent::Type>(one); }))
                              .target ||
          !type->target;
      if (!same_field)
        return error(ErrorKind::unsupported,
                     "step {} types into several fields, so it is not clear where the value goes", step);
      intents.pop_back();
      break;
    }
    type->text = *repeat.value;
  }
  if (intents.empty() || (repeat.value && !has_typed))
    return error(ErrorKind::unsupported, "there is no earlier step that could be repeated so");
  return intents;
}

}  // namespace tapwright
