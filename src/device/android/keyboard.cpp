#include "device/android/keyboard.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/interrupt.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"
#include "device/android/commands.hpp"

namespace tapwright::android {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view adb_keyboard = "com.android.adbkeyboard/.AdbIME";

std::vector<std::string> pieces_of(const std::string& text, std::size_t length) {
  const std::u32string characters = to_code_points(text);
  std::vector<std::string> pieces;
  for (std::size_t at = 0; at < characters.size(); at += length)
    pieces.push_back(to_utf8(characters.substr(at, length)));
  return pieces;
}

}  // namespace

Status inject(Adb& adb, const std::string& command) {
  TW_LET(output, adb.act(command, {60s}));
  return check_input_output(output.all());
}

Keyboard::~Keyboard() {
  if (!replaced_) return;
  const Uninterrupted shield;
  if (replaced_->contains('/')) std::ignore = adb_.read("ime set " + shell_word(*replaced_));
  if (!was_enabled_) std::ignore = adb_.read(std::format("ime disable {}", adb_keyboard));
}

Result<InputMethod> Keyboard::state() { return adb_.text("dumpsys input_method").transform(parse_input_method); }

Result<std::string> Keyboard::unicode_route(const FastServer* server) {
  if (server != nullptr) return "the UiAutomator2 server";
  if (!has_adb_keyboard_) {
    TW_LET(all, adb_.text("ime list -a -s"));
    has_adb_keyboard_ = all.contains(adb_keyboard);
  }
  if (*has_adb_keyboard_) return "ADBKeyBoard";
  return error(ErrorKind::unsupported,
               "this phone can be given only ASCII text: run `tapwright doctor --fix --on android:{}`, or install "
               "ADBKeyBoard on it",
               adb_.serial());
}

Result<bool> Keyboard::needs_unicode_route(const std::string& text, const FastServer* server) {
  if (!is_plain_text(text)) return unicode_route(server).transform([](const std::string&) { return true; });
  const auto is_letter_key = [](unsigned char c) { return is_letter(c); };
  if (replaced_ || std::ranges::none_of(text, is_letter_key) || !unicode_route(server)) return false;
  // A Chinese keyboard would take letters for pinyin.
  TW_LET(current, state());
  return !current.id.empty() && !current.id.contains("latin") && current.id != adb_keyboard;
}

Status Keyboard::type(const input::Text& text, FastServer* server) {
  TW_LET(unicode, needs_unicode_route(text.text, server));
  if (unicode && server == nullptr) TW_TRY(switch_to_adb_keyboard());
  if (text.at_end) TW_TRY(inject(adb_, key_command(keycode_of(Key::end))));
  if (unicode && server != nullptr && !text.at_end && text.pace == 0ms) {
    const Status set = server->set_text(text.text);
    if (set || set.error().kind != ErrorKind::unsupported) return set;
  }
  for (const std::string& piece : pieces_of(text.text, text.pace > 0ms ? 1 : 500)) {
    TW_TRY(!unicode ? type_plainly(piece) : server != nullptr ? paste(piece, *server) : broadcast(piece));
    adb_.clock().sleep(text.pace);
  }
  return {};
}

Status Keyboard::type_plainly(const std::string& text) {
  for (const std::string& command : text_commands(text)) TW_TRY(inject(adb_, command));
  return {};
}

/// Unlike setting the text, it leaves alone what the field holds, and reaches fields that are not in the tree.
Status Keyboard::paste(const std::string& text, FastServer& server) {
  TW_TRY(server.set_clipboard(text));
  const Status pasted = inject(adb_, key_command(paste_keycode));
  const Uninterrupted shield;
  std::ignore = server.set_clipboard("");  // it may have been a password
  return pasted;
}

Status Keyboard::broadcast(const std::string& text) {
  return inject(adb_, "am broadcast -a ADB_INPUT_B64 --es msg " + shell_word(to_base64(text)));
}

Status Keyboard::switch_to_adb_keyboard() {
  if (replaced_) return {};
  TW_LET(current, adb_.text("settings get secure default_input_method"));
  if (current.contains(adb_keyboard)) return {};
  TW_LET(enabled, adb_.text("ime list -s"));
  was_enabled_ = enabled.contains(adb_keyboard);
  replaced_ = trim(current);
  TW_TRY(adb_.read(std::format("ime enable {}", adb_keyboard)));
  TW_LET(said, adb_.text(std::format("ime set {}", adb_keyboard)));
  if (said.contains("Exception") || said.contains("cannot")) {
    replaced_.reset();
    return error(ErrorKind::unsupported,
                 "the phone will not switch to ADBKeyBoard: choose it in its keyboard settings");
  }
  // Until it is bound to the field, a broadcast is lost without a word.
  for (const Deadline patience(adb_.clock(), 3s); !patience.passed(); adb_.clock().sleep(50ms)) {
    TW_LET(now, state());
    if (now.id.empty() || (now.id == adb_keyboard && now.bound)) break;
  }
  return {};
}

}  // namespace tapwright::android
