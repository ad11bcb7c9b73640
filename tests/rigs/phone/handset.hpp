#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>

#include "device/device.hpp"
#include "rigs/phone/quirks.hpp"
#include "rigs/phone/widgets.hpp"

namespace tapwright::rigs {

inline constexpr std::string_view app_id = "com.example.app";

/// Where things are on the test phone's screen, in its pixels.
struct Layout {
  Size size;
  Box status_bar;
  Box navigation_bar;
  Box app;
  Box keyboard;
};

/// The part of the test phone that a person would hold: a web page as its one app, between the system's bars and under
/// a keyboard. Each platform's stand-in is a front to one of these. Thread-safe.
class Handset {
 public:
  Handset(std::string url, Quirks quirks);

  bool has(Quirk quirk) const;
  void set(Quirk quirk, bool on);

  Layout layout();
  Image screen();
  /// The window in front, with only what is in view. Toasts are never in it.
  Widget window();
  std::optional<Node> focused_field();

  /// Waits a moment for a second tap, as a gesture detector does.
  void tap(Point at);
  void press(Point at, Touch touch);
  void stroke(Point from, Point to, Duration time, bool lifts_while_moving);
  void strike(Key key);
  void type(const std::string& text);
  void erase();
  void select_all();
  /// Hides the keyboard if it is showing.
  void back();
  void home();
  void hide_keyboard();
  /// Such as ADBKeyBoard's, which is only a strip.
  void use_slim_keyboard(bool slim);
  void turn(bool landscape);

  bool app_is_in_front() const;
  /// The end of the page's address if that ends in "Activity", and otherwise "MainActivity".
  std::string activity() const;
  void launch();
  void open(const std::string& address);
  void stop();
  void clear_data();
  /// The page's uncaught errors that name an Exception, SIGSEGV or ANR, since the last call. The first two end the app.
  std::vector<std::string> take_faults();

 private:
  void send(const Input& input);
  void follow_app();
  std::optional<Node> focused_in_page();
  Point in_page(Point at);

  std::string url_;
  Quirks quirks_;
  SystemClock clock_;
  mutable std::recursive_mutex mutex_;
  std::condition_variable_any second_tap_;
  std::optional<Point> first_tap_;
  std::unique_ptr<Device> browser_;
  std::vector<std::string> faults_;
  /// How far the page is pushed up to keep its focused field above the keyboard.
  int pan_ = 0;
  bool keyboard_shown_ = false;
  bool slim_keyboard_ = false;
  bool all_selected_ = false;
  bool landscape_ = false;
  bool running_ = true;
  bool in_front_ = true;
};

}  // namespace tapwright::rigs
