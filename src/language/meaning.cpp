#include "language/meaning.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>

#include "language/tokens.hpp"

namespace tapwright {
namespace {

/// Hands out a meaning's features, and notices any that nobody took: those would be words dropped from the sentence.
class Features {
 public:
  explicit Features(Meaning meaning) : left_(std::move(meaning)) {}

  bool all_used() const { return left_.empty() && !broken_; }
  void reject() { broken_ = true; }

  std::shared_ptr<const Feature> take(std::string_view key) {
    const auto found = std::ranges::find_if(left_, [&](const auto& feature) { return feature->key == key; });
    if (found == left_.end()) return nullptr;
    auto feature = *found;
    left_.erase(found);
    return feature;
  }

  std::optional<Words> words(std::string_view key) {
    const auto feature = take(key);
    return feature ? std::optional(feature->value) : std::nullopt;
  }

  std::string text(std::string_view key) { return words(key).value_or(Words()).text; }

  std::optional<bool> flag(std::string_view key) {
    return words(key).transform([](const Words& value) { return value.text == "yes"; });
  }

  /// Two negations cancel out.
  bool negated() {
    bool negated = false;
    while (take("not")) negated = !negated;
    return negated;
  }

  std::optional<int> number(std::string_view key) {
    return checked(words(key), [](const std::string& text) { return parse_number(text); });
  }

  template <class Enum>
  std::optional<Enum> choice(std::string_view key) {
    return checked(words(key), from_name<Enum>);
  }

  std::optional<Duration> duration(std::string_view key) {
    const auto amount = words(key);
    if (!amount) return std::nullopt;
    const double unit = std::strtod(text("unit_ms").c_str(), nullptr);
    constexpr double longest = 3'600'000;
    const double ms = std::strtod(amount->text.c_str(), nullptr) * unit;
    if (ms <= 0 || ms > longest) reject();
    return Duration(broken_ ? 0 : static_cast<Duration::rep>(ms));
  }

  /// Takes a scope too, such as "in the dialog," before the verb.
  std::optional<Target> target(std::string_view key, bool scoped = true) {
    const auto feature = take(key);
    if (!feature) return std::nullopt;
    Target target = nested_target(feature->nested);
    if (scoped) apply_scope(target);
    return target;
  }

  Target required_target(std::string_view key, bool scoped = true) {
    auto found = target(key, scoped);
    if (!found) reject();
    return found.value_or(Target());
  }

  void apply_scope(Target& target) {
    while (const auto scope = take("scope")) scopes_.push_back(scope);
    for (const auto& scope : scopes_) add_place(scope->nested, target);
  }

 private:
  template <class Convert>
  auto checked(const std::optional<Words>& written, Convert convert) -> decltype(convert(written->text)) {
    if (!written) return std::nullopt;
    auto value = convert(written->text);
    if (!value) reject();
    return value;
  }

  Target nested_target(const Meaning& meaning) {
    Features own(meaning);
    Target target{.words = own.words("text"),
                  .partial = own.flag("partial").value_or(false),
                  .kind = own.choice<Kind>("kind").value_or(Kind::any),
                  .ordinal = own.number("ordinal"),
                  .region = own.choice<Region>("region"),
                  .checked = own.flag("checked"),
                  .focused = own.flag("focused").value_or(false),
                  .content = own.choice<Content>("content"),
                  .colour = own.choice<Colour>("colour")};
    // "The second switch" counts switches, even on a page whose title is "Switch".
    const bool is_kind_word = own.take("kind_word") != nullptr;
    if (own.take("backwards")) target.ordinal = -target.ordinal.value_or(1);
    while (const auto place = own.take("place")) add_place(place->nested, target);
    // "The total" alone is a label, and not just any price.
    if (target.content && !target.words && target.relations.empty() && !target.region && !target.ordinal) reject();
    if (is_kind_word && target.ordinal && target.kind == Kind::any) reject();
    if (!own.all_used() || target.ordinal == 0 || (target.words && target.words->text.empty())) reject();
    return target;
  }

