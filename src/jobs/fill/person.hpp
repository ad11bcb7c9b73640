#pragma once

#include <chrono>

#include "jobs/fill/lore.hpp"

namespace tapwright::fill {

using Day = std::chrono::year_month_day;

/// Somebody made up, whose facts agree with one another.
class Person {
 public:
  /// The lore must outlive it, and have the locale.
  Person(const Lore& lore, const std::string& locale, unsigned seed, Day today);

  /// What they would enter, the most usual form first. A form's later dates come after its earlier ones, by `nth`.
  Texts values(Value kind, int nth = 0, const std::string& date_format = "") const;

 private:
  Texts dates(Day day, const std::string& format) const;

  const Lore* lore_;
  const Locale* locale_;
  Day today_;
  Day birthday_;
  std::map<std::string, std::string> facts_;
};

/// By a format such as "dd/mm/yyyy".
std::string format_day(Day day, const std::string& format);

}  // namespace tapwright::fill
