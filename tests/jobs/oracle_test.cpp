#include <gmock/gmock.h>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "device/open.hpp"
#include "jobs/audit/prober.hpp"
#include "rigs/must.hpp"
#include "rigs/site.hpp"
#include "vision/pp_ocr.hpp"
#include "vision/weights.hpp"

namespace tapwright::audit {
namespace {

using rigs::must;

/// One browser for many small pages, in each of which one control is tapped.
class Oracle : public testing::Test {
 protected:
  /// The standing, or the fault, of the first control with that label.
  std::string judged(const std::string& page, const std::string& label, const rigs::Site::Pages& others = {}) {
    const Control control = show(page, label, others);
    const Prediction prediction = predict(control, watcher->screen(), knowledge, book);
    const Response response = must(prober->tap(control, prediction, {}));
    const Change change(*response.before, *response.after);
    const Judgement judgement = judge({control, prediction, response, change, {}, knowledge, book},
                                      carried_on({}, control, *response.before, knowledge));
    return std::string(judgement.standing == Standing::faulty ? name_of(judgement.fault) : name_of(judgement.standing));
  }

  Control show(const std::string& page, const std::string& label, rigs::Site::Pages pages = {}) {
    pages["/"] = page;
    site.emplace(pages);
    if (!device) {
      catch_interrupts();
      device = must(open_device({.address = site->url(), .viewport = "600x700@1"}, clock));
      prober.emplace(watcher.emplace(*device, Vision(ocr), book, clock, false), knowledge, Duration(10'000));
    }
    must(prober->perform(input::Open{site->url()}));
    const std::vector<Control> controls = controls_of(watcher->screen());
    const auto found = std::ranges::find(controls, label, &Control::label);
    if (found == controls.end()) throw std::runtime_error("no control is called " + label);
    return *found;
  }

  SystemClock clock;
  Phrasebook book = must(Phrasebook::load());
  Knowledge knowledge = must(Knowledge::load());
  PpOcr ocr{default_weights_folder()};
  std::optional<rigs::Site> site;
  std::unique_ptr<Device> device;
  std::optional<Watcher> watcher;
  std::optional<Prober> prober;
};

std::string cart(const std::string& plus, const std::string& remove = "") {
  return replace_all(replace_all(R"html(<ul>
    <li id=tea>Tea <b>$4.00</b> <button>-</button> <span id=n>2</span> <button onclick="PLUS">+</button> <button onclick="REMOVE">Delete</button>
    <li id=rice>Rice <b>$3.00</b> <button>-</button> <span id=m>1</span> <button>+</button> <button>Delete</button></ul>
    <p>Total <span id=sum>$11.00</span></p>)html",
                                 "PLUS", plus),
                     "REMOVE", remove);
}

TEST_F(Oracle, PlusAddsOneAndDeleteRemovesItsOwnRowAndTotalsFollow) {
  EXPECT_EQ(judged(cart("n.innerText = 3; sum.innerText = '$15.00'"), "+"), "fine");
  EXPECT_EQ(judged(cart("n.innerText = 3"), "+"), "wrong_data");
  EXPECT_EQ(judged(cart("n.innerText = 3; sum.innerText = '$14.00'"), "+"), "wrong_data");
  EXPECT_EQ(judged(cart("n.innerText = 4; sum.innerText = '$19.00'"), "+"), "wrong_data");
  EXPECT_EQ(judged(cart("n.innerText = 1; sum.innerText = '$7.00'"), "+"), "wrong_state");
  EXPECT_EQ(judged(cart("m.innerText = 2; sum.innerText = '$14.00'"), "+"), "wrong_state");
  EXPECT_EQ(judged(cart("", "tea.remove(); sum.innerText = '$3.00'"), "Delete"), "fine");
  EXPECT_EQ(judged(cart("", "rice.remove(); sum.innerText = '$8.00'"), "Delete"), "wrong_state");
  EXPECT_EQ(judged(cart("", "tea.remove(); rice.remove(); sum.innerText = '$0.00'"), "Delete"), "wrong_state");
  EXPECT_EQ(judged(cart("", "tea.remove()"), "Delete"), "wrong_data");
  EXPECT_EQ(judged(cart("", "confirm('Sure?')"), "Delete"), "unjudged");
}

TEST_F(Oracle, TicksTabsSectionsAndMessages) {
  const auto boxes = [](const std::string& label, const std::string& script) {
    return std::format(R"html(<p><label><input type=checkbox onclick="{}">{}</label>
        <p><label><input type=checkbox id=b>Milk</label><p id=left>5 left</p>)html",
                       script, label);
  };
  EXPECT_EQ(judged(boxes("Tea", "left.innerText = '4 left'"), "Tea"), "fine");
  EXPECT_EQ(judged(boxes("Tea", "left.innerText = '17 left'"), "Tea"), "wrong_data");
  EXPECT_EQ(judged(boxes("Tea", "b.checked = true; return false"), "Tea"), "wrong_state");
  EXPECT_EQ(judged(boxes("Tea", "return false"), "Tea"), "no_response");
  EXPECT_EQ(judged(R"html(<div aria-checked=false style="width: 22px" onclick="this.ariaChecked = true">
      <input type=checkbox aria-label=Tea></div>)html",
                   "Tea"),
            "fine");
  EXPECT_EQ(judged(boxes("全选", "b.checked = true"), "全选"), "fine");

  const auto tabs = [](const std::string& chosen) {
    return std::format(R"html(<div><a role=tab id=a aria-selected=true>Red</a> <a role=tab id=c>Blue</a>
        <a role=tab id=b onclick="a.ariaSelected = false; {}.ariaSelected = true">Green</a></div>)html",
                       chosen);
  };
  EXPECT_EQ(judged(tabs("b"), "Green"), "fine");
  EXPECT_EQ(judged(tabs("c"), "Green"), "wrong_state");
  EXPECT_EQ(judged(tabs("b"), "Red"), "fine");

