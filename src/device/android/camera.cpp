#include "device/android/camera.hpp"

#include "base/text.hpp"
#include "device/android/dumpsys.hpp"
#include "device/android/screencap.hpp"

namespace tapwright::android {

Result<Image> Camera::take(std::string_view suffix) {
  TW_LET(output, adb_.read(std::format("screencap{}{}", display_option_, suffix)));
  constexpr std::string_view warning = "ultiple displays";
  if (output.err.contains(warning) || std::string_view(output.out).substr(0, 1000).contains(warning)) {
    has_several_displays_ = true;
  }
  return decode_screencap(output.out.empty() ? output.err : output.out);
}

/// Left to itself, screencap takes the first display that it finds, which on a foldable may be the one that is off.
Status Camera::choose_display() {
  TW_LET(displays, adb_.text("dumpsys display"));
  const std::string id = parse_main_display_id(displays);
  display_option_ = id.empty() ? "" : " -d " + id;
  return {};
}

Result<Image> Camera::choose_way() {
  // The first also warms the device up, so it is not timed.
  Result<Image> best = take("");
  if (has_several_displays_) TW_TRY(choose_display());
  std::optional<Duration> fastest;
  std::vector<std::string> times;
  for (const auto& [name, suffix] : {std::pair("raw", ""), {"gzip", " | gzip -1"}, {"PNG", " -p"}}) {
    if (fastest && times.size() == 2) break;  // PNG is the slowest everywhere
    const Instant start = adb_.clock().now();
    Result<Image> image = take(suffix);
    const Duration time = adb_.clock().now() - start;
    if (!image && image.error().kind != ErrorKind::unsupported) return image;
    times.push_back(image ? std::format("{} {} ms", name, time.count()) : std::format("{} fails", name));
    if (!image || (fastest && time >= *fastest)) continue;
    fastest = time;
    best = std::move(image);
    suffix_ = suffix;
    findings_ = name;
  }
  if (fastest) findings_ += std::format(" ({})", join(times, ", "));
  return best;
}

Result<Image> Camera::capture() {
  Result<Image> image = suffix_ ? take(*suffix_) : choose_way();
  if (!image && image.error().kind == ErrorKind::unsupported && suffix_) image = take(*suffix_);
  const bool refused =
      !image && (image.error().message.ends_with("is empty") || image.error().message.contains("Status: -1") ||
                 image.error().message.contains("Capturing failed"));
  return refused ? Image() : image;
}

}  // namespace tapwright::android
