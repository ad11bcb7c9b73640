#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "device/native/platforms.hpp"

namespace tapwright::native {
namespace {

Role role_of(std::string_view type) {
  static const std::map<std::string_view, Role> roles{{"StaticText", Role::text},
                                                      {"Button", Role::button},
                                                      {"Link", Role::link},
                                                      {"TextField", Role::field},
                                                      {"SecureTextField", Role::field},
                                                      {"SearchField", Role::field},
                                                      {"TextView", Role::field},
                                                      {"Switch", Role::toggle},
                                                      {"Toggle", Role::toggle},
                                                      {"CheckBox", Role::checkbox},
                                                      {"RadioButton", Role::radio},
                                                      {"Slider", Role::slider},
                                                      {"PickerWheel", Role::select},
                                                      {"PopUpButton", Role::select},
                                                      {"MenuItem", Role::option},
                                                      {"Tab", Role::tab},
                                                      {"Image", Role::image},
                                                      {"Icon", Role::icon},
                                                      {"Cell", Role::row},
                                                      {"Table", Role::list},
                                                      {"CollectionView", Role::list},
                                                      {"Alert", Role::dialog},
                                                      {"Sheet", Role::dialog},
                                                      {"Dialog", Role::dialog},
                                                      {"TabBar", Role::navigation},
                                                      {"NavigationBar", Role::banner},
                                                      {"WebView", Role::canvas},
                                                      {"Map", Role::canvas},
                                                      {"ActivityIndicator", Role::progress},
                                                      {"ProgressIndicator", Role::progress}};
  const auto found = roles.find(type);
  return found != roles.end() ? found->second : Role::group;
}

Box box_of(pugi::xml_node xml) {
  const auto number = [&](const char* name) { return std::clamp(xml.attribute(name).as_int(), -100'000, 100'000); };
  return {number("x"), number("y"), number("x") + number("width"), number("y") + number("height")};
}

/// A label is what a screen reader says, which for most things is not drawn.
void read_words(pugi::xml_node xml, Node& node) {
  const std::string label = trim(xml.attribute("label").value());
  const std::string value = xml.attribute("value").value();
  if (node.role == Role::text) {
    node.text = value.empty() ? label : trim(value);
  } else if (is_tickable(node.role)) {
    node.label = label;
    node.checked = value == "1";
  } else if (is_input(node.role)) {
    node.label = label;
    node.hint = xml.attribute("placeholderValue").value();
    node.value = value == node.hint ? "" : value;
    if (node.password && !letters_and_digits(value).empty()) node.hint = std::exchange(node.value, "");
    node.value_may_be_hint = node.role == Role::field && !node.password && xml.attribute("placeholderValue").empty();
  } else {
    node.name = label;
    node.selected = node.selected || (node.role == Role::button && value == "1");
  }
  if (const std::string identifier = xml.attribute("name").value(); identifier != label) node.keywords = identifier;
}

Status read_into(std::vector<View>& siblings, pugi::xml_node xml, int depth, Box& keyboard, bool in_title_bar) {
  if (depth > deepest_nesting) return nested_too_deeply();
  View view{.type = replace_all(xml.name(), "XCUIElementType", "")};
  const bool visible = xml.attribute("visible").as_bool(true);
  if (view.type == "Keyboard" && visible) keyboard = box_of(xml);
  if (view.type == "Keyboard" || view.type == "StatusBar") return {};
  Node& node = view.node;
  node = {.role = role_of(view.type),
          .box = box_of(xml),
          .enabled = xml.attribute("enabled").as_bool(true),
          .selected = xml.attribute("selected").as_bool() ||
                      std::string_view(xml.attribute("traits").value()).contains("Selected"),
          .password = view.type == "SecureTextField",
          .clickable = view.type == "Cell",
          .item = view.type == "Cell"};
  read_words(xml, node);
  if (in_title_bar && node.role == Role::text) node.role = Role::heading;
  if (node.role == Role::list || view.type == "ScrollView") view.scrolls = View::Scrolls::vertically;
  // A container can be called invisible while what it holds is not.
  for (const pugi::xml_node inner : xml.children()) {
    TW_TRY(read_into(visible ? view.children : siblings, inner, depth + 1, keyboard, node.role == Role::banner));
  }
  if (visible) siblings.push_back(std::move(view));
  return {};
}

}  // namespace

Result<Views> ios_views(pugi::xml_node application) {
  Views views;
  TW_TRY(read_into(views.windows, application, 0, views.keyboard, false));
  return views;
}

}  // namespace tapwright::native
