#include "jobs/relay/dialogs.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "vision/pixels.hpp"
#include "vision/shapes.hpp"

namespace tapwright::relay {
namespace {

using Lines = std::vector<TextLine>;
constexpr std::size_t most_lines = 8;
constexpr int close_margin = 40;

/// Without its shortcut, as in 是(Y), or its countdown.
std::string label_of(const std::string& text) {
  static const Regex note = Regex::compile(R"([(（]\s*(?:\p{Latin}|\d+ ?s?)\s*[)）]?$)").value();
  return letters_and_digits(simplified(note.replace(text)));
}

bool is_button_label(const std::string& text, const Wording& wording) {
  // The end of "then press OK." may have a line to itself.
  static const Regex in_sentence = Regex::compile(R"([.。"”]$)").value();
  if (in_sentence.find(text)) return false;
  const std::string label = label_of(text);
  return std::ranges::contains(wording.yes, label) || std::ranges::contains(wording.no, label) ||
         std::ranges::contains(wording.other_buttons, label);
}

/// OCR may read buttons that stand close together as one line.
Lines buttons_in(const TextLine& line, const Image& frame, const Wording& wording) {
  if (is_button_label(line.text, wording)) return {line};
  const std::vector<std::string> words = split(line.text, ' ');
  if (!std::ranges::all_of(words, [&](const std::string& word) { return is_button_label(word, wording); })) return {};
  Lines buttons;
  const std::vector<Box> places = widely_spaced_parts(frame, line.box);
  for (std::size_t i = 0; i < words.size() && places.size() == words.size(); ++i)
    buttons.push_back({words[i], places[i]});
  return buttons;
}

Box hull_of(const Lines& lines) {
  Box box;
  for (const TextLine& line : lines) box = hull(box, line.box);
  return box;
}

std::string joined(const Lines& lines, const Wording& wording) {
  std::string text;
  for (const TextLine& line : lines) {
    const std::u32string before = to_code_points(text);
    const bool needs_space = !before.empty() && before.back() < 0x2E80 && before.back() != U'-' &&
                             to_code_points(line.text).front() < 0x2E80;
    text += (needs_space || (before.ends_with(U'”') && !has_cjk(text)) ? " " : "") + line.text;
  }
  for (const Regex& ignored : wording.ignored) text = ignored.replace(text);
  return collapse_spaces(text);
}

class DialogFinder {
 public:
  DialogFinder(const Image& frame, const Lines& lines, Box area, const Wording& wording)
      : frame_(frame), wording_(wording) {
    for (const TextLine& line : lines) {
      if (!area.contains(line.box.center())) continue;
      const Lines own = buttons_in(line, frame, wording);
      buttons_.append_range(own);
      // An icon beside the message is often read as one character.
      if (own.empty() && length_in_code_points(line.text) > 1) texts_.push_back(line);
      if (own.empty() && length_in_code_points(line.text) == 1 && (has_cjk(line.text) || line.text == "。"))
        scraps_.push_back(line);
    }
    sort_in_reading_order(texts_);
  }

  std::vector<Dialog> all() {
    std::vector<Dialog> dialogs;
    while (!buttons_.empty()) {
      const TextLine first = buttons_.back();
      buttons_.pop_back();
      if (auto dialog = above(first)) dialogs.push_back(std::move(*dialog));
    }
    if (dialogs.empty() && !texts_.empty() && texts_.size() <= most_lines && !is_tabular(texts_))
      dialogs.push_back(made_of(texts_, {}));
    return dialogs;
  }

 private:
  static bool is_face_of(Box flat, Box label) {
    return flat.height() < 3 * label.height() && flat.width() < label.width() + (8 * label.height());
  }

  /// An "OK" in a log or a table has none.
  bool has_face(Box label) const {
    const Box flat = flat_area_at(frame_, {std::max(0, label.left - 3), label.center().y});
    return is_face_of(flat, label);
  }

  /// What the button stands on: the first stretch of one colour beside it that is larger than a button. Empty if there
  /// is none, as for a word in a table.
  Box ground_of(Box label) const {
    const int height = label.height();
    Box last;
    for (int x = label.left - 2; x > std::max(0, label.left - (14 * height)); x -= 2) {
      const Box flat = flat_area_at(frame_, {x, label.center().y});
      const bool is_face = is_face_of(flat, label);
      if (share_inside(label, flat) > 0.9 && !is_face) return flat;
      if (flat == last || is_face) x = std::min(x, flat.left);
      last = flat;
    }
    return {};
  }

  /// Past any rule between the two.
  Box band_over(Box band) const {
    for (int rise = 2; rise < 10; ++rise) {
      const Box flat = flat_area_at(frame_, {band.left + std::min(12, band.width() / 8), band.top - rise});
      if (flat.height() > 12 && flat.width() * 10 > band.width() * 8) return flat;
    }
    return {};
  }

  Lines texts_in(Box band, int above) const {
    Lines found;
    std::ranges::copy_if(texts_, std::back_inserter(found), [&](const TextLine& line) {
      return share_inside(line.box, band) > 0.8 && line.box.bottom <= above + 2;
    });
    return found;
  }

  /// With no edges to go by: the lines that follow on from one another, up from the buttons.
  static Lines nearest_block(const Lines& lines, Box buttons) {
    Lines block;
    Box reach = buttons;
    for (const TextLine& line : lines | std::views::reverse) {
      const int height = line.box.height();
      const bool follows = block.empty()
                               ? gap_between(line.box, reach) < 8 * height
                               : in_same_column(line.box, hull_of(block)) && reach.top - line.box.bottom < 2 * height;
      if (!follows) continue;
      block.insert(block.begin(), line);
      reach = line.box;
    }
    return block;
  }

