#include "jobs/explore/reproducer.hpp"

#include <algorithm>
#include <ranges>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "jobs/audit/findings.hpp"
#include "jobs/run/run_case.hpp"
#include "language/quoting.hpp"
#include "record/pictures.hpp"

namespace tapwright::explore {
namespace {

using namespace std::chrono_literals;

constexpr int longest_way = 12;
constexpr std::size_t few_acts = 12;
constexpr std::size_t longest_expectation = 40;

Trail last_of(const Trail& trail, std::size_t count) {
  return {trail.end() - static_cast<std::ptrdiff_t>(std::min(count, trail.size())), trail.end()};
}

/// The likeliest and cheapest first: a fault mostly needs its last step, and perhaps a setting or a few steps before.
std::vector<Trail> candidates_from(const Trail& trail, const Atlas& atlas) {
  if (trail.empty()) return {{}};
  const auto keeping = [&](const auto& test) {
    Trail kept(std::from_range, trail | std::views::take(trail.size() - 1) | std::views::filter(test));
    kept.push_back(trail.back());
    return kept;
  };
  const auto offer_of = [&](const Step& step) {
    return step.offer > 0 && step.offer < atlas.size() ? &atlas[step.offer] : nullptr;
  };
  const Offer* culprit = offer_of(trail.back());
  const auto is_near = [&](const Step& step) {
    return step.leaves_mark && culprit != nullptr && offer_of(step) != nullptr && offer_of(step)->page == culprit->page;
  };
  const auto is_setting = [&](const Step& step) { return offer_of(step) != nullptr && offer_of(step)->is_setting(); };
  std::vector<Trail> all{last_of(trail, 1),   last_of(trail, 3),  keeping(is_near),
                         keeping(is_setting), last_of(trail, 16), keeping(&Step::leaves_mark)};
  const auto offers_of = [](const Trail& one) {
    return one | std::views::transform(&Step::offer) | std::ranges::to<std::vector>();
  };
  std::set<std::vector<int>> seen;
  std::erase_if(all, [&](const Trail& one) { return !seen.insert(offers_of(one)).second; });
  return all;
}

/// A step that holds only once the last act has had its effect.
std::string expectation_after(const Leg& leg) {
  if (!leg.response.before || !leg.response.after) return "";
  const audit::Change change(*leg.response.before, *leg.response.after);
  const auto steady_words = [](std::vector<const Element*> texts, const Screen& other) {
    std::erase_if(texts, [&](const Element* text) {
      const auto has_it = [&](const Element& one) { return fold(one.text + one.value).contains(fold(text->words)); };
      return !text->on_page() || text->words.find_first_of("0123456789") != std::string::npos ||
             text->words.contains("”") || length_in_code_points(text->words) > longest_expectation ||
             std::ranges::any_of(other.elements(), has_it);
    });
    return texts.empty() ? "" : texts.front()->words;
  };
  if (const std::string came = steady_words(audit::worded(change.came), change.before); !came.empty())
    return "The page shows " + quotation(came);
  if (const std::string gone = steady_words(audit::worded(change.gone), change.after); !gone.empty())
    return "The page does not show " + quotation(gone);
  return audit::step_that_checks({.fault = Fault::wrong_state}, "");
}

bool fails_by(const Suspect& suspect, const CaseRecord& record) {
  const StepRecord* stop = record.stopped_at();
  if (stop == nullptr || record.verdict() != Verdict::fail) return false;
  bool has_incident = false;
  for (const StepRecord& step : record.steps) {
    for (const IncidentRecord& one : step.incidents)
      has_incident =
          has_incident ||
          are_one_fault(
              suspect.incident,
              signature_of({from_name<Incident::Kind>(one.kind).value_or(Incident::Kind::notice), one.message}));
  }
  const std::string reason = stop->outcome.value_or(Outcome()).reason;
  const bool is_last = stop == &record.steps.back();
  const bool says_it = audit::shape_of(reason).contains(audit::shape_of(suspect.record.seen));
  if (suspect.incident.empty()) return is_last && (says_it || !suspect.check.starts_with("The app"));
  return (is_last && says_it) || (has_incident && (is_last || suspect.record.kind == Fault::crash));
}

void add_pictures(const CaseRecord& record, Proof& proof) {
  const auto load = [&](const std::string& name) { return load_picture(record.folder, name).value_or(Image()); };
  const PartRecord* action = nullptr;
  const PartRecord* last = nullptr;
  for (const StepRecord& step : record.steps) {
    for (const PartRecord& part : step.parts) (part.mark.touch || !part.after.empty() ? action : last) = &part;
  }
  if (action != nullptr)
    std::tie(proof.before, proof.after, proof.screen, proof.box) =
        std::tuple(load(action->before), load(action->after), action->screen, action->mark.box);
  if (last != nullptr && !record.steps.back().parts.empty())
    std::tie(proof.after, proof.screen) = std::pair(load(last->before), last->screen);
}

/// Without the stretches that end on a screen with the same things as they began on, unless something was entered
/// there.
Trail without_loops(const std::vector<Deed>& deeds) {
  Trail steps;
  for (auto deed = deeds.begin(); deed != deeds.end(); ++deed) {
    const auto enters = [](const Deed& one) {
      return one.act.has_target() && is_input(one.act.on.role) && !is_tickable(one.act.on.role);
    };
    const auto entry = std::ranges::find_if(deed, deeds.end(), enters);
    const auto same = std::ranges::find_last(deed, entry == deeds.end() ? entry : entry + 1, deed->among, &Deed::among);
    deed = same.begin();
    steps.push_back({no_offer, {deed->act}});
  }
  return steps;
}

bool shows(const Leg& leg, const std::string& incident) {
  return std::ranges::any_of(leg.faults,
                             [&](const Incident& one) { return are_one_fault(signature_of(one), incident); });
}

}  // namespace

Status Reproducer::approach(const Step& step, const std::string& incident, Replay& so_far) {
  const bool is_known = step.offer > 0 && step.offer < atlas_.size() && atlas_[step.offer].act.kind != Act::Kind::open;
  for (int hops = 0;
       is_known && hops < longest_way && !tour_.view().has(step.offer) && !so_far.is_good && !so_far.last.is_lost;
       ++hops) {
    // Another entry of the same list will do.
    const Offer& wanted = atlas_[step.offer];
    const auto is_kin = [&](const auto& one) { return wanted.is_data && atlas_[one.first].family == wanted.family; };
    const int first = atlas_.routes_from(tour_.view(), true)[static_cast<std::size_t>(step.offer)].first;
    if (first == no_offer || first == Atlas::restart || (hops > 3 && std::ranges::any_of(tour_.view().offers, is_kin)))
      break;
    TW_LET(leg, tour_.take(first, Deadline(ground_.bench.clock, 1min)));
    so_far.deeds.append_range(leg.deeds);
    so_far.is_good = shows(leg, incident);
    so_far.last = std::move(leg);
  }
  return {};
}

Result<Reproducer::Replay> Reproducer::replay(const Trail& steps, const std::string& incident, bool finds_way) {
  ground_.bench.device.hurry(true);
  tour_.walker().narrate(true);
  TW_LET(start, tour_.take(Atlas::restart, Deadline(ground_.bench.clock, 0s)));
  Replay replay{.is_good = shows(start, incident)};
  for (const Step& step : steps) {
    if (finds_way) TW_TRY(approach(step, incident, replay));
    if (replay.is_good || replay.last.is_lost) return replay;
    TW_LET(leg, tour_.play(step));
    replay.deeds.append_range(leg.deeds);
    replay.is_good = shows(leg, incident);
    replay.last = std::move(leg);
    if (!finds_way && !replay.last.is_done()) return replay;
  }
  if (incident.empty()) replay.is_good = steps.empty() || replay.last.is_done();
  if (replay.is_good || replay.last.is_lost || incident.empty()) return replay;
  TW_TRY(tour_.walker().linger());
  TW_LET(later, tour_.play({}));
  replay.is_good = shows(later, incident);
  return replay;
}

/// Leaves out halves of the steps, then quarters, and so on.
Result<Reproducer::Deeds> Reproducer::thin_out(Trail steps, Deeds deeds, const std::string& incident,
                                               const Deadline& end) {
  for (std::ptrdiff_t size = std::ssize(steps) / 2; size > 0; size = std::min(size / 2, std::ssize(steps) / 2)) {
    for (std::ptrdiff_t from = 0; from + 1 < std::ssize(steps) && std::ssize(steps) > 2 && !end.passed();) {
      Trail fewer = steps;
      fewer.erase(fewer.begin() + from, std::min(fewer.begin() + from + size, fewer.end() - 1));
      TW_LET(tried, replay(fewer, incident, true));
      if (tried.is_good) std::tie(steps, deeds) = std::pair(std::move(fewer), std::move(tried.deeds));
      if (!tried.is_good) from += size;
    }
  }
  return deeds;
}

/// Leaves out single acts and detours, where what comes after them was there before them too.
Result<Reproducer::Deeds> Reproducer::polish(Deeds deeds, const std::string& incident, const Deadline& end) {
  if (const Trail direct = without_loops(deeds); direct.size() < deeds.size()) {
    TW_LET(tried, replay(direct, incident, false));
    if (tried.is_good) deeds = std::move(tried.deeds);
  }
  for (std::size_t next = deeds.size(); next-- > 1;) {
    next = std::min(next, deeds.size() - 1);
    const Act wanted = deeds[next].act;
    const auto had_it = [&](const Deed& deed) {
      return !wanted.has_target() || std::ranges::contains(deed.among, std::hash<std::string>()(wanted.on.key()));
    };
    const auto earliest = static_cast<std::size_t>(std::ranges::find_if(deeds, had_it) - deeds.begin());
    for (const std::size_t from : std::set{earliest, next - 1}) {
      if (from >= next || !had_it(deeds[from]) || end.passed()) continue;
      Trail fewer;
      for (std::size_t i = 0; i < deeds.size(); ++i) {
        if (i < from || i >= next) fewer.push_back({no_offer, {deeds[i].act}});
      }
      TW_LET(tried, replay(fewer, incident, false));
      if (!tried.is_good) continue;
      deeds = std::move(tried.deeds);
      next = std::min(from + 1, deeds.size());
      break;
    }
  }
  return deeds;
}

Result<std::optional<Reproducer::Deeds>> Reproducer::recreate(const Suspect& suspect, const Deadline& end) {
  for (const Trail& steps : candidates_from(suspect.trail, atlas_)) {
    TW_LET(tried, replay(steps, suspect.incident, true));
    if (!tried.is_good) continue;
    if (const Trail direct = without_loops(tried.deeds); steps.size() > 3 && direct.size() < tried.deeds.size()) {
      TW_LET(cut, replay(direct, suspect.incident, false));
      if (cut.is_good && cut.deeds.size() <= few_acts) return std::move(cut.deeds);
    }
    return thin_out(steps, std::move(tried.deeds), suspect.incident, end);
  }
  TW_LET(whole, replay(suspect.trail, suspect.incident, false));
  if (!whole.is_good) return std::nullopt;
  return thin_out(suspect.trail, std::move(whole.deeds), suspect.incident, end);
}

Result<std::optional<Proof>> Reproducer::verify(const Deeds& deeds, const std::string& check, const Suspect* suspect) {
  std::vector<std::string> steps;
  steps.reserve(ground_.setup.size() + deeds.size() + 1);
  for (const PreparedStep& step : ground_.setup) steps.push_back(step.written.text);
  for (const Deed& deed : deeds) {
    const bool is_said = deed.act.is_secret && !steps.empty() && steps.back() == deed.words;
    if (!is_said) steps.push_back(literal(deed.words));
  }
  steps.push_back(literal(check));
  Proof proof;
  for (std::size_t i = 0; i < steps.size(); ++i)
    proof.steps += std::format("{}. {}\n", i + 1, collapse_spaces(steps[i]));

  const Workbench& bench = ground_.bench;
  const auto prepared = parse_case(proof.steps, "case.txt", bench.book).and_then([&](Case parsed) {
    return prepare(std::move(parsed), bench.book, ground_.engine.variables);
  });
  if (!prepared) return std::nullopt;
  bench.device.hurry(false);
  TW_TRY(tour_.walker().reset());
  TW_LET(scratch, TemporaryFolder::make("replay"));
  TW_LET(record, run_case(*prepared, {.folder = scratch.path()}, bench,
                          {.engine = ground_.engine, .secrets = &ground_.secrets}));
  TW_TRY(check_interrupt());
  if (suspect != nullptr ? !fails_by(*suspect, record) : record.verdict() != Verdict::pass) return std::nullopt;
  add_pictures(record, proof);
  return proof;
}

Result<std::optional<Proof>> Reproducer::reproduce(const Suspect& suspect, const Deadline& end) {
  if (suspect.incident.empty()) {
    TW_LET(tried, replay(suspect.trail, "", true));
    return tried.is_good ? verify(tried.deeds, suspect.check, &suspect) : std::nullopt;
  }
  TW_LET(rough, recreate(suspect, end));
  if (!rough) return std::nullopt;
  TW_LET(fine, polish(*rough, suspect.incident, end));
  Deeds by_place = fine;
  for (Deed& deed : by_place) deed.words = deed.words_by_place;
  std::set<std::vector<std::string>> tried;
  for (const Deeds& deeds : {fine, by_place, *rough}) {
    if (!tried.emplace(std::from_range, std::views::transform(deeds, &Deed::words)).second) continue;
    TW_LET(proof, verify(deeds, suspect.check, &suspect));
    if (proof) return std::move(proof);
  }
  return std::nullopt;
}

Result<std::optional<Proof>> Reproducer::regression_case(const Trail& steps) {
  TW_LET(tried, replay(steps, "", true));
  const std::string check = tried.is_good && tried.last.faults.empty() ? expectation_after(tried.last) : "";
  return check.empty() ? std::nullopt : verify(tried.deeds, check, nullptr);
}

}  // namespace tapwright::explore