  const auto sections = [](const std::string& opened) {
    return std::format(
        R"html(<div><button aria-expanded=false onclick="{}.hidden = false">Returns</button><p id=a hidden>Thirty days</div>
        <div style="margin-top: 90px"><button aria-expanded=false>Delivery</button><p id=b hidden>Two weeks</div>)html",
        opened);
  };
  EXPECT_EQ(judged(sections("a"), "Returns"), "fine");
  EXPECT_EQ(judged(sections("b"), "Returns"), "wrong_state");

  const auto inbox = [](const std::string& script) {
    return std::format(
        R"html(<button onclick="{}">全部已读</button><ul id=list><li>会议改期 <i id=dot>未读</i><li>快递到了</ul>)html",
        script);
  };
  EXPECT_EQ(judged(inbox("dot.remove()"), "全部已读"), "fine");
  EXPECT_EQ(judged(inbox("list.innerHTML = '暂无消息'"), "全部已读"), "wrong_state");
}

TEST_F(Oracle, SymptomsAreFoundWhateverWasTappedAndTheRestIsUnjudged) {
  const auto page = [](const std::string& script) {
    return std::format(R"html(<h1>Lamp</h1><button onclick="{}">Twiddle</button><p id=out></p>)html", script);
  };
  EXPECT_EQ(judged(page("out.innerText = 'Lovely weather'"), "Twiddle"), "unjudged");
  EXPECT_EQ(judged(page("missing()"), "Twiddle"), "error");
  EXPECT_EQ(judged(page("out.innerText = '系统繁忙，请稍后再试'"), "Twiddle"), "error");
  EXPECT_EQ(judged(page("document.body.innerHTML = ''"), "Twiddle"), "blank");
  for (const char* leak : {"¥NaN", "[object Object]", "lamp.title.main", "{{ name }}"})
    EXPECT_EQ(judged(page(std::format("out.innerText = '{}'", leak)), "Twiddle"), "wrong_data") << leak;
  EXPECT_EQ(judged(page("out.innerText = 'shop.example.com'"), "Twiddle"), "unjudged");
  EXPECT_EQ(judged(page("out.innerText = 'Done'; setTimeout(() => out.innerText = '', 300)"), "Twiddle"), "unjudged");
  EXPECT_EQ(judged("<style>:focus { outline: 3px solid red }</style>" + page(""), "Twiddle"), "no_response");
}

TEST_F(Oracle, LinksFiltersAndSorting) {
  const rigs::Site::Pages others{{"/o", "<h1>Sign in</h1><p>to go on"}};
  EXPECT_EQ(judged("<h1>Shop</h1><p style='margin-top: 200px'><a href=/o>Orders</a>", "Orders", others), "unjudged");
  EXPECT_EQ(
      judged(
          R"html(<h1 id=top1>Shop</h1><p style='margin-top: 200px'><a href=/o onclick="top1.style.color = 'red'; return false">Orders</a>)html",
          "Orders", others),
      "no_response");
  const auto boxes = [](const std::string& title) {
    return std::format(
        R"html(<p>Pick a box<p style='margin-top: 200px'><button onclick="out.innerHTML = '<h2>{}</h2>'">Unpack red box</button>
        <button>Unpack blue box</button><div id=out></div>)html",
        title);
  };
  EXPECT_EQ(judged(boxes("Red box"), "Unpack red box"), "fine");
  EXPECT_EQ(judged(boxes("Blue box"), "Unpack red box"), "wrong_destination");
  const auto list = [](const std::string& script) {
    return std::format(R"html(<ul><li id=eggs>Buy 12 eggs<li id=cat>Feed the cat<li>Water the roses</ul>
        <a href=#open onclick="cat.remove(); {}">Unfinished</a>)html",
                       script);
  };
  EXPECT_NE(judged(list(""), "Unfinished"), "wrong_data");
  EXPECT_EQ(judged(list("eggs.innerText = 'Buy 25 eggs'"), "Unfinished"), "wrong_data");
  EXPECT_EQ(
      judged(R"html(<table><tr><th onclick="first.innerHTML = '<td>Ann<td>Oslo'" style="cursor: pointer">Name<th>Town
      <tr id=first><td>Zoe<td>Rome<tr><td>Max<td>Bern</table>)html",
             "Name"),
      "unjudged");
}

TEST_F(Oracle, HazardsAreKnownByWordsQuestionsAndAddresses) {
  const std::string page = R"html(<p><button>立即支付</button><button>待付款</button><button>Sign out</button>
      <button>注销账号</button><a href="http://elsewhere.invalid/">Partner</a><a href="/help">Help</a>
      <div role=dialog><p>确定退出登录吗？</p><button>确定</button><button>取消</button></div>)html";
  show(page, "Help");
  std::map<std::string, std::string> hazards;
  for (const Control& control : controls_of(watcher->screen()))
    hazards[control.label] = knowledge.safety.hazard_of(control, watcher->screen(), book);
  EXPECT_EQ(hazards, (std::map<std::string, std::string>{{"立即支付", "pay"},
                                                         {"待付款", ""},
                                                         {"Sign out", "sign-out"},
                                                         {"注销账号", "delete-account"},
                                                         {"Partner", "leave"},
                                                         {"Help", ""},
                                                         {"确定", "sign-out"},
                                                         {"取消", ""}}));
}

}  // namespace
}  // namespace tapwright::audit
