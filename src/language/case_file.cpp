#include "language/case_file.hpp"

#include <algorithm>

#include "base/duration.hpp"
#include "base/table.hpp"
#include "base/text.hpp"
#include "language/list_marker.hpp"
#include "language/sentence.hpp"

namespace tapwright {
namespace {

constexpr std::size_t largest_case = 4 * megabyte;
constexpr std::size_t most_steps = 10'000;

struct Line {
  int number = 0;
  ListItem item;
  bool blank_follows = false;
};

bool is_comment(std::string_view text) {
  return text.starts_with('#') || text.starts_with("＃") || text.starts_with("//") || text.starts_with("<!--");
}

/// A rule under a title, a code fence, or the empty cells of a spreadsheet.
bool is_decoration(std::string_view text) {
  return text.starts_with("```") || text.find_first_not_of("-=_*~,;\t \x1a") == std::string_view::npos;
}

/// "Title: Sign in" as its key and value. The key is empty if there is no colon.
std::pair<std::string, std::string> split_at_colon(const std::string& text) {
  const std::size_t colon = std::min(text.find(':'), text.find("："));
  if (colon == std::string::npos) return {};
  const std::string value = text.substr(colon + (text[colon] == ':' ? 1 : std::string_view("：").size()));
  return {bare_key(text.substr(0, colon)), trim(value.starts_with("**") ? value.substr(2) : value)};
}

std::optional<std::string> keyed_title(const std::string& text, const Phrasebook& book) {
  const auto [key, value] = split_at_colon(text);
  return book.lists(WordList::title_keys, key) ? std::optional(value) : std::nullopt;
}

std::string unquoted(std::string text) {
  for (const std::string_view mark : {"\"", "“", "”", "`"}) text = replace_all(std::move(text), mark, "");
  return text;
}

/// Further down, "Priority: High" is an expectation.
Status take_attributes(std::vector<Line>& lines, const Phrasebook& book, Case& parsed) {
  const bool has_list = std::ranges::any_of(lines, [](const Line& line) { return line.item.marked; });
  for (auto line = lines.begin(); line != lines.end() && !line->item.marked && (has_list || line == lines.begin());) {
    const auto [key, value] = split_at_colon(line->item.text);
    const Result<bool> taken = take_attribute(key, value, book, parsed);
    if (!taken) return error(ErrorKind::input, "{}:{}: {}", parsed.path.string(), line->number, taken.error().message);
    const auto title =
        line == lines.begin() && parsed.title.empty() ? keyed_title(line->item.text, book) : std::nullopt;
    parsed.title = title.value_or(parsed.title);
    line = *taken || title ? lines.erase(line) : line + 1;
  }
  return {};
}

std::vector<Line> meaningful_lines(std::string_view text, const Phrasebook& book, Case& parsed) {
  std::vector<Line> lines;
  int number = 0;
  int next_item = 1;
  for (const std::string& written : split(text, '\n')) {
    ++number;
    const std::string line = trim(written);
    if (is_decoration(line) || std::ranges::contains(book.words(WordList::headings), bare_key(line))) {
      if (!lines.empty()) lines.back().blank_follows = true;
    } else if (const auto title = lines.empty() ? keyed_title(line, book) : std::nullopt) {
      parsed.title = *title;
    } else if (is_comment(line)) {
      if (lines.empty() && parsed.title.empty() && line.starts_with("# ")) parsed.title = trim(line.substr(2));
    } else if (ListItem item = split_list_marker(line, next_item); !item.text.empty()) {
      next_item = item.number.value_or(next_item - 1) + 1;
      lines.push_back({number, std::move(item)});
    }
  }
  return lines;
}

/// How many lines at the top are not steps.
std::size_t preamble_length(const std::vector<Line>& lines, const Phrasebook& book, bool has_title) {
  const auto is_step = [&](const Line& line) {
    // "Precondition: signed in" could be read as a value to check.
    const std::vector<Intent> intents = Sentence(line.item.text, book, {}, Sentence::By::rules).likeliest();
    const auto* expect = intents.empty() ? nullptr : std::get_if<intent::Expect>(intents.data());
    return !intents.empty() && (expect == nullptr || !expect->is_terse);
  };
  const auto first_marked = std::ranges::find_if(lines, [](const Line& line) { return line.item.marked; });
  if (first_marked == lines.end()) {
    return !has_title && lines.size() > 1 && lines.front().blank_follows && !is_step(lines.front()) ? 1 : 0;
  }
  // A list that starts at 3 has lost two numbers.
  const auto unmarked = first_marked - lines.begin();
  const auto last = first_marked - std::clamp<std::ptrdiff_t>(first_marked->item.number.value_or(1) - 1, 0, unmarked);
  // Titles often read as steps, so the first line is one only if the second is too.
  const bool heads_list = last != lines.begin() &&
                          (unmarked == 1 ? !has_title || first_marked->item.number : !has_title && !is_step(lines[1]));
  return static_cast<std::size_t>(std::find_if(lines.begin() + (heads_list ? 1 : 0), last, is_step) - lines.begin());
}

}  // namespace

std::string bare_key(std::string_view text) {
  const std::string folded = fold(text);
  const std::size_t first = folded.find_first_not_of("*#: ");
  return first == std::string::npos ? "" : folded.substr(first, folded.find_last_not_of("*: ") + 1 - first);
}

Result<bool> take_attribute(std::string_view key, const std::string& value, const Phrasebook& book, Case& into) {
  if (book.lists(WordList::priority_keys, key)) {
    into.priority = value;
  } else if (book.lists(WordList::tag_keys, key)) {
    std::string list = value;
    for (const std::string_view separator : {"，", "、", "；", ";", "/", "\n"})
      list = replace_all(std::move(list), separator, ",");
    for (const std::string& tag : split(list, ',')) {
      if (!trim(tag).empty()) into.tags.push_back(trim(tag));
    }
  } else if (book.lists(WordList::data_keys, key) && is_table_file(unquoted(value))) {
    into.data = into.path.parent_path() / replace_all(unquoted(value), "\\", "/");
  } else if (book.lists(WordList::limit_keys, key)) {
    TW_LET(limit, parse_duration(value));
    into.time_limit = limit;
  } else {
    return false;
  }
  return true;
}

Result<Case> parse_case(std::string_view text, const Path& path, const Phrasebook& book) {
  Case parsed{.path = path};
  std::vector<Line> lines = meaningful_lines(text, book, parsed);
  if (lines.size() > most_steps)
    return error(ErrorKind::input, "{} has more than 10,000 steps; split it into cases", path.string());
  TW_TRY(take_attributes(lines, book, parsed));
  const std::size_t preamble = preamble_length(lines, book, !parsed.title.empty());
  bool under_marker = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const ListItem& item = lines[i].item;
    if (i < preamble) {
      (parsed.title.empty() ? parsed.title : parsed.notes.emplace_back()) = item.text;
    } else if (!item.marked && under_marker) {
      parsed.steps.back().text += "\n" + item.text;
    } else {
      const int follows = parsed.steps.empty() ? 1 : parsed.steps.back().number + 1;
      parsed.steps.push_back({item.number.value_or(follows), lines[i].number, item.text});
      under_marker = item.marked;
    }
  }
  if (parsed.steps.empty()) {
    return error(ErrorKind::input, "{} {}", path.string(),
                 trim(text).empty() ? "is empty" : "has no steps, only a title or comments");
  }
  if (std::ranges::adjacent_find(parsed.steps, std::greater_equal(), &CaseStep::number) != parsed.steps.end()) {
    int position = 0;
    for (CaseStep& step : parsed.steps) step.number = ++position;
  }
  if (parsed.title.empty()) parsed.title = path.stem().string();
  return parsed;
}

Result<Case> load_case(const Path& path, const Phrasebook& book) {
  TW_LET(text, read_text_file(path, largest_case));
  return parse_case(text, path, book);
}

}  // namespace tapwright
