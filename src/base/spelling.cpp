#include "base/spelling.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tapwright {

std::optional<std::string> meant_by(std::string_view word, std::span<const std::string> names) {
  const std::u32string written = to_code_points(fold(word));
  const auto slips = [&](const std::string& name) {
    const std::u32string letters = to_code_points(name);
    const std::size_t edits = edit_distance(written, letters);
    return edits == 2 && std::ranges::is_permutation(written, letters) ? 1 : edits;  // two letters are swapped
  };
  const auto nearest = std::ranges::min_element(names, {}, slips);
  const std::size_t allowed = std::min<std::size_t>(2, written.size() / 3);
  return nearest != names.end() && slips(*nearest) <= allowed ? std::optional(*nearest) : std::nullopt;
}

std::string suggestion_for(std::string_view word, std::span<const std::string> names) {
  return meant_by(word, names)
      .transform([](const std::string& name) { return "; did you mean " + name + "?"; })
      .value_or("");
}

}  // namespace tapwright
