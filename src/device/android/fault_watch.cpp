#include "device/android/fault_watch.hpp"

#include <algorithm>

#include "base/scan.hpp"
#include "base/text.hpp"
#include "device/android/logcat.hpp"

namespace tapwright::android {

Status FaultWatch::start() {
  // By the phone's own clock, so that it need not go through its whole log each time.
  TW_LET(now, adb_.text("date '+%m-%d %H:%M:%S.000'"));
  if (integers_in(now, 7).size() == 6 && trim(now).ends_with(".000")) since_option_ = " -T " + shell_word(trim(now));
  const auto old = take();
  return old || old.error().kind == ErrorKind::unsupported ? Status() : std::unexpected(old.error());
}

Result<std::vector<Incident>> FaultWatch::take() {
  TW_LET(log, adb_.read(std::format("logcat -d -v threadtime -b main -b system -b crash{} AndroidRuntime:E libc:F "
                                    "DEBUG:F ActivityManager:E '*:S'",
                                    since_option_)));
  if (log.status.value_or(0) != 0) return error(ErrorKind::unsupported, "logcat says {}", in_quotes(log.all()));
  std::vector<Incident> incidents;
  for (Fault& fault : parse_faults(log.out)) {
    const bool ours = std::ranges::any_of(packages_, [&](const std::string& package) { return fault.is_of(package); });
    // One whose process is not named yet is still being written.
    if (!fault.process.empty() && seen_.insert(fault.first_line).second && ours)
      incidents.push_back(std::move(fault.incident));
  }
  return incidents;
}

}  // namespace tapwright::android
