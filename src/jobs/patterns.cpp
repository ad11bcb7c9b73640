#include "jobs/patterns.hpp"

#include <algorithm>

namespace tapwright {

Status add_patterns(const YamlNode& entry, std::vector<Regex>& into) {
  TW_LET(texts, entry.as_list());
  for (std::size_t i = 0; i < texts.size(); ++i) {
    auto regex = Regex::compile(texts[i]);
    if (!regex) return (entry.children.empty() ? entry : entry.children[i]).fault(regex.error().message);
    into.push_back(std::move(*regex));
  }
  return {};
}

bool matches_any(const std::vector<Regex>& patterns, const std::string& text) {
  return std::ranges::any_of(patterns, [&](const Regex& pattern) { return pattern.find(text).has_value(); });
}

}  // namespace tapwright
