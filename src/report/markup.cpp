#include "report/markup.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tapwright {

std::string printable(std::string_view text) {
  std::u32string characters = to_code_points(text);
  const auto is_control = [](char32_t c) {
    return (c < U' ' && c != U'\n' && c != U'\t') || (c >= 0x7f && c < 0xa0) || c == 0xfffe || c == 0xffff;
  };
  std::ranges::replace_if(characters, is_control, U'\ufffd');
  return to_utf8(characters);
}

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    switch (c) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

}  // namespace tapwright