  void add_place(const Meaning& meaning, Target& target) {
    Features place(meaning);
    if (auto anchor = place.target("anchor")) {
      target.relations.push_back(
          {place.choice<Placement>("placement").value_or(Placement::inside), std::move(*anchor)});
    }
    if (auto other = place.target("other_anchor")) target.relations.push_back({Placement::between, std::move(*other)});
    if (!target.region) target.region = place.choice<Region>("region");
    if (!place.all_used()) reject();
  }

  Meaning left_;
  Meaning scopes_;
  bool broken_ = false;
};

Intent make_type(Features& features) {
  intent::Type type{.target = features.target("target"),
                    .text = features.words("value").value_or(Words()),
                    .replace = features.flag("replace").value_or(false),
                    .read_back = !features.flag("attempt").value_or(false)};
  if (!type.target) {
    // "In the dialog, type…" means its field.
    Target field{.kind = Kind::field};
    features.apply_scope(field);
    if (field != Target{.kind = Kind::field}) type.target = std::move(field);
  }
  if (type.text.text.empty()) type.replace = true;
  return type;
}

Intent make_drag(Features& features) {
  Target target = features.required_target("target");
  if (const auto direction = features.choice<Direction>("direction")) {
    return intent::Drag{std::move(target), *direction};
  }
  return intent::Drag{std::move(target), features.required_target("onto")};
}

Intent make_scroll(Features& features) {
  intent::Scroll scroll{features.target("within", false), features.choice<Direction>("direction"),
                        features.flag("to_end").value_or(false), features.target("until", false)};
  if (!scroll.towards && !scroll.until) features.reject();
  return scroll;
}

Intent make_swipe(Features& features) {
  const auto direction = features.choice<Direction>("direction");
  if (!direction) features.reject();
  return intent::Swipe{features.target("target"), direction.value_or(Direction::left)};
}

Intent make_app(Features& features) {
  const auto action = features.choice<input::App::Action>("action");
  if (!action) features.reject();
  return intent::Navigate{input::App{action.value_or(input::App::Action::launch), features.text("argument")}};
}

Intent make_press(Features& features) {
  const auto key = features.choice<Key>("key");
  if (!key) features.reject();
  return intent::PressKey{features.target("target"), key.value_or(Key::enter)};
}

/// "X shows Y" is about X's value where X is a label or a field, and about what is inside X otherwise.
/// A field that shows Y holds just that, unless it was only said to contain it.
Claim shows(const Target& subject, Target object, bool among_others, bool negated) {
  const bool has_value =
      (subject.words && (subject.kind == Kind::any || subject.kind == Kind::column)) || is_input(subject.kind);
  const bool is_bare_text =
      object == Target{.words = object.words} || object == Target{.words = object.words, .kind = Kind::text};
  if (has_value && object.words && is_bare_text) {
    return {subject, predicate::Reads{*object.words, is_input(subject.kind) && !among_others && !negated}, negated};
  }
  object.relations.push_back({Placement::inside, subject});
  return {std::move(object), predicate::Shown{}, negated};
}

decltype(Claim::predicate) make_predicate(std::string_view name, Features& features) {
  if (name == "reads") {
    const auto value = features.words("value");
    if (!value) features.reject();
    return predicate::Reads{value.value_or(Words()), !features.flag("partial").value_or(false)};
  }
  if (name == "count") {
    const auto number = features.number("count");
    if (!number) features.reject();
    return predicate::Counts{features.choice<Comparison>("comparison").value_or(Comparison::exactly),
                             number.value_or(0)};
  }
  if (name == "page") return predicate::NamesPage{};
  if (const auto property = from_name<Property>(name)) return predicate::Is{*property};
  if (name != "shown" && name != "gone") features.reject();
  return predicate::Shown{.gone = name == "gone"};
}

/// "Only A and B": each is in the list, and the list has no other row.
void restrict_to(std::vector<Claim>& claims) {
  Claim count{{.kind = Kind::row, .relations = claims.front().target.relations},
              predicate::Counts{Comparison::exactly, static_cast<int>(claims.size())}};
  for (Claim& claim : claims) {
    if (claim.target.kind == Kind::any) claim.target.kind = Kind::row;
  }
  claims.push_back(std::move(count));
}

bool is_bare_number(const std::optional<Words>& words) {
  return words && words->form != Words::Form::quoted && parse_number(words->text);
}

Intent make_expect(Features& features) {
  const std::string name = features.text("claim");
  const auto predicate = make_predicate(name, features);
  const bool negated = features.negated() != (name == "gone");
  const bool among_others = features.flag("among_others").value_or(false);
  const std::optional<Target> subject = features.target("subject");
  intent::Expect expect{.waits = features.flag("wait").value_or(false), .limit = features.duration("limit")};
  while (auto target = features.target("target", !subject)) {
    // "5 rows" is a count, even on a page with a row that says "5".
    if (name == "shown" && is_bare_number(target->words) && target->kind != Kind::any && target->kind != Kind::text) {
      features.reject();
    }
    if (subject && name == "shown") {
      expect.claims.push_back(shows(*subject, std::move(*target), among_others, negated));
      continue;
    }
    if (subject) target->relations.push_back({Placement::inside, *subject});
    expect.claims.push_back({std::move(*target), predicate, negated});
  }
  // "Not A or B" denies both; "A or B" would need only one, which is not supported.
  while (features.take("either")) {
    if (!negated) features.reject();
  }
  const bool only = features.flag("only").value_or(false);
  const auto is_shown = [](const Claim& claim) {
    return std::holds_alternative<predicate::Shown>(claim.predicate) && !claim.negated;
  };
  if (expect.claims.empty() || (only && !std::ranges::all_of(expect.claims, is_shown))) {
    features.reject();
  } else if (only) {
    restrict_to(expect.claims);
  }
  return expect;
}

using Maker = Intent (*)(Features&);

const std::map<std::string, Maker, std::less<>>& makers() {
  static const std::map<std::string, Maker, std::less<>> by_name{
      {"tap",
       [](Features& f) -> Intent {
         return intent::Tap{f.required_target("target"), f.choice<Touch>("touch").value_or(Touch::tap),
                            f.flag("or_turn_on").value_or(false)};
       }},
      {"type", make_type},
      {"press", make_press},
      {"choose",
       [](Features& f) -> Intent {
         auto from = f.target("from");
         return intent::Choose{f.required_target("target", !from), std::move(from)};
       }},
      {"tick", [](Features& f) -> Intent { return intent::Tick{f.required_target("target"), f.flag("on")}; }},
      {"swipe", make_swipe},
      {"drag", make_drag},
      {"scroll", make_scroll},
      {"answer", [](Features& f) -> Intent { return intent::Answer{f.flag("accept").value_or(false)}; }},
      {"back",
       [](Features& f) -> Intent { return intent::Navigate{input::Back{}, f.flag("key_only").value_or(false)}; }},
      {"reload", [](Features&) -> Intent { return intent::Navigate{input::Reload{}}; }},
      {"open", [](Features& f) -> Intent { return intent::Navigate{input::Open{f.text("address")}}; }},
      {"rotate",
       [](Features& f) -> Intent { return intent::Navigate{input::Rotate{f.flag("landscape").value_or(false)}}; }},
      {"home", [](Features&) -> Intent { return intent::Navigate{input::Home{}}; }},
      {"hide_keyboard", [](Features&) -> Intent { return intent::Navigate{input::HideKeyboard{}}; }},
      {"app", make_app},
      {"pause", [](Features& f) -> Intent { return intent::Pause{f.duration("duration")}; }},
      {"expect", make_expect},
  };
  return by_name;
}

}  // namespace

std::optional<Intent> intent_from(const Meaning& meaning) {
  Features features(meaning);
  const auto maker = makers().find(features.text("do"));
  if (maker == makers().end()) return std::nullopt;
  Intent intent = maker->second(features);
  return features.all_used() ? std::optional(std::move(intent)) : std::nullopt;
}

}  // namespace tapwright
