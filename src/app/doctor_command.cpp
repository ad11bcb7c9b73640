#include <iostream>

#include "app/commands.hpp"
#include "base/http.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "base/process.hpp"
#include "device/android/adb.hpp"
#include "device/android/server_package.hpp"
#include "device/web/browser.hpp"
#include "language/text_encoder.hpp"
#include "report/markup.hpp"
#include "screen/screen.hpp"
#include "vision/pp_ocr.hpp"
#include "vision/test_card.hpp"
#include "vision/weights.hpp"

namespace tapwright {
namespace {

using Finding = Result<std::string>;

/// Going without a driver's tool limits Tapwright, but breaks nothing.
Finding if_wanted(Finding finding) {
  if (!finding && finding.error().kind == ErrorKind::missing) finding.error().kind = ErrorKind::unsupported;
  return finding;
}

Finding find_tool(const std::optional<Path>& tool, std::string_view needed_for) {
  return tool ? Finding(tool->string()) : error(ErrorKind::unsupported, "not found; it is needed for {}", needed_for);
}

class Doctor {
 public:
  explicit Doctor(const Settings& settings) : settings_(settings) {}

  bool found_something_broken() const { return broken_; }

  void examine_installation() {
    check("OCR", [&] { return read_test_card(ocr_); });
    check("text model", [] {
      return TextEncoder(default_models_folder()).likeness("delete", "删除").transform([](double) {
        return std::string("loaded");
      });
    });
    check("icon model", [] {
      return load_model(default_models_folder(), "icons.onnx").transform([](const auto&) {
        return std::string("found");
      });
    });
    check("browser", [&] {
      return if_wanted(web::Browser::launch(settings_.device.browser, 1, clock_).transform([](const auto& browser) {
        return browser->version();
      }));
    });
    check(
        "adb", [] { return find_tool(android::find_adb(), "Android"); },
        "install Android's platform tools, and put adb on PATH");
    check(
        "hdc", [] { return find_tool(find_program("hdc"), "HarmonyOS"); },
        "put the toolchains folder of the HarmonyOS SDK on PATH");
  }

  void install_fast_path(const std::string& serial) {
    check("install UiAutomator2", [&]() -> Finding {
      const android::ServerPackage package;
      TW_LET(adb, android::Adb::attach(serial, settings_.device.reconnect_patience, clock_));
      TW_LET(apks, android::obtain_server(package, cache_folder() / "downloads"));
      const Status installed = android::install_server(adb, package, apks);
      if (!installed) return error(ErrorKind::device, "{}", installed.error().message);
      return std::format("version {} on {}", package.version, adb.serial());
    });
  }

  void examine_device() {
    std::unique_ptr<Device> device;
    check("connection", [&]() -> Finding {
      TW_LET(opened, open_device(settings_.device, clock_));
      device = std::move(opened);
      return device->description();
    });
    if (!device) return;
    Image frame;
    check(
        "screenshot",
        [&]() -> Finding {
          TW_LET(captured, device->capture());
          frame = captured;
          if (Screen(frame, std::nullopt).is_blacked_out()) return error(ErrorKind::unsupported, "it is black");
          return std::format("{}×{}", frame.size().width, frame.size().height);
        },
        "wake the screen; a secure window stays black, and is read by its tree");
    if (!frame.empty()) {
      check("reading it", [&] {
        return ocr_.read(frame, Box::of(frame.size())).transform([](const auto& lines) {
          return std::format("{} lines of text", lines.size());
        });
      });
    }
    check(
        "view tree",
        [&] {
          return device->read_tree().transform(
              [](const Tree& tree) { return std::format("{} nodes", tree.nodes.size()); });
        },
        device->tree_access() == TreeAccess::none ? ""
                                                  : "pixels are used instead; try again on a page that holds still");
    if (device->system_ui().value_or(SystemUi()) != SystemUi())
      check("system", [&] { return device->system_ui().transform(describe); });
    for (const Check& own : device->self_check(clock_)) report(own);
  }

 private:
  static std::string describe(const SystemUi& ui) {
    const auto thickness = [](Box bar) { return std::min(bar.width(), bar.height()); };
    return std::format("{}status bar {} px, navigation bar {} px, keyboard {}",
                       ui.foreground.empty() ? "" : ui.foreground + " in front, ", thickness(ui.status_bar),
                       thickness(ui.navigation_bar), ui.keyboard.empty() ? "hidden" : "showing");
  }

  void check(std::string name, const std::function<Finding()>& attempt, std::string remedy = {}) {
    if (check_interrupt()) report(try_out(std::move(name), clock_, attempt, std::move(remedy)));
  }

  void report(const Check& check) {
    broken_ = broken_ || check.state == Check::State::broken;
    if (settings_.json) {
      Json line{
          {"check", check.name}, {"state", name_of(check.state)}, {"detail", check.detail}, {"remedy", check.remedy}};
      line["ms"] = check.time ? Json(check.time->count()) : Json();
      std::cout << to_text(line) << '\n' << std::flush;
      return;
    }
    const std::string time = check.time ? std::format("{} ms", check.time->count()) : "";
    std::cout << printable(std::format("{:8}{:21}{:>9}  {}\n", name_of(check.state), check.name, time, check.detail));
    if (!check.remedy.empty()) std::cout << printable(std::format("{:40}→ {}\n", "", check.remedy));
    std::cout << std::flush;
  }

  const Settings& settings_;
  SystemClock clock_;
  PpOcr ocr_{default_weights_folder()};
  bool broken_ = false;
};

}  // namespace

Result<ExitStatus> doctor_command(bool fix, const Settings& settings) {
  Settings chosen = settings;
  if (fix && chosen.device.address.empty()) chosen.device.address = "android";
  const auto [kind, serial] = split_address(chosen.device.address);
  if (fix && kind != "android") {
    return error(ErrorKind::input, "--fix sets up an Android phone, and {} is not one",
                 without_credentials(chosen.device.address));
  }
  // Looking a phone over must not wipe or restart its app.
  chosen.device.preparations.clear();
  if (!chosen.device.app.contains("://")) chosen.device.app.clear();

  Doctor doctor(chosen);
  doctor.examine_installation();
  if (fix) doctor.install_fast_path(serial);
  if (!chosen.device.address.empty()) doctor.examine_device();
  TW_TRY(check_interrupt());
  return doctor.found_something_broken() ? ExitStatus::failed : ExitStatus::passed;
}

}  // namespace tapwright
