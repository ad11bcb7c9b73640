#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace tapwright {

/// Values that must not appear in anything that Tapwright writes. Each is known also where it is folded, escaped as in
/// an address, JSON, HTML or a case file, or cut short with an ellipsis.
class Secrets {
 public:
  static constexpr std::string_view mask = "•••";

  void add(const std::string& value);
  void add_all(const Secrets& others);
  /// Grows whenever a secret is added.
  std::size_t count() const { return forms_.size(); }
  /// Each value, and the same folded.
  std::vector<std::string> forms() const;
  bool is_in(std::string_view text) const { return masked(std::string(text)) != text; }
  std::string masked(std::string text) const;
  /// With a stand-in such as ${secret1} for each, which a model can refer to. Doing it twice changes nothing.
  std::string veiled(std::string_view text) const;
  /// Puts back the values of only those stand-ins that `allowed` has too.
  std::string unveiled(std::string text, std::string_view allowed) const;

 private:
  struct Form {
    std::string text;
    /// For each of its characters, the ways to write that.
    std::vector<std::vector<std::string>> spellings;
  };
  struct Match {
    std::ptrdiff_t form = 0;
    /// Zero if there is none.
    std::size_t length = 0;
  };

  void add_form(const std::string& text);
  /// The longest that the text starts with.
  Match match_at(std::string_view text) const;

  /// In the order that they came, which numbers their stand-ins.
  std::vector<Form> forms_;
};

/// For one of `names` that has no value. It is told by its place, since it may be the secret itself.
Error unset_secret(const std::string& name, const std::vector<std::string>& names);

}  // namespace tapwright
