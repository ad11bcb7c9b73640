#include "locate/loading.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "vision/pixels.hpp"

namespace tapwright {
namespace {

bool is_loading_notice(const Element& text, const Phrasebook& book) {
  constexpr std::size_t longest_notice = 30;
  if (text.text.empty() || text.control != no_node || length_in_code_points(text.words) > longest_notice) return false;
  return std::ranges::any_of(book.words(WordList::loading),
                             [folded = fold(text.words)](const std::string& word) { return folded.starts_with(word); });
}

/// A bar is more often a measure of something.
bool is_spinner(const Element& element) {
  return element.role == Role::progress && element.box.width() < 2 * element.box.height();
}

}  // namespace

bool says_loading(const Scene& scene) {
  const Screen& screen = scene.screen;
  const bool is_native = !screen.knows_whole_page() && !screen.frame().empty();
  if (is_native && !screen.is_blacked_out() && !has_ink(screen.frame(), screen.clear_area())) return true;
  return std::ranges::any_of(screen.elements(), [&](const Element& element) {
    return element.visible() && (is_loading_notice(element, scene.book) || (is_native && is_spinner(element)));
  });
}

}  // namespace tapwright
