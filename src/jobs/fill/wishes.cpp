#include "jobs/fill/wishes.hpp"

#include <algorithm>
#include <ranges>

#include "base/scan.hpp"
#include "base/text.hpp"
#include "jobs/fill/pattern_sample.hpp"
#include "locate/amounts.hpp"

namespace tapwright::fill {
namespace {

constexpr int longest_made = 2000;

bool is_numeric(Value kind) { return kind >= Value::age && kind <= Value::number; }
bool is_day(Value kind) { return kind == Value::date || kind == Value::birthday; }
/// Any length of it is as good as another.
bool is_stretchable(Value kind) {
  return kind >= Value::number || kind == Value::username || kind == Value::password || kind == Value::company ||
         kind == Value::address || kind == Value::coupon;
}

void put_first(Value kind, std::vector<Value>& kinds) {
  std::erase(kinds, kind);
  kinds.insert(kinds.begin(), kind);
}

/// The bounds that a text states, the first statement of each counting.
std::pair<std::optional<int>, std::optional<int>> limits_in(const std::string& words, const Lore& lore) {
  std::optional<int> least;
  std::optional<int> most;
  for (const Regex& pattern : lore.wordings.at(Wording::limits)) {
    for (const auto& [name, figure] : pattern.find(words).value_or(Regex::Match()).groups) {
      const int number = to_integer(figure).value_or(0);
      if (name == "exactly" && !least && !most) least = most = number;
      if (!least && (name == "least" || name.starts_with("above"))) least = number + (name == "least" ? 0 : 1);
      if (!most && (name == "most" || name.starts_with("below"))) most = number - (name == "most" ? 0 : 1);
    }
  }
  return {least, most};
}

std::string stretched(const std::string& value, const Demands& demands) {
  std::u32string text = to_code_points(value);
  for (std::size_t i = 0; !text.empty() && std::cmp_less(text.size(), std::min(demands.shortest, longest_made)); ++i)
    text += text[i];
  return trim(to_utf8(demands.longest > 0 ? text.substr(0, static_cast<std::size_t>(demands.longest)) : text));
}

/// A browser's own pickers take one form only.
std::string as_picked(const std::string& value, const Demands& demands) {
  std::string picked = demands.type == "datetime-local" ? value + "T10:30"
                       : demands.type == "month"        ? value.substr(0, 7)
                       : demands.type == "week"         ? value.substr(0, 4) + "-W30"
                                                        : value;
  if (!demands.least.empty()) picked = std::max(picked, demands.least);
  return demands.most.empty() ? picked : std::min(picked, demands.most);
}

bool has_picker(const Demands& demands) {
  return std::ranges::contains(std::array<std::string_view, 5>{"date", "datetime-local", "month", "week", "time"},
                               demands.type);
}

/// Empty if it cannot be made to fit.
std::string fitted(const std::string& value, Value kind, const Wishes& wishes) {
  const Demands& demands = wishes.demands;
  if (has_picker(demands)) return value.contains(demands.type == "time" ? ':' : '-') ? as_picked(value, demands) : "";
  const bool is_figure = value.find_first_not_of("0123456789.") == std::string::npos;
  if (demands.type == "number" && !is_figure) return "";
  if (const double own = amount_in(value).value_or(0); is_figure && (is_numeric(kind) || demands.type == "number")) {
    if (wishes.least && own < *wishes.least) return std::format("{:.15g}", *wishes.least);
    if (wishes.most && own > *wishes.most) return std::format("{:.15g}", *wishes.most);
  }
  const std::string sized = stretched(value, demands);
  return sized == value || is_stretchable(kind) ? sized : "";
}

}  // namespace

Wishes Wishes::of(std::vector<Value> kinds, const Demands& demands, const Lore& lore) {
  Wishes wishes{.kinds = std::move(kinds), .demands = demands};
  if (has_picker(demands) && !is_day(wishes.kind())) put_first(Value::date, wishes.kinds);
  if (demands.type == "tel" && wishes.kind() >= Value::search) put_first(Value::phone, wishes.kinds);
  for (const auto& [kind, sign] : lore.declared) {
    if (sign.find(demands.type + " " + demands.purpose)) put_first(kind, wishes.kinds);
  }
  if (demands.type == "number")
    std::tie(wishes.least, wishes.most) = std::pair(amount_in(demands.least), amount_in(demands.most));
  return wishes;
}

void Wishes::read(const std::string& words, const Lore& lore) {
  if (const std::string format = lore.part(Wording::date_format, words, "format"); !format.empty()) {
    date_format = format;
    if (!is_day(kind())) put_first(Value::date, kinds);
  }
  if (const std::string example = lore.part(Wording::example, words, "example"); !example.empty())
    examples.push_back(example);
  const auto [low, high] = limits_in(simplified(fold(words)), lore);
  if (lore.says(Wording::characters, words)) {
    demands.shortest = low.value_or(demands.shortest);
    demands.longest = high.value_or(demands.longest);
  } else {
    if (low) least = low;
    if (high) most = high;
  }
}

void Wishes::heed(const std::string& complaint, const Lore& lore) {
  read(complaint, lore);
  in_capitals = in_capitals || lore.says(Wording::capitals, complaint);
  if (kind() == Value::password || has_picker(demands)) return;
  const auto named =
      std::ranges::find_if(lore.named, [&](const auto& one) { return one.second.find(complaint).has_value(); });
  const Value wanted = named != lore.named.end() ? named->first : least || most ? Value::number : Value::none;
  // Phones, postcodes and cards are numbers too.
  const bool is_vaguer = (wanted == Value::number && (is_numeric(kind()) || kind() == Value::phone ||
                                                      (kind() >= Value::postcode && kind() <= Value::card_code))) ||
                         (wanted == Value::date && (is_day(kind()) || kind() == Value::card_expiry));
  if (wanted != Value::none && !is_vaguer) put_first(wanted, kinds);
}

Texts Wishes::candidates(const Person& person) const {
  std::vector<Value> all = kinds;
  all.insert(all.end(), {Value::title, Value::number, Value::username});
  Texts texts;
  for (const Value one : all) {
    for (const std::string& value : person.values(one, nth, date_format)) texts.push_back(fitted(value, one, *this));
    // After the first try of one's own, what the form itself suggests.
    if (one == all.front()) texts.insert_range(texts.begin() + (texts.empty() ? 0 : 1), examples);
  }
  if (!demands.pattern.empty()) texts.push_back(sample_of(demands.pattern));
  // The browser itself refuses anything else in such a field.
  std::erase_if(
      texts, [&](const std::string& text) { return text.empty() || (demands.type == "email" && !text.contains('@')); });
  for (char& sign : texts | std::views::join)
    sign = in_capitals && sign >= 'a' && sign <= 'z' ? static_cast<char>(sign - 'a' + 'A') : sign;
  if (const auto pattern = Regex::compile("(?-i)^(?:" + demands.pattern + ")$"); pattern && !demands.pattern.empty())
    std::ranges::stable_partition(texts, [&](const std::string& text) { return pattern->find(text).has_value(); });
  return texts;
}

}  // namespace tapwright::fill
