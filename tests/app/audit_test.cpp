#include <gmock/gmock.h>

#include "app/program.hpp"
#include "base/image.hpp"
#include "base/json.hpp"
#include "base/scan.hpp"
#include "rigs/model_server.hpp"
#include "rigs/phone/test_phone.hpp"
#include "rigs/servers.hpp"
#include "rigs/site.hpp"

namespace tapwright {
namespace {

using namespace rigs;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

class Auditing : public ProgramTest {
 protected:
  Json audit(const std::string& device, const std::vector<std::string>& more = {},
             const std::map<std::string, std::string>& environment = {}) {
    std::vector<std::string> arguments{"audit", "--on", device, "--json"};
    arguments.append_range(more);
    finished = run(arguments, environment);
    return parse_json(finished.out);
  }

  static std::vector<std::string> findings_in(const Json& result) {
    std::vector<std::string> all;
    for (const Json& one : member(result, "findings"))
      all.push_back(string_at(one, "kind") + " " + string_at(one, "label"));
    return all;
  }

  static std::string outcome_of(const Json& result, const std::string& label) {
    for (const Json& one : member(result, "controls")) {
      if (string_at(one, "label") == label) return string_at(one, "outcome");
    }
    return "not listed";
  }

  Finished finished;
};

/// The same shop, with or without its faults.
Site::Pages shop(bool is_faulty) {
  return {{"/", std::format("<script>const faulty = {}</script>", is_faulty) + R"html(
      <style>a, label { display: block; padding: 8px } button:hover { background: gold }</style>
      <h1>Shop</h1><p id=clock>Time 0</p><script>setInterval(() => clock.textContent = 'Time ' + Date.now(), 300)</script>
      <a href=/orders>Orders</a><a href=/ onclick="location = faulty ? '/orders' : '/coupons'; return false">Coupons</a>
      <button onclick="setTimeout(() => out.textContent = 'Stock is low', 1500)">Check stock</button>
      <button disabled>Closed</button><button onclick="tell('paid')">Pay now</button><a href="tel:5550100">Our number</a>
      <label><input type=checkbox onclick="if (faulty) news.checked = !news.checked">Gift wrap</label>
      <label><input type=checkbox id=news>Newsletter</label>
      <button onclick="out.textContent = 'Hello, ' + (faulty ? undefined : 'guest')">Greet</button><p id=out></p>
      <div style="height: 1200px"></div>
      <button onclick="if (!faulty) this.after('Subscribed')">Remind me</button>)html"},
          {"/orders", "<h1>Orders</h1><p>None yet</p>"},
          {"/coupons", "<h1>Coupons</h1><p>None left</p>"}};
}

TEST_F(Auditing, FindsEachFaultOnceWithACaseThatFailsOnlyWhileItIsThere) {
  const Site faulty(shop(true));
  const Json result = audit(faulty.url());
  EXPECT_EQ(finished.status, 1) << finished.err;
  EXPECT_THAT(findings_in(result), UnorderedElementsAre("wrong_destination Coupons", "wrong_state Gift wrap",
                                                        "wrong_data Greet", "no_response Remind me"))
      << finished.err;
  EXPECT_EQ(outcome_of(result, "Orders"), "fine");
  EXPECT_NE(outcome_of(result, "Check stock"), "faulty");
  for (const char* label : {"Closed", "Pay now", "Our number"})
    EXPECT_EQ(outcome_of(result, label), "skipped") << label;
  EXPECT_EQ(faulty.told(), "");

  const std::string cases = Path(string_at(result["findings"][0], "case")).parent_path();
  const Finished broken = run({"run", cases, "--on", faulty.url(), "--json", "--no-script"});
  EXPECT_EQ(std::ranges::count(broken.out, '\n'), 4);
  for (const std::string_view line : lines_of(broken.out)) {
    if (!line.empty()) {
      EXPECT_EQ(string_at(parse_json(line), "verdict"), "fail") << line;
    }
  }
  const Site mended(shop(false));
  const Finished passed = run({"run", cases, "--on", mended.url(), "--no-script"});
  EXPECT_EQ(passed.status, 0) << passed.out;
}

TEST_F(Auditing, ABaselineKeepsAcceptedFindingsQuietAndHazardsNeedLeave) {
  const Site site({{"/", R"html(<h1>Cart</h1><button>Dead &lt;b&gt;</button>
                                <button onclick="tell('paid'); this.after('Paid')">Pay now</button>)html"}});
  audit(site.url(), {"--accept"});
  EXPECT_EQ(finished.status, 0) << finished.err;
  const Json result = audit(site.url(), {"--allow", "pay"});
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_EQ(result["accepted"].size(), 1U);
  EXPECT_EQ(site.told(), "paid;");

  const Path report = string_at(result, "report");
  std::filesystem::remove(report);
  EXPECT_EQ(run({"report", report.parent_path()}).status, 0);
  EXPECT_THAT(read_file(report, 16 * megabyte).value(), HasSubstr("Dead &lt;b&gt;"));
  audit(site.url(), {"--allow", "paying"});
  EXPECT_EQ(finished.status, 2);
}

TEST_F(Auditing, WalksOnWithoutRepeatingItselfAndNamesWhereAPriceDiverged) {
  const std::string menu = "<nav><a href=/ onclick=\"tell('home')\">Teas</a></nav>";
  const Site site(
      {{"/", menu + "<h1>Teas</h1><ul><li><a href=/tea>Green tea</a> $12.00<li>Black tea $9.00</ul>"},
       {"/tea", menu + "<h1>Green tea</h1><p>$12.00</p><button onclick=\"location = '/order'\">Order</button>"},
       {"/order", menu + "<h1>Your order</h1><p>Green tea</p><p>$15.00</p>"}});
  const Json result = audit(site.url(), {"--depth", "2"});
  ASSERT_THAT(findings_in(result), UnorderedElementsAre("wrong_data Order")) << finished.err;
  EXPECT_THAT(string_at(result["findings"][0], "seen"), HasSubstr("$15.00"));
  EXPECT_EQ(site.told(), "home;");
  const Finished again =
      run({"run", string_at(result["findings"][0], "case"), "--on", site.url(), "--json", "--timeout", "2s"});
  EXPECT_EQ(integer_at(parse_json(again.out), "stopped_at"), 3) << again.out;
  EXPECT_EQ(again.status, 1);
}

TEST_F(Auditing, ASlowCarouselIsNoResponse) {
  const Site site({{"/", R"html(<h1>Offers</h1><button>Remind me</button><p id=slide style="margin-top: 300px">Tea</p>
      <script>let n = 0; setInterval(() => slide.textContent = ['Tea', 'Rice'][++n % 2], 2000);
      onclick = () => slide.textContent = ['Tea', 'Rice'][++n % 2]</script>)html"}});
  EXPECT_THAT(findings_in(audit(site.url())), UnorderedElementsAre("no_response Remind me")) << finished.err;
}

TEST_F(Auditing, AModelPredictsAndThenJudgesButMustQuoteTheScreen) {
  const Site site(
      {{"/",
        R"html(<h1>Lamp</h1><button onclick="out.textContent = 'Dimmer now'">Brighten</button><p id=out></p>)html"}});
  const ModelServer model({[](const ModelServer::Request& request) {
    const Json prompt = request.prompt();
    if (prompt.contains("control"))
      return completion_of(R"({"function": "brightens", "expected": "it says brighter", "hazard": "none"})");
    return completion_of(to_text({{"quotes", Json::array({prompt.contains("refused") ? "Dimmer now" : "Made up"})},
                                  {"seen", "it got dimmer"},
                                  {"verdict", "wrong_state"}}));
  }});
  const Json result = audit(site.url(), {}, {{"TAPWRIGHT_MODEL_URL", model.url()}, {"TAPWRIGHT_MODEL", "qwen-vl"}});
  ASSERT_THAT(findings_in(result), UnorderedElementsAre("wrong_state Brighten")) << finished.err;
  EXPECT_EQ(string_at(result["findings"][0], "expected"), "it says brighter");
  EXPECT_EQ(integer_at(result, "model_calls"), 5);

  const Json at_once =
      audit(site.url(), {"--one-step"}, {{"TAPWRIGHT_MODEL_URL", model.url()}, {"TAPWRIGHT_MODEL", "qwen-vl"}});
  EXPECT_THAT(findings_in(at_once), UnorderedElementsAre("wrong_state Brighten")) << finished.err;
  EXPECT_EQ(integer_at(at_once, "model_calls"), 4);
  EXPECT_FALSE(model.requests().back().prompt().contains("expected"));
}

TEST_F(Auditing, ARecordedTapThatChangesNothingIsFlagged) {
  write("card.png", Image::black({200, 300}).encode(ImageFormat::png));
  const Finished same = run({"audit", "--before", "card.png", "--after", "card.png", "--tap", "40,40", "--json"});
  EXPECT_EQ(same.status, 1) << same.err;
  EXPECT_EQ(string_at(parse_json(same.out)["findings"][0], "kind"), "no_response");
  const Finished outside = run({"audit", "--before", "card.png", "--after", "card.png", "--tap", "9000,40"});
  EXPECT_EQ(outside.status, 2);
  EXPECT_THAT(outside.err, HasSubstr("outside"));
}

class AuditingAPhone : public Auditing, public testing::WithParamInterface<bool> {};

TEST_P(AuditingAPhone, FindsADeadButtonAndComesBackFromALink) {
  if (!find_program("adb") && !environment_variable("TAPWRIGHT_TEST_ALL")) GTEST_SKIP() << "adb is not installed";
  const std::string style =
      "<style>button { display: block; margin: 30px auto; padding: 12px 30px; border: 0; "
      "border-radius: 6px; background: #1565c0; color: #fff; font-size: 18px }</style>";
  const Site site(
      {{"/", style + R"html(<button onclick="location = '/orders'">Orders</button><button>Remind me</button>)html"},
       {"/orders", "<h1>Orders</h1><p>Nothing was ordered yet</p>"}});
  const AdbHost adb;
  const TestPhone phone(site.url(), {Quirk::ui_automator});
  adb.adb({"connect", phone.serial()});
  const Json result = audit("android", GetParam() ? std::vector<std::string>{"--pixels"} : std::vector<std::string>());
  EXPECT_THAT(findings_in(result), UnorderedElementsAre("no_response Remind me")) << finished.err;
  EXPECT_EQ(outcome_of(result, "Orders"), "fine");
}

INSTANTIATE_TEST_SUITE_P(WithAndWithoutPixelsOnly, AuditingAPhone, testing::Bool());

}  // namespace
}  // namespace tapwright
