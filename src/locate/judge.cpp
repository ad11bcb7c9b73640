#include "locate/judge.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "language/paraphrase.hpp"
#include "locate/search.hpp"
#include "locate/sections.hpp"
#include "locate/text_match.hpp"
#include "locate/values.hpp"

namespace tapwright {
namespace {

bool satisfies(int count, const predicate::Counts& expected) {
  switch (expected.comparison) {
    case Comparison::exactly: return count == expected.number;
    case Comparison::at_least: return count >= expected.number;
    case Comparison::at_most: return count <= expected.number;
    case Comparison::more_than: return count > expected.number;
    case Comparison::fewer_than: return count < expected.number;
  }
  return false;
}

/// A bare number is also what "¥120" or "120 元" reads.
bool is_same_amount(const std::string& expected, const std::string& value) {
  if (expected.empty() || expected.find_first_not_of("0123456789.,") != std::string::npos) return false;
  const std::size_t first = value.find_first_of("-0123456789");
  const std::size_t last = value.find_last_of("0123456789");
  if (last == std::string::npos || value.substr(first, last + 1 - first) != expected) return false;
  const std::string unit = value.substr(0, first) + value.substr(last + 1);
  return length_in_code_points(trim(unit)) <= 1 && !std::string_view("万千亿kKmM%").contains(trim(unit));
}

class Judge {
 public:
  Judge(const Claim& claim, const Scene& scene)
      : claim_(claim), target_(claim.target), scene_(scene), screen_(scene.screen) {}

  Judgement operator()(const predicate::Shown& /*shown*/) {
    find(Purpose::exist);
    if (search_.found.empty()) return claim_.negated ? absent_as_expected() : absent_unexpectedly();
    const Candidate& best = *std::ranges::max_element(
        search_.found, {}, [&](const Candidate& c) { return std::pair(!c.doubtful, screen_[c.element].visible()); });
    const std::string what = describe(screen_[best.element], screen_);
    if (best.doubtful) {
      return unsure(best, std::format("{} is there, but it is not clear that it is {}", what, paraphrase(target_)));
    }
    if (search_.anchors_disagree) {
      return unsure(best, "several things answer to the words that place it, and only some have " + what);
    }
    return decided(best, true, what + " is shown");
  }

  Judgement operator()(const predicate::Reads& reads) {
    find(Purpose::read);
    // The title is the first heading.
    if (target_.kind == Kind::heading && search_.found.size() > 1) search_.found.resize(1);
    return agree([&](const Candidate& candidate) { return compare(candidate, reads); });
  }

  Judgement operator()(const predicate::Is& state) {
    const bool ticks = state.property == Property::checked || state.property == Property::selected;
    if (ticks) find(Purpose::tick);
    if (search_.found.empty()) find(state.property == Property::empty ? Purpose::read : Purpose::tap);
    if (search_.found.empty() && state.property == Property::empty && has_emptied_list()) {
      return decided({}, true, "the list has no rows left");
    }
    return agree([&](const Candidate& candidate) { return inspect(candidate, state.property); });
  }

  Judgement operator()(const predicate::Counts& expected) {
    find(Purpose::exist);
    const bool is_listed = screen_.knows_whole_page() || screen_.lists_controls();
    if (!is_listed || (hides_more(screen_) && !scene_.tally)) {
      return unsure("things cannot be counted here: the page may go on beyond the screen");
    }
    const int count = scene_.tally.value_or(static_cast<int>(search_.found.size()));
    if (count == 0 && !has_emptied_list()) {
      Judgement none = absent_as_expected();
      if (!none.outcome.passed()) return none;
      // No rows may only mean that the list was not recognised.
      if (!target_.words && target_.kind == Kind::row && search_.rejected.empty() && !satisfies(0, expected)) {
        return unsure("no list could be made out");
      }
    }
    if (std::ranges::any_of(search_.found, &Candidate::doubtful) || search_.anchors_disagree) {
      return unsure("it is not clear which things are to be counted");
    }

    Judgement judgement =
        decided({}, satisfies(count, expected), std::format("the count of {} is {}", paraphrase(target_), count));
    for (const Candidate& counted : search_.found) {
      judgement.box = hull(judgement.box, screen_[counted.element].seen);
      if (!judgement.outcome.passed() && judgement.outcome.nearest.size() < 5) {
        judgement.outcome.nearest.push_back(describe(screen_[counted.element], screen_));
      }
    }
    return judgement;
  }

