#include "jobs/explore/explorer.hpp"

#include <algorithm>

#include "base/interrupt.hpp"
#include "base/pacer.hpp"
#include "base/text.hpp"
#include "jobs/explore/conclusion.hpp"
#include "jobs/explore/guide.hpp"
#include "jobs/explore/narration.hpp"
#include "jobs/explore/planner.hpp"

namespace tapwright::explore {
namespace {

using namespace std::chrono_literals;
using State = FunctionRecord::State;

constexpr int most_samples = 240;
constexpr std::size_t most_incidents = 100;
constexpr std::size_t most_doubts = 300;
constexpr int most_losses = 5;
/// After so many steps with nothing new, a model gets a turn of so many. Each turn that brings nothing doubles the
/// wait.
constexpr int first_patience = 25;
constexpr int longest_turn = 8;

/// As against an address or Back, which work from anywhere.
bool belongs_to_page(const Offer& offer) {
  return offer.act.kind != Act::Kind::open && offer.act.kind != Act::Kind::back;
}

class Explorer {
 public:
  Explorer(const Ground& ground, ExploreJournal& journal, const ExploreOptions& options, Progress& progress)
      : ground_(ground),
        clock_(ground.bench.clock),
        journal_(journal),
        options_(options),
        progress_(progress),
        atlas_(progress.atlas),
        tour_(ground, atlas_, options.seed),
        planner_(atlas_, {options.seed, options.fills && !is_monkey(), options.remembers && !is_monkey(), !is_monkey()},
                 progress.round),
        tally_(journal.record().latest()),
        start_(clock_.now() - tally_.time),
        earlier_calls_(tally_.model_calls),
        end_(clock_, options.time) {
    if (options.model != nullptr) guide_ = std::make_unique<Guide>(*options.model, ground, atlas_, options.remembers);
  }

  /// Returns whether nothing was left.
  Result<bool> walk() {
    ground_.bench.device.hurry(true);
    TW_LET(first, tour_.begin());
    for (const std::string& name : ground_.bench.device.declared_pages().value_or(std::vector<std::string>()))
      TW_TRY(journal_.set_activity(address_within(name), false));
    TW_TRY(take_in({Atlas::restart}, first).and_then([&] { return add_sample(); }));
    Pacer snapshots(clock_);
    bool goes_on = true;
    while (goes_on && !end_.passed()) {
      TW_LET(has_moved, move());
      goes_on = has_moved;
      if (clock_.now() - start_ - tally_.time < std::max(Duration(1s), options_.time / most_samples)) continue;
      TW_TRY(add_sample().and_then([&] { return snapshots.now_and_then([&] { return save(); }); }));
    }
    return !goes_on;
  }

  Status add_sample() {
    const auto count = [&](const auto& test) {
      return static_cast<int>(std::ranges::count_if(
          atlas_.offers(), [&](const Offer& one) { return !one.is_guess && one.worth > 0 && test(one); }));
    };
    tally_.time = clock_.now() - start_;
    tally_.pages = static_cast<int>(journal_.record().pages.size());
    tally_.known = count([](const Offer& one) { return one.hazard.empty(); });
    tally_.tried = count([](const Offer& one) { return one.hazard.empty() && one.tries > 0; });
    tally_.model_calls = earlier_calls_ + (guide_ ? guide_->calls() : 0);
    if (const auto code = ground_.bench.device.code_coverage())
      std::tie(tally_.code_run, tally_.code_loaded) = std::pair(code->run, code->loaded);
    return journal_.add_sample(tally_).and_then(options_.on_progress);
  }

  Status save() {
    progress_.round = planner_.round();
    return progress_.save(journal_.record().folder / graph_file_name, ground_.secrets);
  }

  Tour& tour() { return tour_; }

 private:
  bool is_monkey() const { return options_.strategy == Strategy::random; }

