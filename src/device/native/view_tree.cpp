#include "device/native/view_tree.hpp"

#include "base/json.hpp"
#include "device/native/platforms.hpp"

namespace tapwright::native {
namespace {

constexpr std::size_t most_views = 50'000;

std::size_t count_of(const std::vector<View>& views) {
  std::size_t count = views.size();
  for (const View& view : views) count += count_of(view.children);
  return count;
}

Result<Views> read_xml(std::string_view text, Size screen, std::optional<double>& scale) {
  // Tools print messages before and after it.
  text = text.substr(0, text.rfind('>') + 1);
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    return error(ErrorKind::input, "is not whole XML: {} at byte {}", parsed.description(), parsed.offset);
  }
  pugi::xml_node root = document.document_element();
  if (std::string_view(root.name()) == "hierarchy") return android_views(root);
  if (std::string_view(root.name()) == "AppiumAUT") root = root.first_child();
  if (!std::string_view(root.name()).starts_with("XCUIElementType")) {
    return error(ErrorKind::input, "is XML, but not from uiautomator, Appium or XCUITest");
  }
  if (const double points = root.attribute("width").as_double(); !scale && points >= 1) scale = screen.width / points;
  return ios_views(root);
}

Result<Views> read_json(std::string_view text) {
  const Json root = parse_json(text.substr(0, text.rfind('}') + 1));
  if (root.is_discarded()) return error(ErrorKind::input, "is not whole JSON");
  if (!root.contains("attributes")) return error(ErrorKind::input, "is JSON, but not a layout from HarmonyOS's uitest");
  return harmony_views(root);
}

}  // namespace

Result<Tree> parse_view_tree(std::string_view text, Size screen, std::optional<double> scale) {
  const std::size_t start = text.find_first_of("<{");
  if (start == std::string_view::npos) return error(ErrorKind::input, "is neither XML nor JSON");
  TW_LET(views, text[start] == '<' ? read_xml(text.substr(start), screen, scale) : read_json(text.substr(start)));
  if (views.windows.empty()) return error(ErrorKind::input, "is empty");
  if (count_of(views.windows) > most_views) return error(ErrorKind::input, "has more than 50,000 nodes");
  return to_tree(std::move(views.windows), views.keyboard, screen, scale.value_or(1));
}

}  // namespace tapwright::native
