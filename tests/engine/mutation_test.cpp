// A true expectation passes, and never does once it is negated or its number, name or row is changed.
#include <random>

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "engine/engine.hpp"
#include "rigs/scripted.hpp"

namespace tapwright::rigs {
namespace {

struct Order {
  std::string name;
  std::string status;
  int price = 0;
  bool ticked = false;
};

/// No two have the same name, status or price, and just one is ticked.
std::vector<Order> random_orders(std::mt19937& random) {
  std::vector<std::string> names{"Green tea", "Oat milk", "绿豆糕", "Rye", "红枣", "Plum jam"};
  std::vector<std::string> statuses{"Paid", "Unpaid", "已发货", "未发货", "Returned", "Lost"};
  std::vector prices{5, 15, 25, 51, 150, 500};
  std::ranges::shuffle(names, random);
  std::ranges::shuffle(statuses, random);
  std::ranges::shuffle(prices, random);
  std::vector<Order> orders(3 + (random() % 3));
  for (std::size_t i = 0; i < orders.size(); ++i) orders[i] = {names[i], statuses[i], prices[i]};
  return orders;
}

Sketch page_of(const std::vector<Order>& orders) {
  Sketch sketch;
  sketch.text("Total", 0, 40);
  sketch.text(std::to_string(orders.size()), 300, 40);
  const int list = sketch.add(Role::list, {0, 100, 400, 700});
  int y = 100;
  for (const Order& order : orders) {
    const int row = sketch.row(y, list);
    sketch[sketch.add(Role::checkbox, {0, y + 10, 20, y + 30}, "", row)].checked = order.ticked;
    sketch.text(order.name, 30, y + 10, row);
    sketch.text(order.status, 180, y + 10, row);
    sketch.text(std::format("¥{}", order.price), 320, y + 10, row);
    y += 40;
  }
  return sketch;
}

bool passes(const Sketch& page, const std::string& step) {
  ManualClock clock;
  ScriptedDevice device;
  device.show = [&] { return page; };
  ScriptedReader reader;
  Secrets secrets;
  Engine engine(device, reader, built_in_phrasebook(), clock, secrets, {.timeout = Duration(1000)});
  return engine.perform(Sentence(step, built_in_phrasebook())).outcome.passed();
}

/// `{a|b}` is how it is affirmed and denied.
constexpr std::array wordings{
    "The NAME row {shows|does not show} STATUS",
    "NAME's status {is|is not} STATUS",
    "The price of NAME {should|should not} be PRICE",
    "{There is|There is no} \"STATUS\" next to NAME",
    "The checkbox to the left of NAME {is|isn't} ticked",
    "{Only|Not only} NAME is ticked",
    "Row PLACE {shows|no longer shows} NAME",
    "The list {has|does not have} exactly COUNT items",
    "Total {is|is not} COUNT",
    "Verify that NAME {is|is not} listed, priced at PRICE",
    "NAME所在行{显示|不显示}STATUS",
    "NAME的状态{是|不是}STATUS",
    "NAME的價格{應為|不應為}PRICE",
    "NAME前面的复选框{已|未}勾选",
    "第PLACE行{是|不是}NAME",
    "NAME{排在|没有排在}第PLACE位",
    "列表里{一共有|没有}COUNT条记录",
    "第PLACE条的状态{为|不为}STATUS，价格是PRICE",
};

using Values = std::map<std::string, std::string>;

std::string worded(std::string wording, const Values& values, bool denied = false) {
  const std::size_t open = wording.find('{');
  const std::size_t length = wording.find('}') - open + 1;
  wording.replace(open, length, split(wording.substr(open + 1, length - 2), '|').at(denied ? 1 : 0));
  for (const auto& [slot, value] : values) wording = replace_all(std::move(wording), slot, value);
  return wording;
}

Values values_of(const std::vector<Order>& orders, std::size_t row, std::size_t count) {
  return {{"NAME", orders[row].name},
          {"STATUS", orders[row].status},
          {"PRICE", std::format("¥{}", orders[row].price)},
          {"PLACE", std::to_string(row + 1)},
          {"COUNT", std::to_string(count)}};
}

TEST(Mutation, NoChangeToAPassingExpectationPasses) {
  std::mt19937 random(17);
  for (int round = 0; round < 6; ++round) {
    std::vector<Order> orders = random_orders(random);
    const std::size_t row = random() % orders.size();
    orders[row].ticked = true;
    const Sketch page = page_of(orders);
    const Values truth = values_of(orders, row, orders.size());
    const Values others =
        values_of(orders, (row + 1 + (random() % (orders.size() - 1))) % orders.size(), orders.size() + 1);
    for (const std::string wording : wordings) {
      EXPECT_TRUE(passes(page, worded(wording, truth))) << worded(wording, truth);
      EXPECT_FALSE(passes(page, worded(wording, truth, true))) << worded(wording, truth, true);
      for (const auto& [slot, other] : others) {
        Values changed = truth;
        changed[slot] = other;
        EXPECT_FALSE(wording.contains(slot) && passes(page, worded(wording, changed))) << worded(wording, changed);
      }
    }
  }
}

}  // namespace
}  // namespace tapwright::rigs
