#include <map>
#include <sstream>

#include <pugixml.hpp>

#include "base/json.hpp"
#include "base/text.hpp"
#include "rigs/phone/handset.hpp"

namespace tapwright::rigs {
namespace {

struct Names {
  const char* android = "android.widget.LinearLayout";
  const char* ios = "Other";
  const char* harmony = "Column";
};

Names names_of(const Widget& widget) {
  static const std::map<Role, Names> names{
      {Role::text, {"android.widget.TextView", "StaticText", "Text"}},
      {Role::button, {"android.widget.Button", "Button", "Button"}},
      {Role::field, {"android.widget.EditText", "TextField", "TextInput"}},
      {Role::checkbox, {"android.widget.CheckBox", "Switch", "Checkbox"}},
      {Role::radio, {"android.widget.RadioButton", "Switch", "Radio"}},
      {Role::toggle, {"android.widget.Switch", "Switch", "Toggle"}},
      {Role::select, {"android.widget.Spinner", "Button", "Select"}},
      {Role::slider, {"android.widget.SeekBar", "Slider", "Slider"}},
      {Role::icon, {"android.widget.ImageView", "Image", "Image"}},
      {Role::image, {"android.widget.ImageView", "Image", "Image"}},
      {Role::canvas, {"android.webkit.WebView", "WebView", "Web"}},
      {Role::progress, {"android.widget.ProgressBar", "ActivityIndicator", "LoadingProgress"}},
      {Role::list, {"android.widget.ListView", "Table", "List"}},
      {Role::table, {"android.widget.GridView", "Table", "Grid"}},
      {Role::card, {"androidx.cardview.widget.CardView", "Other", "Column"}},
      {Role::dialog, {"android.widget.FrameLayout", "Alert", "Dialog"}}};
  const Node& node = widget.node;
  if (const auto known = names.find(node.role); known != names.end()) return known->second;
  if (!node.text.empty()) return names.at(Role::text);
  if (node.room.any())
    return {node.room.up + node.room.down > 0 ? "android.widget.ScrollView" : "android.widget.HorizontalScrollView",
            "ScrollView", "Scroll"};
  return node.item ? Names{.ios = "Cell", .harmony = "ListItem"} : Names();
}

std::string bounds(Box box) { return std::format("[{},{}][{},{}]", box.left, box.top, box.right, box.bottom); }

std::string as_text(const pugi::xml_document& document, const std::string& declaration) {
  std::ostringstream out;
  document.save(out, "", pugi::format_raw | pugi::format_no_declaration);
  return declaration + out.str();
}

void add_android(pugi::xml_node parent, const Widget& widget, AndroidXml shape, double scale) {
  const Node& node = widget.node;
  const char* type = names_of(widget).android;
  pugi::xml_node xml = parent.append_child(shape == AndroidXml::appium ? type : "node");
  const auto set = [&](const char* name, const auto& value) {
    xml.append_attribute(name) = std::format("{}", value).c_str();
  };
  const bool old = shape == AndroidXml::old_dump;
  const std::string held = node.value.empty() ? node.hint : node.value;
  set("text", node.role != Role::field ? node.text : node.password && old ? "" : held);
  set("resource-id", "");
  set("class", type);
  set("package", app_id);
  set("content-desc", node.name);
  set("checkable", node.checked.has_value());
  set("checked", node.checked.value_or(false));
  set("clickable", node.clickable || is_control(node.role));
  set("enabled", node.enabled);
  set("focused", node.focused);
  set("scrollable", node.room.any());
  set("password", node.password);
  set("selected", node.selected);
  set("bounds", bounds(scaled(node.box, scale)));
  if (!old) set("hint", node.hint);
  if (node.role == Role::select && widget.children.empty()) {
    add_android(xml, {{.role = Role::text, .box = node.box, .text = node.value}}, shape, scale);
  }
  for (const Widget& child : widget.children) add_android(xml, child, shape, scale);
}

pugi::xml_node add_ios_element(pugi::xml_node parent, const std::string& type, Box pixels) {
  pugi::xml_node xml = parent.append_child(("XCUIElementType" + type).c_str());
  const Box box = scaled(pixels, 0.5);
  xml.append_attribute("type") = xml.name();
  xml.append_attribute("visible") = true;
  for (const auto& [name, value] :
       {std::pair("x", box.left), {"y", box.top}, {"width", box.width()}, {"height", box.height()}}) {
    xml.append_attribute(name) = value;
  }
  return xml;
}

void add_ios(pugi::xml_node parent, const Widget& widget) {
  const Node& node = widget.node;
  pugi::xml_node xml = add_ios_element(parent, node.password ? "SecureTextField" : names_of(widget).ios, node.box);
  const std::string label = node.role == Role::select ? node.value : !node.name.empty() ? node.name : node.text;
  const std::string value = node.checked         ? std::to_string(static_cast<int>(*node.checked))
                            : node.value.empty() ? node.hint
                                                 : node.value;
  xml.append_attribute("name") = label.c_str();
  xml.append_attribute("label") = label.c_str();
  xml.append_attribute("enabled") = node.enabled;
  if (!value.empty()) xml.append_attribute("value") = value.c_str();
  if (node.role == Role::field) xml.append_attribute("placeholderValue") = node.hint.c_str();
  for (const Widget& child : widget.children) add_ios(xml, child);
}

Json to_harmony(const Widget& widget) {
  const Node& node = widget.node;
  const auto word = [](bool flag) { return flag ? "true" : "false"; };
  Json json{{"attributes",
             {{"type", names_of(widget).harmony},
              {"bounds", bounds(node.box)},
              {"text", is_input(node.role) ? node.value : node.text},
              {"hint", node.hint},
              {"description", node.name},
              {"clickable", word(node.clickable)},
              {"enabled", word(node.enabled)},
              {"checked", word(node.checked == true)},
              {"focused", word(node.focused)},
              {"scrollable", word(node.room.any())}}},
            {"children", Json::array()}};
  for (const Widget& child : widget.children) json["children"].push_back(to_harmony(child));
  return json;
}

}  // namespace

std::string android_xml(const Widget& window, AndroidXml shape, double scale) {
  pugi::xml_document document;
  pugi::xml_node hierarchy = document.append_child("hierarchy");
  hierarchy.append_attribute("rotation") = 0;
  add_android(hierarchy, window, shape, scale);
  return as_text(document, "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>");
}

std::string ios_xml(const Widget& window, Size screen, Box keyboard) {
  pugi::xml_document document;
  const pugi::xml_node application = add_ios_element(document, "Application", Box::of(screen));
  add_ios(add_ios_element(application, "Window", Box::of(screen)), window);
  if (!keyboard.empty()) add_ios_element(add_ios_element(application, "Window", Box::of(screen)), "Keyboard", keyboard);
  return as_text(document, R"(<?xml version="1.0" encoding="UTF-8"?>)");
}

std::string harmony_json(const Widget& window, Size screen, Box keyboard) {
  Json root{{"attributes", {{"bounds", bounds(Box::of(screen))}, {"clickable", ""}}},
            {"children", Json::array({to_harmony(window)})}};
  root["children"][0]["attributes"]["bundleName"] = app_id;
  if (!keyboard.empty()) {
    Json keys = to_harmony({{.box = Box::of(screen)}, {{{.role = Role::button, .box = keyboard, .clickable = true}}}});
    keys["attributes"]["bundleName"] = "com.example.inputmethod";
    root["children"].push_back(std::move(keys));
  }
  return to_text(root);
}

}  // namespace tapwright::rigs