  std::optional<Dialog> above(const TextLine& first) {
    Box band = ground_of(first.box);
    Lines row{first};
    const auto is_beside = [&](const TextLine& other) {
      return on_same_line(other.box, first.box) &&
             gap_between(other.box, hull_of(row)) < std::max(band.width() / 2, 6 * first.box.height()) &&
             (band.height() < 3 * first.box.height() || share_inside(other.box, band) > 0.5);
    };
    for (auto next = std::ranges::find_if(buttons_, is_beside); next != buttons_.end();
         next = std::ranges::find_if(buttons_, is_beside)) {
      row.push_back(*next);
      buttons_.erase(next);
      band = hull(band, ground_of(row.back().box));
    }
    const Box buttons = hull_of(row);
    Lines lines = texts_in(band, buttons.top);
    for (int rises = 0; lines.empty() && !band.empty() && rises < 2; ++rises) {
      band = band_over(band);
      lines = texts_in(band, buttons.top);
    }
    const bool has_edges = band.area() * 2 < Box::of(frame_.size()).area() && lines.size() <= most_lines;
    if (!has_edges) lines = nearest_block(lines, buttons);
    const bool has_buttons = row.size() > 1 || has_face(first.box);
    if (lines.empty() || lines.size() > most_lines || (!has_buttons && is_cell(first.box, band))) return std::nullopt;
    Dialog dialog = made_of(lines, row);
    const bool is_sentence =
        split(dialog.content, ' ').size() > 2 || (has_cjk(dialog.content) && length_in_code_points(dialog.content) > 3);
    const bool has_row_of_its_own = std::ranges::none_of(texts_, [&](const TextLine& text) {
      return on_same_line(text.box, buttons) && gap_between(text.box, buttons) < 2 * buttons.height() &&
             text.text.size() > 12;
    });
    dialog.is_evident = is_sentence && has_row_of_its_own && has_buttons &&
                        dialog.button_among(wording_.yes) != nullptr && (has_edges || texts_.size() <= most_lines) &&
                        !is_tabular(lines);
    return dialog;
  }

  /// A "PASS" or "OK" that is the result of what stands beside it.
  bool is_cell(Box label, Box band) const {
    return std::ranges::any_of(texts_, [&](const TextLine& text) {
      return on_same_line(text.box, label) && share_inside(text.box, band) > 0.5;
    });
  }

  static bool is_tabular(const Lines& lines) {
    const auto beside = std::ranges::adjacent_find(lines, [](const TextLine& a, const TextLine& b) {
      return on_same_line(a.box, b.box) && gap_between(a.box, b.box) > 2 * a.box.height();
    });
    return beside != lines.end();
  }

  /// It ends no sentence, and the line under it is not where it would wrap to.
  static bool is_title(const Lines& lines) {
    static const Regex ending = Regex::compile(R"([.,;:!?。，；：！？"”]$)").value();
    if (lines.size() < 2 || ending.find(lines[0].text) || on_same_line(lines[0].box, lines[1].box)) return false;
    const Box rest = hull_of({lines.begin() + 1, lines.end()});
    const int height = std::min(lines[0].box.height(), lines[1].box.height());
    const bool is_set_off = lines[1].box.center().y - lines[0].box.center().y > height * 17 / 10;
    return is_set_off || lines[0].box.width() * 10 < rest.width() * 6;
  }

  Dialog made_of(Lines lines, Lines buttons) const {
    // The last character of a message may have a line to itself.
    for (const TextLine& scrap : scraps_) {
      const Box last = lines.back().box;
      if (scrap.box.top > last.center().y && gap_between(scrap.box, last) < last.height()) lines.push_back(scrap);
    }
    Dialog dialog{.box = hull(hull_of(lines), hull_of(buttons)), .buttons = std::move(buttons)};
    while (is_title(lines)) {
      dialog.title = trim(dialog.title + " " + lines.front().text);
      lines.erase(lines.begin());
    }
    dialog.content = joined(lines, wording_);
    dialog.words = hull_of(lines);
    return dialog;
  }

  const Image& frame_;
  const Wording& wording_;
  Lines texts_;
  Lines scraps_;
  Lines buttons_;
};

}  // namespace

const TextLine* Dialog::button_among(const std::vector<std::string>& labels) const {
  for (const std::string& label : labels) {
    const auto found =
        std::ranges::find_if(buttons, [&](const TextLine& button) { return label_of(button.text) == label; });
    if (found != buttons.end()) return &*found;
  }
  return nullptr;
}

Result<std::optional<Dialog>> find_prompt(const Image& frame, const std::vector<Area>& areas,
                                          const std::function<Result<std::vector<TextLine>>(Box)>& read_lines,
                                          const Wording& wording, const Knows& knows) {
  std::vector<Dialog> dialogs;
  for (const Area& area : areas.empty() ? std::vector<Area>{{"", Box::of(frame.size()), frame.size()}} : areas) {
    TW_LET(lines, read_lines(area.on(frame.size())));
    dialogs.append_range(DialogFinder(frame, lines, area.on(frame.size()), wording).all());
  }
  const auto weight = [&](const Dialog& one) { return (knows(one.content) ? 2 : 0) + (one.is_evident ? 1 : 0); };
  const auto best = std::ranges::max_element(dialogs, {}, weight);
  if (best == dialogs.end() || weight(*best) == 0) return std::nullopt;
  if (!areas.empty()) return std::move(*best);
  // Small print is misread when a whole desktop is read at once.
  const Area around{"", intersection(best->box.grown(close_margin), Box::of(frame.size())), frame.size()};
  TW_LET(closer, find_prompt(frame, {around}, read_lines, wording, knows));
  return closer.value_or(std::move(*best));
}

}  // namespace tapwright::relay
