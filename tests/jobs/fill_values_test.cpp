#include <gmock/gmock.h>

#include "base/text.hpp"
#include "jobs/fill/form_steps.hpp"
#include "jobs/fill/pattern_sample.hpp"
#include "jobs/fill/wishes.hpp"

namespace tapwright::fill {
namespace {

using namespace std::chrono;
using testing::HasSubstr;

constexpr Day day_of_test = 2030y / February / 20;

std::string after(Value kind, const std::string& complaint, const Demands& demands = {}) {
  Wishes wishes = Wishes::of({kind}, demands, Lore::built_in());
  wishes.heed(complaint, Lore::built_in());
  return wishes.candidates(Person(Lore::built_in(), "en", 1, day_of_test)).front();
}

TEST(MadeUpValues, ChecksumsHoldAndFactsAgreeForAnySeed) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    const Person person(Lore::built_in(), "zh", seed, day_of_test);
    const std::string id = person.values(Value::id_number).front();
    ASSERT_EQ(id.size(), 18U);
    int sum = id.back() == 'X' ? 10 : id.back() - '0';
    for (std::size_t i = 0; const int weight : {7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2})
      sum += weight * (id[i++] - '0');
    EXPECT_EQ(sum % 11, 1) << id;
    EXPECT_EQ(id.substr(6, 8), replace_all(person.values(Value::birthday).front(), "-", ""));
    EXPECT_EQ(std::stoi(person.values(Value::age).front()), 2030 - std::stoi(id.substr(6, 4)));

    const std::string tax = person.values(Value::tax_id).front();
    ASSERT_EQ(tax.size(), 18U);
    std::size_t total = 0;
    for (std::size_t i = 0;
         const unsigned weight : {1U, 3U, 9U, 27U, 19U, 26U, 16U, 17U, 20U, 29U, 25U, 13U, 8U, 24U, 10U, 30U, 28U, 1U})
      total += weight * std::string_view("0123456789ABCDEFGHJKLMNPQRTUWXY").find(tax[i++]);
    EXPECT_EQ(total % 31, 0U) << tax;
    EXPECT_LT(person.values(Value::date, 0).front(), person.values(Value::date, 1).front());
  }
}

TEST(MadeUpValues, FollowWhatAComplaintAsksFor) {
  EXPECT_EQ(after(Value::title, "Please enter a value between 18 and 60"), "18");
  EXPECT_EQ(after(Value::quantity, "Must be greater than 5"), "6");
  EXPECT_EQ(after(Value::amount, "Please enter a value less than or equal to 50."), "50");
  EXPECT_EQ(after(Value::amount, "金额不能超过20"), "20");
  EXPECT_EQ(after(Value::date, "Use the format DD/MM/YYYY"), "06/03/2030");
  EXPECT_EQ(after(Value::password, "Use at least 20 characters").size(), 20U);
  EXPECT_EQ(after(Value::text, "This value is too long. It should have 4 characters or fewer.").size(), 4U);
  EXPECT_EQ(after(Value::username, "用户名长度为4-6位").size(), 6U);
  EXPECT_THAT(after(Value::name, "This is not a valid email address"), HasSubstr("@example.com"));
  EXPECT_THAT(after(Value::email, "Must be greater than 5", {.type = "email"}), HasSubstr("@example.com"));
  EXPECT_EQ(after(Value::phone, "Please match the requested format", {.pattern = R"(\d{3}-\d{3}-\d{4})"}).size(), 12U);
  EXPECT_EQ(after(Value::date, "", {.type = "date", .least = "2040-01-01"}), "2040-01-01");
}

TEST(MadeUpValues, ASampleMatchesItsPattern) {
  for (const std::string pattern : {R"([A-Z]{2}-\d{4,6})", "^(red|green)(-[a-f0-9]+)?$", R"([^\s@]+@corp\.test)",
                                    R"(\(\d{3}\) [一-龥]{2})", "(?=.*[a-z])[a-z]{3}"})
    EXPECT_TRUE(Regex::compile("(?-i)^(?:" + pattern + ")$").value().find(sample_of(pattern)))
        << pattern << " " << sample_of(pattern);
  for (const std::string& pattern :
       {std::string(5000, '('), std::string("((a{999}){999}){999}"), std::string("[a"), std::string("\\")})
    EXPECT_LT(sample_of(pattern).size(), 1000U);
}

TEST(FormSteps, AreReadWholeOrNotAtAll) {
  EXPECT_EQ(reading_of_step("把“绿茶”的数量减两个"), "step the quantity of “绿茶” by -2");
  EXPECT_EQ(reading_of_step("Fill in the invoice details and submit"),
            "fill in the empty invoice fields with made-up values, and send the form");
  for (const char* other :
       {"不要填写顾客信息", "Fill in the form with invalid data", "The total does not equal price times quantity",
        "填写顾客信息，页面显示“成功”", "Fill in the name", "点击加号后绿茶的数量加一"})
    EXPECT_EQ(reading_of_step(other), "") << other;
}

}  // namespace
}  // namespace tapwright::fill
