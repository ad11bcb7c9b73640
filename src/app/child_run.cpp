#include "app/child_run.hpp"

#include <csignal>

#include <unistd.h>

#include "app/commands.hpp"
#include "base/text.hpp"

namespace tapwright {
namespace {

constexpr std::size_t most_lines = 300;
constexpr Duration time_to_end{15'000};
constexpr std::string_view complaint = "tapwright: ";

/// The whole lines at the front, which are taken off.
std::vector<std::string> take_lines(std::string& buffer) {
  const std::size_t end = buffer.rfind('\n');
  if (end == std::string::npos) return {};
  std::vector<std::string> lines = split(std::string_view(buffer).substr(0, end), '\n');
  buffer.erase(0, end + 1);
  return lines;
}

}  // namespace

std::optional<Verdict> ChildRun::State::verdict() const {
  for (const Verdict one : {Verdict::pass, Verdict::fail, Verdict::undecided}) {
    if (status == static_cast<int>(exit_status_of(one))) return one;
  }
  return std::nullopt;
}

Result<std::unique_ptr<ChildRun>> ChildRun::start(const std::string& command, const std::vector<std::string>& options,
                                                  const std::vector<std::string>& paths,
                                                  const std::map<std::string, std::string>& secrets) {
  std::vector<std::string> words{command, "--json", "--until-eof"};
  words.append_range(options);
  for (const auto& [name, value] : secrets) words.push_back("--secret=" + name);
  for (const std::string& path : paths) words.push_back(path.starts_with('-') ? "./" + path : path);
  TW_LET(lifeline, make_pipe());
  TW_LET(results, make_pipe());
  TW_LET(progress, make_pipe());
  TW_LET(process, Process::start({.program = executable_path(),
                                  .arguments = words,
                                  .environment = secrets,
                                  .descriptors = {{STDIN_FILENO, &lifeline.read_end},
                                                  {STDOUT_FILENO, &results.write_end},
                                                  {STDERR_FILENO, &progress.write_end}}}));
  return std::make_unique<ChildRun>(std::move(process), std::move(lifeline.write_end), std::move(results.read_end),
                                    std::move(progress.read_end));
}

ChildRun::ChildRun(Process process, Descriptor lifeline, Descriptor results, Descriptor progress)
    : lifeline_(std::move(lifeline)),
      thread_(&ChildRun::follow, this, std::move(process), std::move(results), std::move(progress)) {}

void ChildRun::follow(Process process, const Descriptor& results, const Descriptor& progress) {
  SystemClock clock;
  Deadline end(clock, time_to_end);
  std::string out;
  std::string err;
  for (bool is_over = false; !is_over;) {
    const std::optional<int> status = process.wait(Duration(0));
    const bool has_results = results.read_some(out, Duration(0)) == Descriptor::Read::data;
    const bool has_progress = progress.read_some(err, Duration(0)) == Descriptor::Read::data;
    is_over = (end.passed() && state().is_cancelled) || (status && !has_results && !has_progress);
    if (!is_over && !has_results && !has_progress) clock.sleep(Duration(30));
    if (is_over) process.kill();
    const std::scoped_lock lock(mutex_);
    if (!state_.is_cancelled) end = Deadline(clock, time_to_end);
    if (has_results) results_.append_range(take_lines(out));
    state_.log.append_range(take_lines(err));
    while (state_.log.size() > most_lines) state_.log.pop_front();
    if (!is_over) continue;
    state_.status = status.value_or(128 + SIGKILL);
    const bool complains = status != 0 && !state_.log.empty() && state_.log.back().starts_with(complaint);
    state_.problem = complains             ? state_.log.back().substr(complaint.size())
                     : state_.status > 128 ? std::format("it was ended by signal {}", *state_.status - 128)
                                           : "";
  }
}

void ChildRun::cancel() {
  const std::scoped_lock lock(mutex_);
  state_.is_cancelled = state_.is_cancelled || !state_.status;
  lifeline_ = Descriptor();
}

ChildRun::State ChildRun::state() const {
  const std::scoped_lock lock(mutex_);
  return state_;
}

std::vector<std::string> ChildRun::take_results() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(results_, {});
}

}  // namespace tapwright
