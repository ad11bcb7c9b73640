#include "locate/icons.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "vision/pixels.hpp"

namespace tapwright {
namespace {

/// "fa fa-trashCan" gives fa, fa, trash and can.
std::vector<std::string> words_in(std::string_view identifiers) {
  std::vector<std::string> words(1);
  unsigned char previous = ' ';
  for (const unsigned char c : identifiers) {
    const bool is_part = std::isalpha(c) != 0 || c >= 0x80;
    if ((!is_part || (std::isupper(c) != 0 && std::islower(previous) != 0)) && !words.back().empty()) {
      words.emplace_back();
    }
    if (is_part) words.back() += static_cast<char>(std::tolower(c));
    previous = c;
  }
  return words;
}

bool could_be_icon(const Element& element) {
  const bool lone_symbol = element.role == Role::text && length_in_code_points(element.words) == 1 &&
                           (element.control != no_node || letters_and_digits(element.words).empty());
  const bool wordless =
      (element.role == Role::button || element.role == Role::link) && letters_and_digits(element.words).empty();
  return !element.icon.empty() || element.role == Role::icon || lone_symbol || wordless;
}

}  // namespace

bool has_clue(const Element& element, const IconMeaning& icon) {
  const std::string drawn = fold(element.words);
  if (!drawn.empty() && std::ranges::contains(icon.clues, drawn)) return true;
  if (std::ranges::contains(icon.said, fold(element.name))) return true;
  const std::vector<std::string> words = words_in(element.keywords + " " + element.name);
  return std::ranges::any_of(icon.clues, [&](const std::string& clue) {
    return clue.size() > 1 && std::ranges::all_of(split(clue, '-'), [&](const std::string& part) {
             return !part.empty() && std::ranges::contains(words, part);
           });
  });
}

bool has_clue_to(std::string_view words, const Element& element, const Phrasebook& book) {
  return std::ranges::any_of(book.icons_called(words),
                             [&](const IconMeaning* icon) { return has_clue(element, *icon); });
}

std::vector<std::string> names_of_icon(const Element& element, const Phrasebook& book) {
  if (element.icon.empty()) return {};
  if (const IconMeaning* known = book.icon_named(element.icon)) return known->said;
  std::vector<std::string> names{fold(element.icon)};
  for (const IconMeaning* same : book.icons_called(element.icon)) names.append_range(same->said);
  return names;
}

std::vector<int> icons_named(std::string_view words, const Scene& scene) {
  std::vector<int> found;
  const std::string folded = fold(words);
  const std::vector<const IconMeaning*> meanings = scene.book.icons_called(words);
  for (const Element& element : scene.screen.elements()) {
    // On a phone, what it looks like outweighs what its developers called its file.
    const bool by_clue = !meanings.empty() && could_be_icon(element) && has_clue_to(words, element, scene.book);
    const bool by_looks = std::ranges::contains(names_of_icon(element, scene.book), folded) ||
                          std::ranges::contains(meanings, element.icon, &IconMeaning::name);
    if (by_looks || (by_clue && (element.icon.empty() || scene.screen.knows_whole_page()))) found.push_back(element.id);
  }
  return found;
}

bool has_caption(const Element& icon, const Screen& screen) {
  return icon.control != no_node && screen[icon.control].role != Role::field &&
         !letters_and_digits(screen[icon.control].words).empty();
}

std::vector<Image> unknown_icons(const Screen& screen) {
  std::vector<Image> pictures;
  for (const Element& icon : screen.elements()) {
    const bool is_unknown = icon.role == Role::icon && icon.icon.empty() && icon.visible();
    if (is_unknown && !screen.frame().empty() && has_ink(screen.frame(), icon.seen))
      pictures.push_back(cut_out(screen.frame(), icon.seen));
  }
  return pictures;
}

}  // namespace tapwright
