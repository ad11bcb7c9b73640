#pragma once

#include "jobs/audit/prober.hpp"

namespace tapwright::audit {

/// One step of the way to a page.
struct Move {
  /// Of the control to tap; empty to scroll down.
  std::string key;
  /// As a case says it.
  std::string step;
};

/// A page, or on a phone one scroll position of it, and how to get there.
struct Place {
  /// Empty for where the app starts.
  std::string start;
  std::vector<Move> way;
  std::vector<Carried> carried;
  int depth = 0;
  /// Its number among the pages, from 1.
  int page = 0;
  /// As it should look before each tap.
  std::shared_ptr<const Screen> screen;
  Restless restless;
  /// How often it did not come back as it was.
  int misses = 0;

  std::vector<std::string> steps() const;
};

/// Gets to a place, and back to it after a tap.
class Navigator {
 public:
  /// Both must outlive it. `set_up` is called after each start of the app.
  Navigator(
      Watcher& watcher, Prober& prober, Duration timeout, std::function<Status()> set_up = [] { return Status(); })
      : watcher_(watcher), prober_(prober), timeout_(timeout), set_up_(std::move(set_up)) {}

  /// From the app's start. False if the app cannot be started anew, or a control on the way is missing.
  Result<bool> go_to(const Place& place);
  /// Scrolls to the control. Nothing if it is gone, and one that is not visible if it will not come into view.
  Result<std::optional<Control>> reveal(const std::string& key);
  /// False if nothing moved.
  Result<bool> scroll_down();

  enum class Return { same, changed, lost };
  /// By the cheapest means that verifiably works. A place that stays changed takes on its new look.
  Result<Return> restore(Place& place, const Control& tapped, const Prediction& prediction, const Response& response);

 private:
  /// False if it cannot: without --app, a phone does not know what to restart.
  Result<bool> start_app();
  bool is_at(const Place& place) const;
  bool is_near(const Place& place) const;
  /// To get back to the place. It is no error if the device has no such input.
  Status attempt(const Input& input, const Place& place);
  Status await_layout(const Place& place);
  Status undo(const Place& place, const Control& tapped, const Prediction& prediction, const Response& response);

  Watcher& watcher_;
  Prober& prober_;
  Duration timeout_;
  std::function<Status()> set_up_;
};

}  // namespace tapwright::audit
