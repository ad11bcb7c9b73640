#include "jobs/fill/person.hpp"

#include <random>

#include "base/text.hpp"

namespace tapwright::fill {
namespace {

using namespace std::chrono;

/// GB 11643.
std::string with_id_check(const std::string& digits) {
  int sum = 0;
  for (const char digit : digits) sum = (sum + digit - '0') * 2 % 11;
  return digits + std::string_view("10X98765432").at(static_cast<std::size_t>(sum));
}

/// GB 32100.
std::string with_tax_check(const std::string& code) {
  constexpr std::string_view alphabet = "0123456789ABCDEFGHJKLMNPQRTUWXY";
  std::size_t sum = 0;
  for (std::size_t weight = 1; const char sign : code)
    sum += alphabet.find(sign) * std::exchange(weight, weight * 3 % 31);
  return code + alphabet.at((31 - (sum % 31)) % 31);
}

}  // namespace

std::string format_day(Day day, const std::string& format) {
  const int year = static_cast<int>(day.year());
  std::string text = replace_all(fold(format), "yyyy", std::to_string(year));
  text = replace_all(std::move(text), "yy", std::format("{:02}", year % 100));
  text = replace_all(std::move(text), "mm", std::format("{:02}", static_cast<unsigned>(day.month())));
  return replace_all(std::move(text), "dd", std::format("{:02}", static_cast<unsigned>(day.day())));
}

Person::Person(const Lore& lore, const std::string& locale, unsigned seed, Day today)
    : lore_(&lore), locale_(&lore.locales.at(locale)), today_(today) {
  std::mt19937 chance(seed);
  const auto place = chance();
  for (const auto& [name, choices] : locale_->facts) {
    std::string& fact = facts_[name] = choices[place % choices.size()];
    for (char& sign : fact) {
      const std::string_view signs = sign == '#' ? "0123456789" : sign == '@' ? "bcdfghjkmnprstvw" : "";
      if (!signs.empty()) sign = signs[chance() % signs.size()];
    }
  }
  const int age = 25 + static_cast<int>(chance() % 15);
  // So that it is a date whichever of day and month comes first.
  birthday_ = (today.year() - years(age)) / January / day(1 + (chance() % 12));
  const std::string district = facts_.contains("district_code") ? facts_["district_code"] : "110101";
  facts_.insert({{"age", std::to_string(today.month() == January && today.day() < birthday_.day() ? age - 1 : age)},
                 {"birthday", format_day(birthday_, "yyyy-mm-dd")},
                 {"birth_year", format_day(birthday_, "yyyy")},
                 {"id_number", with_id_check(district + format_day(birthday_, "yyyymmdd") + "999")},
                 {"tax_id", with_tax_check(std::format("91{}MA0000{:02}X", district, chance() % 100))},
                 {"next_year", format_day(today + years(2), "yyyy")},
                 {"yy", format_day(today + years(2), "yy")}});
}

Texts Person::dates(Day day, const std::string& format) const {
  Texts texts;
  if (!format.empty()) texts.push_back(format_day(day, format));
  for (const char* usual : {"yyyy-mm-dd", "mm/dd/yyyy", "dd/mm/yyyy", "yyyy/mm/dd", "dd.mm.yyyy"})
    texts.push_back(format_day(day, usual));
  if (day == birthday_) texts.push_back(facts_.at("birth_year"));
  return texts;
}

Texts Person::values(Value kind, int nth, const std::string& date_format) const {
  if (kind == Value::birthday) return dates(birthday_, date_format);
  if (kind == Value::date) {
    Texts texts = dates(sys_days(today_) + days(14 + (2 * nth)), date_format);
    // Some dates have to be past.
    texts.insert(texts.begin() + 3, dates(sys_days(today_) - days(30 - nth), date_format).front());
    return texts;
  }
  Texts texts;
  for (const auto* table : {&locale_->values, &lore_->values}) {
    if (table->contains(kind)) texts.append_range(table->at(kind));
  }
  for (std::string& text : texts) {
    for (const auto& [name, fact] : facts_) text = replace_all(std::move(text), std::format("{{{}}}", name), fact);
  }
  return texts;
}

}  // namespace tapwright::fill
