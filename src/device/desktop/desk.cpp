#include "device/desktop/desk.hpp"

#include "base/interrupt.hpp"
#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "device/gesture.hpp"

namespace tapwright::desktop {
namespace {

using namespace std::chrono_literals;

constexpr Keysym shift = 0xFFE1;
constexpr Keysym control = 0xFFE3;
constexpr Keysym alt = 0xFFE9;
constexpr Keysym command = 0xFFEB;
constexpr Keysym insert = 0xFF63;
constexpr Keysym f5 = 0xFFC2;
constexpr unsigned left_button = 1;
/// About what one notch of the wheel scrolls where it scrolls most.
constexpr int notch = 120;
constexpr Duration double_click_time = 550ms;

Keysym keysym_of(Key key) {
  constexpr std::array<Keysym, enum_names<Key>.size()> keysyms{0xFF0D, 0xFF09, 0xFF1B, ' ',    0xFF08, 0xFFFF, 0xFF52,
                                                               0xFF54, 0xFF51, 0xFF53, 0xFF50, 0xFF57, 0xFF55, 0xFF56};
  return keysyms.at(static_cast<std::size_t>(key));
}

class DeskDevice final : public Device {
 public:
  DeskDevice(std::unique_ptr<Desk> desk, Clock& clock) : desk_(std::move(desk)), clock_(clock) {}

  std::string description() const override { return desk_->description(); }
  TreeAccess tree_access() const override { return TreeAccess::none; }
  Result<Image> capture() override { return desk_->capture(); }
  Result<Tree> read_tree() override {
    return error(ErrorKind::unsupported, "a desktop has no view tree, so pixels are used");
  }

  Status perform(const Input& input) override {
    TW_TRY(desk_->prepare());
    return std::visit(
        Overloaded{
            [&](const input::Press& press) { return click(press); },
            [&](const input::Swipe& swipe) { return stroke(swipe.from, swipe.to, 0ms); },
            [&](const input::Drag& drag) { return stroke(drag.from, drag.to, 120ms); },
            [&](const input::Scroll& scroll) { return turn_wheel(scroll); },
            [&](const input::Text& text) { return type(text); }, [&](const input::Erase&) { return erase(); },
            [&](const input::Keystroke& keystroke) { return strike(keysym_of(keystroke.key)); },
            [&](const input::Back&) {
              return desk_->is_mac() ? chord(command, '[') : chord(alt, keysym_of(Key::left));
            },
            [&](const input::Reload&) { return desk_->is_mac() ? chord(command, 'r') : strike(f5); },
            [](const input::HideKeyboard&) { return Status(); },
            [](const auto&) -> Status { return error(ErrorKind::unsupported, "a desktop has only a mouse and keys"); }},
        input);
  }

  std::vector<Check> self_check(const Clock& clock) override {
    return {try_out("input", clock, [&] { return strike(shift).transform([]() -> std::string { return "sent"; }); })};
  }

 private:
  Status push(Point at, unsigned buttons, Duration hold) {
    TW_TRY(desk_->point(at, buttons));
    clock_.sleep(hold);
    return desk_->point(at, 0);
  }

  Status click(const input::Press& press) {
    TW_TRY(desk_->point(press.at, 0));
    if (press.touch == Touch::hover) return {};
    // Two steps that click the same place are not a double click.
    if (distance_between(press.at, last_click_) < 10) clock_.sleep(last_click_at_ + double_click_time - clock_.now());
    TW_TRY(push(press.at, left_button, press.touch == Touch::long_press ? long_press_hold : 20ms));
    if (press.touch == Touch::double_tap) {
      clock_.sleep(40ms);
      TW_TRY(push(press.at, left_button, 20ms));
    }
    last_click_ = press.at;
    last_click_at_ = clock_.now();
    return {};
  }

  Status stroke(Point from, Point to, Duration rest) {
    constexpr int steps = 12;
    TW_TRY(desk_->point(from, 0));
    TW_TRY(desk_->point(from, left_button));
    clock_.sleep(rest);
    for (int step = 1; step < steps; ++step) {
      TW_TRY(desk_->point({from.x + ((to.x - from.x) * step / steps), from.y + ((to.y - from.y) * step / steps)},
                          left_button));
      clock_.sleep(12ms);
    }
    return push(to, left_button, rest);
  }

  Status turn_wheel(const input::Scroll& scroll) {
    const unsigned button = 8U << static_cast<unsigned>(scroll.towards);
    TW_TRY(desk_->point(scroll.at, 0));
    for (int turns = std::clamp(scroll.distance / notch, 1, 50); turns > 0; --turns)
      TW_TRY(push(scroll.at, button, 8ms));
    return {};
  }

  Status strike(Keysym key) {
    TW_TRY(desk_->key(key, true));
    return desk_->key(key, false);
  }

  Status chord(Keysym held, Keysym key) {
    const Uninterrupted shield;  // or the modifier would stay down
    TW_TRY(desk_->key(held, true));
    const Status struck = strike(key);
    TW_TRY(desk_->key(held, false));
    return struck;
  }

  Status type(const input::Text& text) {
    if (text.at_end) TW_TRY(desk_->is_mac() ? chord(command, keysym_of(Key::down)) : strike(keysym_of(Key::end)));
    const bool needs_more_keys = std::ranges::any_of(text.text, [](unsigned char c) { return c >= 0x80; });
    TW_LET(copied,
           needs_more_keys && text.text.find_first_of("\n\t") == std::string::npos ? desk_->copy(text.text) : false);
    // Unlike Control and V, this also pastes in a terminal.
    if (copied) return desk_->is_mac() ? chord(command, 'v') : chord(shift, insert);
    for (const char32_t character : to_code_points(text.text)) {
      TW_TRY(check_interrupt());
      TW_TRY(strike(desktop::keysym_of(character)));
      clock_.sleep(std::max(text.pace, Duration(8ms)));
    }
    return {};
  }

  Status erase() {
    TW_TRY(chord(desk_->is_mac() ? command : control, 'a'));
    // Where that key only goes to the line's start, this selects the line.
    if (!desk_->is_mac()) TW_TRY(chord(shift, keysym_of(Key::end)));
    return strike(keysym_of(Key::backspace));
  }

  std::unique_ptr<Desk> desk_;
  Clock& clock_;
  Point last_click_;
  Instant last_click_at_;
};

}  // namespace

Keysym keysym_of(char32_t character) {
  if (character == '\n') return keysym_of(Key::enter);
  if (character == '\t') return keysym_of(Key::tab);
  constexpr Keysym unicode = 0x01000000;
  return character <= 0xFF ? character : unicode + character;
}

Result<std::unique_ptr<Device>> drive(std::unique_ptr<Desk> desk, Clock& clock) {
  TW_TRY(desk->capture());
  return std::make_unique<DeskDevice>(std::move(desk), clock);
}

}  // namespace tapwright::desktop