  /// False if there was nothing to do.
  Result<bool> move() {
    TW_TRY(check_interrupt());
    if (losses_ > most_losses) return error(ErrorKind::device, "the app was lost {} times in a row", losses_);
    if (losses_ > 0 && tour_.can_restart()) return take({Atlas::restart, Choice::Aim::travel});
    if (guide_ && turn_left_ == 0 && planner_.stall() >= patience_) begin_turn();
    const bool is_models =
        options_.strategy == Strategy::llm && (tour_.trail().size() < longest_episode || !tour_.can_restart());
    if (guide_ && (is_models || turn_left_ > 0)) return follow_advice();
    const auto choice = planner_.choose(tour_.view(), tour_.walker().screen(), tour_.trail().size());
    if (choice) return take(*choice);
    if (!guide_ || std::exchange(had_last_word_, true)) return false;
    begin_turn();
    return true;
  }

  void begin_turn() {
    turn_left_ = longest_turn;
    patience_ = 2 * std::max(patience_, planner_.stall());
  }

  Result<bool> take(const Choice& choice) {
    TW_LET(leg, tour_.take(choice.offer, end_));
    TW_TRY(take_in(choice, leg));
    const Offer& offer = atlas_[choice.offer];
    const bool completes = choice.aim == Choice::Aim::follow_up && !function_.empty() &&
                           std::exchange(last_offer_, choice.offer) != choice.offer;
    if (choice.aim == Choice::Aim::follow_up && !completes) return true;
    if (!completes) function_ = choice.aim == Choice::Aim::trial ? function_used(offer, leg, journal_.record()) : "";
    last_offer_ = choice.offer;
    TW_TRY(note_function(leg, offer.act.kind != Act::Kind::fill || leg.is_accepted, completes));
    return true;
  }

  Result<bool> follow_advice() {
    turn_left_ = std::max(0, turn_left_ - 1);
    const Result<Advice> advice = guide_->advise(tour_, progress_.memory, journal_.record());
    if (!advice && (options_.strategy == Strategy::llm || advice.error().kind == ErrorKind::interrupted))
      return std::unexpected(advice.error());
    if (!advice) {
      turn_left_ = 0;
      return true;
    }
    TW_LET(leg, tour_.play(advice->step));
    guide_->note(leg);
    TW_TRY(take_in({leg.step.offer}, leg));
    const bool is_continued = std::exchange(function_, advice->function) == advice->function;
    TW_TRY(note_function(leg, advice->finishes && leg.has_changed, is_continued));
    if (advice->finishes) std::tie(function_, turn_left_) = std::pair("", 0);
    if (leg.has_news) std::tie(patience_, had_last_word_) = std::pair(first_patience, false);
    return true;
  }

  Status note_function(const Leg& leg, bool is_finished, bool is_continued) {
    if (function_.empty() || !leg.is_done()) return {};
    const State state = !leg.faults.empty() ? State::failed : is_finished ? State::finished : State::begun;
    const Memory::Function* noted =
        progress_.memory.note_function({function_, leg.from, state}, leg.step, is_continued);
    if (noted == nullptr) function_.clear();
    return noted != nullptr ? journal_.set_function(noted->record) : Status();
  }

  Status take_in(const Choice& choice, const Leg& leg) {
    // A copy, since a suspect is weighed by what the offer had done before the planner notes this leg.
    const Offer offer = choice.offer != no_offer ? atlas_[choice.offer] : Offer{.is_guess = true};
    planner_.note(choice, leg);
    losses_ = leg.is_lost ? losses_ + 1 : 0;
    tally_.actions += static_cast<int>(leg.deeds.size());
    if (leg.is_done())
      progress_.memory.note_step(words_for(leg.step.acts.back(), in_quotes(leg.control.label)), leg.to);
    if (!leg.is_lost) TW_TRY(note_page(leg, offer));
    if (!leg.hazard.empty() && offer.act.kind != Act::Kind::fill) TW_TRY(journal_.add_skipped(offer.label, leg.hazard));
    for (Suspect& suspect : suspects_in(leg, offer, options_.asks_oracle, ground_))
      TW_TRY(note_suspect(std::move(suspect), leg, offer));
    return {};
  }

