// The pure parts of the Android driver. The samples follow AOSP's formats, with made-up names.
#include <random>

#include <gmock/gmock.h>

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "device/android/adb_protocol.hpp"
#include "device/android/commands.hpp"
#include "device/android/dumpsys.hpp"
#include "device/android/logcat.hpp"
#include "device/android/screencap.hpp"
#include "rigs/phone/shell.hpp"

namespace tapwright::android {
namespace {

using testing::HasSubstr;
using namespace std::string_literals;

std::string raw_picture(int format, int bytes_per_pixel, bool with_colour_space) {
  std::string bytes;
  for (const int field : {6, 4, format, 1}) bytes += as_little_endian<std::uint32_t>(field);
  return bytes.substr(0, with_colour_space ? 16 : 12) +
         std::string(static_cast<std::size_t>(24 * bytes_per_pixel), '\x80');
}

TEST(AdbProtocol, ListsDevicesInEveryState) {
  EXPECT_EQ(parse_devices("127.0.0.1:47547        device product:p model:My_Phone device:d transport_id:1\n"
                          "R58M\tunauthorized\n"
                          "(no serial number)     no permissions (user in plugdev group); see [x] usb:1-1\n"),
            (std::vector<AttachedDevice>{{"127.0.0.1:47547", "device", "My Phone"},
                                         {"R58M", "unauthorized"},
                                         {"(no serial number)", "no permissions"}}));
}

TEST(AdbProtocol, PicksTheOnlyDeviceThatIsReady) {
  const std::vector<AttachedDevice> devices{{"a", "offline"}, {"b", "device"}};
  EXPECT_EQ(pick_device(devices, "").value().serial, "b");
  EXPECT_THAT(pick_device(devices, "a").error().message, HasSubstr("a is offline"));
  EXPECT_THAT(pick_device(devices, "c").error().message, HasSubstr("these are: android:a, android:b"));
}

TEST(AdbProtocol, AShellStreamThatIsCutShortHasNoStatus) {
  const std::string stream = "\x01\x02\0\0\0hi\x02\x01\0\0\0!\x03\x01\0\0\0\x07"s;
  const ShellOutput whole = parse_shell_packets(stream);
  EXPECT_EQ(std::tie(whole.out, whole.err, whole.status), std::tuple("hi", "!", 7));
  for (std::size_t length = 0; length < stream.size(); ++length)
    EXPECT_FALSE(parse_shell_packets(stream.substr(0, length)).status);
}

TEST(Screencap, ReadsEveryHeaderAndFormatAfterAnyWarning) {
  for (const auto& [format, depth] : {std::pair(1, 4), {2, 4}, {3, 3}, {4, 2}, {5, 4}}) {
    for (const bool newer : {false, true}) {
      for (const std::string warning : {"", "[Warning] Multiple displays were found\nand more\n"}) {
        EXPECT_EQ(decode_screencap(warning + raw_picture(format, depth, newer)).value().size(), (Size{6, 4}));
      }
    }
  }
  EXPECT_EQ(decode_screencap("noise\n" + Image::black({9, 5}).encode(ImageFormat::png)).value().size(), (Size{9, 5}));
}

TEST(Screencap, SaysWhatItGotInsteadOfAPicture) {
  EXPECT_THAT(decode_screencap(raw_picture(1, 4, true).substr(0, 60)).error().message, HasSubstr("cut short"));
  EXPECT_THAT(decode_screencap("Capturing failed.").error().message, HasSubstr("Capturing failed."));
}

TEST(Dumpsys, AnOverrideOfTheSizeWins) {
  EXPECT_EQ(parse_wm_size("Physical size: 1440x3200\r\nOverride size: 1080x2400\r\n"), (Size{1080, 2400}));
  EXPECT_EQ(parse_wm_size("Physical size: 1440x3200\n"), (Size{1440, 3200}));
  EXPECT_FALSE(parse_wm_size("Can't find service: window"));
}

TEST(Dumpsys, ReadsInsetsAndLooksPastAPopupForTheActivity) {
  EXPECT_EQ(
      parse_window_state(
          "  mCurrentFocus=Window{41 u0 PopupWindow:9c1}\n"
          "  mFocusedApp=ActivityRecord{1f2e u0 com.shop/.Cart t14}\n"
          "    InsetsSource type=ITYPE_STATUS_BAR frame=[0,0][1080,63] visible=true\n"
          "    InsetsSource type=ITYPE_NAVIGATION_BAR frame=[0,2274][1080,2400] visible=false\n"
          "    InsetsSource type=ITYPE_IME frame=[0,0][1080,2400] visibleFrame=[0,1500][1080,2400] visible=true\n"),
      (SystemUi{{0, 0, 1080, 63}, {}, {0, 1500, 1080, 2400}, "com.shop/.Cart"}));
  EXPECT_EQ(parse_resumed_activity("  topResumedActivity=ActivityRecord{a u0 com.shop/.Pay} t9}"), "com.shop/.Pay");
}

TEST(Logcat, KeepsInterleavedFaultsApartAndKnowsWhoseTheyAre) {
  const std::vector<Fault> faults = parse_faults(
      "--------- beginning of crash\n"
      "03-09 09:41:01.120  4001  4001 E AndroidRuntime: FATAL EXCEPTION: main\n"
      "03-09 09:41:01.120  4002  4002 E AndroidRuntime: FATAL EXCEPTION: worker\n"
      "03-09 09:41:01.121  4002  4002 E AndroidRuntime: Process: com.shop.other, PID: 4002\n"
      "03-09 09:41:01.121  4001  4001 E AndroidRuntime: Process: com.shop:push, PID: 4001\n"
      "03-09 09:41:01.122  4001  4001 E AndroidRuntime: java.lang.IllegalStateException: boom\n"
      "03-09 09:41:02.000  4003  4010 F libc    : Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE) in tid 4010 (GLThread), "
      "pid 4003 (ample.long.name)\n"
      "03-09 09:41:03.000   611   700 E ActivityManager: ANR in com.shop (com.shop/.Cart)\n"
      "03-09 09:41:03.000   611   700 E ActivityManager: Reason: Input dispatching timed out\n");
  ASSERT_EQ(faults.size(), 4U);
  EXPECT_EQ(faults[0].incident.message, "java.lang.IllegalStateException: boom");
  EXPECT_TRUE(faults[0].is_of("com.shop"));
  EXPECT_FALSE(faults[1].is_of("com.shop"));
  EXPECT_TRUE(faults[2].is_of("com.example.long.name"));
  EXPECT_EQ(faults[3].incident.kind, Incident::Kind::not_responding);
  EXPECT_THAT(faults[3].incident.message, HasSubstr("Input dispatching"));
}

TEST(InputCommands, AnyPlainTextComesThroughTheShellAndInputUnchanged) {
  std::mt19937 random(1);
  const std::string_view alphabet = "%s '\"\\$x;&|`\n";
  for (int round = 0; round < 500; ++round) {
    std::string text;
    for (auto left = round == 0 ? 3000 : random() % 12; left > 0; --left) text += alphabet[random() % alphabet.size()];
    std::string typed;
    for (const std::string& command : text_commands(text)) {
      EXPECT_LT(command.size(), 4000U);
      rigs::run_shell(command, [&](const rigs::Words& words, const std::string&) {
        EXPECT_EQ(words.size(), 3U) << command;
        typed += words.at(1) == "text" ? replace_all(words.at(2), "%s", " ") : "\n";
        return rigs::Printed();
      });
    }
    ASSERT_EQ(typed, text);
  }
}

}  // namespace
}  // namespace tapwright::android