  Judgement operator()(const predicate::NamesPage& /*page*/) {
    search_ = search({.words = target_.words, .kind = Kind::heading}, Purpose::read, scene_);
    const auto title = std::ranges::find_if(search_.found, [&](const Candidate& candidate) {
      return !candidate.doubtful && screen_[candidate.element].visible() &&
             candidate.box.top < screen_.bounds().height() / 4;
    });
    if (title == search_.found.end()) {
      return unsure(std::format("no title at the top of the page says {}, so it is not known which page this is",
                                paraphrase(target_)));
    }
    return decided(*title, true, describe(screen_[title->element], screen_) + " heads the page");
  }

  bool matched_loosely() const { return search_.loose; }

 private:
  void find(Purpose purpose) { search_ = search(target_, purpose, scene_); }

  Judgement decided(const Candidate& by, bool holds, std::string reason) const {
    Outcome outcome{holds != claim_.negated ? Verdict::pass : Verdict::fail, std::move(reason)};
    if (!outcome.passed()) outcome.reason = std::format("expected that {}, but {}", paraphrase(claim_), outcome.reason);
    outcome.advice = "If the app is right, correct the step; if it is only slow, use “wait until”.";
    return {std::move(outcome), search_.grounding, by.element, by.box};
  }

  Judgement unsure(const Candidate& by, std::string reason) const {
    Outcome outcome{.reason = std::move(reason),
                    .nearest = search_.rejected,
                    .advice = "Say what the screen shows in its exact words, in quotation marks."};
    return {std::move(outcome), search_.grounding, by.element, by.box};
  }
  Judgement unsure(std::string reason) const { return unsure({}, std::move(reason)); }

  /// Apps often remove a list with its last row. That is known only of one that the case filled itself.
  bool has_emptied_list() const {
    const auto is_the_list = [](const Relation& relation) { return relation.anchor == Target{.kind = Kind::list}; };
    const bool about_it = !target_.words && !target_.ordinal && !target_.checked &&
                          (target_.kind == Kind::row || target_.kind == Kind::list) &&
                          std::ranges::all_of(target_.relations, is_the_list);
    return about_it && search_.doubt.empty() && scene_.vocabulary.has_listed_typing() &&
           std::ranges::none_of(screen_.elements(), [&](const Element& e) {
             return !e.text.empty() && scene_.vocabulary.was_typed(e.text);
           });
  }

  /// The same words anywhere on the page, for when "the list" or "the dialog" could not be made out.
  std::optional<Judgement> without_unnamed_scope() const {
    if (search_.missing_anchor == nullptr || search_.missing_anchor->words || search_.missing_anchor->ordinal ||
        !target_.words) {
      return std::nullopt;
    }
    const Claim anywhere{{.words = target_.words, .kind = is_container(target_.kind) ? Kind::any : target_.kind},
                         predicate::Shown{},
                         claim_.negated};
    Judgement judgement = judge(anywhere, scene_);
    return judgement.evidence == no_node ? std::optional(std::move(judgement)) : std::nullopt;
  }

  Judgement absent_unexpectedly() const {
    if (auto judgement = without_unnamed_scope()) return std::move(*judgement);
    Judgement judgement{explain_absence(target_, search_, scene_), search_.grounding};
    // The same words with another number are what the step is about, whatever else it could be read as.
    const auto is_variant = [&](const Element& text) {
      return text.on_page() && !text.text.empty() && differs_only_in_number(target_.words->text, text.words);
    };
    if (target_.words && target_.relations.empty() && search_.grounding == 0 &&
        std::ranges::any_of(screen_.elements(), is_variant)) {
      judgement.grounding = static_cast<int>(length_in_code_points(target_.words->text));
    }
    return judgement;
  }

