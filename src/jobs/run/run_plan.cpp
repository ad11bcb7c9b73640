#include "jobs/run/run_plan.hpp"

#include <algorithm>
#include <set>
#include <thread>

#include "base/interrupt.hpp"
#include "base/utc.hpp"
#include "jobs/run/task_queue.hpp"
#include "jobs/run/trial_runner.hpp"
#include "record/plan_journal.hpp"

namespace tapwright {
namespace {

/// A case that loses so many devices may be what kills them.
constexpr int most_losses = 3;
/// In a row, for a device that has worked: a grid takes a while to notice that a node has gone.
constexpr int most_refusals = 3;

using Companions = std::vector<std::pair<std::string, std::unique_ptr<Device>>>;

class PlanRun {
 public:
  PlanRun(const PreparedPlan& plan, const PlanSetting& setting, Clock& clock)
      : plan_(plan), setting_(setting), clock_(clock) {
    if (plan.rules.time_limit) end_.emplace(clock, *plan.rules.time_limit);
  }

  Result<PlanRecord> run() {
    TW_TRY(lay_out());
    for (const std::string& warning : plan_.warnings) notice(warning);
    {
      std::vector<std::jthread> threads;
      threads.reserve(workers_.size());
      for (const NamedDevice* device : workers_) threads.emplace_back([this, device] { work(*device); });
    }
    if (failure_) return std::unexpected(*failure_);
    const Status wanted = check_interrupt();
    const std::string excuse = "it was not run: " + (!wanted     ? wanted.error().message
                                                     : is_late() ? "the plan's time limit ran out"
                                                                 : "no device was left for it");
    const Uninterrupted shield;
    const bool never_started =
        refusal_ && std::ranges::all_of(record().tasks, [](const Task& task) { return task.trials.empty(); });
    for (const Task* task : record().own_tasks()) {
      const auto index = static_cast<std::size_t>(task - record().tasks.data());
      if (!task->is_finished) TW_TRY(never_started ? journal_->finish_task(index, excuse) : finish(index, excuse));
    }
    if (never_started) return std::unexpected(*refusal_);
    return record();
  }

 private:
  const PlanRecord& record() const { return journal_->record(); }
  std::span<const NamedDevice> leading_devices() const {
    return std::span(setting_.devices).first(plan_.spans_devices ? 1 : setting_.devices.size());
  }
  bool is_late() const { return end_ && end_->passed(); }

  PlanRecord planned() {
    PlanRecord record{.name = plan_.name,
                      .started_at = utc_now(),
                      .program_version = setting_.program_version,
                      .shard = setting_.shard,
                      .shards = setting_.shards,
                      .folder = setting_.out};
    for (const NamedDevice& device : leading_devices()) record.devices.push_back(device.name);
    const std::vector<std::string> places = plan_.rules.on_each == true ? record.devices : std::vector<std::string>{""};
    for (int place = 0; const ScriptedCase& one : plan_.cases) {
      const Case& source = one.prepared().source;
      for (const std::string& device : places) {
        record.tasks.push_back({source.path.string(), one.prepared().secrets.masked(source.title), source.priority,
                                source.tags, device, (place % setting_.shards) + 1});
        cases_.push_back(&one);
      }
      ++place;
    }
    return record;
  }

  Status lay_out() {
    PlanRecord record = planned();
    std::vector<TaskQueue::Ticket> tickets;
    for (const Task* task : record.own_tasks())
      tickets.push_back({static_cast<std::size_t>(task - record.tasks.data()), task->device});
    std::map<std::string, int> counts;
    for (const NamedDevice& device : leading_devices()) {
      const int most = std::clamp(plan_.rules.jobs.value_or(1), 1, std::max(1, static_cast<int>(tickets.size())));
      counts[device.name] = takes_sessions(device) && !plan_.spans_devices ? most : 1;
      workers_.insert(workers_.end(), static_cast<std::size_t>(counts[device.name]), &device);
    }
    const bool is_one_run =
        plan_.is_bare && workers_.size() == 1 && setting_.shard == 0 && plan_.rules.retries.value_or(0) == 0;
    if (!is_one_run) {
      const std::string shard = setting_.shard > 0 ? std::format(".{}of{}", setting_.shard, setting_.shards) : "";
      TW_LET(folder, make_new_folder(setting_.out / std::format("{}{}.plan", as_file_name(plan_.name), shard)));
      record.folder = folder;
    }
    TW_LET(journal, PlanJournal::start(std::move(record), !is_one_run));
    journal_ = std::make_unique<PlanJournal>(std::move(journal));
    queue_ = std::make_unique<TaskQueue>(std::move(tickets), std::move(counts));
    return {};
  }

