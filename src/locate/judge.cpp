#include "locate/judge.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "language/paraphrase.hpp"
#include "locate/amounts.hpp"
#include "locate/attributes.hpp"
#include "locate/comparisons.hpp"
#include "locate/history.hpp"
#include "locate/lists.hpp"
#include "locate/pages.hpp"
#include "locate/paraphrases.hpp"
#include "locate/search.hpp"
#include "locate/sections.hpp"
#include "locate/states.hpp"
#include "locate/text_match.hpp"
#include "locate/value_claims.hpp"

namespace tapwright {
namespace {

bool satisfies(int count, const predicate::Counts& expected) {
  return compares(count, expected.comparison, expected.number);
}

bool means_every(const Target& target) {
  return target.every ||
         std::ranges::any_of(target.relations, [](const Relation& relation) { return means_every(relation.anchor); });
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
    if (search_.described && (claim_.negated || (target_.kind == Kind::row && target_.words && !target_.ordinal)))
      return unsure(best, what + " is there, which may be what is meant");
    if (claim_.negated && target_.kind == Kind::card && !target_.words && search_.found.size() > 1)
      return unsure(best, "it is not clear which of several cards is meant");
    if (means_every(target_)) return unsure(best, "it is not clear which things all have to show it");
    if (search_.anchors_disagree) {
      return unsure(best, "several things answer to the words that place it, and only some have " + what);
    }
    return decided(best, true, what + " is shown");
  }

  Judgement operator()(const predicate::Reads& reads) {
    find(Purpose::read);
    // The title is the first heading.
    if (target_.kind == Kind::heading && search_.found.size() > 1) search_.found.resize(1);
    Judgement judgement = agree([&](const Candidate& candidate) { return compare(candidate, reads); });
    const bool is_unnamed = search_.found.empty()
                                ? !search_.covered
                                : search_.found.front().doubtful || (!target_.words && target_.content);
    // Which text is the body is a guess.
    if (!judgement.outcome.passed() && target_.content == Content::body && !claim_.negated && !scene_.by_meaning)
      judgement.outcome.verdict = Verdict::undecided;
    const bool is_open = judgement.outcome.verdict == Verdict::undecided ||
                         (target_.content == Content::body && !claim_.negated && !judgement.outcome.passed());
    if (is_open && is_unnamed && scene_.by_meaning && !means_every(target_)) {
      if (const Observation seen = judge_attribute(target_, reads, scene_); seen.holds) judgement = conclude(seen);
    }
    if (judgement.outcome.verdict == Verdict::fail && !claim_.negated && !reads.comparison && is_guessed() &&
        !search({.words = reads.value}, Purpose::exist, scene_).found.empty()) {
      judgement.outcome.verdict = Verdict::undecided;
      judgement.outcome.reason += "; those words are elsewhere on the page, and may be the ones meant";
    }
    return judgement;
  }

  Judgement operator()(const predicate::Is& state) {
    const bool ticks = state.property == Property::checked || state.property == Property::selected;
    if (ticks) {
      Scene strict = scene_;
      strict.by_meaning = scene_.by_meaning && state.property == Property::checked;
      search_ = search(target_, Purpose::tick, strict);
    }
    if (search_.found.empty())
      find(state.property == Property::empty || state.property >= Property::masked ? Purpose::read : Purpose::tap);
    if (search_.found.empty() && state.property == Property::empty && has_emptied_list()) {
      return decided({}, true, "the list has no rows left");
    }
    return agree([&](const Candidate& candidate) { return inspect(candidate, state.property); });
  }

