#include "engine/checker.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/counter.hpp"
#include "engine/finder.hpp"
#include "engine/plain_sight.hpp"
#include "engine/toasts.hpp"
#include "language/paraphrase.hpp"
#include "locate/loading.hpp"
#include "locate/text_match.hpp"

namespace tapwright {
namespace {

using namespace std::chrono_literals;

constexpr Duration longest_toast = 6s;
constexpr Duration longest_native_toast = 4500ms;

constexpr bool is_control_kind(Kind kind) { return kind >= Kind::button; }

bool is_about_showing(const Claim& claim) { return std::holds_alternative<predicate::Shown>(claim.predicate); }

Claim as_shown(const Claim& claim) { return {claim.target, predicate::Shown{}}; }

}  // namespace

const Checker::Finding& Checker::Assessment::decisive() const {
  for (const Verdict verdict : {Verdict::undecided, Verdict::fail}) {
    const auto found =
        std::ranges::find(findings, verdict, [](const Finding& finding) { return finding.judgement.outcome.verdict; });
    if (found != findings.end()) return *found;
  }
  return findings.back();
}

/// The screen must back a less likely reading outright: failing to find its words is no reason to take it.
bool Checker::Assessment::beats(const Assessment& likelier) const {
  const auto is_decided = [](const Assessment& one) {
    return one.decisive().judgement.outcome.verdict != Verdict::undecided;
  };
  const auto pieces = [](const Assessment& one) {
    return std::ranges::fold_left(one.findings, std::size_t{0}, [](std::size_t sum, const Finding& finding) {
      return sum + 1 + finding.claim.target.relations.size();
    });
  };
  // "A dropdown opens" has no words, and is about whichever sort of dropdown is there.
  const bool is_other_sort = !decisive().claim.target.words && decisive().judgement.outcome.passed() &&
                             decisive().judgement.evidence != no_node && pieces(*this) == pieces(likelier) &&
                             !likelier.decisive().claim.target.words;
  if ((grounding == 0 && !is_other_sort) ||
      std::ranges::any_of(findings, [](const Finding& finding) { return finding.judgement.loose; })) {
    return false;
  }
  // What one reading finds outweighs another's not finding it.
  const Judgement& own = decisive().judgement;
  const Judgement& other = likelier.decisive().judgement;
  const bool finds_denied = own.outcome.verdict == Verdict::fail && own.evidence != no_node &&
                            other.evidence == no_node && decisive().claim.negated && likelier.decisive().claim.negated;
  if (finds_denied && grounding >= likelier.grounding) return true;
  // "Name" is the field of that name for as long as nothing else bears the step out.
  if (!own.outcome.passed() && !decisive().claim.target.words && likelier.decisive().claim.target.words &&
      likelier.is_sound)
    return false;
  // Cutting a sentence into more pieces finds more of its words, and is no reason to overturn a verdict.
  if (is_decided(likelier))
    return is_decided(*this) && (is_sound || own.outcome.passed()) && grounding > likelier.grounding &&
           (pieces(*this) <= pieces(likelier) || !likelier.decisive().judgement.outcome.passed());
  // A doubt about something that was found is a real one, which no other reading of the same words removes.
  const bool found_nothing = other.evidence == no_node;
  if (!own.outcome.passed()) return is_sound && (!likelier.is_sound || found_nothing) && grounding > likelier.grounding;
  return grounding > likelier.grounding || (grounding == likelier.grounding && found_nothing);
}

Result<Judgement> Checker::judge_on(Screen& screen, const Claim& claim) {
  if (!screen.tree()) TW_TRY(watcher_.read_pixels(screen));
  Scene scene = watcher_.scene_of(screen);
  scene.only_visible = only_visible_;
  scene.by_meaning = by_meaning_;
  const auto tally = std::ranges::find(tallies_, claim, &Tally::claim);
  if (tally != tallies_.end() && &screen == &watcher_.screen()) scene.tally = tally->count;
  Judgement judgement = judge(claim, scene);
  const bool pixels_could_tell = judgement.evidence == no_node && claim.target.words && screen.has_unread_pixels();
  if (!pixels_could_tell || watcher_.activity().loading) return judgement;
  // What a page's tree has now was not in a picture a moment ago, and OCR takes long to start.
  if (&screen != &watcher_.screen() && screen.knows_whole_page() && screen.lists_controls()) {
    const int now = judge(claim, watcher_.scene()).evidence;
    if (now != no_node && watcher_.screen()[now].source == Source::tree) return judgement;
  }
  TW_TRY(watcher_.read_pixels(screen));
  return judge(claim, scene);
}

Result<bool> Checker::held_before_action(const Claim& claim) {
  if (!watcher_.before_action()) return false;
  TW_LET(before, judge_on(*watcher_.before_action(), claim));
  return before.outcome.passed();
}

Result<std::optional<Checker::Finding>> Checker::recall_toast(const Claim& claim) {
  const Claim shown = as_shown(claim);
  TW_LET(was_there, held_before_action(shown));
  for (const std::shared_ptr<Screen>& glimpse : watcher_.glimpses()) {
    TW_LET(judgement, judge_on(*glimpse, shown));
    // One from an earlier step counts only if it went and came again.
    was_there = was_there && judgement.outcome.passed();
    if (was_there || !judgement.outcome.passed() || !(*glimpse)[judgement.evidence].visible()) continue;
    if (was_toast((*glimpse)[judgement.evidence], is_message(claim.target.kind),
                  {watcher_.before_action().get(), *glimpse, watcher_.screen()})) {
      return Finding{claim, std::move(judgement), glimpse, true};
    }
  }
  return std::nullopt;
}

/// Finding in a field what the case has typed there shows nothing about the app.
void Checker::discount_own_typing(Finding& finding) const {
  const Target& target = finding.claim.target;
  if (!is_about_showing(finding.claim) || finding.judgement.evidence == no_node || !target.words ||
      is_input(target.kind)) {
    return;
  }
  const Element& element = watcher_.screen()[finding.judgement.evidence];
  const bool asked_about_field =
      std::ranges::any_of(target.relations, [](const Relation& relation) { return is_input(relation.anchor.kind); });
  if (element.role != Role::field || !watcher_.vocabulary().was_typed(element.value) || asked_about_field ||
      since_.typed) {
    return;
  }
  finding.judgement.outcome = {
      .reason = std::format("{} is only in the field that it was typed into", paraphrase(target)),
      .advice = "If that is what you mean, say that the field contains it."};
  finding.is_beyond_help = true;
}

/// The app is blamed only for a step that was surely read right.
void Checker::doubt_failure(Finding& finding, bool is_sound, bool is_terse) const {
  Outcome& outcome = finding.judgement.outcome;
  if (outcome.verdict != Verdict::fail || finding.final) return;
  const int evidence = finding.judgement.evidence;
  const Target& target = finding.claim.target;
  const bool is_variant = target.words && std::ranges::any_of(watcher_.screen().elements(), [&](const Element& text) {
                            return !text.text.empty() && differs_only_in_number(target.words->text, text.words);
                          });
  if (is_terse && evidence != no_node && watcher_.screen()[evidence].role == Role::field &&
      watcher_.screen()[evidence].value.empty()) {
    outcome = {.reason = outcome.reason + "; with no verb, the step may mean to fill it in",
               .advice = "Say “type” or “should be”, “输入” or “应为”."};
  } else if (!is_sound && evidence == no_node && !is_variant) {
    outcome.verdict = Verdict::undecided;
    outcome.reason += "; part of the step may be a description rather than the app's own words";
  }
}

/// Text that stood in the page before the action is no toast, and a mere mention in it is no message.
Status Checker::discount_standing_text(Finding& finding) {
  const Target& target = finding.claim.target;
  if (!is_message(target.kind) || !target.words || finding.claim.negated || !finding.judgement.outcome.passed()) {
    return {};
  }
  const Element& text = watcher_.screen()[finding.judgement.evidence];
  TW_LET(held, held_before_action(finding.claim));
  const bool is_new = !held && watcher_.before_action();
  const bool is_whole = letters_and_digits(text.words) == letters_and_digits(target.words->text);
  if (text.notice || text.floating || is_new || (is_whole && target.kind == Kind::message)) return {};
  finding.judgement.outcome = {.reason = std::format("{} did not come up: {} was in the page already",
                                                     paraphrase(target), in_quotes(text.words)),
                               .advice = "If that is what you mean, say that the page shows it."};
  return {};
}

Result<Checker::Finding> Checker::examine(const Claim& claim, bool waits) {
  TW_LET(judgement, judge_on(*watcher_.current(), claim));
  Finding finding{claim, std::move(judgement), watcher_.current()};
  discount_own_typing(finding);
  if (!is_about_showing(claim)) return finding;
  TW_TRY(discount_standing_text(finding));

  const auto witnessed = std::ranges::find(witnessed_, claim, &Finding::claim);
  if (witnessed != witnessed_.end() && !watcher_.screen().knows_whole_page() && swept_ &&
      finding.judgement.evidence == no_node) {
    return *witnessed;
  }

  const bool may_have_shown =
      waits || std::get<predicate::Shown>(claim.predicate).gone ||
      std::ranges::contains(since_.acknowledged, claim.target) ||
      (claim.target.words && watcher_.scene().book.mentions(WordList::loading, claim.target.words->text));
  if (claim.negated && may_have_shown) return finding;
  // Earlier frames would each have to be read, and could add nothing.
  if (!claim.negated && finding.judgement.outcome.passed() && !watcher_.screen().knows_whole_page()) return finding;
  TW_LET(toast, recall_toast(claim));
  if (!toast) return finding;
  if (claim.negated) {
    toast->judgement.outcome.verdict = Verdict::fail;
    toast->judgement.outcome.reason =
        std::format("expected that {}, but it came up after the last action", paraphrase(claim));
    toast->judgement.outcome.advice = "If it only has to go away, say that it disappears.";
  }
  toast->judgement.evidence = no_node;  // an id on another screen
  return std::move(*toast);
}

bool Checker::pixels_suffice(const Finding& finding, Care care) const {
  if (!is_about_showing(finding.claim) || !is_just_words(finding.claim.target)) return false;
  const int evidence = finding.judgement.evidence;
  if (finding.final || evidence == no_node) return finding.final || care == Care::hasty;
  return finding.judgement.outcome.passed() && !is_control_kind(finding.claim.target.kind) &&
         is_in_plain_sight(watcher_.screen()[evidence], watcher_.scene());
}

Result<Checker::Assessment> Checker::assess(std::span<const intent::Expect> readings, Care care) {
  const bool by_words = std::ranges::all_of(readings.front().claims, [](const Claim& claim) {
    return is_about_showing(claim) && is_just_words(claim.target);
  });
  TW_TRY(by_words ? watcher_.study(deadline_) : watcher_.consult_tree(deadline_));
  TW_LET(assessment, assess_as_seen(readings));
  const auto is_clear = [&](const Finding& finding) { return pixels_suffice(finding, care); };
  if (!watcher_.has_unread_tree() || (assessment.reading == 0 && std::ranges::all_of(assessment.findings, is_clear))) {
    return std::move(assessment);
  }
  TW_TRY(watcher_.consult_tree(deadline_));
  return assess_as_seen(readings);
}

Result<bool> Checker::count_further(const Assessment& assessment, bool last_chance) {
  if (!hides_more(watcher_.screen()) || !watcher_.screen().lists_controls()) return false;
  for (const Finding& finding : assessment.findings) {
    if (!std::holds_alternative<predicate::Counts>(finding.claim.predicate) || finding.judgement.outcome.passed())
      continue;
    // Once when the page has settled, and once more at the end in case it has changed since.
    const auto earlier = std::ranges::find(tallies_, finding.claim, &Tally::claim);
    const bool is_due = earlier == tallies_.end() ? last_chance || watcher_.is_settled(Calm::complete)
                                                  : last_chance && !earlier->is_last;
    if (!is_due) continue;
    TW_LET(count, count_by_scrolling(finding.claim.target, watcher_, deadline_));
    std::erase_if(tallies_, [&](const Tally& tally) { return tally.claim == finding.claim; });
    tallies_.push_back({finding.claim, count, last_chance});
    return true;
  }
  return false;
}

Result<Checker::Assessment> Checker::assess_as_seen(std::span<const intent::Expect> readings) {
  by_meaning_ = false;
  TW_LET(literal, best_of(readings));
  const bool is_about_page = std::holds_alternative<predicate::NamesPage>(literal.decisive().claim.predicate);
  const bool is_searched = watcher_.screen().knows_whole_page() || swept_ || is_about_page;
  if (literal.decisive().judgement.outcome.verdict != Verdict::undecided || !is_searched ||
      !watcher_.is_settled(Calm::brief))
    return std::move(literal);
  TW_TRY(watcher_.read_icons());
  by_meaning_ = true;
  TW_LET(meant, best_of(readings));
  by_meaning_ =
      meant.decisive().judgement.outcome.verdict != Verdict::undecided && meant.grounding >= literal.grounding;
  return std::move(by_meaning_ ? meant : literal);
}

Result<Checker::Assessment> Checker::best_of(std::span<const intent::Expect> readings) {
  std::optional<Assessment> best;
  for (std::size_t i = 0; i < readings.size(); ++i) {
    Assessment assessment{.reading = i};
    for (const Claim& claim : readings[i].claims) {
      TW_LET(finding, examine(claim, readings[i].waits));
      const bool is_sound = is_in_apps_words(claim.target, watcher_.scene());
      assessment.is_sound = assessment.is_sound && is_sound;
      doubt_failure(finding, is_sound, readings[i].is_terse);
      assessment.grounding += finding.judgement.grounding;
      assessment.findings.push_back(std::move(finding));
    }
    const auto passes = [](const Finding& finding) { return finding.judgement.outcome.passed(); };
    if (readings[i].any && std::ranges::any_of(assessment.findings, passes))
      std::erase_if(assessment.findings, std::not_fn(passes));
    if (!best || assessment.beats(*best)) best = std::move(assessment);
  }
  return std::move(*best);
}

Result<bool> Checker::look_further(const Assessment& assessment, std::span<const intent::Expect> readings,
                                   bool last_chance) {
  bool needs_sweep = false;
  for (const Finding& finding : assessment.findings) {
    const int evidence = finding.judgement.evidence;
    if (finding.final || std::holds_alternative<predicate::Counts>(finding.claim.predicate)) continue;
    if (evidence == no_node) {
      // A whole page's tree proves an absence by itself, but may lack what loads on scrolling.
      needs_sweep = needs_sweep || !finding.judgement.outcome.passed() || !watcher_.screen().knows_whole_page();
    } else if (std::ranges::contains(witnessed_, finding.claim, &Finding::claim)) {
      continue;
    } else if (watcher_.screen()[evidence].visible()) {
      witnessed_.push_back(finding);
      witnessed_.back().judgement.evidence = no_node;
      witnessed_.back().final = true;
    } else {
      TW_LET(moved, scroller_.reveal(evidence));
      only_visible_ = ++reveals_ > Scroller::most_reveals || (!moved && watcher_.is_settled(Calm::brief));
      if (!moved) TW_TRY(watcher_.look_again());
      return true;
    }
  }
  if (!needs_sweep || swept_ || !(last_chance || watcher_.is_settled(Calm::complete))) return false;
  swept_ = Scroller::Sweep::exhausted;
  const auto has_evidence = [](const Finding& finding) {
    return finding.judgement.evidence != no_node || finding.final;
  };
  TW_LET(swept, scroller_.sweep([&](Care care) -> Result<bool> {
    TW_LET(now, assess(readings, care));
    for (Finding& finding : now.findings) {
      if (finding.judgement.evidence == no_node || watcher_.screen().knows_whole_page()) continue;
      finding.judgement.evidence = no_node;
      finding.final = true;
      witnessed_.push_back(finding);
    }
    return std::ranges::all_of(now.findings, has_evidence);
  }));
  swept_ = swept;
  return true;
}

/// What was already so before the action, and any absence, may be about to change.
Result<bool> Checker::is_ready(const Assessment& assessment, bool waits) {
  for (const Finding& finding : assessment.findings) {
    if (finding.final) continue;
    // Reading the pixels of the screen before would take longer than waiting.
    const bool unread =
        watcher_.before_action() && !watcher_.before_action()->tree() && !is_about_showing(finding.claim);
    TW_LET(held, unread ? true : held_before_action(finding.claim));
    const bool rests_on_absence = finding.judgement.evidence == no_node;
    const bool just_went = waits && !held && watcher_.before_action();
    if (!watcher_.is_settled(held || (rests_on_absence && !just_went) ? Calm::complete : Calm::brief)) return false;
    if (rests_on_absence && says_loading(watcher_.scene())) return false;
    // It may be an earlier step's toast for as long as a timer could still take it away.
    if (held && !rests_on_absence && watcher_.screen()[finding.judgement.evidence].notice &&
        watcher_.activity().next_change) {
      return false;
    }
  }
  return true;
}

Attempt<> Checker::trust_absence(const Outcome& outcome, bool heeds_words) const {
  if (outcome.verdict == Verdict::undecided) return {};
  if (heeds_words && says_loading(watcher_.scene())) {
    return final_stop({.reason = outcome.reason + ", but the page still says that it is loading",
                       .advice = "If the app is just slow, raise --timeout."});
  }
  const Outcome doubted = unless_unsearched(outcome, watcher_, swept_);
  return doubted.verdict == Verdict::undecided ? final_stop(doubted) : Attempt<>();
}

Attempt<> Checker::check(std::span<const intent::Expect> readings, Part& part) {
  TW_TRY(watcher_.look());
  while (true) {
    const bool last_chance = deadline_.passed();
    TW_LET(assessment, assess(readings));
    if (watcher_.is_interrupted()) return interruption();
    TW_LET(moved_on, look_further(assessment, readings, last_chance));
    TW_LET(counted, moved_on ? false : count_further(assessment, last_chance));
    if (moved_on || counted) continue;

    const Finding& decisive = assessment.decisive();
    Outcome outcome = decisive.judgement.outcome;
    TW_LET(ready, outcome.passed() ? is_ready(assessment, readings[assessment.reading].waits) : decisive.final);
    const bool needs_help = outcome.verdict == Verdict::undecided && watcher_.has_help() && !decisive.is_beyond_help &&
                            !readings.front().waits && watcher_.is_settled(Calm::complete);
    if (!ready && !last_chance && !needs_help) {
      TW_TRY(watcher_.look_again());
      continue;
    }

    part.reading = assessment.reading;
    part.before = decisive.screen;
    part.mark.box = intersection(decisive.judgement.box, Box::of(frame_of(decisive.screen).size()));
    const bool rests_on_absence = decisive.judgement.evidence == no_node && !decisive.final;
    if (rests_on_absence) TW_TRY(trust_absence(outcome, outcome.passed() && !ready));
    if (!outcome.passed()) return decisive.is_beyond_help ? final_stop(std::move(outcome)) : stop(std::move(outcome));

    std::vector<std::string> evidence;
    for (const Finding& finding : assessment.findings) {
      evidence.push_back(finding.judgement.outcome.reason);
      since_.acknowledged.push_back(finding.claim.target);
    }
    part.evidence = join(evidence, "; ");
    return {};
  }
}

Attempt<std::optional<bool>> Checker::test(std::span<const intent::Expect> readings, Stake stake, Part& part) {
  TW_TRY(watcher_.settle(Calm::brief, deadline_));
  if (stake == Stake::action || watcher_.screen().knows_whole_page()) swept_ = Scroller::Sweep::exhausted;
  while (true) {
    const bool last_chance = deadline_.passed();
    const bool is_calm = watcher_.is_settled(Calm::complete);
    TW_LET(assessment, assess(readings));
    const Judgement& decisive = assessment.decisive().judgement;
    part.reading = assessment.reading;
    part.evidence = decisive.outcome.reason;
    if (decisive.outcome.passed() && decisive.evidence != no_node) return true;
    const bool needs_proof = stake == Stake::verdict && decisive.evidence == no_node && !assessment.decisive().final;
    if (!last_chance && (!is_calm || (needs_proof && says_loading(watcher_.scene())))) {
      TW_TRY(watcher_.look_again());
      continue;
    }
    TW_LET(has_searched, needs_proof && !swept_ ? look_further(assessment, readings, true) : false);
    if (has_searched) continue;
    if (needs_proof) TW_TRY(trust_absence(decisive.outcome, true));
    if (decisive.outcome.passed()) return true;
    if (decisive.outcome.verdict == Verdict::fail) return false;
    Claim opposite = assessment.decisive().claim;
    opposite.negated = !opposite.negated;
    TW_LET(other, judge_on(*watcher_.current(), opposite));
    return other.outcome.passed() ? std::optional(false) : std::nullopt;
  }
}

/// With no word of the app's timers, words that the last action brought up in a toast's place are given time to go.
Status Checker::outwait_toast_by_sight(std::span<const Claim> claims) {
  const Instant start = watcher_.clock().now();
  for (const Claim& claim : claims) {
    if (!is_about_showing(claim) || claim.negated || !claim.target.words) continue;
    while (watcher_.before_action() && watcher_.time_since_action() < longest_native_toast) {
      TW_TRY(watcher_.look_again());
      TW_TRY(watcher_.study(deadline_));
      TW_LET(now, judge_on(*watcher_.current(), claim));
      if (!now.outcome.passed() || !could_be_toast(watcher_.screen()[now.evidence], watcher_.screen())) break;
    }
  }
  deadline_.extend(watcher_.clock().now() - start);
  return {};
}

Status Checker::outwait_toast(std::span<const Claim> claims) {
  if (!watcher_.activity().known) return outwait_toast_by_sight(claims);
  const auto would_satisfy = [&](const Claim& claim) {
    if (!is_about_showing(claim) || claim.negated || !claim.target.words) return false;
    const Judgement judgement = judge(claim, watcher_.scene());
    return judgement.outcome.passed() && watcher_.screen()[judgement.evidence].notice;
  };
  const Instant start = watcher_.clock().now();
  const Deadline patience(watcher_.clock(), longest_toast);
  // Only while the app has a timer running that could take it away.
  while (watcher_.activity().next_change && !patience.passed() && std::ranges::any_of(claims, would_satisfy)) {
    TW_TRY(watcher_.look_again());
  }
  deadline_.extend(watcher_.clock().now() - start);
  return {};
}

}  // namespace tapwright
