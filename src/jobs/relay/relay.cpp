#include "jobs/relay/relay.hpp"

#include <algorithm>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "engine/veil.hpp"
#include "jobs/relay/ledger.hpp"
#include "jobs/step_record.hpp"
#include "record/concealment.hpp"
#include "record/plan_record.hpp"
#include "vision/marks.hpp"

namespace tapwright::relay {
namespace {

using namespace std::chrono_literals;

constexpr const char* pc = "PC";
constexpr Duration between_looks = 80ms;
/// While the phone is at work, the PC's screen matters less than the processor.
constexpr Duration between_busy_looks = 250ms;
constexpr Duration between_reloads = 500ms;
constexpr Duration longest_closing = 5s;

class Relay {
 public:
  Relay(const Desk& desk, const RelayOptions& options, Ledger ledger)
      : desk_(desk), options_(options), ledger_(std::move(ledger)) {}

  Result<Verdict> run() {
    while (!is_over_ && (check_interrupt() || busy_)) {
      if (const Status done = turn(); !done && (done.error().kind != ErrorKind::interrupted || check_interrupt()))
        return std::unexpected(done.error());
    }
    return worst_;
  }

 private:
  struct Job {
    Prompt prompt;
    Handled handled;
    Instant start;
  };

  Status turn() {
    if (const auto done = busy_ ? desk_.phone->results.receive(between_busy_looks) : std::nullopt) return take(*done);
    if (!busy_ && waiting_.empty()) desk_.clock.sleep(between_looks);
    if (!check_interrupt()) return {};
    reload_rules();
    TW_TRY(look());
    if (busy_ || waiting_.empty()) return {};
    const Prompt prompt = std::move(waiting_.front());
    waiting_.pop_front();
    return begin(prompt);
  }

  Mapper mapper() const {
    return {desk_.rules.book(), desk_.book, ledger_.values, options_.device_name, options_.device_description};
  }

  Status look() {
    TW_LET(prompt, desk_.console.look(desk_.rules.book().wording, [&](const std::string& content) {
      return mapper().read(content).type != PromptType::unknown;
    }));
    if (prompt) waiting_.push_back(std::move(*prompt));
    if (!desk_.console.is_clear() || busy_ || !waiting_.empty() || ledger_.stage == Ledger::Stage::clear) return {};
    is_resuming_ = false;
    return note(Ledger::Stage::clear);
  }

  Status note(Ledger::Stage stage) {
    ledger_.stage = stage;
    if (desk_.phone == nullptr) return {};
    Ledger kept = ledger_;
    std::erase_if(kept.values, [&](const auto& value) { return desk_.secrets.masked(value.second) != value.second; });
    return kept.save(options_.ledger);
  }

  void reload_rules() {
    if (desk_.clock.now() < next_reload_) return;
    next_reload_ = desk_.clock.now() + between_reloads;
    const Result<bool> is_new = desk_.rules.reload();
    if (is_new == false) return;
    notices_.push_back(is_new ? "the rules were reloaded" : "the last good rules stay: " + is_new.error().message);
    options_.on_notice(notices_.back());
    if (is_new) options_.on_new_rules();
    const Prompt* showing = desk_.console.showing();
    if (is_new && showing != nullptr && showing->serial == unknown_ &&
        mapper().read(showing->dialog.content).type != PromptType::unknown)
      waiting_.push_back(*showing);
  }

  Status add_step(const std::string& text, const std::string& device, Duration time, StepResult result) {
    for (std::string& notice : std::exchange(notices_, {}))
      result.incidents.push_back({Incident::Kind::notice, std::move(notice)});
    const int number = static_cast<int>(desk_.trace.record().steps.size()) + (is_step_open_ ? 0 : 1);
    TW_LET(step, record_step({.number = number, .text = text, .time = time, .device = device}, result, desk_.trace,
                             desk_.console.reader()));
    TW_TRY(std::exchange(is_step_open_, false) ? desk_.trace.end_step(step) : desk_.trace.add_step(step));
    options_.on_step(desk_.trace.record().steps.back());
    return {};
  }

  /// So that the trace of a relay that is killed meanwhile does not end on a pass.
  Status await_phone() {
    const int number = static_cast<int>(desk_.trace.record().steps.size()) + 1;
    is_step_open_ = true;
    TW_TRY(desk_.trace.add_step({.number = number, .text = "Carry it out on the phone"}));
    return desk_.trace.begin_step(number);
  }