  /// Anything is absent if it is misspelt or merely described, so this asks more of the words than a failure does.
  Judgement absent_as_expected() const {
    if (auto judgement =
            std::holds_alternative<predicate::Shown>(claim_.predicate) ? without_unnamed_scope() : std::nullopt) {
      return std::move(*judgement);
    }
    Outcome missing = explain_absence(target_, search_, scene_);
    if (search_.missing_anchor != nullptr || !search_.doubt.empty()) return {std::move(missing), search_.grounding};
    Judgement judgement{{Verdict::pass, paraphrase(target_) + " is not on the page"}, search_.grounding};
    if (!target_.words) {
      const bool always_recognised = (is_input(target_.kind) && target_.kind <= Kind::radio) ||
                                     target_.kind == Kind::dialog || !search_.rejected.empty();
      return screen_.lists_controls() && always_recognised ? judgement
                                                           : Judgement{std::move(missing), search_.grounding};
    }
    if (is_covered_only_by_looks())
      return unsure(paraphrase(target_) + " looks covered, which is not sure enough to call it absent");
    const bool known = scene_.vocabulary.knows(target_.words->text);
    if (!known && target_.words->form != Words::Form::quoted && (search_.rejected.empty() || search_.loose)) {
      return unsure(std::format("the app has never shown {}, so its absence proves nothing: it may be a description",
                                in_quotes(target_.words->text)));
    }
    if (missing.verdict == Verdict::undecided) return {std::move(missing), search_.grounding};
    if (known && search_.grounding == 0) {
      judgement.grounding = static_cast<int>(length_in_code_points(target_.words->text));
    }
    return judgement;
  }

  bool is_covered_only_by_looks() const {
    const auto is_listed_dialog = [](const Element& e) { return e.role == Role::dialog && e.source == Source::tree; };
    return !screen_.knows_whole_page() && std::ranges::none_of(screen_.elements(), is_listed_dialog) &&
           search_.covered;
  }

  /// A verdict only if everything that the target could mean gives the same one.
  template <class Test>
  Judgement agree(const Test& test) {
    if (search_.found.empty()) return {explain_absence(target_, search_, scene_), search_.grounding};
    if (std::ranges::any_of(search_.found, [&](const Candidate& c) { return screen_[c.element].visible(); })) {
      std::erase_if(search_.found, [&](const Candidate& c) { return !screen_[c.element].visible() && !target_.words; });
    }
    Judgement first = test(search_.found.front());
    const auto differs = [&](const Candidate& other) { return test(other).outcome.verdict != first.outcome.verdict; };
    if (std::any_of(search_.found.begin() + 1, search_.found.end(), differs)) {
      first.outcome = explain_ambiguity(target_, search_, scene_);
    }
    return first;
  }

  bool is_value_in_doubt(const Element& field) const {
    return field.value_may_be_hint && (!field.value.empty() || field.source == Source::pixels) &&
           !scene_.vocabulary.was_typed(field.value);
  }

