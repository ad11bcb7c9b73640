#include "device/android/dumpsys.hpp"

#include <algorithm>
#include <format>

#include "base/scan.hpp"

namespace tapwright::android {
namespace {

/// The "package/activity" in a line such as `ActivityRecord{1f2e u0 package/.Main t14}`.
std::string component_in(std::string_view line) {
  for (std::string_view word : words_of(line)) {
    word = word.substr(0, word.find('}'));
    if (word.contains('/') && word.contains('.')) return std::string(word);
  }
  return "";
}

std::string first_component(std::string_view output, std::initializer_list<std::string_view> markers) {
  for (const std::string_view marker : markers) {
    for (const std::string_view line : lines_of(output)) {
      if (std::string component = component_in(line_after(line, marker)); !component.empty()) return component;
    }
  }
  return "";
}

/// Nothing if this release has no such line. The first is the default display's.
std::optional<Box> inset(std::string_view output, std::string_view old_name, std::string_view new_name) {
  for (const std::string_view line : lines_of(output)) {
    const std::vector<std::string_view> words = words_of(line);
    const std::string_view type = word_after(line, " type=");
    if (words.empty() || words.front() != "InsetsSource" || (type != old_name && type != new_name)) continue;
    const Box drawn = box_in(line_after(line, " visibleFrame="));
    const Box frame = drawn.empty() ? box_in(line_after(line, " frame=")) : drawn;
    return line.contains(" visible=true") && !frame.empty() ? frame : Box();
  }
  return std::nullopt;
}

Box window_frame(std::string_view output, std::string_view title) {
  for (std::size_t start = output.find("Window #"); start != std::string_view::npos;) {
    const std::size_t end = output.find("Window #", start + 1);
    const std::string_view block = output.substr(start, end - start);
    start = end;
    if (!line_after(block, "Window #").contains(std::format(" {}", title))) continue;
    if (block.contains("isVisible=false") || block.contains("mHasSurface=false")) continue;
    Box frame = box_in(line_after(block, block.contains(" mFrame=") ? " mFrame=" : " frame="));
    // A keyboard's window fills the screen, and leaves this much at its top to the app.
    frame.top += box_in(line_after(block, "mGivenVisibleInsets=")).top;
    return frame.empty() ? Box() : frame;
  }
  return {};
}

}  // namespace

std::optional<Size> parse_wm_size(std::string_view output) {
  for (const char* marker : {"Override size:", "Physical size:"}) {
    const std::vector<int> sides = integers_in(line_after(output, marker), 2);
    if (sides.size() == 2 && sides[0] > 0 && sides[1] > 0) return Size{sides[0], sides[1]};
  }
  return std::nullopt;
}

std::string parse_main_display_id(std::string_view output) {
  const std::string_view id = word_after(output, "displayId=0, uniqueId='local:", "'");
  return id.find_first_not_of("0123456789") == std::string_view::npos ? std::string(id) : "";
}

SystemUi parse_window_state(std::string_view output) {
  const auto part = [&](std::string_view old_name, std::string_view new_name, std::string_view title) {
    const std::optional<Box> box = inset(output, old_name, new_name);
    return box ? *box : window_frame(output, title);
  };
  return {part("ITYPE_STATUS_BAR", "statusBars", "StatusBar"),
          part("ITYPE_NAVIGATION_BAR", "navigationBars", "NavigationBar"), part("ITYPE_IME", "ime", "InputMethod}"),
          first_component(output, {"mCurrentFocus=", "mFocusedApp="})};
}

std::string parse_resumed_activity(std::string_view output) {
  return first_component(output, {"topResumedActivity=", "ResumedActivity:"});
}

bool parse_is_locked(std::string_view output) {
  return output.contains("mShowingLockscreen=true") ||
         (output.contains("mIsShowing=true") && output.contains("mInputRestricted=true"));
}

InputMethod parse_input_method(std::string_view output) {
  // The history further down repeats these names with old values.
  return {std::string(word_after(output, "mCurId=")), word_after(output, "mInputShown=") == "true",
          word_after(output, "mBoundToMethod=") == "true"};
}

}  // namespace tapwright::android