  Status note_page(const Leg& leg, const Offer& offer) {
    Walker& walker = tour_.walker();
    const std::string address = address_within(walker.screen().system_ui().foreground);
    if (!journal_.record().activities.empty() && !address.empty()) TW_TRY(journal_.set_activity(address, true));
    for (const int id : leg.revealed) {
      const Offer& one = atlas_[id];
      if (!one.hazard.empty() && one.hazard != "left") TW_TRY(journal_.add_skipped(one.label, one.hazard));
    }
    if (!journal_.record().pages.contains(leg.to)) {
      const PageRecord page{heading_of_page(walker.screen()), address, "", clock_.now() - start_};
      TW_TRY(journal_.add_page(leg.to, page, walker.snapshot()));
    }
    const bool is_by_hand = leg.is_done() && belongs_to_page(offer);
    return is_by_hand && leg.from != leg.to ? journal_.add_transition(leg.from, leg.to, leg.control.label) : Status();
  }

  Status note_suspect(Suspect suspect, const Leg& leg, const Offer& offer) {
    const auto& known = journal_.record().suspects;
    const bool is_incident = suspect.record.is_incident;
    const auto alike =
        std::ranges::count_if(known, [&](const auto& one) { return one.second.is_incident == is_incident; });
    const auto earlier =
        std::ranges::find_if(known, [&](const auto& one) { return are_one_fault(one.first, suspect.signature); });
    if (earlier != known.end()) suspect.signature = earlier->first;
    const bool is_settled =
        earlier != known.end() && (earlier->second.state != SuspectRecord::State::open ||
                                   std::ranges::contains(progress_.suspects, suspect.signature, &Suspect::signature));
    // A control that has done something before is not dead.
    if (is_settled || std::cmp_greater_equal(alike, is_incident ? most_incidents : most_doubts) ||
        (suspect.record.kind == Fault::no_response && offer.has_effect))
      return {};
    suspect.record.page = title_in(journal_.record(), leg.from >= 0 && belongs_to_page(offer) ? leg.from : leg.to);
    if (suspect.record.label.empty()) suspect.record.label = suspect.record.page;
    suspect.trail = is_incident ? tour_.trail() : Trail{leg.step};
    TW_TRY(journal_.set_suspect(suspect.signature, suspect.record));
    progress_.suspects.push_back(std::move(suspect));
    return {};
  }

  const Ground& ground_;
  Clock& clock_;
  ExploreJournal& journal_;
  const ExploreOptions& options_;
  Progress& progress_;
  Atlas& atlas_;
  Tour tour_;
  Planner planner_;
  std::unique_ptr<Guide> guide_;
  Sample tally_;
  /// As if an earlier part of the exploration had been just now.
  Instant start_;
  int earlier_calls_;
  Deadline end_;
  /// The one under test; empty if there is none.
  std::string function_;
  int last_offer_ = no_offer;
  int losses_ = 0;
  int turn_left_ = 0;
  int patience_ = first_patience;
  /// The model has had its turn since the planner ran out.
  bool had_last_word_ = false;
};

}  // namespace

Result<bool> explore_app(const Ground& ground, const audit::Baseline& baseline, ExploreJournal& journal,
                         const ExploreOptions& options) {
  TW_LET(progress, options.graph.empty() ? Progress() : Progress::load(options.graph, journal.record()));
  Explorer explorer(ground, journal, options, progress);
  Result<bool> walked = explorer.walk();
  Status done = explorer.add_sample().and_then([&] { return explorer.save(); });
  Reproducer reproducer(ground, progress.atlas, explorer.tour());
  // A model that was lost leaves the crashes as real as they were.
  if (done && options.confirms && explorer.tour().view().page >= 0 && check_interrupt())
    done = confirm_suspects(progress.suspects, reproducer, baseline, journal, options, ground.bench.clock);
  if (done && walked && !options.cases.empty())
    done = save_functions(progress.memory, reproducer, ground.secrets, journal, options);
  ground.bench.device.hurry(false);
  return done.and_then([&] { return walked; });
}

}  // namespace tapwright::explore
