#include <algorithm>

#include <gtest/gtest.h>

#include "device/open.hpp"
#include "device/web/traffic.hpp"
#include "device/web/tree_json.hpp"
#include "device/web/viewport.hpp"
#include "rigs/site.hpp"

namespace tapwright::web {
namespace {

using namespace std::chrono_literals;

TEST(Viewport, ReadsNamesAndSizes) {
  EXPECT_EQ(parse_viewport("phone").value(), (Viewport{{390, 844}, 2, true}));
  EXPECT_EQ(parse_viewport("360×800@1.5").value(), (Viewport{{360, 800}, 1.5, true}));
  EXPECT_EQ(parse_viewport("1920x1080").value(), (Viewport{{1920, 1080}, 1, false}));
  for (const char* bad : {"", "tablet", "390x", "0x0", "390x844@0", "9000x9000"}) {
    EXPECT_FALSE(parse_viewport(bad)) << bad;
  }
}

TEST(Traffic, WaitsForDataButNotForPollingOrPictures) {
  Traffic traffic;
  const Instant start(100s);
  traffic.started("picture", "http://app/a.png", "Image", start);
  EXPECT_FALSE(traffic.is_loading(start));
  for (int poll = 1; poll <= 4; ++poll) {
    traffic.started("poll", "http://app/news?since=" + std::to_string(poll), "Fetch", start);
    EXPECT_EQ(traffic.is_loading(start), poll <= 3);
    traffic.finished("poll");
  }
  EXPECT_EQ(traffic.messages_sent(), 5U);
}

TEST(Traffic, ASlowAnswerToTheLastInputIsWaitedForAndAnOldLongPollIsNot) {
  Traffic traffic;
  traffic.note_input(Instant(100s));
  traffic.started("slow", "http://app/save", "XHR", Instant(101s));
  EXPECT_TRUE(traffic.is_loading(Instant(160s)));
  traffic.note_input(Instant(160s));
  EXPECT_FALSE(traffic.is_loading(Instant(160s)));
}

TEST(TreeJson, ParentsThatPointForwardsAreDropped) {
  const Tree tree =
      parse_tree(R"([{"parent": 1, "box": "x"}, {"parent": 0, "scroller": 1, "role": "switch"}])").value();
  EXPECT_EQ(tree.nodes[0].parent, no_node);
  EXPECT_EQ(tree.nodes[1].scroller, no_node);
  EXPECT_EQ(tree.nodes[1].role, Role::toggle);
  EXPECT_FALSE(parse_tree("{"));
}

TEST(WebDevice, ReadsRolesLabelsAndStatesButNeverAPassword) {
  const rigs::Site site({{"/", R"(<h1>Sign in</h1><label>Password <input type=password value=hunter2></label>
    <button disabled aria-label=Close>×</button><p style="margin-top: 2000px">Below</p>)"}});
  SystemClock clock;
  const auto device = open_device({.address = site.url()}, clock).value();
  while (device->activity().value().loading) clock.sleep(10ms);
  const Tree tree = device->read_tree().value();
  const auto with_role = [&](Role role) { return *std::ranges::find(tree.nodes, role, &Node::role); };
  ASSERT_TRUE(std::ranges::contains(tree.nodes, Role::heading, &Node::role));
  EXPECT_EQ(with_role(Role::field).label, "Password");
  EXPECT_EQ(with_role(Role::field).value, "•••••••");
  EXPECT_EQ(with_role(Role::button).name, "Close");
  EXPECT_FALSE(with_role(Role::button).enabled);
  EXPECT_EQ(tree.nodes.back().exposure, Exposure::scrolled_away);
  EXPECT_GT(tree.nodes.front().room.down, 2000);
  EXPECT_EQ(device->capture().value().size(), (Size{780, 1688}));
}

}  // namespace
}  // namespace tapwright::web
