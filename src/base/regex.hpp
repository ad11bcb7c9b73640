#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "base/error.hpp"

namespace tapwright {

/// In ICU's syntax, on UTF-8, whatever the case. A search that takes too long finds nothing. Copies share the pattern,
/// and any thread may use it.
class Regex {
 public:
  struct Match {
    /// In bytes.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// The named groups that took part.
    std::map<std::string, std::string> groups;
  };

  static Result<Regex> compile(const std::string& pattern);
  /// A pattern for just that text.
  static std::string literal(std::string_view text);

  std::optional<Match> find(const std::string& text) const;
  /// Every match. `$1` in the replacement is the first group.
  std::string replace(const std::string& text, const std::string& replacement = "") const;

 private:
  struct Compiled;
  std::shared_ptr<const Compiled> compiled_;
};

}  // namespace tapwright
