#include "engine/worker.hpp"

#include <algorithm>

#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "resources/python_worker.hpp"

namespace tapwright {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_log_lines = 200;
constexpr std::size_t longest_log_line = 20'000;
constexpr std::size_t longest_message = 16 * megabyte;

}  // namespace

Status Worker::start() {
  TW_LET(folder, TemporaryFolder::make("worker"));
  std::vector<std::string> command = options_.command;
  if (command.empty()) {
    TW_TRY(write_file(folder.path() / "tapwright.py", resources::python_worker));
    command = {options_.python, "-B", "-u", "-X", "utf8", (folder.path() / "tapwright.py").string()};
  }
  for (const Path& one : options_.folders)
    command.push_back(std::filesystem::absolute(one).lexically_normal().string());
  const auto program = find_program(command.front());
  if (!program)
    return error(ErrorKind::unsupported, "{} was not found; name it under `functions` in tapwright.yaml",
                 command.front());
  TW_LET(input, make_pipe());
  TW_LET(output, make_pipe());
  TW_LET(errors, make_pipe());
  TW_LET(process,
         Process::start({.program = *program,
                         .arguments = {command.begin() + 1, command.end()},
                         .descriptors = {{0, &input.read_end}, {1, &output.write_end}, {2, &errors.write_end}}}));
  running_.emplace(std::move(folder), std::move(process), std::move(input.write_end), std::move(output.read_end),
                   std::move(errors.read_end));
  return {};
}

void Worker::log(std::string line) {
  if (trim(line).empty() || log_.size() > most_log_lines) return;
  if (line.size() > longest_log_line) line = line.substr(0, longest_log_line) + "…";
  log_.push_back(log_.size() == most_log_lines ? "(the rest is left out)" : std::move(line));
}

void Worker::collect_prints() {
  std::string printed;
  while (printed.size() < megabyte && running_->errors.read_some(printed, 0ms) == Descriptor::Read::data) {
  }
  if (!trim(printed).empty()) log("printed: " + trim(printed));
}

std::optional<Json> Worker::next_message() {
  std::string& unread = running_->unread;
  for (std::size_t end = unread.find('\n'); end != std::string::npos; end = unread.find('\n')) {
    const std::string line = unread.substr(0, end);
    unread.erase(0, end + 1);
    Json message = parse_json(line);
    const auto has = [&](const char* key) { return message.is_object() && message.contains(key); };
    if (has("result") || has("error") || has("step") || has("see")) return message;
    const std::string level = string_at(message, "level");
    log(has("log")           ? (level.empty() || level == "info" ? "" : level + ": ") + string_at(message, "log")
        : trim(line).empty() ? ""
                             : "printed: " + line);
  }
  return std::nullopt;
}

std::unexpected<Stop> Worker::give_up(std::string reason, std::string advice) {
  collect_prints();
  running_.reset();
  return stop(Verdict::undecided, std::move(reason), std::move(advice));
}

Attempt<Json> Worker::await_result(const std::string& name, const Host& host) {
  Deadline deadline(clock_, options_.timeout);
  while (!deadline.passed()) {
    TW_TRY(check_interrupt());
    const std::optional<int> status = running_->process.wait(0ms);
    const Descriptor::Read read = running_->output.read_some(running_->unread, 20ms);
    collect_prints();
    while (const std::optional<Json> message = next_message()) {
      if (message->contains("result")) return (*message)["result"];
      if (message->contains("error")) {
        log(string_at(*message, "traceback"));
        return stop(string_at(*message, "verdict") == "fail" ? Verdict::fail : Verdict::undecided,
                    std::format("{}: {}", name, string_at(*message, "error")));
      }
      const Instant start = clock_.now();
      // If it has ended, the next round says so.
      std::ignore = running_->input.write_all(to_text(host(*message)) + "\n");
      deadline.extend(clock_.now() - start);
    }
    if (running_->unread.size() > longest_message)
      return give_up(std::format("{} sent more than {} MB", name, longest_message / megabyte));
    if (status && read != Descriptor::Read::data)
      return give_up(std::format("the process that ran {} ended with status {}", name, *status));
    if (read == Descriptor::Read::closed) std::ignore = running_->process.wait(20ms);
  }
  return give_up(std::format("{} did not return in {:g} s, and was stopped", name,
                             std::chrono::duration<double>(options_.timeout).count()),
                 "If it is just slow, raise `timeout` under `functions` in tapwright.yaml.");
}

Attempt<Json> Worker::request(const Json& message, const std::string& name, const Host& host) {
  if (is_busy_)
    return stop(Verdict::undecided, "a step that a function runs cannot call a function",
                "Call it from your own code instead.");
  if (!running_) TW_TRY(start());
  std::ignore = running_->input.write_all(to_text(message) + "\n");
  is_busy_ = true;
  Attempt<Json> result = await_result(name, host);
  is_busy_ = false;
  return result;
}

}  // namespace tapwright
