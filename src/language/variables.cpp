#include "language/variables.hpp"

#include "language/walk.hpp"

namespace tapwright {
Result<std::string> expand(std::string_view text, const Variables& variables) {
  std::string result;
  for (std::size_t start = text.find("${"); start != std::string_view::npos; start = text.find("${")) {
    const std::size_t end = text.find('}', start);
    if (end == std::string_view::npos) break;
    result += text.substr(0, start);
    if (start > 0 && text[start - 1] == '$') {
      result += '{';
      text.remove_prefix(start + 2);
      continue;
    }
    const std::string name(text.substr(start + 2, end - start - 2));
    const auto value = variables(name);
    if (!value)
      return error(ErrorKind::input, "${{{0}}} has no value; pass --param {0}=VALUE or set it in the environment",
                   name);
    result += *value;
    text.remove_prefix(end + 1);
  }
  return result.append(text);
}

Result<Intent> expand(Intent intent, const Variables& variables) {
  for (std::string* text : pieces_of(intent).texts()) {
    TW_LET(expanded, expand(*text, variables));
    *text = std::move(expanded);
  }
  return intent;
}

}  // namespace tapwright