  std::shared_ptr<const Screen> as_stored(const Prompt& prompt) const {
    const std::vector<Box> secret(desk_.secrets.is_in(prompt.dialog.content) ? 1 : 0, prompt.dialog.box);
    const Screen screen(painted_over(prompt.frame, secret), std::nullopt);
    return std::make_shared<Screen>(concealed_frame(screen, desk_.secrets, desk_.console.reader()), std::nullopt);
  }

  Instruction read(const Prompt& prompt, StepResult& reading) const {
    Instruction instruction = mapper().read(prompt.dialog.content);
    if (instruction.type != PromptType::unknown || desk_.model == nullptr) return instruction;
    desk_.model->client.renew_budget();
    Advisor advisor(*desk_.model, desk_.book, veil_of(desk_.secrets, desk_.console.reader()));
    const bool has_secret = desk_.secrets.masked(prompt.dialog.content) != prompt.dialog.content;
    instruction = mapper().ask(prompt.dialog.content,
                               has_secret ? Image() : prompt.frame.cropped(prompt.dialog.box.grown(16)), advisor);
    reading.asked = desk_.model->client.take_asked();
    reading.by_model = true;
    return instruction;
  }

  Status begin(const Prompt& prompt) {
    const Dialog& dialog = prompt.dialog;
    const bool is_resumed = std::exchange(is_resuming_, false) && ledger_.is_about(dialog.content);
    if (is_resumed && ledger_.stage == Ledger::Stage::answered &&
        (!desk_.console.can_press() || dialog.buttons.empty())) {
      options_.on_notice("the prompt that is showing was handled before the restart; --again does it anew");
      return {};
    }
    Job job{prompt, {.title = dialog.title, .content = dialog.content}, desk_.clock.now()};
    StepResult reading;
    const Instruction& instruction = job.handled.instruction = read(prompt, reading);
    const bool is_known = instruction.type != PromptType::unknown;
    job.handled.model_calls = static_cast<int>(reading.asked.size());
    reading.outcome = {is_known ? Verdict::pass : Verdict::undecided,
                       instruction.reason,
                       {},
                       is_known ? "" : "Add a rule for it, which is taken up at once, or answer it by hand."};
    if (desk_.book.mentions(WordList::passwords, dialog.content)) hide_values(dialog.content);
    reading.parts.push_back(
        {.understood = is_known ? std::format("{}: {}", name_of(instruction.type), instruction.text()) : "",
         .evidence = is_known ? instruction.reason : "",
         .before = as_stored(prompt),
         .mark = {dialog.box.grown(8)}});
    TW_TRY(add_step(dialog.content, pc, desk_.clock.now() - job.start, reading));
    unknown_ = is_known ? 0 : prompt.serial;
    if (!is_known || desk_.phone == nullptr) return report(std::move(job), reading.outcome);
    if (instruction.steps.empty()) return conclude(std::move(job), reading.outcome);
    if (is_resumed && ledger_.stage == Ledger::Stage::done && ledger_.verdict == Verdict::pass)
      return conclude(std::move(job), {Verdict::pass, "it was done before the restart"});
    ledger_.begin(dialog.content);
    for (const auto& [name, value] : instruction.values) ledger_.values[name] = value;
    TW_TRY(note(Ledger::Stage::begun));
    desk_.phone->orders.send({instruction, is_resumed && instruction.type == PromptType::action});
    busy_ = std::move(job);
    return await_phone();
  }

  void hide_values(const std::string& content) const {
    const Request request(content, desk_.rules.book().wording);
    for (const std::string& quote : request.quotes) {
      if (!desk_.book.mentions(WordList::passwords, quote)) desk_.secrets.add(quote);
    }
  }

  Status take(const StepDone& done) {
    desk_.secrets.add_all(done.secrets);
    TW_TRY(add_step(done.text, done.device.empty() ? "phone" : done.device, done.time, done.result));
    checks_ += static_cast<int>(std::ranges::count_if(done.result.parts, [](const Part& part) {
      return part.understood.starts_with("expect") || part.understood.starts_with("wait until");
    }));
    if (!busy_) return {};
    busy_->handled.model_calls += static_cast<int>(done.result.asked.size());
    if (!done.is_last) return await_phone();
    Job job = std::move(*busy_);
    busy_.reset();
    ledger_.verdict = done.result.outcome.verdict;
    TW_TRY(note(Ledger::Stage::done));
    return conclude(std::move(job), done.result.outcome);
  }