  Status finish(std::size_t task, const std::string& excuse = {}) {
    const Uninterrupted shield;
    const std::scoped_lock lock(mutex_);
    TW_TRY(journal_->finish_task(task, excuse));
    return setting_.on_result(record(), record().tasks[task]);
  }

  void notice(const std::string& message) {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::contains(record().notices, message)) return;
    std::ignore = journal_->add_notice(message);
    setting_.on_notice(message);
  }

  /// Null if the worker is to give up. Each case gets the app as new, but one installation does for all.
  std::unique_ptr<Device> open(const NamedDevice& named, const Secrets& secrets) {
    for (int refusals = 1;; ++refusals) {
      std::unique_lock lock(mutex_);
      const bool has_worked = opened_.contains(named.name);
      lock.unlock();
      DeviceOptions options = named.options;
      std::erase_if(options.preparations,
                    [&](const input::App& step) { return step.action == input::App::Action::install && has_worked; });
      auto device = open_device(options, clock_);
      lock.lock();
      if (device) {
        opened_.insert(named.name);
        return std::move(*device);
      }
      const bool tries_again =
          opened_.contains(named.name) && refusals < most_refusals && check_interrupt() && !is_late();
      if (tries_again) continue;
      const std::string cause = secrets.masked(device.error().message);
      refusal_ = {device.error().kind, cause};
      const bool is_news = check_interrupt() && (has_worked || setting_.devices.size() > 1);
      lock.unlock();
      if (is_news) notice(std::format("{} was given up: {}", named.name, cause));
      return nullptr;
    }
  }

  /// The other devices of a plan whose cases span several. Nothing if one of them is given up.
  std::optional<Companions> open_companions(const Secrets& secrets) {
    Companions companions;
    for (const NamedDevice& other : std::span(setting_.devices).subspan(leading_devices().size())) {
      if (!companions.emplace_back(other.name, open(other, secrets)).second) return std::nullopt;
    }
    return companions;
  }

  Result<Trial> try_once(std::size_t task, const NamedDevice& named, Device& device, Companions companions,
                         Station& station) {
    const std::size_t index = trials_of(task).size();
    const auto keep = [&](const Trial& trial) {
      const std::scoped_lock lock(mutex_);
      return journal_->put_trial(task, index, trial);
    };
    TrialRunner runner{plan_,  setting_,        named, device, station,
                       clock_, record().folder, end_,  keep,   [this](const std::string& message) { notice(message); }};
    if (plan_.spans_devices) runner.named_devices.emplace_back(named.name, &device);
    for (auto& [name, other] : companions) runner.named_devices.emplace_back(std::move(name), other.get());
    TW_LET(trial, runner.run(*cases_[task]));
    TW_TRY(keep(trial));
    return trial;
  }

  std::vector<Trial> trials_of(std::size_t task) {
    const std::scoped_lock lock(mutex_);
    return record().tasks[task].trials;
  }

  /// Whether the task, whose last trial is over, is to have another.
  bool goes_on(const TaskQueue::Ticket& ticket, const NamedDevice& named) {
    const std::vector<Trial> trials = trials_of(ticket.task);
    const auto losses = std::ranges::count(trials, true, &Trial::is_lost);
    if (trials.back().verdict == Verdict::pass || !check_interrupt() || is_late()) return false;
    const bool has_elsewhere =
        queue_->has_other_worker(ticket, named.name) || split_address(named.options.address).kind == "webdriver";
    if (trials.back().is_lost && has_elsewhere) return losses < most_losses;
    return std::ssize(trials) - (has_elsewhere ? losses : 0) <= plan_.rules.retries.value_or(0);
  }

