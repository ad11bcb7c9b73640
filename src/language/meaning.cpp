#include "language/meaning.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <ranges>

#include "base/text.hpp"
#include "language/claims.hpp"
#include "language/features.hpp"
#include "language/tokens.hpp"

namespace tapwright {
namespace {

constexpr int most_times = 50;

Intent make_type(Features& features) {
  intent::Type type{.target = features.target("target"),
                    .text = features.value().value_or(Words()),
                    .replace = features.flag("replace").value_or(false),
                    .read_back = !features.flag("attempt").value_or(false),
                    .aim = features.choice<intent::Type::Aim>("aim").value_or(intent::Type::Aim::none)};
  if (const auto place = features.number("nth")) type.target = Target{.kind = Kind::field, .ordinal = place};
  if (features.flag("again")) type.target = Target{.reference = Reference::last};
  if (!type.target) {
    // "In the dialog, type…" means its field.
    Target field{.kind = Kind::field};
    features.apply_scope(field);
    if (field != Target{.kind = Kind::field}) type.target = std::move(field);
  }
  if (type.text.text.empty() && type.text.origin == Words::Origin::written) type.replace = true;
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
                        features.flag("to_end").value_or(false), features.target("until")};
  if (!scroll.towards && !scroll.until) features.reject();
  return scroll;
}

Intent make_swipe(Features& features) {
  return intent::Swipe{features.target("target"), features.required(features.choice<Direction>("direction"))};
}

Intent make_app(Features& features) {
  return intent::Navigate{
      input::App{features.required(features.choice<input::App::Action>("action")), features.text("argument")}};
}

Intent make_press(Features& features) {
  return intent::PressKey{features.target("target"), features.required(features.choice<Key>("key"))};
}

Intent make_operate(Features& features) {
  intent::Operate operate{features.words("verb").value_or(Words()), features.target("target")};
  // "Delete" at the start of a sentence has its capital for that reason alone.
  operate.verb = {fold(operate.verb.text), Words::Form::plain};
  if (!operate.object) {
    Target anything;
    features.apply_scope(anything);
    if (anything.relations.size() == 1) operate.object = anything.relations.front().anchor;
    if (anything.relations.size() > 1 || anything.region) features.reject();
  }
  return operate;
}

Intent make_branch(Features& features) {
  intent::Branch branch{.otherwise = features.flag("otherwise").value_or(false),
                        .brief = features.flag("brief").value_or(false),
                        .standing = features.flag("standing").value_or(false)};
  if (const auto condition = features.take("condition")) {
    const std::vector<Intent> intents = intents_from(condition->nested);
    const auto* expect = intents.size() == 1 ? std::get_if<intent::Expect>(intents.data()) : nullptr;
    expect != nullptr ? void(branch.condition = *expect) : features.reject();
  }
  return branch;
}

Intent make_remark(Features& features) {
  intent::Remark remark{features.choice<intent::Remark::Kind>("remark").value_or(intent::Remark::Kind::aside),
                        features.text("text")};
  features.take("kind_word");
  return remark;
}

Intent make_routine(Features& features) {
  intent::Routine routine{features.text("name")};
  while (const auto step = features.words("step")) routine.steps.push_back(step->text);
  for (const auto& feature : features.rest()) {
    if (feature->key.starts_with('$'))
      routine.arguments.emplace_back(feature->key.substr(1), *features.words(feature->key));
  }
  return routine;
}

Intent make_call(Features& features) {
  intent::Call call{features.text("function")};
  while (const auto argument = features.words("argument")) {
    if (argument->form == Words::Form::quoted) {
      call.arguments.push_back(*argument);
      continue;
    }
    // With no space after its comma, "1,2" is one word.
    for (const std::string& part : split(argument->text, ',')) call.arguments.push_back({part, Words::Form::name});
  }
  while (const auto name = features.words("name")) call.names.push_back(trim(name->text));
  return call;
}

using Maker = Intent (*)(Features&);

const std::map<std::string, Maker, std::less<>>& makers() {
  static const std::map<std::string, Maker, std::less<>> by_name{
      {"tap",
       [](Features& f) -> Intent {
         return intent::Tap{f.required_target("target"), f.choice<Touch>("touch").value_or(Touch::tap),
                            f.flag("or_turn_on").value_or(false), f.flag("goal").value_or(false)};
       }},
      {"type", make_type},
      {"press", make_press},
      {"choose",
       [](Features& f) -> Intent {
         auto from = f.target("from");
         return intent::Choose{f.required_target("target", !from), std::move(from),
                               f.flag("only_turns").value_or(false), f.flag("follows").value_or(false)};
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
      {"expect", [](Features& f) -> Intent { return expectation_from(f); }},
      {"operate", make_operate},
      {"visit",
       [](Features& f) -> Intent {
         return intent::Visit{f.required_target("target").words.value_or(Words()), f.flag("back").value_or(false)};
       }},
      {"repeat",
       [](Features& f) -> Intent {
         return intent::Repeat{f.number("first"), f.number("last"), f.words("value"), f.words("other"),
                               f.flag("reopens").value_or(false)};
       }},
      {"remember", [](Features& f) -> Intent { return intent::Remember{f.required_target("target"), f.text("name")}; }},
      {"branch", make_branch},
      {"conclude", [](Features& f) -> Intent { return intent::Conclude{f.flag("success").value_or(false)}; }},
      {"remark", make_remark},
      {"routine", make_routine},
      {"call", make_call},
      {"assert", [](Features& f) -> Intent { return intent::Assert{f.words("claim").value_or(Words())}; }},
  };
  return by_name;
}

std::optional<Intent> intent_from(const Meaning& meaning) {
  Features features(meaning);
  const auto maker = makers().find(features.text("do"));
  if (maker == makers().end()) return std::nullopt;
  Intent intent = maker->second(features);
  return features.all_used() ? std::optional(std::move(intent)) : std::nullopt;
}

std::vector<Intent> nested_intents(Features& features, std::string_view key) {
  std::vector<Intent> intents;
  while (const auto feature = features.take(key)) {
    const std::vector<Intent> nested = intents_from(feature->nested);
    if (nested.empty()) features.reject();
    intents.append_range(nested);
  }
  return intents;
}

bool is_listed(const std::shared_ptr<const Feature>& feature) {
  return feature->key == "target" || feature->key == "value";
}

/// "The two buttons A and B": each is a button, and there must be two of them.
std::optional<Meaning> distributed(const Meaning& meaning) {
  Features features(meaning);
  const std::optional<int> total = features.number("total");
  Meaning shared;
  while (const auto each = features.take("each")) shared.append_range(each->nested);
  Meaning result = features.rest();
  if (features.is_broken() || (total && *total != std::ranges::count_if(result, is_listed))) return std::nullopt;
  for (auto& feature : result) {
    if (feature->key != "target" || shared.empty()) continue;
    Feature target = *feature;
    target.nested.append_range(shared);
    feature = std::make_shared<const Feature>(std::move(target));
  }
  return result;
}

/// An action on a list of targets, or with a list of values, is done for each in turn.
std::vector<Meaning> one_at_a_time(const Meaning& meaning) {
  if (meaning.empty()) return {};
  const std::string action = Features(meaning).text("do");
  for (const std::string_view key : {"target", "value", "other"}) {
    const auto has_key = [&](const auto& feature) { return feature->key == key; };
    if (action == "expect" || std::ranges::count_if(meaning, has_key) < 2) continue;
    Features rest(meaning);
    const bool in_turn = rest.flag("in_turn").has_value();
    Meaning common = rest.rest();
    std::erase_if(common, has_key);
    std::vector<Meaning> each;
    for (const auto& feature : meaning | std::views::filter(has_key)) each.emplace_back(common).push_back(feature);
    for (std::size_t i = 0; i < each.size(); ++i) {
      if (action == "choose" && i > 0) each[i].push_back(std::make_shared<const Feature>("follows", Words{"yes"}));
      if (in_turn) each[i].push_back(std::make_shared<const Feature>("nth", Words{std::to_string(i + 1)}));
    }
    return each;
  }
  return {meaning};
}

}  // namespace

bool is_tagged(const Meaning& meaning) {
  return std::ranges::any_of(
      meaning, [](const auto& feature) { return feature->key == "tagged" || is_tagged(feature->nested); });
}

std::vector<std::string> asides_in(const Meaning& meaning) {
  std::vector<std::string> asides;
  for (const auto& feature : meaning) {
    if (feature->key == "aside") asides.push_back(feature->value.text);
    asides.append_range(asides_in(feature->nested));
  }
  return asides;
}

std::vector<Intent> intents_from(const Meaning& meaning) {
  Features features(meaning);
  std::vector<Intent> before = nested_intents(features, "before");
  const std::vector<Intent> after = nested_intents(features, "after");
  const std::vector<Intent> after_each = nested_intents(features, "after_each");
  const int times = features.number("times").value_or(1);
  if (features.is_broken() || times < 1 || times > most_times) return {};
  const std::optional<Meaning> own = distributed(features.rest());
  if (!own) return {};
  std::vector<Intent> intents = std::move(before);
  for (const Meaning& one : one_at_a_time(*own)) {
    const std::optional<Intent> intent = intent_from(one);
    if (!intent) return {};
    intents.insert(intents.end(), static_cast<std::size_t>(times), *intent);
    intents.append_range(after_each);
  }
  intents.append_range(after);
  return intents;
}

}  // namespace tapwright
