#include <algorithm>

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "device/open.hpp"
#include "jobs/live/dictation.hpp"
#include "jobs/live/session.hpp"
#include "rigs/must.hpp"
#include "rigs/site.hpp"
#include "vision/pp_ocr.hpp"
#include "vision/weights.hpp"

namespace tapwright::live {
namespace {

using rigs::must;
using testing::ElementsAre;
using testing::HasSubstr;

class Live : public testing::Test {
 protected:
  /// On the nth of that role.
  std::string record(Gesture gesture, Role role, int nth, const std::string& language, const std::string& text = {}) {
    const auto screen = must(session.look());
    const auto element =
        std::ranges::find_if(screen->elements(), [&](const Element& one) { return one.role == role && --nth == 0; });
    const int meant = element_at(element->seen.center(), gesture, *screen);
    const Tried tried = must(session.perform(must(dictate({gesture, meant, text}, language, *screen, book))));
    EXPECT_EQ(tried.record.outcome.value_or(Outcome()).verdict, Verdict::pass) << tried.words;
    return tried.words;
  }

  rigs::Site site{{{"/", R"html(<h1>Staff</h1>
      <p><label>Name <input value=old></label><p><label>Key <input type=password></label>
      <p><label>City <select><option>Oslo<option>Lima</select></label><p><label><input type=checkbox> Terms</label>
      <ul><li><span>Ann</span> <button onclick="tell('ann')">Edit</button><li><span>Bob</span> <button onclick="tell('bob')">Edit</button></ul>)html"}}};
  SystemClock clock;
  Phrasebook book = must(Phrasebook::load());
  PpOcr ocr{default_weights_folder()};
  std::unique_ptr<Device> device = must(open_device({.address = site.url()}, clock));
  Values values;
  Session session{
      {*device, {ocr}, book, clock}, {}, {.timeout = Duration(5000)}, values, [](const std::string& address) {
        return address.starts_with("file:") ? error(ErrorKind::input, "no") : Status();
      }};
};

TEST_F(Live, GesturesBecomeStepsInEitherLanguageThatDoJustThat) {
  for (const std::string language : {"en", "zh"}) {
    const std::vector<std::string> steps{
        record(Gesture::check, Role::field, 2, language),
        record(Gesture::type, Role::field, 1, language, R"(a "b", then ${c})"),
        record(Gesture::check, Role::field, 1, language),
        record(Gesture::type, Role::field, 1, language, ""),
        record(Gesture::choose, Role::select, 1, language, language == "en" ? "Lima" : "Oslo"),
        record(Gesture::check, Role::select, 1, language),
        record(Gesture::tap, Role::checkbox, 1, language),
        record(Gesture::check, Role::checkbox, 1, language),
        record(Gesture::tap, Role::button, 2, language),
        record(Gesture::check, Role::text, 1, language)};
    for (const std::string& step : steps) EXPECT_EQ(has_cjk(step), language == "zh") << step;
    EXPECT_THAT(steps[8], HasSubstr("Bob"));
    for (const Gesture gesture : {Gesture::enter, Gesture::back, Gesture::scroll_down, Gesture::scroll_up})
      EXPECT_TRUE(Sentence(must(dictate({gesture}, language, {}, book)), book).understood());
  }
  EXPECT_EQ(site.told(), "bob;bob;");
}

TEST_F(Live, APasswordBecomesAVariableAndAClaimNeverActs) {
  session.work_on({{"row", "Staff"}}, {"PASSWORD"});
  const Tried typed = must(session.perform("Type \"hunter-22\" into Key"));
  EXPECT_EQ(typed.record.text, "Type \"•••\" into Key");
  EXPECT_EQ(values.all().at("PASSWORD_2"), "hunter-22");
  EXPECT_FALSE(session.check("Tap Edit in the row of Ann"));
  EXPECT_FALSE(session.check("The page shows Staff, then tap Edit in the row of Ann"));
  EXPECT_FALSE(session.check("Fill in the form and submit"));
  EXPECT_FALSE(session.check("Keep the total unchanged"));
  EXPECT_FALSE(session.perform("Open file:///nowhere/notes.txt"));
  EXPECT_EQ(must(session.aim("Tap Edit")).size(), 2U);
  EXPECT_FALSE(must(session.perform("Frobnicate \"Key\" password notwithstanding or"))
                   .record.outcome.value_or(Outcome())
                   .passed());
  EXPECT_TRUE(must(session.check("\"Key\" is not empty, and the page shows ${row}"))
                  .record.outcome.value_or(Outcome())
                  .passed());
  EXPECT_THAT(session.steps(),
              ElementsAre("Type \"${PASSWORD_2}\" into Key", "\"Key\" is not empty, and the page shows ${row}"));
  EXPECT_EQ(site.told(), "");
}

}  // namespace
}  // namespace tapwright::live
