#include "forms/features.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>

#include <opencv2/imgproc.hpp>

#include "base/text.hpp"
#include "vision/crop.hpp"

namespace tapwright::forms {
namespace {

using Row = std::vector<float>;
using Atoms = std::span<const Element* const>;

constexpr std::size_t most_atoms = 240;
/// The text model takes most of the time, so the rest go by their spelling alone.
constexpr std::size_t most_meanings = 48;
constexpr std::size_t longest_meant = 48;
constexpr std::size_t meaning_width = 384;
constexpr std::size_t bag_size = 24;
constexpr std::uint32_t term_numbers = 16384;

bool is_atom(const Element& element, const Screen& screen) {
  const bool is_there = screen.knows_whole_page() ? element.on_page() : element.visible();
  const bool is_bare_control = element.control == element.id && element.words.empty();
  const bool is_in_field = element.control != no_node && element.control != element.id &&
                           is_input(screen[element.control].role) && element.source == Source::pixels;
  return is_there && !is_in_field && !element.box.empty() && (stands_by_itself(element, screen) || is_bare_control);
}

/// Those nearest to an input first.
std::vector<const Element*> by_nearness(Atoms atoms) {
  std::vector<Box> inputs;
  for (const Element* atom : atoms) {
    if (is_input(atom->role) && inputs.size() < most_atoms) inputs.push_back(atom->box);
  }
  std::vector<std::pair<double, const Element*>> ranked;
  for (const Element* atom : atoms) {
    double gap = 1e9;
    for (const Box input : inputs) gap = std::min(gap, gap_between(input, atom->box));
    ranked.emplace_back(atom->role == Role::button ? gap / 8 : gap, atom);
  }
  std::ranges::stable_sort(ranked, {}, &std::pair<double, const Element*>::first);
  return ranked | std::views::values | std::ranges::to<std::vector>();
}

std::string label_for(const Element& element) { return is_input(element.role) ? element.any_label() : ""; }

/// Without the stars and colons around a label.
std::string meant(const std::string& words) {
  std::u32string text = to_code_points(simplified(fold(words))).substr(0, longest_meant);
  std::erase_if(text, [](char32_t c) { return c == U'*' || c == U':'; });
  return std::ranges::any_of(text, is_letter) ? trim(to_utf8(text)) : "";
}

/// Words and their beginnings, Chinese characters and their pairs, signs, and the lengths of numbers.
std::vector<std::u32string> terms_of(const std::string& words) {
  std::u32string spaced;
  for (const char32_t c : to_code_points(words)) {
    if (is_upper(c) && !spaced.empty() && is_letter(spaced.back()) && !is_upper(spaced.back())) spaced += U' ';
    spaced += c;
  }
  const std::u32string text = to_code_points(simplified(fold(to_utf8(spaced))));
  std::vector<std::u32string> terms;
  for (std::size_t at = 0, end = 1; at < text.size(); at = end++) {
    const auto goes_on = [&] { return is_word_part(text[end]) && is_digit(text[end]) == is_digit(text[at]); };
    while (is_word_part(text[at]) && end < text.size() && goes_on()) ++end;
    if (is_space(text[at]) || text[at] == U'_' || text[at] == U'-') continue;
    const std::u32string term = text.substr(at, end - at);
    terms.push_back(is_digit(text[at]) ? std::u32string(term.size(), U'0') : term);
    if (term.size() > 4 && is_letter(text[at])) terms.push_back(term.substr(0, 4));
    if (is_cjk(text[at]) && end < text.size() && is_cjk(text[end])) terms.push_back(text.substr(at, 2));
  }
  return terms;
}

void add_bag(const std::string& words, Row& row) {
  const std::size_t end = row.size() + bag_size;
  for (const std::u32string& term : terms_of(words) | std::views::take(bag_size)) {
    std::uint32_t hash = 2166136261U;
    for (const char32_t c : term) hash = (hash ^ c) * 16777619U;
    row.push_back(static_cast<float>(1 + ((hash >> 7U) % (term_numbers - 1))));
  }
  row.resize(end);
}

/// The usual height of a line, which does not depend on the screen's density.
float line_height(Atoms atoms, const Screen& screen) {
  std::vector<int> heights;
  for (const Element* atom : atoms) {
    if (atom->role == Role::text) heights.push_back(atom->box.height());
  }
  std::ranges::sort(heights);
  return static_cast<float>(std::max(8, heights.empty() ? screen.bounds().height() / 44 : heights[heights.size() / 3]));
}

/// The nearest ancestor that holds another atom too, and the next that holds more than that.
std::array<int, 2> holders_of(const Element& atom, const Screen& screen, const std::vector<int>& counts) {
  std::array holders{atom.id, atom.id};
  int id = atom.id;
  const auto count = [&] { return counts[static_cast<std::size_t>(id)]; };
  for (int& holder : holders) {
    for (const int own = count(); screen[id].parent != no_node && count() == own;) id = screen[id].parent;
    holder = id;
  }
  return holders;
}

void add_attributes(const Element& e, const Screen& screen, float line, Row& row) {
  for (std::size_t role = 0; role <= static_cast<std::size_t>(Role::progress); ++role)
    row.push_back(static_cast<float>(static_cast<std::size_t>(e.role) == role));
  const auto is_in = [&](Role role) {
    int id = e.id;
    while (id != no_node && screen[id].role != role) id = screen[id].parent;
    return id != no_node;
  };
  const std::u32string text = to_code_points(own_words(e));
  const auto digits = std::ranges::count_if(text, is_digit);
  for (const bool flag : {e.control != no_node,
                          e.checked.has_value(),
                          e.checked == true,
                          e.enabled,
                          e.selected,
                          e.password,
                          e.read_only,
                          e.floating,
                          e.struck,
                          e.faint,
                          e.row != no_node,
                          e.source == Source::pixels,
                          !e.value.empty(),
                          !e.hint.empty(),
                          !e.label.empty(),
                          !e.address.empty(),
                          e.demands.required,
                          is_in(Role::heading),
                          is_in(Role::navigation),
                          is_in(Role::banner),
                          is_in(Role::footer),
                          text.empty(),
                          digits > 0,
                          digits * 2 > std::ssize(text)})
    row.push_back(static_cast<float>(flag));
  const auto width = static_cast<double>(std::max(1, screen.bounds().width()));
  for (const double measure : {e.box.left / width, e.box.right / width, e.box.width() / width,
                               std::clamp(e.box.top / std::max(1.0, 2.0 * screen.bounds().height()), -1.0, 2.0),
                               std::log(e.box.width() / static_cast<double>(line)) / 2,
                               std::log(e.box.height() / static_cast<double>(line)), std::log1p(text.size()) / 3})
    row.push_back(static_cast<float>(measure));
}

/// Black where it is out of view.
void add_picture(const Element& element, const Screen& screen, Row& row) {
  const cv::Size thumbnail(24, 8);
  cv::Mat small(thumbnail, CV_32FC3, cv::Scalar());
  const bool is_shown = element.visible() && !screen.frame().empty() && !screen.is_blacked_out();
  if (const cv::Mat part = is_shown ? crop(screen.frame(), element.seen.grown(3)) : cv::Mat(); !part.empty()) {
    cv::Mat bytes;
    cv::resize(part, bytes, thumbnail, 0, 0, cv::INTER_AREA);
    bytes.convertTo(small, CV_32FC3, 1 / 128.0, -1);
  }
  row.append_range(std::span(small.ptr<float>(), small.total() * 3));
}

Result<std::map<std::string, Row>> meanings_of(Atoms atoms, TextEncoder& encoder) {
  std::map<std::string, Row> meanings;
  for (const Element* atom : by_nearness(atoms)) {
    for (const std::string& words : {meant(label_for(*atom)), meant(own_words(*atom))}) {
      if (words.empty() || meanings.size() == most_meanings || meanings.contains(words)) continue;
      TW_LET(meaning, encoder.embed(words));
      const float length = std::sqrt(std::inner_product(meaning.begin(), meaning.end(), meaning.begin(), 0.0F));
      for (float& part : meaning) part /= length;
      meanings[words] = std::move(meaning);
    }
  }
  return meanings;
}

}  // namespace

std::string own_words(const Element& element) {
  const bool shows_hint = element.value_may_be_hint || element.role == Role::select;
  const std::string& inputs = element.hint.empty() && shows_hint ? element.value : element.hint;
  const std::string& words = is_input(element.role) && !inputs.empty() ? inputs
                             : element.role == Role::field             ? element.text
                                                                       : element.words;
  return words.empty() ? element.name : words;
}

std::vector<const Element*> atoms_of(const Screen& screen) {
  std::vector<const Element*> atoms;
  for (const Element& element : screen.elements()) {
    if (is_atom(element, screen)) atoms.push_back(&element);
  }
  if (atoms.size() > most_atoms) {
    atoms = by_nearness(atoms);
    atoms.resize(most_atoms);
    std::ranges::sort(atoms, {}, &Element::id);
  }
  if (!screen.knows_whole_page()) {
    const int band = std::max(1, screen.bounds().height() / 48);
    std::ranges::stable_sort(atoms, {},
                             [&](const Element* e) { return std::pair(e->box.center().y / band, e->box.left); });
  }
  return atoms;
}

Result<Tensor> features_of(Atoms atoms, const Screen& screen, TextEncoder& encoder) {
  TW_LET(meanings, meanings_of(atoms, encoder));
  const float line = line_height(atoms, screen);
  std::vector<int> counts(screen.elements().size());
  for (const Element* atom : atoms) {
    for (int id = atom->id; id != no_node; id = screen[id].parent) ++counts[static_cast<std::size_t>(id)];
  }
  Row all;
  for (const Element* atom : atoms) {
    for (const int edge : {atom->box.left, atom->box.top, atom->box.right, atom->box.bottom})
      all.push_back(static_cast<float>(edge) / line);
    for (const int holder : holders_of(*atom, screen, counts)) all.push_back(static_cast<float>(holder));
    add_attributes(*atom, screen, line, all);
    add_bag(join(std::array{atom->demands.type, atom->demands.purpose, atom->icon, atom->keywords}, " "), all);
    for (const std::string& words : {own_words(*atom), label_for(*atom)}) {
      add_bag(words, all);
      const std::size_t end = all.size() + meaning_width;
      if (const auto meaning = meanings.find(meant(words)); meaning != meanings.end())
        all.append_range(meaning->second);
      all.resize(end);
    }
    add_picture(*atom, screen, all);
  }
  const std::int64_t rows = std::ssize(atoms);
  return Tensor{{1, rows, rows == 0 ? 0 : std::ssize(all) / rows}, std::move(all)};
}

}  // namespace tapwright::forms
