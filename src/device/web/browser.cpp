#include "device/web/browser.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "resources/browser_names.hpp"

namespace tapwright::web {
namespace {

using namespace std::chrono_literals;

constexpr Duration longest_reply = 30s;
constexpr Duration last_chance = 2s;
constexpr Duration time_to_thaw = 3s;
/// Chromium makes a socket two levels further down, and dies if that path has more than about a hundred bytes.
constexpr std::size_t longest_profile_path = 56;
constexpr std::string_view log_name = "browser.log";

Result<Path> find_browser(const std::string& requested) {
  if (!requested.empty()) {
    if (auto path = find_program(requested)) return *path;
    return error(ErrorKind::missing, "the browser {} was not found, or is not a program", requested);
  }
  for (const std::string& name : split(resources::browser_names, '\n')) {
    if (auto path = name.starts_with('#') ? std::nullopt : find_program(name)) return *path;
  }
  return error(ErrorKind::missing,
               "no browser was found: install Chromium or Chrome, or set TAPWRIGHT_BROWSER to its path");
}

std::vector<std::string> arguments_for(const Path& profile, double scale) {
  std::vector<std::string> arguments{
      "--headless", "--remote-debugging-pipe", "--user-data-dir=" + (profile / "profile").string(),
      "--no-startup-window",
      // Nothing but the app under test may use the network, the keychain or the time.
      "--no-first-run", "--no-default-browser-check", "--disable-background-networking", "--disable-component-update",
      "--disable-sync", "--disable-quic", "--disable-extensions", "--disable-default-apps", "--disable-breakpad",
      "--disable-crash-reporter", "--disable-component-extensions-with-background-pages",
      "--disable-field-trial-config", "--password-store=basic", "--use-mock-keychain", "--mute-audio", "--no-pings",
      // The same picture on every machine, with nothing that fades or glides by itself.
      "--disable-gpu", "--force-color-profile=srgb", "--hide-scrollbars", "--disable-smooth-scrolling",
      "--disable-pull-to-refresh-effect", "--overscroll-history-navigation=0", "--disable-dev-shm-usage",
      // Tabs behind the one in use keep running.
      "--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows",
      "--disable-renderer-backgrounding", "--disable-popup-blocking", "--disable-ipc-flooding-protection",
      // A page's frames share its process, so one session reaches them all.
      "--disable-site-isolation-trials"};
  arguments.emplace_back(
      "--disable-features=IsolateOrigins,site-per-process,IsolateSandboxedIframes,BackForwardCache,Translate,"
      "OptimizationHints,MediaRouter,AutofillServerCommunication,PaintHolding,HttpsUpgrades,"
      "OverscrollHistoryNavigation,SpareRendererForSitePerProcess,NetworkTimeServiceQuerying,RenderDocument,"
      "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI");
  // A capture at another scale than the screen's has to draw the page again.
  arguments.push_back(std::format("--force-device-scale-factor={}", scale));
  if (::geteuid() == 0) arguments.emplace_back("--no-sandbox");  // Chromium refuses to sandbox as root
  return arguments;
}

}  // namespace

Result<std::unique_ptr<Browser>> Browser::launch(const std::string& program, double scale, Clock& clock) {
  TW_LET(path, find_browser(program));
  TW_LET(profile, TemporaryFolder::make("browser", longest_profile_path));
  TW_LET(commands, make_pipe());
  TW_LET(replies, make_pipe());
  const std::string folder = profile.path().string();
  Descriptor log(::open((profile.path() / log_name).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  ::flock(log.number(), LOCK_EX);
  TW_LET(process,
         Process::start({.program = path,
                         .arguments = arguments_for(profile.path(), scale),
                         // Its lock files and crash reports go where they will be removed.
                         .environment = {{"TMPDIR", folder}, {"BREAKPAD_DUMP_LOCATION", folder}},
                         .descriptors = {{STDERR_FILENO, &log}, {3, &commands.read_end}, {4, &replies.write_end}}}));
  auto browser = std::make_unique<Browser>(std::move(profile), std::move(process), std::move(commands.write_end),
                                           std::move(replies.read_end), clock);
  // With the child's ends closed here, its exit reads as the end of the replies.
  log = Descriptor();
  commands.read_end = Descriptor();
  replies.write_end = Descriptor();
  const auto version = browser->call("", "Browser.getVersion", Json::object());
  if (!version && version.error().kind == ErrorKind::interrupted) return std::unexpected(version.error());
  if (!version) return error(ErrorKind::missing, "{} did not start: {}", path.string(), version.error().message);
  browser->version_ = string_at(*version, "product");
  return browser;
}

Browser::Browser(TemporaryFolder profile, Process process, Descriptor commands, Descriptor replies, Clock& clock)
    : profile_(std::move(profile)),
      process_(std::move(process)),
      commands_(std::move(commands)),
      replies_(std::move(replies)),
      clock_(clock) {}

Browser::~Browser() {
  process_.kill();
  // The crash handler leaves the process group and ends by itself. Like all the others it inherited the log with its
  // lock, which is free once the last of them has gone.
  const Descriptor log(::open((profile_.path() / log_name).c_str(), O_RDONLY | O_CLOEXEC));
  for (const Deadline deadline(clock_, 2s);
       log.is_open() && ::flock(log.number(), LOCK_EX | LOCK_NB) != 0 && !deadline.passed();) {
    clock_.sleep(2ms);
  }
  reap_strays();
}

void Browser::post(const std::string& session, std::string_view method, Json params) {
  Json command{{"id", ++last_id_}, {"method", method}, {"params", std::move(params)}};
  if (!session.empty()) command["sessionId"] = session;
  // A browser that has gone is noticed, and explained, when its reply is awaited.
  // Nothing can follow half a command.
  if (!commands_.write_all(to_text(command) + '\0')) commands_ = Descriptor();
}

Result<Json> Browser::call(const std::string& session, std::string_view method, Json params,
                           const std::function<bool()>& give_up) {
  post(session, method, std::move(params));
  const int id = last_id_;
  const bool waits_for_script = method.starts_with("Input.") || method.starts_with("Runtime.") ||
                                method.starts_with("Profiler.") || method == "Page.captureScreenshot";
  const Deadline patience(clock_, freeze_after_);
  const Duration longest = waits_for_script ? std::max(longest_reply, freeze_after_ + time_to_thaw) : longest_reply;
  const Deadline deadline(clock_, std::exchange(is_silent_, false) ? last_chance : longest);
  std::optional<Deadline> thaw;
  while (!deadline.passed()) {
    if (waits_for_script && !thaw && patience.passed()) {
      post(session, "Runtime.terminateExecution", Json::object());
      thaw.emplace(clock_, time_to_thaw);
    }
    if (give_up && give_up()) return Json{{"refused", "abandoned"}};
    TW_LET(reply, receive(50ms));
    if (!reply || integer_at(*reply, "id") != id) continue;
    if (reply->contains("error")) return Json{{"refused", string_at(member(*reply, "error"), "message")}};
    // An answer that comes at once shows that the page's script was what held it up.
    if (thaw && !thaw->passed() && handler_)
      handler_(session, std::string(frozen_event), {{"ms", freeze_after_.count()}});
    return std::move((*reply)["result"]);
  }
  is_silent_ = true;
  return error(ErrorKind::device, "the page has not answered for {} s: it is frozen, or the machine is overloaded",
               longest_reply / 1s);
}

Status Browser::pump(Duration wait) {
  const Deadline deadline(clock_, wait);
  do {
    TW_TRY(receive(std::min(deadline.left(), Duration(50ms))));
  } while (!deadline.passed() || unread_.contains('\0'));
  return {};
}

/// Handles at most one message, and returns it if it is a reply.
Result<std::optional<Json>> Browser::receive(Duration wait) {
  TW_TRY(check_interrupt());
  std::size_t end = 0;
  while ((end = unread_.find('\0', scanned_)) == std::string::npos) {
    scanned_ = unread_.size();
    const Descriptor::Read read = replies_.read_some(unread_, wait);
    if (read == Descriptor::Read::closed) return std::unexpected(explain_exit());
    if (read == Descriptor::Read::nothing_yet) return std::nullopt;
  }
  Json message = parse_json(std::string_view(unread_).substr(0, end));
  unread_.erase(0, end + 1);
  scanned_ = 0;
  if (message.contains("id")) return std::optional<Json>(std::in_place, std::move(message));
  if (handler_) handler_(string_at(message, "sessionId"), string_at(message, "method"), member(message, "params"));
  return std::nullopt;
}

Error Browser::explain_exit() const {
  const std::optional<int> status = process_.wait(500ms);
  std::string message =
      status ? std::format("the browser exited with status {}", *status) : "the browser closed its connection";
  if (version_.empty()) {
    const std::vector<std::string> lines =
        split(trim(read_file(profile_.path() / log_name, megabyte).value_or("")), '\n');
    const auto fatal = std::ranges::find_if(lines, [](const std::string& line) { return line.contains("FATAL"); });
    if (!lines.back().empty()) message += ", saying " + in_quotes(fatal != lines.end() ? *fatal : lines.back());
  }
  return {ErrorKind::device, message};
}

}  // namespace tapwright::web
