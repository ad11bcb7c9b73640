#include "device/android/android_device.hpp"

#include <map>

#include "base/interrupt.hpp"
#include "base/overloaded.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"
#include "device/android/apps.hpp"
#include "device/android/camera.hpp"
#include "device/android/commands.hpp"
#include "device/android/fault_watch.hpp"
#include "device/android/keyboard.hpp"
#include "device/native/view_tree.hpp"

namespace tapwright::android {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view dump_path = "/data/local/tmp/tapwright.xml";

bool is_landscape(Size size) { return size.width > size.height; }

class AndroidDevice final : public Device {
 public:
  AndroidDevice(Adb adb, std::string app) : adb_(std::move(adb)), app_(std::move(app)) {}

  ~AndroidDevice() override {
    const Uninterrupted shield;
    for (const auto& [name, value] : changed_settings_) std::ignore = put_setting(name, value);
    if (has_dumped_) std::ignore = adb_.read(std::format("rm -f {}", dump_path));
  }

  Status start() {
    TW_LET(level, adb_.text("getprop ro.build.version.sdk"));
    TW_LET(release, adb_.text("getprop ro.build.version.release"));
    TW_LET(model, adb_.text("getprop ro.product.model"));
    api_level_ = to_integer(trim(level)).value_or(0);
    name_ = std::format("{}, Android {}", trim(model), trim(release));
    TW_TRY(unlock());
    TW_TRY(faults_.start());
    TW_TRY(capture());
    TW_LET(ui, system_ui());
    faults_.watch(package_of(app_.empty() ? ui.foreground : app_));
    first_in_front_ = ui.foreground;
    TW_LET(installed, FastServer::is_installed(adb_));
    if (installed) start_server();
    return check_interrupt();
  }

  std::string description() const override {
    return std::format("{}, {}×{}, over adb{}", name_, frame_.width, frame_.height,
                       server_ ? " with UiAutomator2" : "");
  }

  TreeAccess tree_access() const override { return server_ ? TreeAccess::on_request : TreeAccess::costly; }

  Result<Image> capture() override {
    TW_LET(image, camera_.capture());
    if (frame_.width == 0 || (!image.empty() && image.size() != frame_)) TW_TRY(measure(image.size()));
    return image.empty() ? Image::black(frame_) : image;
  }

  Result<Tree> read_tree() override { return read_tree_while({}); }

  Result<Tree> read_tree_while(const std::function<Status()>& meanwhile) override {
    FastServer* fast = server();
    auto xml = fast != nullptr ? fast->source() : dump(meanwhile);
    if (!xml && fast != nullptr && xml.error().kind != ErrorKind::interrupted) {
      xml = server() != nullptr ? server_->source() : dump(meanwhile);
    }
    if (!xml) return std::unexpected(xml.error());
    return native::parse_view_tree(*xml, frame_, 1 / scale()).transform_error([](const Error& failure) {
      return Error{ErrorKind::unsupported, "the tree " + failure.message};
    });
  }

  Result<SystemUi> system_ui() override {
    TW_LET(windows, adb_.text(api_level_ >= 30 ? "dumpsys window displays" : "dumpsys window windows"));
    SystemUi ui = parse_window_state(windows);
    if (ui.foreground.empty())
      ui.foreground = parse_resumed_activity(adb_.text("dumpsys activity activities").value_or(""));
    // The windows' state lags behind when the keyboard goes, and some releases do not give its place.
    TW_LET(method, keyboard_.state());
    if (!method.shown) ui.keyboard = {};
    if (method.shown && ui.keyboard.empty() && !windows.contains("InsetsSource") && !windows.contains("InputMethod}")) {
      ui.keyboard = {0, display_.height * 6 / 10, display_.width, display_.height};
    }
    for (Box* box : {&ui.status_bar, &ui.navigation_bar, &ui.keyboard}) *box = scaled(*box, 1 / scale());
    return ui;
  }

  Status perform(const Input& input) override {
    return std::visit(
        Overloaded{[&](const input::Text& text) { return keyboard_.type(text, server()); },
                   [&](const input::Erase& erase) { return inject_all(erase_commands(erase, api_level_)); },
                   [&](const input::Keystroke& stroke) { return inject(adb_, key_command(keycode_of(stroke.key))); },
                   [&](const input::Back&) { return inject(adb_, key_command(back_keycode)); },
                   [&](const input::Home&) { return inject(adb_, key_command(home_keycode)); },
                   [&](const input::HideKeyboard&) { return hide_keyboard(); },
                   [&](const input::Open& open) { return open_link(adb_, open.address); },
                   [&](const input::Rotate& rotate) { return turn(rotate.landscape); },
                   [&](const input::App& app) { return manage(app); },
                   [](const input::Reload&) -> Status {
                     return error(ErrorKind::unsupported, "an app cannot be reloaded; restart it, or swipe down");
                   },
                   [&](const auto&) { return touch(input); }},
        input);
  }

