#include <algorithm>

#include "base/scan.hpp"
#include "base/text.hpp"
#include "device/native/platforms.hpp"

namespace tapwright::native {
namespace {

/// By how a class's name ends, since apps and libraries prefix their own. The first that fits counts.
constexpr std::array<std::pair<std::string_view, Role>, 29> roles{{
    {"EditText", Role::field},
    {"AutoCompleteTextView", Role::field},
    {"AutoComplete", Role::field},
    {"CheckBox", Role::checkbox},
    {"RadioButton", Role::radio},
    {"CheckedTextView", Role::option},
    {"Switch", Role::toggle},
    {"SwitchCompat", Role::toggle},
    {"ToggleButton", Role::toggle},
    {"Button", Role::button},
    {"Spinner", Role::select},
    {"SeekBar", Role::slider},
    {"RatingBar", Role::slider},
    {"ProgressBar", Role::progress},
    {"ImageView", Role::image},
    {".Image", Role::image},
    {"TextView", Role::text},
    {"ListView", Role::list},
    {"RecyclerView", Role::list},
    {"GridView", Role::list},
    {"TableRow", Role::row},
    {"CardView", Role::card},
    {"Dialog", Role::dialog},
    {"TabWidget", Role::navigation},
    {"$Tab", Role::tab},
    {"WebView", Role::canvas},
    {"SurfaceView", Role::canvas},
    {"TextureView", Role::canvas},
    {"MenuItem", Role::option},
}};

Role role_of(std::string_view type, std::string_view id) {
  if (id == "parentPanel" || id == "design_bottom_sheet") return Role::dialog;
  const auto found = std::ranges::find_if(roles, [&](const auto& entry) { return type.ends_with(entry.first); });
  return found != roles.end() ? found->second : Role::group;
}

View::Scrolls scrolling_of(const View& view) {
  if (view.node.role == Role::select || view.node.role == Role::field) return View::Scrolls::no;
  const auto& children = view.children;
  const bool side_by_side = children.size() > 1 && children.back().node.box.top == children.front().node.box.top &&
                            children.back().node.box.left >= children.front().node.box.right - 2;
  const bool sideways = view.type.contains("Horizontal") || view.type.contains("Pager") || side_by_side;
  return sideways ? View::Scrolls::sideways : View::Scrolls::vertically;
}

/// An empty field gives its hint as its text. Only newer releases say which it is.
void read_field(pugi::xml_node xml, Node& field) {
  field.value = std::exchange(field.text, "");
  const bool tells = !xml.attribute("hint").empty() || !xml.attribute("showing-hint").empty();
  field.hint = xml.attribute("hint").value();
  const bool masked = field.password && letters_and_digits(field.value).size() <= 1;
  if (xml.attribute("showing-hint").as_bool(field.value == field.hint) || (field.password && !masked && !tells)) {
    field.hint = std::exchange(field.value, "");
  } else if (!tells && !masked) {
    field.value_may_be_hint = true;
  }
}

Result<View> read_view(pugi::xml_node xml, int depth, bool in_toolbar) {
  if (depth > deepest_nesting) return nested_too_deeply();
  const auto flag = [&](const char* name) { return xml.attribute(name).as_bool(); };
  const std::string_view resource = xml.attribute("resource-id").value();
  const std::string id(resource.substr(resource.rfind('/') + 1));
  View view{.type = xml.attribute("class").as_string(xml.name())};
  Node& node = view.node;
  node = {.role = role_of(view.type, id),
          .box = box_in(xml.attribute("bounds").value()),
          .text = trim(xml.attribute("text").value()),
          .name = trim(xml.attribute("content-desc").value()),
          .keywords = id,
          .enabled = xml.attribute("enabled").as_bool(true),
          .selected = flag("selected"),
          .focused = flag("focused"),
          .password = flag("password"),
          .clickable = flag("clickable"),
          .item = view.type.ends_with("TableRow")};
  if (flag("checkable") || is_tickable(node.role)) node.checked = flag("checked");
  if (node.role == Role::field) {
    node.text = xml.attribute("text").value();
    read_field(xml, node);
  }
  const bool is_title = flag("heading") || id == "alertTitle" || (in_toolbar && !node.clickable);
  if (is_title && !node.text.empty() && !is_control(node.role)) node.role = Role::heading;

  const bool toolbar = view.type.ends_with("Toolbar") || id == "toolbar" || id == "action_bar";
  for (const pugi::xml_node inner : xml.children()) {
    if (inner.type() != pugi::node_element || !inner.attribute("displayed").as_bool(true)) continue;
    TW_LET(child, read_view(inner, depth + 1, toolbar));
    view.children.push_back(std::move(child));
  }
  if (flag("scrollable")) view.scrolls = scrolling_of(view);
  return view;
}

}  // namespace

Result<Views> android_views(pugi::xml_node hierarchy) {
  Views views;
  for (const pugi::xml_node xml : hierarchy.children()) {
    TW_LET(window, read_view(xml, 0, false));
    // Appium lists a toast for a while after it has gone, with no place. Toasts are read from the pixels.
    if (!window.node.box.empty() && !window.type.ends_with("Toast")) views.windows.push_back(std::move(window));
  }
  return views;
}

}  // namespace tapwright::native
