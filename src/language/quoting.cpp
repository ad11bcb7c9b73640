#include "language/quoting.hpp"

#include <format>

#include "base/text.hpp"

namespace tapwright {

std::string quotation(std::string_view text) {
  // A backslash would escape the closing mark.
  const char* gap = text.ends_with('\\') ? " " : "";
  if (to_code_points(text).find_first_of(U"\"“”") == std::u32string::npos) return std::format("“{}{}”", text, gap);
  return std::format("「{}{}」", replace_all(std::string(text), "」", "\\」"), gap);
}

std::string literal(std::string text) {
  const std::size_t last = text.rfind('}');
  return last == std::string::npos ? std::move(text)
                                   : replace_all(text.substr(0, last), "${", "$${") + text.substr(last);
}

}  // namespace tapwright
