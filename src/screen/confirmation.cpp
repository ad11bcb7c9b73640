#include "screen/confirmation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "vision/pixels.hpp"

namespace tapwright {
namespace {

/// OCR knows Latin letters and Chinese, and may skip or misread a very short word.
bool should_be_readable(const std::string& text) {
  const std::u32string letters = to_code_points(letters_and_digits(text));
  return letters.size() >= (std::ranges::any_of(letters, is_cjk) ? 2U : 4U) &&
         std::ranges::all_of(letters, [](char32_t c) { return c < 0x250 || is_cjk(c); });
}

/// False if the pixels contradict it.
bool confirm_text(Element& text, const Image& frame, std::vector<Element>& things, std::vector<bool>& explained) {
  Box drawn;
  bool other_words = false;
  for (std::size_t i = 0; i < things.size(); ++i) {
    const Element& line = things[i];
    if (line.role != Role::text || std::max(share_inside(line.box, text.seen), share_inside(text.seen, line.box)) < 0.4)
      continue;
    // The line may also run on into a neighbour's words.
    if (should_be_readable(text.text) && says_something_else(line.text, text.text) &&
        says_something_else(text.text, line.text)) {
      other_words = true;
      continue;
    }
    explained[i] = true;
    drawn = hull(drawn, intersection(line.box, text.seen));
    text.lines.append_range(line.lines);
  }
  if (!drawn.empty()) text.box = text.seen = drawn;
  const bool is_cut_off = text.seen.height() * 100 < frame.size().height;
  return !drawn.empty() || !should_be_readable(text.text) || is_cut_off ||
         (!other_words && shades_in(frame, text.seen).contrast() < 60);
}

/// The smallest element that stands for nothing but this icon.
Element* holder_of(const Element& icon, std::span<Element> tree) {
  Element* holder = nullptr;
  for (Element& element : tree) {
    const bool is_wordless =
        (element.words.empty() || (is_tickable(element.role) && icon.checked)) &&
        (element.role == Role::icon || element.role == Role::image || element.role == Role::slider ||
         element.role == Role::button || is_tickable(element.role));
    const bool fits = share_inside(icon.box, element.seen) > 0.6 &&
                      (element.seen.area() < 16 * icon.box.area() || element.role != Role::image);
    if (is_wordless && fits && element.visible() && (holder == nullptr || element.seen.area() <= holder->seen.area()))
      holder = &element;
  }
  return holder;
}

void confirm_icons(std::span<Element> tree, const std::vector<Element>& things, std::vector<bool>& explained,
                   std::vector<int>& votes) {
  for (std::size_t i = 0; i < explained.size(); ++i) {
    const Element& icon = things[i];
    Element* holder = icon.role == Role::icon || is_tickable(icon.role) ? holder_of(icon, tree) : nullptr;
    if (holder == nullptr) continue;
    explained[i] = true;
    if (holder->icon.empty()) holder->icon = icon.icon;
    // One that takes up its whole row is seen where its tick is.
    if (is_tickable(holder->role) && !holder->words.empty()) holder->box = holder->seen = icon.box;
    if (holder->seen.area() < 9 * icon.box.area() &&
        gap_between(holder->seen.grown(-holder->seen.height() / 3), icon.box) == 0) {
      votes[static_cast<std::size_t>(holder->id)] = 1;
    }
    if (icon.checked && !holder->checked) std::tie(holder->role, holder->checked) = std::pair(icon.role, icon.checked);
  }
}

/// A page that lies under another has few of its words confirmed, and its icons are no more there than those.
void cover_contradicted_pages(std::span<Element> tree, const std::vector<int>& votes) {
  std::vector<std::pair<int, int>> tallies(tree.size());
  for (std::size_t i = tree.size(); i-- > 0;) {
    (votes[i] < 0 ? tallies[i].second : tallies[i].first) += std::abs(votes[i]);
    if (tree[i].parent == no_node) continue;
    auto& [confirmed, contradicted] = tallies[static_cast<std::size_t>(tree[i].parent)];
    confirmed += tallies[i].first;
    contradicted += tallies[i].second;
  }
  std::vector<bool> covered(tree.size());
  for (std::size_t i = 0; i < tree.size(); ++i) {
    const auto [confirmed, contradicted] = tallies[i];
    const bool is_under = tree[i].parent != no_node && covered[static_cast<std::size_t>(tree[i].parent)];
    covered[i] = confirmed == 0 && (contradicted > 0 || is_under);
    if (covered[i]) tree[i].exposure = Exposure::covered;
  }
}

}  // namespace

bool says_something_else(std::string_view line, std::string_view listed) {
  const std::u32string read = to_code_points(letters_and_digits(line));
  const std::u32string words = to_code_points(letters_and_digits(listed.substr(0, 3000)));
  // The fewest edits that make the line a part of the words.
  std::vector<std::size_t> edits(words.size() + 1);
  for (std::size_t i = 0; i < read.size(); ++i) {
    std::size_t diagonal = std::exchange(edits[0], i + 1);
    for (std::size_t j = 1; j <= words.size(); ++j) {
      diagonal = std::exchange(
          edits[j], std::min({edits[j] + 1, edits[j - 1] + 1, diagonal + (read[i] == words[j - 1] ? 0 : 1)}));
    }
  }
  return 2 * std::ranges::min(edits) > read.size();
}

void confirm_by_pixels(std::span<Element> tree, const Image& frame, Perception& seen) {
  const Box clear = seen.system_ui.clear_area(frame.size());
  std::vector<bool> explained(seen.things.size());
  std::vector<int> votes(tree.size());
  for (Element& element : tree) {
    keep_clear(element, clear);
    if (!element.on_page() && !element.text.empty()) votes[static_cast<std::size_t>(element.id)] = -1;
    if (!element.visible()) continue;
    const bool is_leaf =
        !element.text.empty() || is_control(element.role) || element.role == Role::icon || element.role == Role::image;
    const bool is_blank = (element.role == Role::icon || is_tickable(element.role)) && !has_ink(frame, element.seen);
    if (!element.text.empty() && !element.moving)
      votes[static_cast<std::size_t>(element.id)] = confirm_text(element, frame, seen.things, explained) ? 1 : -1;
    if (is_blank || (is_leaf && !seen.dialog.empty() &&
                     !seen.dialog.grown(seen.dialog.width() / 8).contains(element.seen.center()))) {
      element.exposure = Exposure::covered;
    }
  }
  confirm_icons(tree, seen.things, explained, votes);
  cover_contradicted_pages(tree, votes);
  std::size_t next = 0;
  std::erase_if(seen.things, [&](const Element&) { return explained[next++]; });
}

}  // namespace tapwright
