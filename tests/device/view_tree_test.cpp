#include "device/native/view_tree.hpp"

#include <random>

#include <gmock/gmock.h>

namespace tapwright::native {
namespace {

using testing::HasSubstr;

constexpr Size screen{1080, 2400};

constexpr std::string_view android = R"(<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="0">
<node class="android.widget.FrameLayout" bounds="[0,0][1080,2400]">
 <node class="androidx.recyclerview.widget.RecyclerView" scrollable="true" bounds="[0,100][1080,2400]">
  <node class="android.widget.LinearLayout" bounds="[0,100][1080,300]">
   <node class="android.widget.TextView" text="Tea &amp; 茶" bounds="[0,100][500,300]"/>
   <node class="android.widget.Switch" text="ON" checkable="true" checked="true" bounds="[900,100][1080,300]"/></node>
  <node class="android.widget.EditText" text="Your name" bounds="[0,300][1080,400]"/>
  <node class="android.widget.TextView" text="Under the bar" bounds="[0,2280][500,2380]"/></node>
 <node class="android.widget.LinearLayout" bounds="[0,2250][1080,2400]">
  <node class="android.widget.Button" text="Pay" enabled="false" bounds="[0,2250][1080,2400]"/></node>
</node></hierarchy>UI hierchary dumped to: /dev/tty)";

constexpr std::string_view ios = R"(<AppiumAUT><XCUIElementTypeApplication x="0" y="0" width="360" height="800">
<XCUIElementTypeTextField label="City" value="Search" placeholderValue="Search" x="10" y="100" width="300" height="40"/>
<XCUIElementTypeStaticText value="Hidden" visible="false" x="10" y="200" width="300" height="40"/>
<XCUIElementTypeKeyboard x="0" y="500" width="360" height="300"/></XCUIElementTypeApplication></AppiumAUT>)";

constexpr std::string_view harmony = R"({"attributes": {"bounds": "[0,0][1080,2400]", "clickable": ""}, "children": [
{"attributes": {"bounds": "[0,0][1080,2400]", "type": "root"}, "children": [
 {"attributes": {"bounds": "[0,100][200,200]", "type": "Checkbox", "checked": "false"}},
 {"attributes": {"bounds": "[200,100][800,200]", "type": "Text", "text": "同意"}}]}]})";

template <class Field, class Value>
Node node_with(const Tree& tree, Field field, const Value& value) {
  return tree.nodes.at(static_cast<std::size_t>(std::ranges::find(tree.nodes, value, field) - tree.nodes.begin()));
}

TEST(ViewTree, ReadsAnAndroidDump) {
  const Tree tree = parse_view_tree(android, screen).value();
  EXPECT_EQ(tree.nodes.at(static_cast<std::size_t>(node_with(tree, &Node::text, "Tea & 茶").parent)).role, Role::row);
  EXPECT_EQ(node_with(tree, &Node::role, Role::toggle).checked, true);
  EXPECT_TRUE(node_with(tree, &Node::role, Role::field).value_may_be_hint);
  EXPECT_EQ(node_with(tree, &Node::text, "Under the bar").exposure, Exposure::scrolled_away);
  EXPECT_FALSE(node_with(tree, &Node::text, "Pay").enabled);
}

TEST(ViewTree, TurnsPointsIntoPixels) {
  const Tree tree = parse_view_tree(ios, screen).value();
  const Node field = node_with(tree, &Node::role, Role::field);
  EXPECT_EQ(field.box, (Box{30, 300, 930, 420}));
  EXPECT_EQ(std::tie(field.label, field.hint, field.value), std::tuple("City", "Search", ""));
  EXPECT_EQ(tree.keyboard, (Box{0, 1500, 1080, 2400}));
  EXPECT_FALSE(std::ranges::contains(tree.nodes, "Hidden", &Node::text));
}

TEST(ViewTree, ReadsAHarmonyLayout) {
  const Tree tree = parse_view_tree(harmony, screen).value();
  EXPECT_EQ(node_with(tree, &Node::role, Role::checkbox).checked, false);
  EXPECT_EQ(node_with(tree, &Node::text, "同意").box, (Box{200, 100, 800, 200}));
}

TEST(ViewTree, SaysWhatIsWrongWithABrokenOne) {
  std::string deep = "<hierarchy>";
  for (int i = 0; i < 2000; ++i) deep += i < 1000 ? "<node>" : "</node>";
  for (const auto& [text, cause] : {std::pair(std::string(android.substr(0, 400)), "not whole XML"),
                                    {R"(<hierarchy rotation="0" />)", "is empty"},
                                    {"<html/>", "not from uiautomator"},
                                    {"ERROR", "neither"},
                                    {"{}", "not a layout"},
                                    {deep + "</hierarchy>", "nested"}}) {
    EXPECT_THAT(parse_view_tree(text, screen).error().message, HasSubstr(cause));
  }
}

TEST(ViewTree, ADamagedOneIsRefusedOrSound) {
  std::mt19937 random(1);
  const std::string_view noise = "0123456789-[],\"<>/ x";
  int read = 0;
  for (std::size_t round = 0; round < 3000; ++round) {
    std::string text(std::array{android, ios, harmony}.at(round % 3));
    text.replace(random() % text.size(), random() % 3, random() % 8, noise[random() % noise.size()]);
    const Tree tree = parse_view_tree(text, screen).value_or(Tree());
    read += tree.nodes.empty() ? 0 : 1;
    for (int i = 0; const Node& node : tree.nodes) {
      ASSERT_LT(std::max(node.parent, node.scroller), i++) << text;
      ASSERT_EQ(intersection(node.seen, Box::of(screen)), node.seen) << text;
    }
  }
  EXPECT_GT(read, 500);
}

}  // namespace
}  // namespace tapwright::native