  Status take_tasks(const NamedDevice& named) {
    TW_LET(station, setting_.make_station(named, workers_.size() == 1));
    std::unique_ptr<Device> device;
    while (check_interrupt() && !is_late()) {
      std::optional<TaskQueue::Ticket> ticket = queue_->take(named.name);
      if (!ticket) break;
      if (device && (is_late() || !device->start_afresh())) device.reset();
      const Secrets& secrets = cases_[ticket->task]->prepared().secrets;
      if (!device && !is_late()) device = open(named, secrets);
      std::optional<Companions> companions = device ? open_companions(secrets) : std::nullopt;
      if (!companions) {
        queue_->give_back(*ticket);
        break;
      }
      TW_LET(trial, try_once(ticket->task, named, *device, std::move(*companions), *station));
      // A session that is kept while its worker waits would take a slot from the case that it waits for.
      if (trial.verdict == Verdict::undecided || split_address(named.options.address).kind != "web") device.reset();
      if (goes_on(*ticket, named)) {
        ticket->shunned = trial.is_lost ? named.name : "";
        queue_->give_back(*ticket);
        continue;
      }
      TW_TRY(finish(ticket->task));
      queue_->finish();
    }
    return {};
  }

  void work(const NamedDevice& named) {
    Status done;
    try {
      done = take_tasks(named);
    } catch (const std::exception& bug) {
      done = error(ErrorKind::device, "internal error: {}", bug.what());
    }
    queue_->retire(named.name);
    if (done) return;
    queue_->close();
    const std::scoped_lock lock(mutex_);
    if (!failure_) failure_ = done.error();
  }

  const PreparedPlan& plan_;
  const PlanSetting& setting_;
  Clock& clock_;
  std::optional<Deadline> end_;
  /// By task.
  std::vector<const ScriptedCase*> cases_;
  std::vector<const NamedDevice*> workers_;
  std::unique_ptr<TaskQueue> queue_;

  /// For all that follows.
  std::mutex mutex_;
  std::unique_ptr<PlanJournal> journal_;
  std::set<std::string> opened_;
  std::optional<Error> refusal_;
  std::optional<Error> failure_;
};

}  // namespace

bool takes_sessions(const NamedDevice& device) {
  const std::string kind = split_address(device.options.address).kind;
  return kind == "web" || kind == "webdriver";
}

Result<PreparedPlan> PreparedPlan::read(Plan plan, const Phrasebook& book, Preparation how) {
  PreparedPlan prepared{.name = plan.name,
                        .rules = plan.rules,
                        .preparation = std::move(how),
                        .is_bare = plan.path.empty() && plan.cases.size() == 1,
                        .warnings = plan.warnings};
  for (const std::string& name : prepared.preparation.secrets) {
    const auto has_it = [&](const Case& one) { return one.values.contains(name); };
    if (!prepared.preparation.variables(name) && std::ranges::none_of(plan.cases, has_it))
      return std::unexpected(unset_secret(name, prepared.preparation.secrets));
  }
  for (const auto& [sources, into] : {std::pair(&plan.setup, &prepared.setup), std::pair(&plan.cases, &prepared.cases),
                                      std::pair(&plan.teardown, &prepared.teardown)}) {
    for (Case& source : *sources) {
      TW_LET(one, ScriptedCase::read(std::move(source), book, prepared.preparation));
      prepared.spans_devices = prepared.spans_devices || one.prepared().names_devices();
      into->push_back(std::move(one));
    }
  }
  return prepared;
}

Result<PlanRecord> run_plan(const PreparedPlan& plan, const PlanSetting& setting, Clock& clock) {
  return PlanRun(plan, setting, clock).run();
}

}  // namespace tapwright
