#include <map>

#include "base/json.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"
#include "device/native/platforms.hpp"

namespace tapwright::native {
namespace {

Role role_of(const std::string& type) {
  static const std::map<std::string, Role> roles{{"text", Role::text},
                                                 {"span", Role::text},
                                                 {"statictext", Role::text},
                                                 {"heading", Role::heading},
                                                 {"button", Role::button},
                                                 {"link", Role::link},
                                                 {"textinput", Role::field},
                                                 {"textarea", Role::field},
                                                 {"searchfield", Role::field},
                                                 {"textfield", Role::field},
                                                 {"richeditor", Role::field},
                                                 {"checkbox", Role::checkbox},
                                                 {"radio", Role::radio},
                                                 {"toggle", Role::toggle},
                                                 {"switch", Role::toggle},
                                                 {"select", Role::select},
                                                 {"slider", Role::slider},
                                                 {"menuitem", Role::option},
                                                 {"option", Role::option},
                                                 {"image", Role::image},
                                                 {"symbolglyph", Role::icon},
                                                 {"list", Role::list},
                                                 {"grid", Role::list},
                                                 {"waterflow", Role::list},
                                                 {"listitem", Role::row},
                                                 {"griditem", Role::row},
                                                 {"flowitem", Role::row},
                                                 {"dialog", Role::dialog},
                                                 {"alertdialog", Role::dialog},
                                                 {"sheetpage", Role::dialog},
                                                 {"menu", Role::dialog},
                                                 {"tabbar", Role::navigation},
                                                 {"titlebar", Role::banner},
                                                 {"web", Role::canvas},
                                                 {"xcomponent", Role::canvas},
                                                 {"canvas", Role::canvas},
                                                 {"loadingprogress", Role::progress},
                                                 {"progress", Role::progress}};
  const auto found = roles.find(fold(type));
  return found != roles.end() ? found->second : Role::group;
}

Result<View> read_view(const Json& json, int depth) {
  if (depth > deepest_nesting) return nested_too_deeply();
  const Json& attributes = member(json, "attributes");
  const auto text = [&](std::string_view name) { return string_at(attributes, name); };
  const auto flag = [&](std::string_view name) { return text(name) == "true"; };
  View view{.type = text("type")};
  Node& node = view.node;
  node = {.role = role_of(view.type),
          .box = box_in(text("bounds")),
          .text = trim(text("text")),
          .name = trim(text("description")),
          .keywords = text("id").empty() ? text("key") : text("id"),
          .enabled = text("enabled") != "false",
          .selected = flag("selected"),
          .focused = flag("focused"),
          .clickable = flag("clickable")};
  node.item = node.role == Role::row;
  if (is_tickable(node.role)) node.checked = flag("checked");
  if (node.role == Role::field) {
    node.text.clear();
    node.value = text("text");
    node.hint = text("hint");
    // Nothing marks a password field but the stars that it gives for its text.
    node.password = !node.value.empty() && replace_all(replace_all(node.value, "*", ""), "•", "").empty();
  }
  if (flag("scrollable")) view.scrolls = view.type == "Swiper" ? View::Scrolls::sideways : View::Scrolls::vertically;
  for (const Json& inner : member(json, "children")) {
    if (string_at(member(inner, "attributes"), "visible") == "false") continue;
    TW_LET(child, read_view(inner, depth + 1));
    view.children.push_back(std::move(child));
  }
  return view;
}

/// The keyboard's window may fill the screen, so its keys tell where it is.
Box keys_of(const View& view) {
  Box keys = view.children.empty() && (view.node.clickable || !view.node.text.empty()) ? view.node.box : Box();
  for (const View& child : view.children) keys = hull(keys, keys_of(child));
  return keys;
}

}  // namespace

Result<Views> harmony_views(const Json& root) {
  Views views;
  View screen{.node = {.box = box_in(string_at(member(root, "attributes"), "bounds"))}};
  for (const Json& json : member(root, "children")) {
    TW_LET(window, read_view(json, 0));
    const std::string bundle = string_at(member(json, "attributes"), "bundleName");
    const Box keys = bundle.contains("inputmethod") || bundle.contains("keyboard") ? keys_of(window) : Box();
    if (!keys.empty()) {
      views.keyboard = {window.node.box.left, keys.top, window.node.box.right, window.node.box.bottom};
    } else if (window.node.box.height() * 12 > screen.node.box.height()) {  // not a system bar
      screen.children.push_back(std::move(window));
    }
  }
  if (!screen.children.empty()) views.windows.push_back(std::move(screen));
  return views;
}

}  // namespace tapwright::native