  std::vector<Incident> take_incidents() override {
    if (auto faults = faults_.take()) {
      std::ranges::move(*faults, std::back_inserter(incidents_));
    } else if (faults.error().kind != ErrorKind::interrupted) {
      incidents_.push_back({Incident::Kind::notice,
                            "a crash would go unnoticed, since the log cannot be read: " + faults.error().message});
    }
    if (std::exchange(reconnections_told_, adb_.reconnections()) != adb_.reconnections()) {
      incidents_.push_back({Incident::Kind::notice, adb_.serial() + " dropped out for a moment and came back"});
    }
    return std::exchange(incidents_, {});
  }

  Result<std::vector<std::string>> declared_pages() override {
    return activities_of(adb_, app_.empty() ? first_in_front_ : app_);
  }

  std::vector<Check> self_check(const Clock& clock) override {
    const auto fast_path = [&]() -> Result<std::string> {
      if (server() != nullptr) return "running";
      return error(ErrorKind::unsupported, "{}",
                   server_problem_.empty() ? "not installed, so each tree takes seconds" : server_problem_);
    };
    return {{.name = "capture method", .detail = camera_.findings()},
            // A key that no app acts on.
            try_out("input", clock,
                    [&] { return inject(adb_, key_command(0)).transform([]() -> std::string { return "accepted"; }); }),
            try_out("Chinese typing", clock, [&] { return keyboard_.unicode_route(server()); }),
            try_out("UiAutomator2 server", clock, fast_path, "tapwright doctor --fix --on android:" + adb_.serial()),
            try_out(
                "crash log", clock,
                [&] { return faults_.take().transform([](const auto&) -> std::string { return "readable"; }); },
                "turn logging on in the developer options")};
  }

 private:
  /// The display's pixels to one of a screenshot's. They differ on some releases after `wm size`.
  double scale() const { return static_cast<double>(display_.width) / frame_.width; }

  Status measure(Size frame) {
    TW_LET(sizes, adb_.text("wm size"));
    natural_ = parse_wm_size(sizes).value_or(frame);
    frame_ = frame.width > 0 ? frame : natural_;
    if (frame_.width == 0) return error(ErrorKind::device, "{} gives neither a screenshot nor its size", adb_.serial());
    display_ = natural_;
    if (is_landscape(display_) != is_landscape(frame_)) std::swap(display_.width, display_.height);
    return {};
  }

  Status unlock() {
    TW_LET(power, adb_.text("dumpsys power"));
    constexpr int wake_keycode = 224;
    const std::string_view wakefulness = word_after(power, "mWakefulness=");
    if (!wakefulness.empty() && wakefulness != "Awake") TW_TRY(inject(adb_, key_command(wake_keycode)));
    for (const Deadline patience(adb_.clock(), 2s); !patience.passed(); adb_.clock().sleep(300ms)) {
      TW_LET(policy, adb_.text("dumpsys window policy"));
      if (!parse_is_locked(policy)) return {};
      TW_TRY(adb_.read("wm dismiss-keyguard"));
    }
    return error(ErrorKind::input, "{} is locked: unlock it, and turn on “Stay awake” in its developer options",
                 adb_.serial());
  }

  void start_server() {
    server_.reset();
    auto started = FastServer::start(adb_);
    if (started) {
      server_ = std::move(*started);
      return;
    }
    server_problem_ = "it did not start: " + started.error().message;
    incidents_.push_back(
        {Incident::Kind::notice, "going on without the UiAutomator2 server, since " + server_problem_});
  }

  /// Started again if it has died. Null if there is none.
  FastServer* server() {
    if (server_ && !server_->is_alive() && check_interrupt()) start_server();
    return server_.get();
  }

