#include "device/harmony/harmony_device.hpp"

#include <algorithm>
#include <set>

#include "base/interrupt.hpp"
#include "base/overloaded.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"
#include "device/gesture.hpp"
#include "device/harmony/hdc.hpp"
#include "device/native/view_tree.hpp"

namespace tapwright::harmony {
namespace {

constexpr const char* picture_path = "/data/local/tmp/tapwright.jpeg";
constexpr const char* layout_path = "/data/local/tmp/tapwright.json";
constexpr const char* fault_folder = "/data/log/faultlog/faultlogger/";

int keycode_of(Key key) {
  constexpr std::array<int, enum_names<Key>.size()> codes{2054, 2049, 2070, 2050, 2055, 2071, 2012,
                                                          2013, 2014, 2015, 2081, 2082, 2068, 2069};
  return codes.at(static_cast<std::size_t>(key));
}

class HarmonyDevice final : public Device {
 public:
  HarmonyDevice(Hdc hdc, std::string app) : hdc_(std::move(hdc)), app_(std::move(app)) {}

  ~HarmonyDevice() override {
    const Uninterrupted shield;
    std::ignore = hdc_.shell(std::format("rm -f {} {}", picture_path, layout_path));
  }

  Status start() {
    TW_LET(name, hdc_.shell("param get const.product.name"));
    name_ = complaint_in(name).empty() ? trim(name) : hdc_.serial();
    TW_TRY(hdc_.shell("power-shell wakeup"));
    if (app_.empty()) app_ = parse_foreground(hdc_.shell("aa dump -l").value_or(""));
    take_incidents();
    return status_of(capture());
  }

  std::string description() const override {
    return std::format("{}, HarmonyOS, {}×{}, over hdc", name_, frame_.width, frame_.height);
  }

  TreeAccess tree_access() const override { return TreeAccess::on_request; }

  Result<Image> capture() override {
    TW_LET(bytes, hdc_.fetch(std::format("snapshot_display -f {}", picture_path), picture_path));
    auto image = Image::decode(bytes);
    if (!image) return error(ErrorKind::device, "the screenshot {}", image.error().message);
    frame_ = image->size();
    return image;
  }

  Result<Tree> read_tree() override {
    TW_LET(layout, hdc_.fetch(std::format("uitest dumpLayout -p {}", layout_path), layout_path));
    auto tree = native::parse_view_tree(layout, frame_);
    if (!tree) return error(ErrorKind::unsupported, "the tree {}", tree.error().message);
    for (const Node& node : tree->nodes) {
      if (node.focused && node.role == Role::field) field_ = node.seen.center();
    }
    return tree;
  }

  Status perform(const Input& input) override {
    return std::visit(
        Overloaded{
            [&](const input::Press& press) { return tap(press); },
            [&](const input::Swipe& swipe) {
              return stroke("swipe", {swipe.from, swipe.to}, 4 * unhurried_speed(frame_));
            },
            [&](const input::Drag& drag) { return stroke("drag", {drag.from, drag.to}, unhurried_speed(frame_) / 2); },
            [&](const input::Scroll& scroll) { return stroke("swipe", stroke_for(scroll), unhurried_speed(frame_)); },
            [&](const input::Text& text) { return type(text); },
            [&](const input::Erase&) {
              return send("keyEvent 2072 2017").and_then([&] { return press(Key::backspace); });
            },
            [&](const input::Keystroke& keystroke) { return press(keystroke.key); },
            [&](const input::Back&) { return send("keyEvent Back"); },
            [&](const input::Home&) { return send("keyEvent Home"); },
            [&](const input::HideKeyboard&) { return hide_keyboard(); },
            [&](const input::Open& open) { return hdc_.demand("aa start -U " + shell_word(open.address)); },
            [&](const input::App& app) { return manage(app); },
            [](const auto&) -> Status {
              return error(ErrorKind::unsupported, "HarmonyOS's tools cannot reload or rotate");
            }},
        input);
  }

  std::vector<Incident> take_incidents() override {
    std::vector<Incident> incidents;
    const std::string listing = hdc_.shell(std::format("ls {}", fault_folder)).value_or("");
    for (const std::string_view name : words_of(listing)) {
      const auto kind = fault_kind(name, app_.substr(0, app_.find('/')));
      if (!known_faults_.emplace(name).second || !kind || frame_.width == 0) continue;
      const std::string log = hdc_.shell("head -n 40 " + shell_word(fault_folder + std::string(name))).value_or("");
      incidents.push_back({*kind, trim(std::format("{}\n{}\n{}", line_with(log, "Reason:"), name, log))});
    }
    return incidents;
  }

