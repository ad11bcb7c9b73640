#include <gmock/gmock.h>

#include "app/program.hpp"
#include "base/json.hpp"
#include "rigs/phone/test_phone.hpp"
#include "rigs/servers.hpp"
#include "rigs/site.hpp"

namespace tapwright {
namespace {

using namespace rigs;
using testing::HasSubstr;
using testing::Not;
using testing::UnorderedElementsAre;

/// A form that puts each of `wrong`'s messages under its field when it is sent, and otherwise tells what it was given.
std::string form(const std::string& body, const std::string& wrong = "{}") {
  return R"html(<style>label, p { display: block; margin: 8px 0 2px } p { color: #c00 } body { padding: 16px }
      input:not([type=checkbox], [type=radio]), select, textarea { display: block; width: 90%; padding: 8px; font-size: 16px; border: 1px solid #777 }
      button { margin-top: 16px; padding: 10px 30px; background: #1565c0; color: #fff; border: 0; font-size: 16px }</style>
      <form novalidate>)html" +
         body + R"html(</form><script>
      document.forms[0].onsubmit = (event) => {
        event.preventDefault();
        document.querySelectorAll('p').forEach((p) => p.remove());
        const v = Object.fromEntries(new FormData(event.target));
        const wrong = Object.entries()html" +
         wrong + R"html().filter(([, message]) => message);
        for (const [name, message] of wrong)
          document.getElementsByName(name)[0].insertAdjacentHTML('afterend', `<p>${message}</p>`);
        if (!wrong.length) tell('sent ' + Object.values(v).join(' ')), document.body.innerHTML = '<h1>Thank you</h1>';
      }</script>)html";
}

class Filling : public ProgramTest {
 protected:
  Json fill(const std::string& device, const std::vector<std::string>& more = {}) {
    std::vector<std::string> arguments{"fill", "--on", device, "--json", "--seed", "1"};
    arguments.append_range(more);
    finished = run(arguments);
    return parse_json(finished.out);
  }

  static std::string of_field(const Json& result, const std::string& label, const std::string& key) {
    for (const Json& field : member(result, "fields")) {
      if (string_at(field, "label") == label) return string_at(field, key);
    }
    return "not listed";
  }

