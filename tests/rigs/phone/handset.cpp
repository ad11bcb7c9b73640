#include "rigs/phone/handset.hpp"

#include <algorithm>

#include "device/gesture.hpp"
#include "device/open.hpp"
#include "rigs/must.hpp"
#include "rigs/phone/painter.hpp"

namespace tapwright::rigs {
namespace {

using namespace std::chrono_literals;

std::unique_ptr<Device> open_page(const std::string& url, Clock& clock) {
  return must(open_device({.address = url, .viewport = "360x728@2"}, clock));
}

}  // namespace

Handset::Handset(std::string url, Quirks quirks)
    : url_(std::move(url)), quirks_(std::move(quirks)), browser_(open_page(url_, clock_)) {}

bool Handset::has(Quirk quirk) const {
  const std::scoped_lock lock(mutex_);
  return quirks_.contains(quirk);
}

void Handset::set(Quirk quirk, bool on) {
  const std::scoped_lock lock(mutex_);
  quirks_.erase(quirk);
  if (on) quirks_.insert(quirk);
}

std::optional<Node> Handset::focused_in_page() {
  for (const Node& node : browser_->read_tree().value_or(Tree()).nodes) {
    if (in_front_ && node.focused && node.role == Role::field) return node;
  }
  return std::nullopt;
}

void Handset::follow_app() {
  if (keyboard_shown_ && !focused_in_page()) hide_keyboard();
  for (const Incident& incident : browser_->take_incidents()) {
    const bool fatal = incident.message.contains("Exception") || incident.message.contains("SIGSEGV");
    if (fatal || incident.message.contains("ANR"))
      faults_.push_back(incident.message.substr(0, incident.message.find('\n')));
    if (fatal) stop();
  }
}

Layout Handset::layout() {
  const std::scoped_lock lock(mutex_);
  follow_app();
  Layout layout = landscape_ ? Layout{{1600, 720}, {}, {1504, 0, 1600, 720}, {48, 0, 1504, 720}}
                             : Layout{{720, 1600}, {0, 0, 720, 48}, {0, 1504, 720, 1600}, {0, 48, 720, 1504}};
  const int height = slim_keyboard_ ? 64 : layout.app.height() * 4 / 10;
  if (keyboard_shown_)
    layout.keyboard = {layout.app.left, layout.app.bottom - height, layout.app.right, layout.app.bottom};
  return layout;
}

Image Handset::screen() {
  const std::scoped_lock lock(mutex_);
  const Layout now = layout();
  const Image page = !in_front_           ? Image()
                     : has(Quirk::secure) ? Image::black({now.app.width(), now.app.height()})
                                          : browser_->capture().value_or(Image());
  return paint_screen(now, page, pan_, clock_.now());
}

Widget Handset::window() {
  const std::scoped_lock lock(mutex_);
  const Layout now = layout();
  const Box whole = Box::of(now.size);
  if (!in_front_) return {{.box = whole}, {{{.role = Role::text, .box = launcher_label(now), .text = "Launcher"}}}};
  if (has(Quirk::web_view)) return {{.box = whole}, {{{.role = Role::canvas, .box = now.app}}}};
  return window_of(browser_->read_tree().value_or(Tree()), {now.app.left, now.app.top - pan_}, now.app, whole);
}

std::optional<Node> Handset::focused_field() {
  const std::scoped_lock lock(mutex_);
  const Box app = layout().app;
  std::optional<Node> field = focused_in_page();
  if (field) field->box = intersection(field->seen.shifted({app.left, app.top - pan_}), app);
  return field;
}

Point Handset::in_page(Point at) {
  const Box app = layout().app;
  return {std::clamp(at.x - app.left, 0, app.width() - 1), std::clamp(at.y - app.top + pan_, 0, app.height() - 1)};
}

void Handset::send(const Input& input) {
  const std::scoped_lock lock(mutex_);
  if (in_front_) std::ignore = browser_->perform(input);
}

void Handset::tap(Point at) {
  std::unique_lock lock(mutex_);
  if (first_tap_ && distance_between(*first_tap_, at) < 40) {
    first_tap_.reset();
    second_tap_.notify_all();
    press(at, Touch::double_tap);
    return;
  }
  first_tap_ = at;
  if (second_tap_.wait_for(lock, 250ms, [&] { return !first_tap_; })) return;
  first_tap_.reset();
  press(at, Touch::tap);
}

void Handset::press(Point at, Touch touch) {
  const std::scoped_lock lock(mutex_);
  const Layout now = layout();
  all_selected_ = false;
  if (now.keyboard.contains(at)) type("g");
  if (now.keyboard.contains(at) || !now.app.contains(at)) return;
  const Point point = in_page(at);
  const std::optional<Node> before = focused_in_page();
  send(input::Press{point, touch});
  const std::optional<Node> field = focused_in_page();
  if (!field || field->read_only || (before && before->box == field->box && !field->seen.contains(point))) return;
  keyboard_shown_ = true;
  pan_ = std::clamp(now.app.top + field->seen.bottom + 16 - layout().keyboard.top, 0, layout().keyboard.height());
}

void Handset::stroke(Point from, Point to, Duration time, bool lifts_while_moving) {
  const std::scoped_lock lock(mutex_);
  if (distance_between(from, to) < 16) {
    press(from, time >= 500ms ? Touch::long_press : Touch::tap);
  } else if (layout().keyboard.contains(from)) {
    type("glide");
  } else if (from.x < 8 && to.x > from.x) {
    back();
  } else if (lifts_while_moving && distance_between(from, to) > 1.5 * static_cast<double>(time.count())) {
    send(input::Swipe{in_page(from), in_page(to)});
  } else {
    send(input::Drag{in_page(from), in_page(to)});
  }
}

void Handset::strike(Key key) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(all_selected_, false) && key == Key::backspace) {
    erase();
  } else {
    send(input::Keystroke{key});
  }
}

