#include "screen/phrase.hpp"

#include "base/text.hpp"

namespace tapwright {
namespace {

bool follows_on_line(Box first, Box second) {
  const int gap = second.left - first.right;
  const int height = std::min(first.height(), second.height());
  return on_same_line(first, second) && gap > -height / 3 && gap < height * 3 / 2;
}

bool follows_on_next_line(const Element& first, const Element& second) {
  const int gap = second.box.top - first.box.bottom;
  const int height = std::min(first.box.height(), second.box.height());
  return first.parent == second.parent && in_same_column(first.box, second.box) && gap > -height / 3 &&
         gap < height * 2 / 3;
}

bool reads_on(const Element& first, const Element& second) {
  if (first.on_page() != second.on_page() || first.source != second.source || first.floating != second.floating) {
    return false;
  }
  return second.joined || follows_on_line(first.box, second.box) || follows_on_next_line(first, second);
}

}  // namespace

std::string_view joint_between(const Element& first, const Element& second) {
  const auto is_blank = [](char c) { return c == ' ' || c == '\n' || c == '\t'; };
  if (first.text.empty() || second.text.empty() || is_blank(first.text.back()) || is_blank(second.text.front())) {
    return " ";
  }
  const int gap = second.box.left - first.box.right;
  const int height = std::min(first.box.height(), second.box.height());
  return on_same_line(first.box, second.box) && std::abs(gap) * 10 < height ? "" : " ";
}

std::vector<Phrase> phrases_of(std::span<const Element> elements) {
  std::vector<Phrase> phrases;
  const Element* previous = nullptr;
  for (const Element& element : elements) {
    const std::u32string folded = element.text.empty() ? U"" : to_code_points(fold(element.text));
    if (folded.empty()) continue;
    if (previous != nullptr && reads_on(*previous, element)) {
      phrases.back().text += joint_between(*previous, element).empty() ? Phrase::touching : Phrase::apart;
    } else {
      phrases.emplace_back();
    }
    Phrase& phrase = phrases.back();
    phrase.pieces.push_back({element.id, phrase.text.size(), phrase.text.size() + folded.size()});
    phrase.text += folded;
    previous = &element;
  }
  return phrases;
}

}  // namespace tapwright
