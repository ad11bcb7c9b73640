#include "device/desktop/x11.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <future>
#include <map>
#include <span>
#include <thread>

#include <opencv2/imgproc.hpp>
#include <sys/socket.h>
#include <xcb/xcb.h>
#include <xcb/xcbext.h>
#include <xcb/xtest.h>

#include "base/interrupt.hpp"
#include "base/process.hpp"

namespace tapwright::desktop {
namespace {

using namespace std::chrono_literals;

constexpr Keysym shift = 0xFFE1;
constexpr Keysym caps_lock = 0xFFE5;
/// An app looks a key up when it gets round to it, so a borrowed key must keep its meaning for a while.
constexpr Duration loan_time = 600ms;

constexpr Duration longest_reply = 10s;
constexpr Duration longest_reply_once_interrupted = 1s;

/// XCB waits for a stopped server for ever, in the middle of a reply too, so its calls get threads of their own.
bool comes_in_time(const auto& future, const Clock& clock) {
  for (Deadline deadline(clock, longest_reply); future.wait_for(200ms) != std::future_status::ready;) {
    if (deadline.passed()) return false;
    if (!check_interrupt()) deadline = deadline.within(longest_reply_once_interrupted);
  }
  return true;
}

template <class T>
using Owned = std::unique_ptr<T, decltype(&std::free)>;

template <class T>
Owned<T> owned(T* reply) {
  return {reply, std::free};
}

using Link = std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)>;

class X11 final : public Desk {
 public:
  X11(Link link, std::string name, xcb_window_t root, Clock& clock)
      : link_(std::move(link)), name_(std::move(name)), root_(root), clock_(clock) {
    xcb_prefetch_extension_data(x(), &xcb_test_id);
  }

  ~X11() override {
    if (!loans_.empty()) clock_.sleep(loans_.back().used_at + loan_time - clock_.now());
    for (const Loan& loan : loans_) assign(loan.code, 0);
    std::ignore = flush();
  }

  std::string description() const override {
    return std::format("X11 display {}, {}×{}", name_, size_.width, size_.height);
  }

  Result<Image> capture() override {
    const auto geometry = await<xcb_get_geometry_reply_t>(xcb_get_geometry(x(), root_));
    if (!geometry) return lost();
    size_ = {geometry->width, geometry->height};
    const auto image = await<xcb_get_image_reply_t>(
        xcb_get_image(x(), XCB_IMAGE_FORMAT_Z_PIXMAP, root_, 0, 0, geometry->width, geometry->height, ~0U));
    TW_TRY(flush());
    if (!image)
      return error(ErrorKind::device, "the X server {} refuses screenshots, as it does under Wayland: use VNC", name_);
    const auto row = static_cast<std::size_t>(xcb_get_image_data_length(image.get()) / size_.height);
    if (image->depth != 24 && image->depth != 32 && image->depth != 16) {
      return error(ErrorKind::unsupported, "the X display {} has {} bits a pixel; 16 or 24 are needed", name_,
                   image->depth);
    }
    const bool deep = image->depth != 16;
    cv::Mat pixels;
    cv::cvtColor(cv::Mat(size_.height, size_.width, deep ? CV_8UC4 : CV_8UC2, xcb_get_image_data(image.get()), row),
                 pixels, deep ? cv::COLOR_BGRA2BGR : cv::COLOR_BGR5652BGR);
    return Image(std::move(pixels));
  }

  /// The user may have changed the layout, or left Caps Lock on.
  Status prepare() override {
    TW_TRY(require_input());
    const xcb_setup_t& setup = *xcb_get_setup(x());
    const auto count = static_cast<std::uint8_t>(setup.max_keycode - setup.min_keycode + 1);
    const auto map = await<xcb_get_keyboard_mapping_reply_t>(xcb_get_keyboard_mapping(x(), setup.min_keycode, count));
    const auto pointer = await<xcb_query_pointer_reply_t>(xcb_query_pointer(x(), root_));
    if (!map || !pointer || map->keysyms_per_keycode < 2) return lost();
    const std::size_t width = map->keysyms_per_keycode;
    const std::span all(xcb_get_keyboard_mapping_keysyms(map.get()), count * width);
    keys_.clear();
    unused_.clear();
    for (const bool shifted : {false, true}) {
      for (std::size_t i = 0; i < count; ++i) {
        const auto code = static_cast<xcb_keycode_t>(setup.min_keycode + i);
        const auto symbols = all.subspan(i * width, width);
        if (std::ranges::contains(loans_, code, &Loan::code)) continue;
        keys_.try_emplace(symbols[shifted ? 1 : 0], code, shifted);
        // Browsers take the lowest code for no key at all.
        if (shifted && i > 0 && std::ranges::count(symbols, 0U) == std::ssize(symbols)) unused_.push_back(code);
      }
    }
    if ((pointer->mask & XCB_MOD_MASK_LOCK) == 0 || !keys_.contains(caps_lock)) return {};
    return key(caps_lock, true).and_then([&] { return key(caps_lock, false); });
  }

  Status point(Point at, unsigned buttons) override {
    fake(XCB_MOTION_NOTIFY, 0, at);
    for (std::uint8_t button = 1; button <= 7; ++button) {
      const unsigned bit = 1U << (button - 1);
      if (((buttons ^ buttons_) & bit) != 0) fake((buttons & bit) != 0 ? XCB_BUTTON_PRESS : XCB_BUTTON_RELEASE, button);
    }
    buttons_ = buttons;
    return flush();
  }