void Handset::type(const std::string& text) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(all_selected_, false)) erase();
  send(input::Text{text});
}

void Handset::erase() { send(input::Erase{}); }

void Handset::select_all() {
  const std::scoped_lock lock(mutex_);
  all_selected_ = true;
}

void Handset::back() {
  const std::scoped_lock lock(mutex_);
  if (!layout().keyboard.empty()) {
    hide_keyboard();
  } else if (in_front_ && !browser_->perform(input::Back{})) {
    home();
  }
}

void Handset::home() {
  const std::scoped_lock lock(mutex_);
  in_front_ = false;
  hide_keyboard();
}

void Handset::hide_keyboard() {
  const std::scoped_lock lock(mutex_);
  keyboard_shown_ = false;
  pan_ = 0;
}

void Handset::use_slim_keyboard(bool slim) {
  const std::scoped_lock lock(mutex_);
  slim_keyboard_ = slim;
  pan_ = 0;
}

void Handset::turn(bool landscape) {
  const std::scoped_lock lock(mutex_);
  landscape_ = landscape;
  hide_keyboard();
  std::ignore = browser_->perform(input::Rotate{landscape});
}

bool Handset::app_is_in_front() const {
  const std::scoped_lock lock(mutex_);
  return in_front_;
}

std::string Handset::activity() const {
  const std::scoped_lock lock(mutex_);
  const std::string address = browser_->system_ui().value_or(SystemUi()).foreground;
  return address.ends_with("Activity") ? address.substr(address.rfind('/') + 1) : "MainActivity";
}

void Handset::launch() {
  const std::scoped_lock lock(mutex_);
  in_front_ = true;
  if (!std::exchange(running_, true)) send(input::Open{url_});
}

void Handset::open(const std::string& address) {
  const std::scoped_lock lock(mutex_);
  launch();
  // The app's own scheme leads to its pages.
  send(input::Open{address.starts_with("example:") ? address.substr(address.find(':') + 2) : address});
}

void Handset::stop() {
  const std::scoped_lock lock(mutex_);
  home();
  if (!std::exchange(running_, false)) return;
  // What a page keeps for its session stands for what an app keeps in memory.
  std::ignore = browser_->perform(input::Open{"javascript:sessionStorage.clear()"});
  std::ignore = browser_->perform(input::Open{"about:blank"});
}

void Handset::clear_data() {
  const std::scoped_lock lock(mutex_);
  browser_ = open_page("file:///dev/null", clock_);
  running_ = true;
  turn(landscape_);
  stop();
}

std::vector<std::string> Handset::take_faults() {
  const std::scoped_lock lock(mutex_);
  std::ignore = browser_->activity();
  follow_app();
  return std::exchange(faults_, {});
}

}  // namespace tapwright::rigs