  /// The button must be that of the very prompt which was carried out.
  Status conclude(Job job, const Outcome& outcome) {
    const Wording& wording = desk_.rules.book().wording;
    const bool stops = options_.on_failure.value_or(desk_.rules.book().on_failure) == OnFailure::stop;
    const bool can_answer = desk_.console.can_press() && !job.prompt.dialog.buttons.empty();
    if (can_answer && check_interrupt()) TW_TRY(look());
    const Prompt* showing = desk_.console.showing();
    const bool is_there = can_answer && showing != nullptr && showing->serial == job.prompt.serial;
    const bool may_answer =
        is_there && check_interrupt() && (outcome.passed() || (outcome.verdict == Verdict::fail && !stops));
    const TextLine* button =
        may_answer ? showing->dialog.button_among(outcome.passed() ? wording.yes : wording.no) : nullptr;
    if (can_answer && !is_there) options_.on_notice("the prompt went away before it was answered");
    if (button != nullptr || !can_answer) {
      ledger_.begin(job.handled.content);
      TW_TRY(note(Ledger::Stage::answered));
    }
    if (button != nullptr) {
      job.handled.answer = button->text;
      TW_TRY(answer(TextLine(*button), Prompt(*showing)));
    }
    is_over_ = !outcome.passed() && (stops || (is_there && button == nullptr));
    return report(std::move(job), outcome);
  }

  Status answer(const TextLine& button, const Prompt& prompt) {
    const Instant start = desk_.clock.now();
    TW_TRY(desk_.console.press(button));
    const auto is_still_there = [&] {
      return desk_.console.showing() != nullptr && desk_.console.showing()->serial == prompt.serial;
    };
    for (const Deadline deadline(desk_.clock, longest_closing); is_still_there() && !deadline.passed();
         desk_.clock.sleep(20ms))
      TW_TRY(look());
    if (is_still_there()) {
      notices_.emplace_back("the prompt is still showing after it was answered; it is not taken for a new one");
      options_.on_notice(notices_.back());
    } else {
      TW_TRY(note(Ledger::Stage::clear));
    }
    const Part part{.understood = "press " + in_quotes(button.text),
                    .before = as_stored(prompt),
                    .mark = {button.box, button.box.center()}};
    return add_step("Press " + in_quotes(button.text), pc, desk_.clock.now() - start,
                    {.outcome = {Verdict::pass}, .parts = {part}});
  }

  Status report(Job job, const Outcome& outcome) {
    Handled& handled = job.handled;
    handled.verdict = outcome.verdict;
    handled.reason = outcome.reason;
    handled.time = desk_.clock.now() - job.start;
    handled.mask(desk_.secrets);
    worst_ = worse(worst_, outcome.verdict);
    is_over_ = ++handled_ == options_.count || is_over_;
    TW_TRY(desk_.trace.count({{"prompts", handled_},
                              {"model_calls", desk_.trace.record().model_calls()},
                              {"pc_operations", desk_.pc_counts.operations},
                              {"device_operations", desk_.phone_counts.operations},
                              {"taps", desk_.phone_counts.taps},
                              {"checks", checks_}}));
    return options_.on_prompt(handled);
  }

  const Desk& desk_;
  const RelayOptions& options_;
  Ledger ledger_;
  /// Only the first prompt can be one that an earlier run had begun.
  bool is_resuming_ = true;
  std::deque<Prompt> waiting_;
  std::optional<Job> busy_;
  /// The serial of a prompt that new rules might explain.
  int unknown_ = 0;
  std::vector<std::string> notices_;
  Instant next_reload_;
  int handled_ = 0;
  int checks_ = 0;
  Verdict worst_ = Verdict::pass;
  bool is_step_open_ = false;
  bool is_over_ = false;
};

}  // namespace

void Handled::mask(const Secrets& secrets) {
  for (std::string* text : {&title, &content, &reason}) *text = secrets.masked(*text);
  for (std::string& step : instruction.steps) step = secrets.masked(step);
  for (auto& [name, value] : instruction.values) value = secrets.masked(value);
}

Result<Verdict> relay_prompts(const Desk& desk, const RelayOptions& options) {
  TW_LET(ledger, options.again || desk.phone == nullptr ? Ledger() : Ledger::load(options.ledger));
  return Relay(desk, options, std::move(ledger)).run();
}

}  // namespace tapwright::relay
