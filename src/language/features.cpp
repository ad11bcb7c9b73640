#include "language/features.hpp"

#include <algorithm>
#include <cstdlib>

#include "language/tokens.hpp"

namespace tapwright {

std::shared_ptr<const Feature> Features::take(std::string_view key) {
  const auto found = std::ranges::find_if(left_, [&](const auto& feature) { return feature->key == key; });
  if (found == left_.end()) return nullptr;
  auto feature = *found;
  left_.erase(found);
  return feature;
}

std::optional<Words> Features::words(std::string_view key) {
  const auto feature = take(key);
  return feature ? std::optional(feature->value) : std::nullopt;
}

std::optional<bool> Features::flag(std::string_view key) {
  const auto first = words(key);
  if (!first) return std::nullopt;
  // Saying a thing twice changes nothing.
  std::erase_if(left_, [&](const auto& feature) { return feature->key == key && feature->value == *first; });
  return first->text == "yes";
}

std::optional<Words> Features::value(std::string_view key) {
  if (!flag("typed")) return words(key);
  return Words{.text = text("typed_into"), .origin = Words::Origin::typed};
}

bool Features::negated() {
  bool negated = false;
  while (take("not")) negated = !negated;
  return negated;
}

std::optional<int> Features::number(std::string_view key) {
  const auto written = words(key);
  const auto number = written ? parse_number(written->text) : std::nullopt;
  if (written && !number) reject();
  return number;
}

std::optional<Duration> Features::duration(std::string_view key) {
  const auto amount = words(key);
  if (!amount) return std::nullopt;
  const double unit = std::strtod(text("unit_ms").c_str(), nullptr);
  constexpr double longest = 3'600'000;
  const double ms = std::strtod(amount->text.c_str(), nullptr) * unit;
  if (ms <= 0 || ms > longest) reject();
  return Duration(broken_ ? 0 : static_cast<Duration::rep>(ms));
}

std::optional<Target> Features::target(std::string_view key, bool scoped) {
  const auto feature = take(key);
  if (!feature) return std::nullopt;
  Target target = nested_target(feature->nested);
  if (scoped) apply_scope(target);
  return target;
}

void Features::apply_scope(Target& target) {
  while (const auto scope = take("scope")) scopes_.push_back(scope);
  for (const auto& scope : scopes_) add_place(scope->nested, target);
}

Target Features::nested_target(const Meaning& meaning) {
  Features own(meaning);
  Target target{.words = own.value("text"),
                .partial = own.flag("partial").value_or(false),
                .kind = own.choice<Kind>("kind").value_or(Kind::any),
                .ordinal = own.number("ordinal"),
                .region = own.choice<Region>("region"),
                .checked = own.flag("checked"),
                .focused = own.flag("focused").value_or(false),
                .content = own.choice<Content>("content"),
                .colour = own.choice<Colour>("colour"),
                .selected = own.flag("selected").value_or(false),
                .disabled = own.flag("disabled").value_or(false),
                .reference = own.choice<Reference>("refers").value_or(Reference::none),
                .every = own.flag("every").value_or(false)};
  if (const auto sense = own.words("means")) target.words = Words{sense->text, Words::Form::plain};
  // "The second switch" counts switches, even on a page whose title is "Switch".
  const bool is_kind_word = own.take("kind_word") != nullptr;
  if (own.take("backwards")) target.ordinal = -target.ordinal.value_or(1);
  while (const auto place = own.take("place")) add_place(place->nested, target);
  if (is_kind_word && target.ordinal && target.kind == Kind::any) reject();
  // "Row 3" and "5 rows" are about places and counts, even on a page with a row that says "3".
  if (is_container(target.kind) && target.words && target.words->form != Words::Form::quoted &&
      target.words->text.size() < 3 && parse_number(target.words->text))
    reject();
  const bool has_no_words = target.words && target.words->text.empty() && target.words->origin != Words::Origin::typed;
  if (!own.all_used() || target.ordinal == 0 || has_no_words) reject();
  // "The order on the third row" is that row.
  const bool is_its_own_row = target == Target{.kind = Kind::row, .relations = target.relations} &&
                              target.relations.size() == 1 && target.relations.front().placement <= Placement::row_of &&
                              target.relations.front().anchor.kind == Kind::row;
  return is_its_own_row ? target.relations.front().anchor : target;
}

void Features::add_place(const Meaning& meaning, Target& target) {
  Features place(meaning);
  if (auto anchor = place.target("anchor")) {
    target.relations.push_back({place.choice<Placement>("placement").value_or(Placement::inside), std::move(*anchor)});
  }
  if (auto other = place.target("other_anchor")) target.relations.push_back({Placement::between, std::move(*other)});
  if (!target.region) target.region = place.choice<Region>("region");
  if (!place.all_used()) reject();
}

}  // namespace tapwright
