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
  void add_all(const Secrets& others);
  /// Grows whenever a secret is added.
  std::size_t count() const { return forms_.size(); }
  std::string masked(std::string text) const;
  /// With a stand-in such as ${secret1} for each, which a model can refer to. Doing it twice changes nothing.
  std::string veiled(std::string_view text) const;
  /// Puts back the values of only those stand-ins that `allowed` has too.
  std::string unveiled(std::string text, std::string_view allowed) const;

 private:
  /// Each secret as typed and as it looks in an address, the longest first.
  std::vector<std::string> forms_;
  /// The same in the order that they came, which numbers their stand-ins.
  std::vector<std::string> numbered_;
};

}  // namespace tapwright
