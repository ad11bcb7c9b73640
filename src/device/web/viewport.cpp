#include "device/web/viewport.hpp"

#include <regex>
#include <string>

#include "base/text.hpp"

namespace tapwright::web {

Result<Viewport> parse_viewport(std::string_view text) {
  const std::string folded = replace_all(replace_all(fold(text), "×", "x"), " ", "");
  if (folded == "phone") return Viewport{{390, 844}, 2, true};
  if (folded == "desktop") return Viewport{{1280, 800}, 1, false};
  std::smatch parts;
  if (folded.size() > 20 ||
      !std::regex_match(folded, parts, std::regex(R"((\d{1,5})[x*](\d{1,5})(?:@(\d(?:\.\d+)?)x?)?)"))) {
    return error(ErrorKind::input, "{} is not a viewport; use phone, desktop or a size such as 360x800@3",
                 in_quotes(text));
  }
  const Size size{std::stoi(parts[1]), std::stoi(parts[2])};
  const double scale = parts[3].matched ? std::stod(parts[3]) : 1;
  if (std::min(size.width, size.height) < 100 || std::max(size.width, size.height) * scale > 8192 || scale < 0.5) {
    return error(ErrorKind::input,
                 "the viewport {} is out of range: sides run from 100 to 8192 pixels, and the scale from 0.5",
                 in_quotes(text));
  }
  return Viewport{size, scale, size.width < 1024};
}

}  // namespace tapwright::web