  Finished finished;
};

TEST_F(Filling, EntersValuesThatAgreeAndSendsThemOnlyWhenAsked) {
  const Site site(
      {{"/",
        form(
            R"html(<h1>Book a room</h1><label>Guest name<input name=a></label><label>Email<input name=b></label>
      <label>Check-in<input name=c type=date></label><label>Check-out<input name=d type=date></label>
      <label>Password<input name=e type=password></label><label>Password again<input name=f type=password></label>
      <label>Room<select name=g onchange="more.hidden = false"><option value="">Choose one<option>Twin<option>Suite</select></label>
      <label id=more hidden>Mobile number<input name=h></label>
      <div>Breakfast</div><label><input type=radio name=i>Early</label><label><input type=radio name=i>Late</label>
      <label><input type=checkbox name=j>Send me offers</label><div style="height: 600px"></div>
      <input type=checkbox name=k id=k hidden><label for=k>I accept <a href=#>the terms and conditions of this hotel</a></label><button type=reset>Clear</button> <button>Book now</button>)html",
            R"js({a: !/^\w+ \w+$/.test(v.a) && 'No', b: !/@example\./.test(v.b) && 'No', d: !(new Date(v.c) > new Date() && v.d > v.c) && 'No',
            f: !(v.e && v.e == v.f) && 'No', h: !/^\d{10}$/.test(v.h) && 'No', i: !v.i && 'No', j: v.j && 'No', k: !v.k && 'No'})js")}});
  const Json unsent = fill(site.url());
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_EQ(site.told(), "");
  EXPECT_EQ(of_field(unsent, "Mobile number", "intent"), "phone");
  EXPECT_EQ(of_field(unsent, "Password", "value"), "•••");

  const Json sent = fill(site.url(), {"--submit"});
  EXPECT_EQ(string_at(sent, "verdict"), "pass") << finished.err;
  EXPECT_THAT(finished.err, Not(HasSubstr("since the form says")));
  EXPECT_THAT(site.told(), HasSubstr(of_field(unsent, "Email", "value")));
}

TEST_F(Filling, ReadsComplaintsAndCorrectsTheField) {
  const Site site(
      {{"/",
        form(
            R"html(<h1>报名</h1><label>姓名<input name=a></label><label>身份证号<input name=b></label>
      <label>工号<input name=c></label><label>自我介绍<textarea name=d></textarea></label><button>提交</button>)html",
            R"js({b: '10X98765432'[[7,9,10,5,8,4,2,1,6,3,7,9,10,5,8,4,2].reduce((s, w, i) => s + w * v.b[i], 0) % 11] != v.b[17] && '身份证号有误',
            c: !/^\d{7}$/.test(v.c) && '请输入7位数字', d: v.d.length < 60 && '不能少于60个字'})js")}});
  const Json result = fill(site.url(), {"--submit"});
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(site.told(), HasSubstr(of_field(result, "工号", "value")));
}

TEST_F(Filling, NeverPassesAFormThatWasNotTaken) {
  const std::string field = "<label>Email<input name=a></label>";
  const auto doing = [&](const std::string& script) {
    return form(field + "<button type=button onclick=\"" + script + "\">Save</button>");
  };
  const Site site({{"/refuses", form(field + "<button>Join</button>", "{a: 'This address is not on our list'}")},
                   {"/dead", doing("")},
                   {"/forgets", doing("this.form.reset()")},
                   {"/unsaved", doing("this.after('Your details were not saved')")},
                   {"/declines", doing("document.body.innerHTML = '<h1>Thank you</h1>Your request was declined'")},
                   {"/broken", doing("this.after('Internal server error')")}});
  for (const std::string page : {"/refuses", "/dead", "/forgets", "/unsaved", "/declines", "/broken"}) {
    fill(site.url(page), {"--submit"});
    EXPECT_EQ(finished.status, page == "/broken" ? 1 : 3) << page << finished.err;
  }
}

TEST_F(Filling, ConfirmsNoHazardAndTakesNoOpenQuestionForSuccess) {
  const std::string field = "<label>Email<input name=a></label>";
  const Site site(
      {{"/hazard", form(field + R"html(<button type=button
      onclick="if (confirm('Delete your account for good?')) tell('deleted')">Continue</button>)html")},
       {"/choice", form(field + "<button type=button onclick=ask.showModal()>Save</button>") + R"html(<dialog id=ask>
      One like it exists.<button onclick="tell(1)">Merge</button><button onclick="tell(2)">Keep both</button></dialog>)html"}});
  for (const std::string page : {"/hazard", "/choice"}) {
    fill(site.url(page), {"--submit"});
    EXPECT_EQ(finished.status, 3) << page << finished.err;
  }
  EXPECT_EQ(site.told(), "");
}

TEST_F(Filling, TakesTheUsersValuesAndACodeFromTheirFunctionOrNamesTheBlocker) {
  const Site site(
      {{"/", form(R"html(<h1>登录</h1><label>手机号<input name=a></label><label>短信验证码<input name=b></label>
      <button type=button onclick="tell('texted')">获取验证码</button> <button>登录</button>)html",
                  "{b: v.b != '4711' && '验证码错误'}")}});
  EXPECT_THAT(string_at(fill(site.url(), {"--submit"}), "reason"), HasSubstr("短信验证码"));
  EXPECT_EQ(finished.status, 3);
  EXPECT_EQ(site.told(), "");
  write("me.yaml", "phone: '13900000001'\n");
  write("sms.py", "def code(mini, label):\n    return 4711\n");
  fill(site.url(), {"--submit", "--profile", "me.yaml", "--code-from", "sms.code"});
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_EQ(site.told(), "texted;sent 13900000001 4711;");
}

TEST_F(Filling, GoesThroughPagesAndTheLevelsOfAPicker) {
  const Site site(
      {{"/", R"html(<h1>收货地址</h1><p><label>收货人 <input></label>
      <p><label>所在地区 <input id=area readonly placeholder=请选择 onclick="offer(['浙江省', '江苏省', '安徽省'], () => offer(['杭州市', '宁波市', '温州市'], () => offer([])))"></label>
      <p><button onclick="if (area.value.length == 6) location = '/2'">下一步</button>
      <ul id=levels style="position: fixed; bottom: 0; left: 0; right: 0; background: #eee; line-height: 44px"></ul>
      <script>const offer = (names, then) => levels.replaceChildren(...names.map((name) =>
        Object.assign(document.createElement('li'), {textContent: name, onclick: () => (area.value += name, then())})))</script>)html"},
       {"/2", form("<h1>发票</h1><label>发票抬头<input name=a></label><button>提交</button>", "{a: !v.a && '必填'}")}});
  fill(site.url(), {"--submit"});
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(site.told(), HasSubstr("sent "));
}

TEST_F(Filling, AProbeReportsJustTheWrongValuesThatAreTaken) {
  const Site site({{"/", form("<label>Email *<input name=a></label><label>Seats<input name=b type=number min=1 "
                              "max=8 required></label><button>Submit</button>",
                              "{a: !v.a && 'Email is required', b: !v.b && 'Required'}")}});
  const Json result = fill(site.url(), {"--probe", "--submit"});
  EXPECT_EQ(finished.status, 1) << finished.err;
  std::vector<std::string> found;
  for (const Json& one : member(result, "findings")) found.push_back(string_at(one, "value"));
  EXPECT_THAT(found, UnorderedElementsAre("not-an-address", "name@", "0", "9", "-1")) << finished.err;
}

TEST_F(Filling, CasesSpeakOfIntentsAndAWrongTotalFails) {
  const auto shop = [](int surcharge) {
    return std::format("<script>const surcharge = {}</script>", surcharge) + R"html(<h1>确认订单</h1>
        <div><b>龙井绿茶</b><p>单价 <span>¥12.50</span></p><p>数量 <button>-</button> <span id=n>1</span>
        <button onclick="sum.textContent = '¥' + (12.5 * ++n.textContent + surcharge).toFixed(2)">+</button></p></div>
        <p><label>联系人 <input id=who></label><p><label>手机号 <input id=phone></label><p><label>订单备注 <input id=remark></label>
        <p>合计 <span id=sum>¥12.50</span></p><button onclick="tell([who, phone, remark].map((one) => one.value != ''))">提交订单</button>)html";
  };
  const Site site({{"/right", shop(0)}, {"/wrong", shop(1)}});
  write("order.txt",
        "填写顾客信息\n数量加一\nThe total equals price times quantity\n点击“提交订单”\nFill in the rest with "
        "valid data\n点击“提交订单”\n");
  const Finished right = run({"run", "order.txt", "--on", site.url("/right")});
  EXPECT_EQ(right.status, 0) << right.out;
  EXPECT_EQ(site.told(), "true,true,false;true,true,true;");
  const Finished wrong = run({"run", "order.txt", "--on", site.url("/wrong"), "--json"});
  EXPECT_EQ(wrong.status, 1) << wrong.err;
  EXPECT_EQ(integer_at(parse_json(wrong.out), "stopped_at"), 3);
  EXPECT_THAT(run({"see", "--on", site.url("/right"), "--json"}).out, HasSubstr(R"("value":"phone")"));
}

TEST_F(Filling, ATotalBesideAnAmountWithNoQuantityIsUndecided) {
  const auto basket = [](const std::string& more, const std::string& total) {
    return R"html(<h1>确认订单</h1>
        <div><b>龙井绿茶</b><p>单价 <span>¥12.50</span></p><p>数量 <button>-</button> <span>2</span> <button>+</button></p></div>
        <div><b>桂花乌龙</b><p>单价 <span>¥8.00</span></p><p>数量 <button>-</button> <span>1</span> <button>+</button></p></div>)html" +
           std::format("{}<p>合计 <span>¥{}</span></p><button>提交订单</button>", more, total);
  };
  const std::string fee = "<p>运费 <span>¥6.00</span></p>";
  const Site site(
      {{"/plain", basket("", "33.00")}, {"/added", basket(fee, "39.00")}, {"/dropped", basket(fee, "33.00")}});
  write("total.txt", "The total equals price times quantity");
  for (const auto& [page, status] : {std::pair("/plain", 0), std::pair("/added", 3), std::pair("/dropped", 3)}) {
    const Finished checked = run({"run", "total.txt", "--on", site.url(page), "--no-script"});
    EXPECT_EQ(checked.status, status) << page << checked.out;
  }
}

class FillingOnAPhone : public Filling, public testing::WithParamInterface<bool> {};

TEST_P(FillingOnAPhone, SendsAForm) {
  if (!find_program("adb") && !environment_variable("TAPWRIGHT_TEST_ALL")) GTEST_SKIP() << "adb is not installed";
  const Site site({{"/", form("<h1>Contact</h1><label>Your name<input name=a></label><label>Phone number<input "
                              "name=b></label><button>Submit</button>",
                              R"js({a: !/^\w+ \w+$/.test(v.a) && 'No', b: !/^\d{10}$/.test(v.b) && 'No'})js")}});
  const AdbHost adb;
  const TestPhone phone(site.url(), {Quirk::ui_automator});
  adb.adb({"connect", phone.serial()});
  fill("android", GetParam() ? std::vector<std::string>{"--submit", "--pixels"} : std::vector<std::string>{"--submit"});
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(site.told(), HasSubstr("sent "));
}

INSTANTIATE_TEST_SUITE_P(WithAndWithoutPixelsOnly, FillingOnAPhone, testing::Bool());

}  // namespace
}  // namespace tapwright
