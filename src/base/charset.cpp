#include "base/charset.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>

#include "base/text.hpp"

namespace tapwright {
namespace {

using namespace std::string_view_literals;

bool is_control(unsigned char c) { return c < ' ' && (c < '\t' || c > '\r'); }

/// Nothing if the bytes are not valid in that encoding, or are full of characters that no text has.
std::optional<std::string> convert(std::string_view bytes, const char* encoding) {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<UConverter, decltype(&ucnv_close)> converter(ucnv_open(encoding, &status), ucnv_close);
  if (U_FAILURE(status) != 0) return std::nullopt;
  ucnv_setToUCallBack(converter.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  const icu::UnicodeString wide(bytes.data(), static_cast<int32_t>(bytes.size()), converter.get(), status);
  if (U_FAILURE(status) != 0) return std::nullopt;
  std::string text;
  wide.toUTF8String(text);
  if (text.ends_with('\x1a')) text.pop_back();  // DOS's end-of-file mark
  if (static_cast<std::size_t>(std::ranges::count_if(text, is_control)) * 16 > text.size()) return std::nullopt;
  return text;
}

/// UTF-16 with no mark gives itself away by the zero half of its ASCII characters.
const char* unmarked_utf16(std::string_view bytes) {
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < bytes.size(); ++i) zeros.at(i % 2) += bytes[i] == '\0' ? 1 : 0;
  if (std::max(zeros[0], zeros[1]) * 20 < bytes.size() ||
      std::min(zeros[0], zeros[1]) * 3 > std::max(zeros[0], zeros[1])) {
    return nullptr;
  }
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/// Chinese in GBK is nearly all pairs of high bytes; accents and curly quotes in Windows-1252 stand alone.
bool high_bytes_come_in_pairs(std::string_view bytes) {
  const auto high = [&](std::size_t i) { return i < bytes.size() && static_cast<unsigned char>(bytes[i]) >= 0xa1; };
  std::size_t paired = 0;
  std::size_t alone = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (static_cast<unsigned char>(bytes[i]) < 0x80) continue;
    const bool amid_latin = i > 0 && i + 2 < bytes.size() &&
                            std::isalpha(static_cast<unsigned char>(bytes[i - 1])) != 0 &&
                            std::islower(static_cast<unsigned char>(bytes[i + 2])) != 0;
    ++(high(i) && high(i + 1) && !amid_latin ? paired : alone);
    ++i;
  }
  return paired > alone;
}

/// A few words in GBK are valid UTF-8 too. Read so, 图片 is a Greek letter against a Latin one, as in no real word.
bool is_jumble_of_gbk(std::string_view utf8) {
  constexpr std::u32string_view goes_with_any = U"\u00ad«»¡¿°±²³µ·£¥§©®×÷";
  const auto script_of = [](char32_t character) {
    UErrorCode status = U_ZERO_ERROR;
    return uscript_getScript(static_cast<UChar32>(character), &status);
  };
  const auto is_foreign_to_gbk = [](unsigned char byte) { return byte >= 0xe0 || (byte >= 0x80 && byte < 0xa1); };
  if (std::ranges::any_of(utf8, is_foreign_to_gbk)) return false;
  const std::u32string text = to_code_points(utf8);
  return std::ranges::adjacent_find(text, [&](char32_t first, char32_t second) {
           return first >= 0x80 && second >= 0x80 && !goes_with_any.contains(first) &&
                  !goes_with_any.contains(second) && script_of(first) != script_of(second);
         }) != text.end();
}

std::optional<std::string> convert_detected(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, const char*>, 5> marks{{{"\xef\xbb\xbf", "UTF-8"},
                                                                           {"\xff\xfe\0\0"sv, "UTF-32LE"},
                                                                           {"\0\0\xfe\xff"sv, "UTF-32BE"},
                                                                           {"\xff\xfe", "UTF-16LE"},
                                                                           {"\xfe\xff", "UTF-16BE"}}};
  for (const auto& [mark, encoding] : marks) {
    if (bytes.starts_with(mark)) return convert(bytes.substr(mark.size()), encoding);
  }
  if (bytes.contains('\0')) {
    const char* encoding = unmarked_utf16(bytes);
    return convert(bytes, encoding != nullptr ? encoding : "UTF-8");
  }
  if (auto text = convert(bytes, "UTF-8")) return is_jumble_of_gbk(*text) ? convert(bytes, "GB18030") : text;
  if (auto text = high_bytes_come_in_pairs(bytes) ? convert(bytes, "GB18030") : std::nullopt) return text;
  const auto high = std::ranges::count_if(bytes, [](unsigned char c) { return c >= 0x80; });
  return static_cast<std::size_t>(high) * 4 <= bytes.size() ? convert(bytes, "windows-1252") : std::nullopt;
}

}  // namespace

Result<std::string> decode_text(std::string_view bytes) {
  if (bytes.empty()) return "";
  auto text = convert_detected(bytes);
  if (!text) return error(ErrorKind::input, "is binary or in an unknown encoding; save it as UTF-8 text");
  for (const std::string_view line_end : {"\r\n", "\r", "\u2028", "\u2029"}) {
    *text = replace_all(std::move(*text), line_end, "\n");
  }
  if (const auto control = std::ranges::find_if(*text, is_control); control != text->end()) {
    return error(ErrorKind::input, "has the control character U+{:04X} on line {}; remove it",
                 static_cast<int>(*control), 1 + std::count(text->begin(), control, '\n'));
  }
  return std::move(*text);
}

}  // namespace tapwright
