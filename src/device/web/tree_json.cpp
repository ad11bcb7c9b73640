#include "device/web/tree_json.hpp"

#include "base/json.hpp"

namespace tapwright::web {
namespace {

int coordinate(const Json& number) { return static_cast<int>(std::clamp(number.get<double>(), -1e9, 1e9)); }

Demands parse_demands(const Json& json) {
  return {string_at(json, "type"),     string_at(json, "purpose"), string_at(json, "pattern"),
          string_at(json, "least"),    string_at(json, "most"),    integer_at(json, "shortest"),
          integer_at(json, "longest"), flag_at(json, "required"),  flag_at(json, "refused"),
          string_at(json, "complaint")};
}

Node parse_node(const Json& json, int index) {
  // The page can tamper with its script, so nothing in the answer is trusted to be in range.
  const auto earlier_node = [&](std::string_view key) {
    const int other = integer_at(json, key, no_node);
    return other >= 0 && other < index ? other : no_node;
  };
  const Box room = box_at(json, "room");
  Node node{.role = from_name<Role>(string_at(json, "role")).value_or(Role::group),
            .parent = earlier_node("parent"),
            .scroller = earlier_node("scroller"),
            .box = box_at(json, "box"),
            .seen = box_at(json, "seen"),
            .exposure = from_name<Exposure>(string_at(json, "exposure")).value_or(Exposure::covered),
            .room = {room.left, room.top, room.right, room.bottom},
            .text = string_at(json, "text"),
            .name = string_at(json, "name"),
            .label = string_at(json, "label"),
            .hint = string_at(json, "hint"),
            .value = string_at(json, "value"),
            .keywords = string_at(json, "keywords"),
            .address = string_at(json, "address"),
            .enabled = !flag_at(json, "disabled"),
            .selected = flag_at(json, "selected"),
            .focused = flag_at(json, "focused"),
            .password = flag_at(json, "password"),
            .read_only = flag_at(json, "readOnly"),
            .clickable = flag_at(json, "clickable"),
            .item = flag_at(json, "item"),
            .header = flag_at(json, "header"),
            .floating = flag_at(json, "floating"),
            .notice = flag_at(json, "notice"),
            .moving = flag_at(json, "moving"),
            .blocked = flag_at(json, "blocked"),
            .struck = flag_at(json, "struck"),
            .faint = flag_at(json, "faint"),
            .joined = flag_at(json, "joined")};
  for (const Json& choice : member(json, "choices")) {
    if (choice.is_string()) node.choices.push_back(choice.get<std::string>());
  }
  if (json.contains("demands")) node.demands = parse_demands(member(json, "demands"));
  if (member(json, "checked").is_boolean()) node.checked = flag_at(json, "checked");
  if (member(json, "expanded").is_boolean()) node.expanded = flag_at(json, "expanded");
  if (const Json& tap = member(json, "tap");
      tap.is_array() && tap.size() == 2 && tap[0].is_number() && tap[1].is_number()) {
    node.tap = Point{coordinate(tap[0]), coordinate(tap[1])};
  }
  return node;
}

}  // namespace

Result<Tree> parse_tree(std::string_view json) {
  const Json nodes = parse_json(json);
  if (!nodes.is_array()) return error(ErrorKind::device, "the page's tree could not be read");
  Tree tree{.whole_page = true};
  tree.nodes.reserve(nodes.size());
  for (const Json& node : nodes) tree.nodes.push_back(parse_node(node, static_cast<int>(tree.nodes.size())));
  return tree;
}

}  // namespace tapwright::web