  Judgement compare(const Candidate& candidate, const predicate::Reads& reads) const {
    const Element& element = screen_[candidate.element];
    const std::string what = describe(element, screen_);
    if (element.password) return unsure(candidate, what + " hides what it holds");
    if (is_value_in_doubt(element)) return unsure(candidate, what + " shows words that may be only its hint");
    if (element.value.empty() && !element.hint.empty() && fold(element.hint) == fold(reads.value.text)) {
      return unsure(candidate, what + " is empty, and only hints those words");
    }
    std::vector<std::string> values = values_of(candidate, target_, screen_);
    // "Bob shows Active" is about Bob's row, and "Cart shows Tea" about all that is under that heading.
    const bool names_more = !reads.whole && !element.text.empty() && letters_and_digits(candidate.rest).empty();
    if (auto words = names_more ? words_under(element, screen_) : std::nullopt) values = {std::move(*words)};
    if (values.empty() || candidate.doubtful) return unsure(candidate, "no value could be made out for " + what);
    const std::string& expected = reads.value.text;
    const auto match = std::ranges::find_if(values, [&](const std::string& value) {
      if (!reads.whole) return SoughtText(expected, scene_.book).fit_in(value) != Fit::none;
      if (element.role == Role::field) return collapse_spaces(value) == collapse_spaces(expected);
      return fold(value) == fold(expected) || is_same_amount(fold(expected), fold(value));
    });
    const bool holds = match != values.end();
    const std::string found = std::format("{} reads {}", what, in_quotes(values.back()));
    // What follows a label's value may be a unit, but also a second value or the next label.
    const bool goes_on =
        holds && reads.whole && !is_container(target_.kind) &&
        length_in_code_points(letters_and_digits(values.back().substr(std::min(match->size(), values.back().size())))) >
            2;
    if (goes_on) return unsure(candidate, found + ", and it is not clear where its value ends");
    const bool literal = reads.value.form == Words::Form::quoted || scene_.vocabulary.knows(expected) ||
                         (reads.value.form == Words::Form::name && !claim_.negated);
    if (!holds && !literal) {
      return unsure(candidate,
                    std::format("{}, and {} may be a description rather than its words", found, in_quotes(expected)));
    }
    Judgement judgement = decided(candidate, holds, found);
    if (scene_.vocabulary.knows(expected)) judgement.grounding += static_cast<int>(length_in_code_points(expected));
    return judgement;
  }

  std::optional<bool> state_of(const Candidate& candidate, Property property) const {
    const Element& element = screen_[candidate.element];
    const Element& control = element.control != no_node ? screen_[element.control] : element;
    switch (property) {
      case Property::checked: return control.checked;
      case Property::enabled:
        if (element.enabled && control.enabled &&
            (control.blocked || !(control.clickable || is_control(control.role)))) {
          return std::nullopt;
        }
        return element.enabled && control.enabled;
      case Property::focused: return is_control(control.role) ? std::optional(control.focused) : std::nullopt;
      case Property::selected: return control.checked ? control.checked : selection_of(element);
      case Property::empty: {
        const auto values = values_of(candidate, target_, screen_);
        // What comes after a heading need not be its content.
        if (target_.words && enclosing(Role::heading, element.id, screen_) != no_node) return std::nullopt;
        if (values.empty() || is_value_in_doubt(element) ||
            (element.value.empty() && may_be_placeholder(values.back(), screen_))) {
          return std::nullopt;
        }
        return trim(values.back()).empty();
      }
    }
    return std::nullopt;
  }

  /// Not being marked as selected means something only where a neighbour is.
  std::optional<bool> selection_of(const Element& element) const {
    const int outermost = element.row != no_node && screen_[element.row].words == element.words ? element.row
                          : element.control != no_node                                          ? element.control
                                                                                                : element.id;
    const int parent = screen_[outermost].parent;
    bool neighbour_is = false;
    for (const Element& other : screen_.elements()) {
      if (!other.selected || parent == no_node || other.id == parent || !screen_.is_within(other.id, parent)) continue;
      if (screen_.is_within(other.id, outermost)) return true;
      neighbour_is = true;
    }
    return neighbour_is ? std::optional(false) : std::nullopt;
  }

  Judgement inspect(const Candidate& candidate, Property property) const {
    const std::string what = describe(screen_[candidate.element], screen_);
    const auto state = screen_[candidate.element].source == Source::tree || property == Property::empty ||
                               property == Property::checked
                           ? state_of(candidate, property)
                           : std::nullopt;
    if (!state) return unsure(candidate, std::format("it cannot be told whether {} is {}", what, name_of(property)));
    return decided(candidate, *state, std::format("{} is {}{}", what, *state ? "" : "not ", name_of(property)));
  }

  const Claim& claim_;
  const Target& target_;
  const Scene& scene_;
  const Screen& screen_;
  Search search_;
};

}  // namespace

Judgement judge(const Claim& claim, const Scene& scene) {
  Judge one(claim, scene);
  Judgement judgement = std::visit(one, claim.predicate);
  judgement.loose = one.matched_loosely();
  return judgement;
}

}  // namespace tapwright
