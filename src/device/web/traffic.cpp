#include "device/web/traffic.hpp"

#include <algorithm>

namespace tapwright::web {
namespace {

/// An address that is asked for more often than this with no input between is being polled.
constexpr int most_repeats = 3;
/// A request from before the last input that has been open this long is a long poll.
constexpr Duration longest_leftover{5000};

}  // namespace

void Traffic::started(const std::string& id, const std::string& url, const std::string& type, Instant now) {
  if (url.starts_with("data:") || url.starts_with("blob:") || url.ends_with("/favicon.ico")) return;
  ++sent_;
  const bool awaited =
      type == "Document" || type == "XHR" || type == "Fetch" || type == "Script" || type == "Stylesheet";
  const bool overlaps = !pending_.empty();
  if (awaited && (++repeats_[url.substr(0, url.find('?'))] <= most_repeats || overlaps)) pending_.emplace(id, now);
}

void Traffic::forget_all_but(const std::string& id) {
  std::erase_if(pending_, [&](const auto& request) { return request.first != id; });
  repeats_.clear();
}

void Traffic::note_input(Instant now) {
  last_input_ = now;
  repeats_.clear();
}

bool Traffic::is_loading(Instant now) const {
  return std::ranges::any_of(pending_, [&](const auto& request) {
    return request.second >= last_input_ || now - request.second < longest_leftover;
  });
}

}  // namespace tapwright::web
