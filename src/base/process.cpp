#include "base/process.hpp"

#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.hpp"

#ifdef __linux__
#include <sys/prctl.h>

#include "base/interrupt.hpp"
#endif
#ifdef __APPLE__
extern char** environ;
#endif

namespace tapwright {
namespace {

std::vector<std::string> environment_with(const std::map<std::string, std::string>& changes) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    if (!changes.contains(text.substr(0, text.find('=')))) entries.push_back(text);
  }
  for (const auto& [name, value] : changes) entries.push_back(std::format("{}={}", name, value));
  return entries;
}

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

Result<Process> Process::start(const ProcessOptions& options) {
#ifdef __linux__
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);  // orphaned grandchildren become ours to wait for
#endif
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (!options.descriptors.contains(stream)) {
      posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    }
  }
  // Copies with high numbers, so that giving the child one descriptor cannot overwrite the next.
  std::vector<Descriptor> copies;
  for (const auto& [number, ours] : options.descriptors) {
    copies.emplace_back(::fcntl(ours->number(), F_DUPFD_CLOEXEC, options.descriptors.rbegin()->first + 3));
    posix_spawn_file_actions_adddup2(&actions, copies.back().number(), number);
  }

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all_signals;
  sigfillset(&all_signals);
  posix_spawnattr_setsigdefault(&attributes, &all_signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::vector<std::string> arguments{options.program.string()};
  arguments.insert(arguments.end(), options.arguments.begin(), options.arguments.end());
  std::vector<std::string> environment = environment_with(options.environment);
  pid_t id = 0;
  const int failure = posix_spawn(&id, options.program.c_str(), &actions, &attributes,
                                  null_terminated(arguments).data(), null_terminated(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (failure != 0) {
    return error(ErrorKind::missing, "cannot start {}: {}", options.program.string(),
                 std::generic_category().message(failure));
  }
  return Process(id);
}

void Process::kill() {
  if (id_ == 0) return;
  ::kill(-id_, SIGKILL);
  while (::waitpid(-id_, nullptr, 0) > 0 || errno == EINTR) {
  }
  id_ = 0;
}

Result<ProgramOutput> run_program(ProcessOptions options, Duration patience) {
  TW_TRY(check_interrupt());
  TW_LET(pipe, make_pipe());
  options.descriptors[STDOUT_FILENO] = options.descriptors[STDERR_FILENO] = &pipe.write_end;
  TW_LET(process, Process::start(options));
  pipe.write_end = Descriptor();
  ProgramOutput output;
  const SystemClock clock;
  for (const Deadline deadline(clock, patience); !deadline.passed() && output.text.size() < 64 * megabyte;) {
    TW_TRY(check_interrupt());
    // A server that it leaves running may hold the pipe open, so its own end is what counts.
    const std::optional<int> status = process.wait(Duration(0));
    const Descriptor::Read read = pipe.read_end.read_some(output.text, Duration(status ? 0 : 20));
    if (read == Descriptor::Read::closed) std::ignore = process.wait(Duration(20));
    if (!status || read == Descriptor::Read::data) continue;
    output.status = *status;
    return output;
  }
  return error(ErrorKind::uncertain, "{} did not finish in {} s", options.program.filename().string(),
               patience / std::chrono::seconds(1));
}

void reap_strays() {
  while (true) {
    siginfo_t info{};
    // A child that leads its group belongs to a Process, which will want its status.
    if (::waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0 ||
        ::getpgid(info.si_pid) == info.si_pid) {
      return;
    }
    ::waitpid(info.si_pid, nullptr, 0);
  }
}

std::optional<int> Process::wait(Duration patience) const {
  SystemClock clock;
  const Deadline deadline(clock, patience);
  while (true) {
    // The child stays unreaped, which keeps its group's id from being given to a stranger before the kill.
    siginfo_t info{};
    if (::waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == id_) {
      return info.si_code == CLD_EXITED ? info.si_status : 128 + info.si_status;
    }
    if (deadline.passed()) return std::nullopt;
    clock.sleep(Duration(2));
  }
}

std::optional<Path> find_program(const std::string& name) {
  const auto runnable = [](const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && ::access(path.c_str(), X_OK) == 0;
  };
  if (name.contains('/')) return runnable(name) ? std::optional<Path>(name) : std::nullopt;
  for (const std::string& folder : split(environment_variable("PATH").value_or("/usr/local/bin:/usr/bin:/bin"), ':')) {
    if (!folder.empty() && runnable(Path(folder) / name)) return Path(folder) / name;
  }
  return std::nullopt;
}

std::optional<std::string> environment_variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
}

}  // namespace tapwright
