#include "locate/scene.hpp"

#include "base/text.hpp"

namespace tapwright {

void Vocabulary::learn(const Screen& screen) {
  constexpr std::size_t most_texts = 100'000;
  if (shown_.size() > most_texts) return;
  for (const Element& element : screen.elements()) {
    if (!element.on_page()) continue;
    if ((!element.text.empty() || is_control(element.role)) && shown_.insert(fold(element.words)).second) {
      labels_.insert(letters_and_digits(element.words));
      // "Check out (3)" is called "Check out".
      const std::string folded = fold(element.words);
      if (const std::size_t note = folded.find('('); note != std::string::npos && note > 0) {
        shown_.insert(trim(folded.substr(0, note)));
        labels_.insert(letters_and_digits(folded.substr(0, note)));
      }
    }
    for (const std::string* label : {&element.hint, &element.name, &element.label}) {
      if (!label->empty()) labels_.insert(letters_and_digits(*label));
    }
    if (element.control != no_node && !is_input(screen[element.control].role))
      actions_.insert({letters_and_digits(element.words), letters_and_digits(element.name)});
    for (const std::string& choice : element.choices) labels_.insert(letters_and_digits(choice));
    if (element.row != no_node && !element.text.empty() && was_typed(element.text)) has_listed_typing_ = true;
    if (!element.hint.empty()) shown_.insert(fold(element.hint));
  }
}

void Vocabulary::learn_typed(std::string_view text) { typed_.insert(fold(text)); }

void Vocabulary::learn_hint(std::string_view words) { hints_.insert(letters_and_digits(words)); }

bool Vocabulary::is_hint(std::string_view words) const { return hints_.contains(letters_and_digits(words)); }

bool Vocabulary::knows(std::string_view words) const { return shown_.contains(fold(words)) || was_typed(words); }

bool Vocabulary::was_typed(std::string_view words) const { return typed_.contains(fold(words)); }

Lexicon Vocabulary::as_lexicon() const {
  return [this](std::string_view words) {
    if (!has_label(words)) return Familiar::no;
    return actions_.contains(letters_and_digits(words)) ? Familiar::as_action : Familiar::as_text;
  };
}

bool Vocabulary::has_label(std::string_view words) const {
  const std::string letters = letters_and_digits(words);
  return !letters.empty() && (labels_.contains(letters) || was_typed(words));
}

}  // namespace tapwright
