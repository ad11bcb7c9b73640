#pragma once

#include <list>

#include "rigs/loopback.hpp"
#include "rigs/phone/adb_link.hpp"
#include "rigs/phone/android.hpp"

namespace tapwright::rigs {

/// A simulated Android phone that a real adb server can connect to.
class TestPhone {
 public:
  /// Port 0 means any that is free.
  TestPhone(const std::string& url, const Quirks& quirks, int port = 0);
  TestPhone(const TestPhone&) = delete;
  TestPhone& operator=(const TestPhone&) = delete;
  ~TestPhone();

  std::string serial() const { return std::format("127.0.0.1:{}", listener_.port); }
  Handset& handset() { return handset_; }
  Android& android() { return android_; }

  enum class Moment { before, after };
  /// Pulls the cable at the next command that has these words, before or after it takes effect, and leaves it out for
  /// that long.
  void unplug_at(std::string words, Moment moment, Duration time);

 private:
  void accept_links();
  void serve(const std::string& service, AdbLink::Stream& stream);
  void run(const std::string& command, bool in_packets, AdbLink::Stream& stream);
  void sync(AdbLink::Stream& stream);
  bool unplug_if_due(const std::string& command, Moment moment);

  Listener listener_;
  Handset handset_;
  Android android_{handset_};
  SystemClock clock_;
  std::mutex mutex_;
  std::optional<std::tuple<std::string, Moment, Duration>> unplugging_;
  Instant plugged_in_at_;
  std::list<AdbLink> links_;
  std::atomic<bool> ending_ = false;
  std::thread acceptor_;
};

}  // namespace tapwright::rigs
