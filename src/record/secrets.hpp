#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace tapwright {

/// Values that must not appear in anything that Tapwright writes.
class Secrets {
 public:
  static constexpr std::string_view mask = "•••";

  void add(const std::string& value);
  /// Grows whenever a secret is added.
  std::size_t count() const { return forms_.size(); }
  std::string masked(std::string text) const;

 private:
  /// Each secret as typed and as it looks in an address, the longest first.
  std::vector<std::string> forms_;
};

}  // namespace tapwright
