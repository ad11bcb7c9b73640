#pragma once

#include <mutex>
#include <ostream>
#include <string>

namespace tapwright {

/// Where progress goes. With --json, standard output holds nothing but results.
class Terminal {
 public:
  explicit Terminal(bool json);

  /// Any thread may call these.
  void print(std::ostream& stream, const std::string& text);
  void warn(const std::string& message);

  std::ostream& out;
  bool has_colour;

 private:
  std::mutex mutex_;
};

}  // namespace tapwright
