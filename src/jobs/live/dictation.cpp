#include "jobs/live/dictation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/yaml.hpp"
#include "jobs/controls.hpp"
#include "language/paraphrase.hpp"
#include "language/quoting.hpp"
#include "language/sentence.hpp"
#include "language/walk.hpp"
#include "locate/search.hpp"
#include "locate/single_out.hpp"
#include "resources/dictation.hpp"

namespace tapwright::live {
namespace {

/// One language's entries of data/dictation.yaml.
using Wording = std::map<std::string, std::string>;

Result<Wording> wording_in(const std::string& language) {
  TW_LET(document, parse_yaml(std::string(resources::dictation), "dictation.yaml"));
  const auto own = std::ranges::find(document.children, language, &YamlNode::key);
  if (own == document.children.end())
    return error(ErrorKind::input, "steps are recorded in en or zh, not in {}", in_quotes(language));
  Wording wording;
  TW_TRY(own->read_map(wording));
  return wording;
}

std::string quoted(const std::string& text) {
  const bool is_awkward = text.ends_with('\\') || text.contains("“") || text.contains("”") || text.contains("＂");
  return literal(is_awkward ? quotation(text) : "\"" + replace_all(text, "\"", "\\\"") + "\"");
}

std::string filled(const std::string& pattern, const std::string& first, const std::string& second = {}) {
  return std::vformat(pattern, std::make_format_args(first, second));
}

std::string name_of_icon(const std::string& name, const Phrasebook& book) {
  const IconMeaning* icon = book.icon_named(name);
  if (icon == nullptr) return name;
  const auto own = std::ranges::find_if(
      icon->said, [&](const std::string& said) { return has_cjk(said) && book.icons_called(said).size() == 1; });
  return own != icon->said.end() ? *own : name;
}

/// Empty where the language has no words for it.
std::string phrase_for(const Target& target, const Wording& wording, const Phrasebook& book) {
  const auto word = [&](std::string_view group, std::string_view name) {
    const auto found = wording.find(std::format("{}.{}", group, name));
    return found != wording.end() ? found->second : "";
  };
  const std::string kind = word("kind", name_of(target.kind));
  if (word("kind", "button").empty() || (kind.empty() && target.kind != Kind::any)) return "";
  const Words words = target.words.value_or(Words());
  std::string phrase = (words.text.empty()                  ? ""
                        : words.form == Words::Form::quoted ? quoted(words.text)
                                                            : name_of_icon(words.text, book)) +
                       kind;
  if (target.ordinal) phrase = filled(wording.at("ordinal"), phrase, std::to_string(*target.ordinal));
  for (const Relation& relation : target.relations) {
    const std::string place = word("place", name_of(relation.placement));
    if (place.empty()) return "";
    phrase = filled(place, phrase, phrase_for(relation.anchor, wording, book));
  }
  return phrase;
}

/// The entry of the wording that says it, and the text that goes into that.
std::pair<std::string, std::string> pattern_for(const Deed& deed, const Element& element) {
  const bool is_box = element.checked && (element.role == Role::checkbox || element.role == Role::toggle);
  if (deed.gesture == Gesture::tap && is_box) return {element.checked == true ? "untick" : "tick", ""};
  if (deed.gesture == Gesture::type && deed.text.empty()) return {"clear", ""};
  if (deed.gesture != Gesture::check) return {std::string(name_of(deed.gesture)), deed.text};
  if (element.checked) return {*element.checked ? "checked" : "unchecked", ""};
  if (!is_input(element.role)) return {"shows", element.words};
  if (element.value.empty() || element.password) return {element.value.empty() ? "empty" : "filled", ""};
  return {"holds", element.value};
}

std::optional<Sought> sought_in(const std::string& step, const Scene& scene) {
  const std::vector<Intent> intents = Sentence(step, scene.book, {}, Sentence::By::rules).likeliest();
  return intents.size() == 1 ? sought_by(intents.front()) : std::nullopt;
}

bool finds_just(const std::string& step, int element, const Scene& scene) {
  const auto sought = sought_in(step, scene);
  const Candidates found = sought ? search(sought->target, sought->purpose, scene).found : Candidates();
  return found.size() == 1 && (scene.screen.is_within(found.front().element, element) ||
                               found.front().element == scene.screen[element].control);
}

/// The best first.
std::vector<Target> targets_for(const Element& element, Gesture gesture, const Scene& scene) {
  const Purpose purpose = is_tickable(element.role)                           ? Purpose::tick
                          : is_input(element.role) && gesture != Gesture::tap ? Purpose::type
                                                                              : Purpose::tap;
  std::vector<Target> targets;
  // The words that merely stand near a field may be a heading.
  if (element.role == Role::field && element.label.empty() && !element.hint.empty() && element.row == no_node)
    targets.push_back({.words = Words{element.hint}, .kind = Kind::field});
  if (const auto own = single_out(element.id, purpose, scene)) {
    const auto repeats_it = [&](const Relation& place) { return place.anchor.words == own->words; };
    std::erase_if(targets.emplace_back(*own).relations, repeats_it);
    targets.push_back(*own);
  }
  if (const auto counted = sought_in(step_for(as_control(element, scene.screen), scene.screen, scene.book), scene))
    targets.push_back(counted->target);
  return targets;
}

}  // namespace

std::optional<Sought> sought_by(Intent intent) {
  if (const auto* choose = std::get_if<intent::Choose>(&intent))
    return choose->from ? Sought{*choose->from, Purpose::type} : Sought{choose->option, Purpose::option};
  if (const auto* expect = std::get_if<intent::Expect>(&intent); expect != nullptr && !expect->claims.empty()) {
    const Claim& claim = expect->claims.front();
    return Sought{claim.target,
                  std::holds_alternative<predicate::Shown>(claim.predicate) ? Purpose::exist : Purpose::read};
  }
  const std::vector<Target*> targets = pieces_of(intent).targets;
  if (targets.empty()) return std::nullopt;
  return Sought{*targets.front(), std::holds_alternative<intent::Type>(intent)   ? Purpose::type
                                  : std::holds_alternative<intent::Tick>(intent) ? Purpose::tick
                                                                                 : Purpose::tap};
}

int element_at(Point point, Gesture gesture, const Screen& screen) {
  const int control = control_at(point, screen).element;
  if (control == no_node || is_input(screen[control].role)) return control;
  const bool is_plain = std::ranges::none_of(parts_of(control, screen), [&](const Element* part) {
    return !part->text.empty() && part->words != screen[control].words;
  });
  if (is_plain && gesture != Gesture::check) return control;
  // Of a card with many texts, the one under the pointer is meant.
  for (const Element* part : parts_of(control, screen)) {
    if (!part->text.empty() && part->visible() && part->seen.contains(point)) return part->id;
  }
  return control;
}

Result<std::string> dictate(const Deed& deed, const std::string& language, const Screen& screen,
                            const Phrasebook& book) {
  TW_LET(wording, wording_in(language));
  if (deed.gesture > Gesture::check) return wording.at(std::string(name_of(deed.gesture)));
  if (deed.element < 0 || deed.element >= std::ssize(screen.elements()))
    return error(ErrorKind::input, "there is nothing there that a step could name");
  if (deed.text.contains('\n')) return error(ErrorKind::input, "a step types one line at a time");
  const Element& element = screen[deed.element];
  const auto [key, text] = pattern_for(deed, element);
  if (key == "shows" && text.empty()) return error(ErrorKind::input, "there are no words there to check");
  if (key == "shows") return filled(wording.at(key), "", quoted(collapse_spaces(text)));
  Vocabulary vocabulary;
  vocabulary.learn(screen);
  const Scene scene{.screen = screen, .book = book, .vocabulary = vocabulary};
  TW_LET(english, wording_in("en"));
  for (const Target& target : targets_for(element, deed.gesture, scene)) {
    for (const auto& [pattern, phrase] : {std::pair(wording.at(key), phrase_for(target, wording, book)),
                                          std::pair(english.at(key), paraphrase(target))}) {
      std::string step = filled(pattern, phrase, quoted(text));
      if (!phrase.empty() && finds_just(step, element.id, scene)) return step;
    }
  }
  return error(ErrorKind::input, "no words were found that tell {} from the rest; write the step yourself",
               describe(element, screen));
}

}  // namespace tapwright::live