  Result<std::string> dump(const std::function<Status()>& meanwhile) {
    // A dump that fails says so only in words, and leaves the last one's file.
    has_dumped_ = true;
    TW_TRY(adb_.read(std::format("rm -f {}", dump_path)));
    TW_LET(output, adb_.read(std::format("uiautomator dump {}", dump_path), {30s, meanwhile}));
    const std::string said = output.all();
    if (said.contains("already registered") || output.status == 137) {
      return error(ErrorKind::unsupported,
                   "another automation tool is running on the phone, and only one can read trees");
    }
    if (!said.contains("dumped to") || said.contains("ERROR:")) {
      return error(ErrorKind::unsupported, "uiautomator says {}", in_quotes(said));
    }
    return adb_.text(std::format("cat {}", dump_path));
  }

  Status inject_all(const std::vector<std::string>& commands) {
    for (const std::string& command : commands) TW_TRY(inject(adb_, command));
    return {};
  }

  Status touch(const Input& input) {
    if (FastServer* fast = server()) {
      const Status done = fast->touch(input, scale());
      // A refusal does not say why, which the stock tool does, here with a key that does nothing.
      if (!done && done.error().kind == ErrorKind::unsupported) TW_TRY(inject(adb_, key_command(0)));
      return done;
    }
    TW_LET(command, touch_command(input, scale(), display_));
    const Status done = inject(adb_, command);
    // Old releases cannot hold still before they move, so a slow stroke has to do.
    const bool cannot_drag =
        !done && std::holds_alternative<input::Drag>(input) && done.error().message.contains("Unknown command");
    return cannot_drag ? inject(adb_, replace_all(command, "draganddrop", "swipe")) : done;
  }

  /// Back leaves the page if there is no keyboard to take it, so this asks afresh.
  Status hide_keyboard() {
    TW_LET(ui, system_ui());
    return ui.keyboard.empty() ? Status() : inject(adb_, key_command(back_keycode));
  }

  Status put_setting(const std::string& name, const std::string& value) {
    TW_LET(said, adb_.text(std::format("settings put system {} {}", name, shell_word(value))));
    if (!said.contains("Exception")) return {};
    return error(ErrorKind::unsupported, "the phone refuses to turn: {}", line_with(said, "Exception:"));
  }

  Status turn(bool landscape) {
    const char* rotation = landscape == is_landscape(natural_) ? "0" : "1";
    for (const auto& [name, value] : {std::pair("accelerometer_rotation", "0"), {"user_rotation", rotation}}) {
      TW_LET(old, adb_.text(std::format("settings get system {}", name)));
      changed_settings_.try_emplace(name, std::to_string(to_integer(trim(old)).value_or(0)));
      TW_TRY(put_setting(name, value));
    }
    // An app that is locked to one side never follows, which is for the case to judge.
    for (const Deadline patience(adb_.clock(), 3s); is_landscape(frame_) != landscape && !patience.passed();) {
      TW_TRY(capture());
    }
    return {};
  }

  Status manage(const input::App& request) {
    using enum input::App::Action;
    if (request.action == install) {
      TW_LET(apk, read_file(request.argument, 2048 * megabyte));
      return install_app(adb_, apk, request.argument);
    }
    const bool named = request.action != grant && !request.argument.empty();
    const std::string app = named ? request.argument : app_.empty() ? package_of(first_in_front_) : app_;
    if (app.empty()) return error(ErrorKind::unsupported, "it is not known which app is meant: give --app");
    if (request.action == grant) return grant_permission(adb_, app, request.argument);
    if (request.action == clear) return clear_app(adb_, app);
    if (request.action != launch) TW_TRY(stop_app(adb_, app));
    if (request.action == stop) return {};
    faults_.watch(package_of(app));
    return launch_app(adb_, app);
  }

  Adb adb_;
  Camera camera_{adb_};
  Keyboard keyboard_{adb_};
  FaultWatch faults_{adb_};
  std::unique_ptr<FastServer> server_;
  std::string server_problem_;
  std::string app_;
  std::string first_in_front_;
  std::string name_;
  int api_level_ = 0;
  /// The display's size unturned and as it is now, and that of its screenshots.
  Size natural_;
  Size display_;
  Size frame_;
  /// With the values to put back.
  std::map<std::string, std::string> changed_settings_;
  bool has_dumped_ = false;
  int reconnections_told_ = 0;
  std::vector<Incident> incidents_;
};

}  // namespace

Result<std::unique_ptr<Device>> open(const std::string& serial, const DeviceOptions& options, Clock& clock) {
  TW_LET(adb, Adb::attach(serial, options.reconnect_patience, clock));
  auto device = std::make_unique<AndroidDevice>(std::move(adb), options.app);
  TW_TRY(device->start());
  return device;
}

}  // namespace tapwright::android
