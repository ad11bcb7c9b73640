#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "base/clock.hpp"

namespace tapwright::web {

/// A page's requests, sorted into those that the screen is waiting for and those that go on in the background.
class Traffic {
 public:
  /// `type` is the protocol's resource type.
  void started(const std::string& id, const std::string& url, const std::string& type, Instant now);
  void finished(const std::string& id) { pending_.erase(id); }
  void sent_message() { ++sent_; }
  /// A new document ends the old one's requests without a word.
  void forget_all_but(const std::string& id);
  void note_input(Instant now);

  bool is_loading(Instant now) const;
  std::uint64_t messages_sent() const { return sent_; }

 private:
  std::map<std::string, Instant> pending_;
  std::map<std::string, int> repeats_;
  Instant last_input_;
  std::uint64_t sent_ = 0;
};

}  // namespace tapwright::web
