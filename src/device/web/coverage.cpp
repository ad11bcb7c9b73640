#include "device/web/coverage.hpp"

#include <algorithm>

#include "base/json.hpp"

namespace tapwright::web {
namespace {

constexpr std::size_t most_scripts = 20'000;

std::size_t offset_at(const Json& range, std::string_view key) {
  return static_cast<std::size_t>(std::max(0, integer_at(range, key)));
}

/// Ranges nest, the outer first.
std::vector<bool> characters_run(const Json& functions, std::size_t length) {
  std::vector<bool> run(length);
  for (const Json& function : functions) {
    for (const Json& range : member(function, "ranges")) {
      const std::size_t end = std::min(offset_at(range, "endOffset"), length);
      std::fill(run.begin() + static_cast<std::ptrdiff_t>(std::min(offset_at(range, "startOffset"), end)),
                run.begin() + static_cast<std::ptrdiff_t>(end), number_at(range, "count") > 0);
    }
  }
  return run;
}

}  // namespace

void Coverage::add(const Json& taken) {
  for (const Json& script : member(taken, "result")) {
    const std::string url = string_at(script, "url");
    const Json& functions = member(script, "functions");
    // Tapwright's own scripts have no address.
    if (url.empty() || !functions.is_array() || functions.empty() || member(functions[0], "ranges").empty()) continue;
    const Json& first = member(functions[0], "ranges").front();
    const std::pair id(url, string_at(script, "scriptId"));
    if (lengths_.size() > most_scripts) lengths_.clear();
    if (offset_at(first, "startOffset") == 0 && string_at(functions[0], "functionName").empty())
      lengths_[id] = offset_at(first, "endOffset");
    const std::pair key(url.substr(0, url.find_first_of("?#")), lengths_.contains(id) ? lengths_.at(id) : 0);
    if (key.second == 0 || (scripts_.size() >= most_scripts && !scripts_.contains(key))) continue;
    std::vector<bool>& all = scripts_.try_emplace(key, key.second).first->second;
    std::ranges::transform(characters_run(functions, key.second), all, all.begin(), std::logical_or());
  }
}

CodeCoverage Coverage::total() const {
  CodeCoverage sum;
  for (const auto& [key, run] : scripts_) {
    sum.run += std::ranges::count(run, true);
    sum.loaded += std::ssize(run);
  }
  return sum;
}

}  // namespace tapwright::web