  Judgement operator()(const predicate::Counts& expected) {
    find(Purpose::exist);
    const bool is_listed =
        screen_.knows_whole_page() || screen_.lists_controls() || lie_in_ruled_box(search_.found, screen_);
    if (!is_listed || (hides_more(screen_) && !scene_.tally)) return count_in_view(expected);
    const int count = scene_.tally.value_or(static_cast<int>(search_.found.size()));
    const bool is_in_nothing = std::ranges::any_of(target_.relations, [](const Relation& relation) {
      return relation.placement == Placement::inside && relation.anchor.kind != Kind::any &&
             !is_container(relation.anchor.kind);
    });
    if (is_in_nothing && target_.kind == Kind::row) return unsure("it is not clear where they are to be counted");
    if (count == 0 && expected.number > 1 && count_described() > 0 && satisfies(count_described(), expected))
      return decided({}, true,
                     std::format("{} of them are about {}", count_described(), in_quotes(target_.words->text)));
    if (count == 0 && target_.words && (target_.words->form == Words::Form::plain || count_described() > 0) &&
        !satisfies(0, expected))
      return unsure(in_quotes(target_.words->text) + " may describe the things to count");
    if (count == 0 && !has_emptied_list()) {
      Judgement none = absent_as_expected();
      if (!none.outcome.passed()) return none;
      // No rows may only mean that the list was not recognised.
      if (!target_.words && target_.kind == Kind::row && !satisfies(0, expected)) {
        return unsure("no list could be made out");
      }
    }
    if (std::ranges::any_of(search_.found, &Candidate::doubtful) || search_.anchors_disagree) {
      return unsure("it is not clear which things are to be counted");
    }

    if (!satisfies(count, expected) && target_.kind == Kind::row && !target_.words &&
        satisfies(count_cards(), expected)) {
      return unsure(std::format("there are {} rows in {} cards, and it is not clear which are to be counted", count,
                                count_cards()));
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

  Judgement operator()(const predicate::NamesPage& page) {
    return conclude(judge_page(*target_.words, page.stays, scene_));
  }
  Judgement operator()(const predicate::Precedes& precedes) {
    return conclude(judge_order(target_, precedes.other, scene_));
  }
  Judgement operator()(const predicate::Sorted& sorted) {
    return conclude(judge_sorting(target_, sorted.descending, scene_));
  }
  Judgement operator()(const predicate::Changes& changes) { return conclude(judge_change(target_, changes, scene_)); }
  Judgement operator()(const predicate::Likewise& /*likewise*/) {
    return unsure("nothing was expected before it that this could go on from");
  }

  bool matched_loosely() const { return search_.loose; }

 private:
  void find(Purpose purpose) { search_ = search(target_, purpose, scene_); }

  /// Nothing in the app's own words says which thing the target is.
  bool is_guessed() const {
    const auto is_named = [](const Relation& relation) {
      return relation.anchor.words || relation.anchor.ordinal || relation.anchor.kind == Kind::dialog;
    };
    const bool is_some_text = !target_.words && !target_.ordinal && !target_.every && target_.kind == Kind::text;
    return search_.paraphrased || (is_some_text && std::ranges::none_of(target_.relations, is_named));
  }

  Judgement conclude(const Observation& seen) {
    search_.grounding = std::max(search_.grounding, seen.grounding);
    return judgement_of(seen);
  }

  Judgement judgement_of(const Observation& seen) const {
    return seen.holds ? decided(seen.by, *seen.holds, seen.reason) : unsure(seen.by, seen.reason);
  }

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

  /// Enough in view are enough, however many more there may be. Rows are too easily made up from lines of text.
  Judgement count_in_view(const predicate::Counts& expected) const {
    const auto is_sure = [&](const Candidate& one) {
      return !one.doubtful && (target_.kind < Kind::button || screen_[one.element].control != no_node);
    };
    const int count = std::max(static_cast<int>(std::ranges::count_if(search_.found, is_sure)), count_described());
    if (expected.comparison == Comparison::at_least && count >= expected.number && !is_container(target_.kind) &&
        !search_.anchors_disagree)
      return decided({}, true, std::format("{} of them are in view", count));
    return unsure("things cannot be counted here: the page may go on beyond the screen");
  }

  /// Those that the rows found lie in, where each has a few lines that are not alike; otherwise the rows themselves.
  int count_cards() const {
    std::set<int> cards;
    std::set<std::ptrdiff_t> shapes;
    for (const Candidate& row : search_.found) {
      const Element& holder = screen_[screen_[row.element].parent];
      cards.insert(holder.role == Role::card ? holder.id : row.element);
      shapes.insert(std::ranges::count_if(screen_.elements(), [&](const Element& inner) {
        return inner.row == row.element && is_control(inner.role);
      }));
    }
    return static_cast<int>(shapes.size() > 1 ? cards.size() : search_.found.size());
  }

  /// "Both picker buttons": those of the kind whose labels are about the words.
  int count_described() const {
    if (!target_.words || target_.words->form == Words::Form::quoted || is_container(target_.kind) ||
        target_.kind == Kind::any)
      return 0;
    Target bare = target_;
    bare.words.reset();
    return static_cast<int>(std::ranges::count_if(
        search(bare, Purpose::exist, scene_).found,
        [&](const Candidate& one) { return is_about(target_.words->text, screen_[one.element].words, scene_.book); }));
  }

  /// A name can head a card and also be an entry in a list of cards. What it is denied of must be in neither.
  std::optional<Judgement> in_namesake() const {
    for (std::size_t i = 0; i < target_.relations.size(); ++i) {
      const Relation& relation = target_.relations[i];
      if (relation.placement != Placement::inside || !relation.anchor.words || !is_container(relation.anchor.kind) ||
          relation.anchor.ordinal)
        continue;
      for (const Kind kind : {Kind::row, Kind::card}) {
        Target other = target_;
        other.relations[i].anchor.kind = kind;
        const Search there = search(other, Purpose::exist, scene_);
        const auto is_headed = [&](const Candidate& name) {
          return enclosing(Role::heading, name.element, screen_) != no_node;
        };
        const bool is_named =
            kind == Kind::row ||
            std::ranges::any_of(name_candidates({.words = relation.anchor.words}, Purpose::tap, scene_), is_headed);
        if (there.found.empty() || !is_named) continue;
        return unsure(there.found.front(), std::format("{} is in something else that is called {}",
                                                       describe(screen_[there.found.front().element], screen_),
                                                       in_quotes(relation.anchor.words->text)));
      }
    }
    return std::nullopt;
  }

  bool had_list_before() const {
    const Screen* before = scene_.history != nullptr ? scene_.history->before() : nullptr;
    if (before == nullptr || !search_.rejected.empty() || !screen_.knows_whole_page()) return false;
    const Candidates rows =
        search({.kind = Kind::row}, Purpose::exist, {*before, scene_.book, scene_.vocabulary}).found;
    return !rows.empty() && std::ranges::none_of(rows, [&](const Candidate& row) {
      return std::ranges::contains(screen_.elements(), (*before)[row.element].words, &Element::words);
    });
  }

  /// Apps often remove a list with its last row. That is known only of one that was there before the last action, or
  /// that the case filled itself.
  bool has_emptied_list() const {
    const auto is_the_list = [](const Relation& relation) { return relation.anchor == Target{.kind = Kind::list}; };
    const bool about_it = !target_.words && !target_.ordinal && !target_.checked &&
                          (target_.kind == Kind::row || target_.kind == Kind::list) &&
                          std::ranges::all_of(target_.relations, is_the_list);
    if (about_it && search_.doubt.empty() && had_list_before()) return true;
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
    if (target_.words && search_.missing_anchor == nullptr && search_.rejected.empty() &&
        std::ranges::any_of(screen_.elements(), is_variant)) {
      judgement.grounding += static_cast<int>(length_in_code_points(target_.words->text));
    }
    return judgement;
  }

  /// Anything is absent if it is misspelt or merely described, so this asks more of the words than a failure does.
  Judgement absent_as_expected() const {
    if (auto judgement =
            std::holds_alternative<predicate::Shown>(claim_.predicate) ? without_unnamed_scope() : std::nullopt) {
      return std::move(*judgement);
    }
    if (auto judgement = in_namesake()) return std::move(*judgement);
    Outcome missing = explain_absence(target_, search_, scene_);
    if (search_.missing_anchor != nullptr || !search_.doubt.empty()) return {std::move(missing), search_.grounding};
    Judgement judgement{{Verdict::pass, paraphrase(target_) + " is not on the page"}, search_.grounding};
    if (!target_.words) {
      const bool always_recognised = (is_input(target_.kind) && target_.kind <= Kind::radio) ||
                                     target_.kind == Kind::dialog || !search_.rejected.empty();
      const bool was_there = scene_.history != nullptr && scene_.history->has_shown(target_.kind);
      return (screen_.lists_controls() && always_recognised) || was_there || target_.content == Content::error
                 ? judgement
                 : Judgement{std::move(missing), search_.grounding};
    }
    if (is_behind_dialog()) return unsure("a dialog hides the page, so what is on that cannot be told");
    if (is_covered_only_by_looks())
      return unsure(paraphrase(target_) + " looks covered, which is not sure enough to call it absent");
    const bool known = scene_.vocabulary.knows(target_.words->text);
    if (!known && target_.words->form == Words::Form::plain && (search_.rejected.empty() || search_.loose)) {
      return unsure(std::format("the app has never shown {}, so its absence proves nothing: it may be a description",
                                in_quotes(target_.words->text)));
    }
    if (missing.verdict == Verdict::undecided) return {std::move(missing), search_.grounding};
    if (known && search_.grounding == 0) {
      judgement.grounding = static_cast<int>(length_in_code_points(target_.words->text));
    }
    return judgement;
  }

  /// With no tree, nothing is known of a page that is dimmed or blurred.
  bool is_behind_dialog() const {
    const auto is_seen_dialog = [](const Element& e) { return e.role == Role::dialog && e.source == Source::pixels; };
    const auto is_dialog = [](Kind kind) { return kind == Kind::dialog || kind == Kind::popup; };
    return !screen_.lists_controls() && std::ranges::any_of(screen_.elements(), is_seen_dialog) &&
           !is_dialog(target_.kind) &&
           std::ranges::none_of(target_.relations, [&](const Relation& place) { return is_dialog(place.anchor.kind); });
  }

  bool is_covered_only_by_looks() const {
    const auto is_listed_dialog = [](const Element& e) { return e.role == Role::dialog && e.source == Source::tree; };
    return !screen_.knows_whole_page() && std::ranges::none_of(screen_.elements(), is_listed_dialog) && search_.covered;
  }

  template <class Test>
  Judgement each(const Test& test) {
    if (hides_more(screen_) || !screen_.tree()) return unsure("not all of them may be on the screen");
    for (const Candidate& candidate : search_.found) {
      if (Judgement one = test(candidate); !one.outcome.passed()) return one;
    }
    Judgement all = test(search_.found.front());
    all.outcome.reason += std::format(", and so with all {}", search_.found.size());
    return all;
  }

  /// A verdict only if everything that the target could mean gives the same one.
  template <class Test>
  Judgement agree(const Test& test) {
    if (search_.found.empty()) return {explain_absence(target_, search_, scene_), search_.grounding};
    if (means_every(target_)) return each(test);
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

  Judgement compare(const Candidate& candidate, const predicate::Reads& reads) const {
    const Observation seen = judge_value(candidate, claim_, reads, scene_);
    Judgement judgement = judgement_of(seen);
    judgement.grounding += seen.grounding;
    return judgement;
  }

  Judgement inspect(const Candidate& candidate, Property property) const {
    const std::string what = describe(screen_[candidate.element], screen_);
    const auto state = property == Property::empty ? is_empty(candidate, target_, scene_)
                                                   : state_of(screen_[candidate.element], property, screen_);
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
