#include "locate/scene.hpp"

#include "base/text.hpp"

namespace tapwright {

void Vocabulary::learn(const Screen& screen) {
  constexpr std::size_t most_texts = 100'000;
  if (shown_.size() > most_texts) return;
  for (const Element& element : screen.elements()) {
    if (!element.on_page()) continue;
    if (!element.text.empty() || is_control(element.role)) shown_.insert(fold(element.words));
    if (element.row != no_node && !element.text.empty() && was_typed(element.text)) has_listed_typing_ = true;
    if (!element.hint.empty()) shown_.insert(fold(element.hint));
  }
}

void Vocabulary::learn_typed(std::string_view text) { typed_.insert(fold(text)); }

bool Vocabulary::knows(std::string_view words) const { return shown_.contains(fold(words)) || was_typed(words); }

bool Vocabulary::was_typed(std::string_view words) const { return typed_.contains(fold(words)); }

}  // namespace tapwright
