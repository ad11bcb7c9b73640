#include "engine/finder.hpp"

#include <algorithm>

#include "engine/plain_sight.hpp"
#include "engine/recall.hpp"
#include "language/paraphrase.hpp"
#include "locate/popups.hpp"
#include "locate/sections.hpp"
#include "locate/states.hpp"

namespace tapwright {
namespace {

template <class Test>
void keep_if_any(Candidates& candidates, const Test& test) {
  if (std::ranges::any_of(candidates, test)) std::erase_if(candidates, std::not_fn(test));
}

Found as_found(const Finder::Choice& choice, const Screen& screen, bool by_meaning) {
  const Candidate& candidate = choice.search.found.front();
  const Element& element = screen[candidate.element];
  Found found{choice.index, element, intersection(candidate.box, screen.bounds()), describe(element, screen),
              landmark_of(element.id, screen)};
  found.landmark.loose = choice.search.paraphrased || choice.search.described;
  // It may be only some of the element's words.
  if ((!element.lines.empty() || element.parent == no_node) && element.seen.contains(found.box.center()))
    found.element.tap = found.box.center();
  if (by_meaning && candidate.doubtful) found.description += ", by its meaning";
  if (choice.search.described) found.description += ", taking some of the words as a description";
  return found;
}

}  // namespace

Outcome unless_unsearched(Outcome outcome, const Watcher& watcher, std::optional<Scroller::Sweep> swept) {
  const char* cause = nullptr;
  if (watcher.activity().loading) cause = "the page was still loading when the step's time ran out";
  if (watcher.screen().is_blacked_out() && !watcher.screen().tree()) {
    cause = "the screen captures as black, as a secure window does, and there is no tree";
  }
  if (swept == Scroller::Sweep::endless) cause = "the page goes on further than could be searched";
  if (cause == nullptr || outcome.verdict == Verdict::undecided) return outcome;
  outcome.verdict = Verdict::undecided;
  outcome.reason += std::format(", but {}", cause);
  if (watcher.activity().loading) outcome.advice = "If the app is just slow, raise --timeout.";
  return outcome;
}

void Finder::prefer(const Wanted& wanted, Search& search) const {
  const Screen& screen = watcher_.screen();
  if (wanted.prefers_new && watcher_.before_action()) {
    keep_if_any(search.found, [&](const Candidate& candidate) {
      return std::ranges::none_of(watcher_.before_action()->elements(), [&](const Element& old) {
        return old.on_page() && old.box == screen[candidate.element].box &&
               old.words == screen[candidate.element].words;
      });
    });
  }
  // A tester means what is in front of them.
  keep_if_any(search.found, [&](const Candidate& candidate) { return screen[candidate.element].visible(); });
  // A filter's name is also the status in each row that it filters.
  const auto is_filter = [&](const Candidate& candidate) {
    const int control = screen[candidate.element].control;
    return control != no_node &&
           (screen[control].role == Role::tab || screen[control].role == Role::radio ||
            (screen[control].row == no_node && state_of(screen[control], Property::selected, screen).has_value()));
  };
  const auto is_filter_or_in_row = [&](const Candidate& c) { return is_filter(c) || screen[c.element].row != no_node; };
  if (wanted.target.words && std::ranges::all_of(search.found, is_filter_or_in_row))
    keep_if_any(search.found, is_filter);

  // Of the same words in a menu and on the page, those that have just come up.
  if (search.found.size() > 1 && wanted.target.words && !wanted.target.ordinal) {
    const Candidates opened = popups(watcher_.scene());
    keep_if_any(search.found, [&](const Candidate& candidate) {
      return opened.size() == 1 && screen.is_within(candidate.element, opened.front().element);
    });
    keep_if_any(search.found, [&](const Candidate& candidate) { return !screen[candidate.element].blocked; });
  }
  if (wanted.is_destination) {
    keep_if_any(search.found, [&](const Candidate& candidate) {
      return enclosing(Role::navigation, candidate.element, screen) != no_node ||
             enclosing(Role::tab, candidate.element, screen) != no_node;
    });
  }
  if (wanted.purpose == Purpose::type && !wanted.target.words) {
    keep_if_any(search.found, [&](const Candidate& candidate) { return screen[candidate.element].focused; });
  }
}

Finder::Choice Finder::choose_from_elements(std::span<const Wanted> readings) const {
  std::optional<Choice> best;
  Scene scene = watcher_.scene();
  scene.at_end = at_end_;
  scene.by_meaning = by_meaning_;
  for (std::size_t i = 0; i < readings.size(); ++i) {
    if (readings[i].is_last_resort && (!by_meaning_ || !best->search.found.empty())) continue;
    Search result = search(readings[i].target, readings[i].purpose, scene);
    prefer(readings[i], result);
    // A reading that finds nothing is worth explaining only if it is surely what was meant.
    if (best && result.found.empty() && !is_in_apps_words(readings[i].target, scene)) continue;
    if (!best || result.beats(best->search)) best = Choice{i, std::move(result)};
  }
  if (recall_ != nullptr) recall_->amend(*best, readings, scene);
  return std::move(*best);
}

bool Finder::pixels_suffice(std::span<const Wanted> readings, const Choice& choice, Care care) const {
  const Wanted& wanted = readings.front();
  if (!is_just_words(wanted.target) || wanted.needs_tree ||
      (wanted.purpose != Purpose::tap && wanted.purpose != Purpose::anchor)) {
    return false;
  }
  const Candidates& found = choice.search.found;
  if (found.empty()) return care == Care::hasty;
  return choice.index == 0 && found.size() == 1 &&
         is_in_plain_sight(watcher_.screen()[found.front().element], watcher_.scene());
}

Result<bool> Finder::is_there(std::span<const Wanted> readings, Care care) {
  return choose(readings, care).transform([](const Choice& now) { return !now.search.found.empty(); });
}

Result<Finder::Choice> Finder::choose(std::span<const Wanted> readings, Care care) {
  const bool by_words = is_just_words(readings.front().target) && readings.front().purpose != Purpose::type;
  TW_TRY(by_words ? watcher_.study(deadline_) : watcher_.consult_tree(deadline_));
  Choice choice = choose_from_elements(readings);
  if (watcher_.has_unread_tree() && !pixels_suffice(readings, choice, care)) {
    TW_TRY(watcher_.consult_tree(deadline_));
    choice = choose_from_elements(readings);
  }
  if (!choice.search.found.empty() || watcher_.activity().loading) return choice;
  if (watcher_.is_settled(Calm::brief)) TW_TRY(watcher_.read_icons());
  TW_TRY(watcher_.read_pixels());
  return choose_from_elements(readings);
}

Result<std::optional<Outcome>> Finder::obstacle(const Wanted& wanted, const Element& element, const Screen& screen) {
  const Element& control = element.control != no_node ? screen[element.control] : element;
  const auto because = [&](Verdict verdict, std::string_view why, std::string advice) {
    return Outcome{verdict,
                   std::format("{} was found, but {}", paraphrase(wanted.target), why),
                   {describe(element, screen)},
                   std::move(advice)};
  };
  if (!element.visible()) {
    return because(Verdict::fail, "it could not be scrolled clear of what covers it", "Close what covers it first.");
  }
  if (wanted.must_be_operable && (!element.enabled || !control.enabled)) {
    return because(Verdict::fail, "it stayed disabled",
                   "Check that the steps before this one give the app what it needs.");
  }
  if (wanted.must_be_operable && (element.blocked || control.blocked)) {
    return because(Verdict::fail, "a tap would not reach it", "Close what covers it first.");
  }
  Outcome restless = because(Verdict::undecided, "it never held still", "Wait for the page to come to rest first.");
  if (element.moving) return restless;
  TW_LET(unchanged, watcher_.is_unchanged(element));
  return unchanged ? std::nullopt : std::optional(restless);
}

Outcome Finder::explain_missing(const Wanted& wanted, const Search& search,
                                std::optional<Scroller::Sweep> swept) const {
  return unless_unsearched(explain_absence(wanted.target, search, watcher_.scene()), watcher_, swept);
}

Result<Scroller::Sweep> Finder::search_page(std::span<const Wanted> readings, const Wanted& wanted) {
  const int ordinal = watcher_.screen().knows_whole_page() ? 1 : wanted.target.ordinal.value_or(1);
  if (ordinal == 1) return scroller_.sweep([&](Care care) { return is_there(readings, care); });
  TW_TRY(watcher_.hide_keyboard());
  // The third on a later screen would not be the third of the list.
  if (ordinal > 1) return Scroller::Sweep::exhausted;
  TW_LET(end, scroller_.scroll_to_end(scroller_.main_pane(Direction::down), Direction::down));
  at_end_ = end == Scroller::Sweep::exhausted;
  return end;
}

bool Finder::is_plainly_meant(std::span<const Wanted> readings) {
  if (by_meaning_ || !watcher_.screen().knows_whole_page()) return false;
  by_meaning_ = true;
  const Candidates found = choose_from_elements(readings).search.found;
  by_meaning_ = false;
  return found.size() == 1 && watcher_.screen()[found.front().element].visible();
}

Attempt<std::optional<Scroller::Sweep>> Finder::look_wider(std::span<const Wanted> readings, const Wanted& wanted) {
  if (is_plainly_meant(readings)) {
    by_meaning_ = true;
    return std::nullopt;
  }
  TW_LET(sweep, search_page(readings, wanted));
  by_meaning_ = sweep != Scroller::Sweep::found;
  return sweep;
}

Result<bool> Finder::reveal(const Element& element) {
  if (element.visible() || reveals_ >= Scroller::most_reveals) return false;
  TW_LET(moved, scroller_.reveal(element.id));
  reveals_ += static_cast<int>(moved);
  return moved;
}

Attempt<Found> Finder::find(std::span<const Wanted> readings, Recall* recall) {
  recall_ = recall;
  Attempt<Found> found = await(readings);
  recall_ = nullptr;
  if (found && recall != nullptr) TW_TRY(recall->approve(*found));
  return found;
}

Attempt<Found> Finder::await(std::span<const Wanted> readings) {
  std::optional<Scroller::Sweep> swept;
  reveals_ = 0;
  by_meaning_ = false;
  TW_TRY(watcher_.look_after_response(deadline_));
  while (true) {
    const bool last_chance = deadline_.passed();
    TW_LET(choice, choose(readings));
    if (watcher_.is_interrupted()) return interruption();
    const Wanted& wanted = readings[choice.index];
    const Candidates& found = choice.search.found;
    const bool is_final = last_chance || watcher_.is_settled(Calm::complete);

    if (found.size() == 1) {
      const std::shared_ptr<Screen> seen = watcher_.current();
      const Element& element = (*seen)[found.front().element];
      TW_LET(moved, reveal(element));
      if (moved) continue;
      TW_LET(problem, obstacle(wanted, element, *seen));
      if (!problem) return as_found(choice, *seen, by_meaning_);
      if (last_chance) return stop(std::move(*problem));
    } else if (found.size() > 1) {
      // Another reading may single one out by its meaning, as "the confirm button" does "OK".
      if (is_final && std::exchange(by_meaning_, true)) {
        return stop(explain_ambiguity(wanted.target, choice.search, watcher_.scene()));
      }
    } else if (!swept && is_final) {
      TW_LET(sweep, look_wider(readings, wanted));
      swept = sweep;
      continue;
    } else if (last_chance || (is_final && watcher_.has_help())) {
      Stop missing(explain_missing(wanted, choice.search, swept));
      missing.is_absence = choice.search.rejected.empty() && choice.search.missing_anchor == nullptr;
      if (last_chance || missing.outcome.verdict == Verdict::undecided) return std::unexpected(std::move(missing));
    }
    TW_TRY(watcher_.look_again());
  }
}

}  // namespace tapwright
