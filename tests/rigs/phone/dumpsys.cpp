#include "rigs/phone/dumpsys.hpp"

namespace tapwright::rigs {
namespace {

std::string frame_of(Box box) { return std::format("[{},{}][{},{}]", box.left, box.top, box.right, box.bottom); }

std::string old_window(int number, std::string_view title, Box frame, int given_top, bool shown) {
  return std::format(
      "  Window #{} Window{{3c1f{} u0 {}}}:\n    mDisplayId=0 stackId=0\n    mGivenContentInsets=[0,{}][0,0] "
      "mGivenVisibleInsets=[0,{}][0,0]\n    mHasSurface={} mShownFrame=[0.0,0.0][1.0,1.0]\n    mFrame={} last={}\n",
      number, number, title, given_top, given_top, shown, frame_of(frame), frame_of(frame));
}

std::string inset(std::string_view type, Box frame) {
  return std::format(
      "        InsetsSource id=5f0e0001 type={} frame={} visible={} flags= insetsRoundedCornerFrame=false\n", type,
      frame_of(frame), !frame.empty());
}

}  // namespace

std::string resumed_activity(const Handset& handset) {
  return handset.app_is_in_front() ? std::format("{0}/{0}.{1}", app_id, handset.activity())
                                   : "com.android.launcher3/.Launcher";
}

std::string dump_windows(Handset& handset, double scale) {
  Layout layout = handset.layout();
  for (Box* box : {&layout.status_bar, &layout.navigation_bar, &layout.app, &layout.keyboard})
    *box = scaled(*box, scale);
  const std::string focus = std::format("  mCurrentFocus=Window{{8d2e41a u0 {}}}\n", resumed_activity(handset));
  if (!handset.has(Quirk::old)) {
    return "WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)\n  Display: mDisplayId=0\n" + focus +
           "  WindowInsetsStateController\n    InsetsState\n" + inset("statusBars", layout.status_bar) +
           inset("navigationBars", layout.navigation_bar) + inset("ime", layout.keyboard);
  }
  return "WINDOW MANAGER WINDOWS (dumpsys window windows)\n" +
         old_window(3, "NavigationBar", layout.navigation_bar, 0, true) +
         old_window(2, "StatusBar", layout.status_bar, 0, !layout.status_bar.empty()) +
         old_window(1, "InputMethod", layout.app, std::max(0, layout.keyboard.top - layout.app.top),
                    !layout.keyboard.empty()) +
         old_window(0, resumed_activity(handset), layout.app, 0, true) + "\n" + focus;
}

std::string dump_input_method(Handset& handset, const std::string& id) {
  return std::format(
      "Current Input Method Manager state:\n  mCurMethodId={0}\n  mCurId={0} mHaveConnection=true mBoundToMethod=true\n"
      "  mShowRequested={1} mShowExplicitlyRequested=false mShowForced=false mInputShown={1}\n",
      id, !handset.layout().keyboard.empty());
}

std::string dump_display() {
  return std::format(
      "  mViewports=[DisplayViewport{{type=INTERNAL, valid=true, isActive=true, displayId=0, uniqueId='local:{}', "
      "physicalPort=0}}]\n",
      main_display_id);
}

std::string log_fault(const std::string& fault, int pid) {
  const auto line = [&](int writer, std::string_view tag, const std::string& message) {
    return std::format("03-09 09:41:{:02}.120 {:5} {:5} {}: {}\n", pid % 60, writer, writer, tag, message);
  };
  if (fault.contains("SIGSEGV")) {
    return line(pid, "F libc    ",
                std::format("Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0 in tid {0} "
                            "(RenderThread), pid {0} ({1})",
                            pid, app_id)) +
           line(pid + 7, "F DEBUG   ", std::format("pid: {0}, tid: {0}, name: RenderThread  >>> {1} <<<", pid, app_id));
  }
  if (fault.contains("ANR")) {
    return line(611, "E ActivityManager", std::format("ANR in {0} ({0}/.MainActivity)", app_id)) +
           line(611, "E ActivityManager", std::format("PID: {}", pid)) +
           line(611, "E ActivityManager", "Reason: Input dispatching timed out");
  }
  const std::size_t name = fault.rfind(' ', fault.find("Exception")) + 1;
  return line(pid, "E AndroidRuntime", "FATAL EXCEPTION: main") +
         line(pid, "E AndroidRuntime", std::format("Process: {}, PID: {}", app_id, pid)) +
         line(pid, "E AndroidRuntime", fault.substr(name)) +
         line(pid, "E AndroidRuntime", std::format("\tat {}.MainActivity.onClick(MainActivity.java:42)", app_id));
}

}  // namespace tapwright::rigs