  Status key(Keysym symbol, bool down) override {
    if (keys_.empty()) TW_TRY(prepare());
    TW_LET(place, keys_.contains(symbol) ? keys_.at(symbol) : borrow(symbol));
    const auto [code, shifted] = place;
    if (shifted && down) fake(XCB_KEY_PRESS, keys_[shift].first);
    fake(down ? XCB_KEY_PRESS : XCB_KEY_RELEASE, code);
    if (shifted && !down) fake(XCB_KEY_RELEASE, keys_[shift].first);
    return flush();
  }

 private:
  using Place = std::pair<xcb_keycode_t, bool>;
  struct Loan {
    xcb_keycode_t code;
    Keysym symbol;
    Instant used_at;
  };

  xcb_connection_t* x() const { return link_.get(); }
  std::unexpected<Error> lost() const {
    if (const Status going = check_interrupt(); !going) return std::unexpected(going.error());
    return error(ErrorKind::device, "the X display {} {}", name_, is_silent_ ? "does not answer" : "has gone");
  }

  /// Null if there is no reply.
  template <class Reply>
  Owned<Reply> await(const auto& cookie) {
    auto reply = std::async(std::launch::async, xcb_wait_for_reply, x(), cookie.sequence, nullptr);
    if (!comes_in_time(reply, clock_)) {
      is_silent_ = true;
      ::shutdown(xcb_get_file_descriptor(x()), SHUT_RDWR);
    }
    return owned(static_cast<Reply*>(reply.get()));
  }

  Status require_input() {
    if (is_silent_) return lost();
    const xcb_query_extension_reply_t* extension = xcb_get_extension_data(x(), &xcb_test_id);
    if (extension == nullptr) return lost();
    if (extension->present != 0) return {};
    return error(ErrorKind::unsupported, "the X server {} takes no input: start it with the XTEST extension", name_);
  }

  /// Waits until the server has done everything so far.
  Status flush() {
    const bool answered = await<xcb_get_input_focus_reply_t>(xcb_get_input_focus(x())) != nullptr;
    while (owned(xcb_poll_for_event(x())) != nullptr) {
    }
    return answered ? Status() : lost();
  }

  void fake(std::uint8_t type, std::uint8_t detail, Point at = {}) {
    xcb_test_fake_input(x(), type, detail, XCB_CURRENT_TIME, root_, static_cast<std::int16_t>(at.x),
                        static_cast<std::int16_t>(at.y), 0);
  }

  void assign(xcb_keycode_t code, Keysym symbol) {
    const std::array symbols{symbol, symbol};
    xcb_change_keyboard_mapping(x(), 1, code, symbols.size(), symbols.data());
  }

  /// A character that is on no key gets a key that has none, or else the one that was lent longest ago.
  Result<Place> borrow(Keysym symbol) {
    auto loan = std::ranges::find(loans_, symbol, &Loan::symbol);
    const bool is_new = loan == loans_.end();
    if (is_new && !unused_.empty()) {
      loans_.push_front({unused_.back()});
      unused_.pop_back();
    }
    if (loans_.empty())
      return error(ErrorKind::unsupported, "the keyboard has no spare key for a character that it lacks");
    if (is_new) loan = loans_.begin();
    const Loan old = *loan;
    loans_.erase(loan);
    if (is_new) {
      if (old.symbol != 0) clock_.sleep(old.used_at + loan_time - clock_.now());
      assign(old.code, symbol);
      TW_TRY(flush());
      clock_.sleep(30ms);  // for the app to fetch the new layout
    }
    loans_.push_back({old.code, symbol, clock_.now()});
    return Place{old.code, false};
  }

  Link link_;
  std::string name_;
  xcb_window_t root_;
  Clock& clock_;
  Size size_;
  unsigned buttons_ = 0;
  bool is_silent_ = false;
  std::map<Keysym, Place> keys_;
  std::vector<xcb_keycode_t> unused_;
  /// From the least recently used.
  std::deque<Loan> loans_;
};

}  // namespace

Result<std::unique_ptr<Desk>> connect_x11(const std::string& display, Clock& clock) {
  const std::string name = display.empty() ? environment_variable("DISPLAY").value_or("") : display;
  if (name.empty()) return error(ErrorKind::input, "DISPLAY is not set: name the display, as in --on x11:0");
  std::packaged_task connect([name] {
    int screen = 0;
    Link made(xcb_connect(name.c_str(), &screen), xcb_disconnect);
    return std::pair(std::move(made), screen);
  });
  auto connected = connect.get_future();
  std::thread(std::move(connect)).detach();  // nothing can end it
  if (!comes_in_time(connected, clock)) {
    TW_TRY(check_interrupt());
    return error(ErrorKind::device, "the X display {} does not answer", name);
  }
  auto [link, number] = connected.get();
  if (xcb_connection_has_error(link.get()) != 0) {
    return error(ErrorKind::input, "cannot open the X display {}: is it running, and does XAUTHORITY allow this user?",
                 name);
  }
  xcb_screen_iterator_t screens = xcb_setup_roots_iterator(xcb_get_setup(link.get()));
  for (; number > 0; --number) xcb_screen_next(&screens);
  const xcb_window_t root = screens.data->root;
  return std::make_unique<X11>(std::move(link), name, root, clock);
}

}  // namespace tapwright::desktop
