#include "engine/plain_sight.hpp"

#include "vision/pixels.hpp"

namespace tapwright {

bool is_just_words(const Target& target) {
  const bool has_words_of_its_own = target.kind <= Kind::tab && target.kind != Kind::heading;
  return target.words && has_words_of_its_own && target == Target{.words = target.words, .kind = target.kind};
}

bool is_in_plain_sight(const Element& text, const Scene& scene) {
  return shades_in(scene.screen.frame(), text.seen).is_vivid() && !scene.vocabulary.was_typed(text.text);
}

}  // namespace tapwright
