#include "rigs/phone/android.hpp"

#include <algorithm>
#include <thread>

#include <opencv2/imgproc.hpp>
#include <zlib.h>

#include "base/bytes.hpp"
#include "base/encoding.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"
#include "rigs/phone/apk.hpp"
#include "rigs/phone/dumpsys.hpp"

namespace tapwright::rigs {
namespace {

using namespace std::chrono_literals;

constexpr const char* adb_keyboard = "com.android.adbkeyboard/.AdbIME";
constexpr const char* server_package = "io.appium.uiautomator2.server";

std::string word(const Words& words, std::size_t index) { return index < words.size() ? words[index] : ""; }

std::string option(const Words& words, std::string_view name) {
  return word(words, static_cast<std::size_t>(std::ranges::find(words, name) - words.begin()) + 1);
}

Printed not_found(const std::string& program) {
  return {"", std::format("/system/bin/sh: {}: not found\n", program), 127};
}

/// In the middle of the ranges that are reported for real phones.
Duration latency_of(const std::string& program, bool old) {
  const std::map<std::string, Duration> latencies{
      {"screencap", 400ms},       {"uiautomator", 2500ms}, {"input", old ? 600ms : 50ms},
      {"am", old ? 600ms : 80ms}, {"dumpsys", 60ms},       {"logcat", 60ms}};
  return latencies.contains(program) ? latencies.at(program) : 15ms;
}

std::string gzip(std::string bytes) {
  z_stream stream{};
  deflateInit2(&stream, 1, Z_DEFLATED, 31, 8, Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace

Android::Android(Handset& handset) : handset_(handset) {
  put("own_input_method",
      handset.has(Quirk::pinyin) ? "com.example.pinyin/.PinyinIME" : "com.android.inputmethod.latin/.LatinIME");
  put("default_input_method", setting("own_input_method"));
  put("accelerometer_rotation", "1");
  put("user_rotation", "0");
  write("/data/app/base.apk", apk_with(manifest_with(std::string(app_id), {".MainActivity"})));
  // From before any run, so that it must not be counted.
  log_ = "--------- beginning of crash\n" + log_fault("java.lang.IllegalStateException: long ago", 2001);
}

Printed Android::run(const std::string& line, const std::function<bool()>& hung_up) {
  {
    const std::scoped_lock lock(mutex_);
    history_.push_back(line);
  }
  return run_shell(line, [&](const Words& words, const std::string& piped) { return dispatch(words, piped, hung_up); });
}

std::size_t Android::times_run(std::string_view words) const {
  const std::scoped_lock lock(mutex_);
  return static_cast<std::size_t>(
      std::ranges::count_if(history_, [&](const std::string& line) { return line.contains(words); }));
}

std::optional<std::string> Android::read(const std::string& path) const {
  const std::scoped_lock lock(mutex_);
  return files_.contains(path) ? std::optional(files_.at(path)) : std::nullopt;
}

void Android::write(const std::string& path, std::string bytes) {
  const std::scoped_lock lock(mutex_);
  files_[path] = std::move(bytes);
}

std::string Android::setting(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  return settings_.contains(name) ? settings_.at(name) : "";
}

void Android::put(const std::string& name, std::string value) {
  const std::scoped_lock lock(mutex_);
  settings_[name] = std::move(value);
}

Printed Android::dispatch(const Words& words, const std::string& piped, const std::function<bool()>& hung_up) {
  static const std::map<std::string, Printed (Android::*)(const Words&)> tools{{"am", &Android::am},
                                                                               {"cat", &Android::cat},
                                                                               {"cmd", &Android::cmd},
                                                                               {"dumpsys", &Android::dumpsys},
                                                                               {"getprop", &Android::getprop},
                                                                               {"ime", &Android::ime},
                                                                               {"input", &Android::input},
                                                                               {"logcat", &Android::logcat},
                                                                               {"monkey", &Android::monkey},
                                                                               {"pm", &Android::pm},
                                                                               {"rm", &Android::rm},
                                                                               {"screencap", &Android::screencap},
                                                                               {"settings", &Android::settings},
                                                                               {"uiautomator", &Android::uiautomator},
                                                                               {"wm", &Android::wm}};
  const std::string& program = words.front();
  const Words rest(words.begin() + 1, words.end());
  const bool old = handset_.has(Quirk::old);
  if (handset_.has(Quirk::slow)) std::this_thread::sleep_for(latency_of(program, old));
  if (old && (program == "gzip" || program == "cmd")) return not_found(program);
  if (program == "am" && word(words, 1) == "instrument") return instrument(hung_up);
  if (tools.contains(program)) return (this->*tools.at(program))(words);
  if (program == "exec" && !rest.empty()) return dispatch(rest, piped, hung_up);
  if (program == "gzip") return {gzip(piped)};
  if (program == "echo") return {join(rest, " ") + "\n"};
  if (program == "date") return {"03-09 09:41:00.000\n"};
  if (program == "grep") return {line_with(piped, words.back()) + "\n"};
  if (program == "sleep")
    std::this_thread::sleep_for(std::chrono::duration<double>(std::strtod(word(words, 1).c_str(), nullptr)));
  return program == "sleep" || program == "true" || program == "export" ? Printed() : not_found(program);
}

Printed Android::cat(const Words& words) {
  const auto content = read(word(words, 1));
  return content ? Printed{*content}
                 : Printed{"", std::format("cat: {}: No such file or directory\n", word(words, 1)), 1};
}

Printed Android::rm(const Words& words) {
  const std::scoped_lock lock(mutex_);
  for (const std::string& path : words) files_.erase(path);
  return {};
}

Printed Android::getprop(const Words& words) {
  const bool old = handset_.has(Quirk::old);
  const std::map<std::string, std::string> properties{{"ro.build.version.sdk", old ? "23" : "34"},
                                                      {"ro.build.version.release", old ? "6.0.1" : "14"},
                                                      {"ro.product.model", "Test Phone"},
                                                      {"sys.boot_completed", "1"}};
  return {(properties.contains(word(words, 1)) ? properties.at(words[1]) : "") + "\n"};
}

Printed Android::wm(const Words& words) {
  if (word(words, 1) != "size") return {word(words, 1) == "density" ? "Physical density: 320\n" : ""};
  return {std::format("Physical size: 720x1600\n{}", handset_.has(Quirk::resized) ? "Override size: 540x1200\n" : "")};
}

Printed Android::dumpsys(const Words& words) {
  const std::string service = word(words, 1);
  if (service == "power") return {"POWER MANAGER (dumpsys power)\n  mWakefulness=Awake\n"};
  if (service == "display") return {dump_display()};
  if (service == "input_method") return {dump_input_method(handset_, setting("default_input_method"))};
  if (service == "activity")
    return {std::format("  mResumedActivity: ActivityRecord{{1f2e u0 {} t14}}\n", resumed_activity(handset_))};
  if (service != "window") return {"", std::format("Can't find service: {}\n", service)};
  if (word(words, 2) == "policy")
    return {std::format("    mIsShowing={0}\n    mInputRestricted={0}\n", handset_.has(Quirk::locked))};
  // The focus and the bars moved from one section to the other.
  return {word(words, 2) == (handset_.has(Quirk::old) ? "displays" : "windows") ? "\n"
                                                                                : dump_windows(handset_, scale())};
}

Printed Android::screencap(const Words& words) {
  Image screen = handset_.screen();
  Printed printed;
  if (handset_.has(Quirk::noisy_capture)) {
    printed.out = "Failed to open /dev/gpu_cache: Permission denied\n";
    if (option(words, "-d") != main_display_id) {
      printed.err =
          "[Warning] Multiple displays were found, but no display id was specified! Defaulting to the first display "
          "found.\n";
      screen = Image::black({480, 480});
    }
  }
  std::string bytes;
  if (std::ranges::contains(words, "-p") || words.back().ends_with(".png")) {
    bytes = screen.encode(ImageFormat::png);
  } else {
    cv::Mat rgba;
    cv::cvtColor(screen.pixels(), rgba, cv::COLOR_BGR2RGBA);
    for (const int field : {rgba.cols, rgba.rows, 1, 1}) bytes += as_little_endian<std::uint32_t>(field);
    if (handset_.has(Quirk::old)) bytes.resize(12);
    bytes.append(rgba.ptr<char>(), rgba.total() * 4);
  }
  words.back().starts_with('/') ? write(words.back(), std::move(bytes)) : void(printed.out += bytes);
  return printed;
}

Printed Android::uiautomator(const Words& words) {
  if (instrumented_)
    return {"", "java.lang.IllegalStateException: UiAutomationService already registered!\nKilled\n", 137};
  if (handset_.has(Quirk::no_tree)) return {"", "ERROR: null root node returned by UiTestAutomationBridge.\n"};
  if (handset_.has(Quirk::stale_dump)) return {"", "ERROR: could not get idle state.\n"};
  const std::string path = words.back().starts_with('/') ? words.back() : "/sdcard/window_dump.xml";
  const std::string xml =
      android_xml(handset_.window(), handset_.has(Quirk::old) ? AndroidXml::old_dump : AndroidXml::dump, scale());
  write(path, xml);
  return {std::format("{}UI hierchary dumped to: {}\n", path == "/dev/tty" ? xml : "", path)};
}

Printed Android::type(const std::string& text) {
  if (std::ranges::any_of(text, [](char c) { return c < ' ' || c > '~'; })) {
    return {"",
            "Exception occurred while executing 'text':\njava.lang.NullPointerException: Attempt to get length of null "
            "array\n",
            255};
  }
  std::string typed = replace_all(text, "%s", " ");
  if (setting("default_input_method").contains("pinyin"))
    std::erase_if(typed, [](char c) { return c >= 'a' && c <= 'z'; });
  handset_.type(typed);
  return {};
}

Printed Android::input(const Words& words) {
  if (handset_.has(Quirk::blocked_input)) {
    return {"", "java.lang.SecurityException: Injecting to another application requires INJECT_EVENTS permission\n",
            255};
  }
  const std::string verb = word(words, 1);
  const bool old = handset_.has(Quirk::old);
  const auto point = [&](std::size_t at) {
    return scaled(Point{to_integer(word(words, at)).value_or(0), to_integer(word(words, at + 1)).value_or(0)},
                  1 / scale());
  };
  if (verb == "text") return type(word(words, 2));
  if (verb == "tap") {
    handset_.tap(point(2));
  } else if (verb == "swipe" || (verb == "draganddrop" && !old)) {
    handset_.stroke(point(2), point(4), Duration(to_integer(word(words, 6)).value_or(300)), verb == "swipe");
  } else if (verb == "keyevent") {
    for (std::size_t i = 2; i < words.size(); ++i) server_.press_android_key(words[i]);
  } else if (verb == "keycombination" && !old) {
    if (word(words, 2) == "113" && word(words, 3) == "29") handset_.select_all();
  } else {
    return {"", std::format("Error: Unknown command: {}\n", verb)};
  }
  return {};
}

Printed Android::ime(const Words& words) {
  const std::string verb = word(words, 1);
  const std::string id = word(words, 2);
  const bool installed = !handset_.has(Quirk::no_adb_keyboard);
  if (verb == "list") {
    const bool listed = installed && (std::ranges::contains(words, "-a") || setting(adb_keyboard) == "enable");
    return {std::format("{}\n{}", setting("own_input_method"), listed ? std::format("{}\n", adb_keyboard) : "")};
  }
  if (id != setting("own_input_method") &&
      (id != adb_keyboard || !installed || (verb == "set" && setting(id) != "enable"))) {
    return {"", std::format("Unknown input method {} cannot be selected for user #0\n", id), 255};
  }
  verb == "set" ? put("default_input_method", id) : put(id, verb);
  handset_.use_slim_keyboard(setting("default_input_method") == adb_keyboard);
  return {std::format("Input method {}: done\n", id)};
}

Printed Android::settings(const Words& words) {
  const std::string name = word(words, 3);
  if (word(words, 1) == "get") return {(setting(name).empty() ? "null" : setting(name)) + "\n"};
  put(name, word(words, 4));
  if (name.ends_with("rotation"))
    handset_.turn(setting("accelerometer_rotation") == "0" && setting("user_rotation") == "1");
  return {};
}

Printed Android::am(const Words& words) {
  const std::string verb = word(words, 1);
  if (verb == "broadcast") {
    const std::string action = setting("default_input_method") == adb_keyboard ? option(words, "-a") : "";
    if (action == "ADB_INPUT_B64") handset_.type(from_base64(option(words, "msg")).value_or(""));
    if (action == "ADB_INPUT_TEXT") handset_.type(option(words, "msg"));
    if (action == "ADB_CLEAR_TEXT") handset_.erase();
    return {"Broadcasting: Intent { flg=0x400000 }\nBroadcast completed: result=0\n"};
  }
  if (verb == "force-stop") {
    if (word(words, 2) == app_id) handset_.stop();
    if (word(words, 2) == server_package) instrumented_ = false;
    return {};
  }
  const std::string link = option(words, "-d");
  if (link.starts_with("http") || link.starts_with("example://")) {
    handset_.open(link);
  } else if (option(words, "-n").starts_with(std::format("{}/", app_id))) {
    handset_.launch();
  } else {
    return {"Starting: Intent { }\n", "Error: Activity not started, unable to resolve Intent { }\n"};
  }
  return {"Starting: Intent { }\nStatus: ok\nComplete\n"};
}

Printed Android::instrument(const std::function<bool()>& hung_up) {
  if (!handset_.has(Quirk::ui_automator))
    return {"INSTRUMENTATION_STATUS: Error=Unable to find instrumentation info\n", "", 1};
  for (instrumented_ = true; instrumented_ && !hung_up();) std::this_thread::sleep_for(10ms);
  instrumented_ = false;
  return {"INSTRUMENTATION_RESULT: shortMsg=Process crashed.\n"};
}

Printed Android::cmd(const Words& words) {
  if (word(words, 2) != "resolve-activity") return pm(Words(words.begin() + 1, words.end()));
  return {words.back() == app_id ? std::format("priority=0 preferredOrder=0 match=0x108000\n{}/.MainActivity\n", app_id)
                                 : "No activity found\n"};
}

Printed Android::monkey(const Words& words) {
  if (option(words, "-p") != app_id) return {"** No activities found to run, monkey aborted.\n"};
  handset_.launch();
  return {"Events injected: 1\n"};
}

Printed Android::pm(const Words& words) {
  const std::string verb = word(words, 1);
  if (verb == "list") {
    if (word(words, 2) == "packages") return {std::format("package:{}\n", app_id)};
    if (!handset_.has(Quirk::ui_automator)) return {};
    return {
        std::format("instrumentation:{0}.test/androidx.test.runner.AndroidJUnitRunner (target={0})\n", server_package)};
  }
  if (verb == "install") {
    const std::string apk = read(words.back()).value_or("");
    if (!apk.starts_with("PK") || !apk.contains("AndroidManifest.xml"))
      return {"Failure [INSTALL_PARSE_FAILED_NOT_APK]\n", "", 1};
    put("installed", setting("installed") + sha256(apk) + ";");
    // The app itself is never installed in two parts, as the server is.
    if (std::ranges::count(setting("installed"), ';') == 2) handset_.set(Quirk::ui_automator, true);
    return {"Success\n"};
  }
  if (word(words, 2) != app_id) return {verb == "path" ? "" : "Failed\n", "", 1};
  if (verb == "path") return {"package:/data/app/base.apk\n"};
  if (verb == "clear") handset_.clear_data();
  put("granted", verb == "grant" ? setting("granted") + word(words, 3) + ";" : "");
  return {verb == "grant" ? "" : "Success\n"};
}

Printed Android::logcat(const Words& words) {
  const std::vector<std::string> faults = handset_.take_faults();
  const std::scoped_lock lock(mutex_);
  for (const std::string& fault : faults) log_ += log_fault(fault, 3000 + static_cast<int>(log_.size()));
  if (std::ranges::contains(words, "-c")) log_.clear();
  return {log_};
}

}  // namespace tapwright::rigs