  std::vector<Check> self_check(const Clock& clock) override {
    const auto answers = [&](const std::string& command) {
      return [this, command] { return hdc_.demand(command).transform([]() -> std::string { return "available"; }); };
    };
    return {try_out("input", clock, answers("uitest --version"), "turn on developer mode, and restart the phone"),
            try_out("crash log", clock, answers(std::format("ls {}", fault_folder)),
                    "crashes will show only as failed steps")};
  }

 private:
  Status send(const std::string& words) { return hdc_.demand("uitest uiInput " + words); }
  Status press(Key key) { return send(std::format("keyEvent {}", keycode_of(key))); }

  /// uitest refuses a point on the screen's edge.
  std::string place(Point point) const {
    return std::format("{} {}", std::clamp(point.x, 1, std::max(1, frame_.width - 2)),
                       std::clamp(point.y, 1, std::max(1, frame_.height - 2)));
  }

  Status tap(const input::Press& press) {
    if (press.touch == Touch::hover) return error(ErrorKind::unsupported, "a finger cannot hover");
    field_ = press.at;
    return send(std::format("{} {}",
                            std::array{"click", "doubleClick", "longClick"}.at(static_cast<std::size_t>(press.touch)),
                            place(press.at)));
  }

  Status stroke(std::string_view verb, std::pair<Point, Point> ends, int pixels_a_second) {
    return send(std::format("{} {} {} {}", verb, place(ends.first), place(ends.second),
                            std::clamp(pixels_a_second, 200, 40'000)));
  }

  Status type(const input::Text& text) {
    if (text.at_end) TW_TRY(press(Key::end));
    const Status typed = send("text " + shell_word(text.text));
    // Older releases type only after a tap of their own.
    if (typed || !typed.error().message.contains("Invalid parameters") || !field_) return typed;
    return send(std::format("inputText {} {}", place(*field_), shell_word(text.text)));
  }

  Status hide_keyboard() {
    TW_LET(tree, read_tree());
    return tree.keyboard.empty() ? Status() : send("keyEvent Back");
  }

  Status launch(const std::string& app) {
    const std::string bundle = app.substr(0, app.find('/'));
    std::string ability = app.substr(std::min(bundle.size() + 1, app.size()));
    if (ability.empty()) {
      TW_LET(dump, hdc_.shell("bm dump -n " + shell_word(bundle)));
      ability = parse_main_ability(dump);
    }
    if (ability.empty()) return error(ErrorKind::input, "{} is not installed on {}", bundle, hdc_.serial());
    return hdc_.demand(std::format("aa start -a {} -b {}", shell_word(ability), shell_word(bundle)));
  }

  Status manage(const input::App& request) {
    using Action = input::App::Action;
    if (request.action == Action::grant)
      return error(ErrorKind::unsupported, "HarmonyOS lets only its user grant a permission");
    if (request.action == Action::install) {
      TW_LET(said, hdc_.run({"install", "-r", std::filesystem::absolute(request.argument).string()}));
      if (said.contains("successfully")) return {};
      return error(ErrorKind::unsupported, "cannot install {}: {}", request.argument, collapse_spaces(said));
    }
    const std::string app = request.argument.empty() ? app_ : request.argument;
    if (app.empty()) return error(ErrorKind::unsupported, "it is not known which app is meant: give --app");
    const std::string bundle = shell_word(app.substr(0, app.find('/')));
    if (request.action == Action::clear) return hdc_.demand(std::format("bm clean -n {} -d", bundle));
    // It complains if the app was not running.
    if (request.action != Action::launch) TW_TRY(hdc_.shell("aa force-stop " + bundle));
    return request.action == Action::stop ? Status() : launch(app);
  }

  Hdc hdc_;
  std::string app_;
  std::string name_;
  Size frame_;
  /// Where the field with the focus is thought to be.
  std::optional<Point> field_;
  std::set<std::string> known_faults_;
};

}  // namespace

Result<std::unique_ptr<Device>> open(const std::string& serial, const DeviceOptions& options, Clock& clock) {
  TW_LET(hdc, Hdc::attach(serial, options.reconnect_patience, clock));
  auto device = std::make_unique<HarmonyDevice>(std::move(hdc), options.app);
  TW_TRY(device->start());
  return device;
}

}  // namespace tapwright::harmony
