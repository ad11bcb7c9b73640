#include "base/duration.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"

namespace tapwright {
namespace {

/// In milliseconds; 0 if it is none.
double length_of(const std::string& unit) {
  const std::array<std::pair<double, std::string_view>, 5> units{{{1, "ms 毫秒"},
                                                                  {1e3, " s sec second seconds 秒 秒钟"},
                                                                  {60e3, "m min minute minutes 分 分钟"},
                                                                  {3600e3, "h hour hours 小时"},
                                                                  {86'400e3, "d day days 天"}}};
  const auto* found =
      std::ranges::find_if(units, [&](const auto& one) { return std::ranges::contains(split(one.second, ' '), unit); });
  return found != units.end() ? found->first : 0;
}

}  // namespace

Result<Duration> parse_duration(std::string_view text, Duration longest) {
  const std::string folded = fold(text);
  const std::size_t digits = std::min(folded.find_first_not_of("0123456789."), folded.size());
  char* end = nullptr;
  const double length = std::strtod(folded.c_str(), &end) * length_of(trim(folded.substr(digits)));
  if (end != folded.c_str() + digits || length < 1 || length > static_cast<double>(longest.count()))
    return error(ErrorKind::input, "{} is not a length of time, such as 10s, 500ms or 2m", in_quotes(text));
  return Duration(static_cast<Duration::rep>(length));
}

Status read_duration(const YamlNode& entry, Duration& into) {
  const auto duration = parse_duration(entry.text);
  if (!duration) return entry.fault(duration.error().message);
  // Other tools count these in milliseconds.
  if (entry.key.contains("timeout") && *duration >= std::chrono::seconds(1000) &&
      entry.text.find_first_not_of("0123456789") == std::string::npos)
    return entry.fault(std::format("give the unit: {0}ms or {0}s", entry.text));
  into = *duration;
  return {};
}

}  // namespace tapwright
