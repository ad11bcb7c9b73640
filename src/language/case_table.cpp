#include "language/case_table.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include "base/scan.hpp"
#include "base/text.hpp"
#include "language/list_marker.hpp"

namespace tapwright {
namespace {

/// How far down the heads of the columns may be, under titles and remarks.
constexpr std::size_t deepest_head = 20;
constexpr std::size_t no_column = most_columns;

/// Without a remark such as "(required)".
std::string key_of(const std::string& head) {
  const std::string folded = fold(head);
  return bare_key(folded.substr(0, folded.find('(')));
}

struct Columns {
  /// The first row is the head.
  Columns(std::span<const TableRow> rows, const Phrasebook& book) {
    for (const std::string& cell : rows.front().cells) keys.push_back(key_of(cell));
    // A list has its surest words first.
    const auto column_for = [&](WordList list) {
      const auto word = std::ranges::find_first_of(book.words(list), keys);
      return word != book.words(list).end() ? static_cast<std::size_t>(std::ranges::find(keys, *word) - keys.begin())
                                            : no_column;
    };
    id = column_for(WordList::id_keys);
    title = column_for(WordList::title_keys);
    // "Step" may head only the steps' numbers.
    for (std::size_t i = 0; i < keys.size() && rows.size() > 1; ++i) {
      if (book.lists(WordList::step_keys, keys[i]) && to_integer(rows[1].cell(i))) keys[i].clear();
    }
    steps = column_for(WordList::step_keys);
    results = column_for(WordList::result_keys);
    // Steps or results that were left out for their head's spelling would never be missed.
    if (steps == no_column) steps = column_like(book.words(WordList::step_keys).first(1));
    if (results == no_column) results = column_like(book.words(WordList::result_keys));
  }

  /// One whose head goes on from one of the words, or has one slip in it.
  std::size_t column_like(std::span<const std::string> words) const {
    const auto is_like = [&](const std::string& key, const std::string& word) {
      const bool is_slip = !has_cjk(key) && (edit_distance(to_code_points(key), to_code_points(word)) == 1 ||
                                             std::ranges::is_permutation(key, word));
      const bool is_a_time = std::ranges::any_of(std::array{"time", "duration", "date", "时间", "时长", "日期"},
                                                 [&](std::string_view ending) { return key.ends_with(ending); });
      return (key.starts_with(word) && !is_a_time) || (is_slip && key.size() > 4);
    };
    const auto key = std::ranges::find_first_of(keys, words, is_like);
    return key != keys.end() ? static_cast<std::size_t>(key - keys.begin()) : no_column;
  }

  std::vector<std::string> keys;
  std::size_t id = no_column;
  std::size_t title = no_column;
  std::size_t steps = no_column;
  std::size_t results = no_column;
};

/// "1. Open it 2. Close it" on one line, where the numbers run on from 1.
std::string one_item_a_line(std::string text) {
  const std::size_t digits = text.find_first_not_of("0123456789");
  if (!text.starts_with('1') || digits != 1 || text.contains('\n')) return text;
  const std::string mark = to_utf8(to_code_points(text).substr(1, 1));
  if (!std::string_view(".、)）．").contains(mark)) return text;
  int number = 2;
  for (std::size_t at = 1; (at = text.find(std::to_string(number) + mark, at + 1)) != std::string::npos;) {
    const std::string_view before = std::string_view(text).substr(0, at);
    const std::u32string after = to_code_points(text.substr(at + std::to_string(number).size() + mark.size(), 4));
    const bool is_apart =
        before.ends_with(' ') || before.ends_with(';') || before.ends_with("；") || before.ends_with("。");
    if (!is_apart || after.empty() || is_digit(after.front())) continue;
    text.insert(at, "\n");
    ++number;
  }
  return text;
}

std::vector<ListItem> items_in(const std::string& cell) {
  std::vector<ListItem> items;
  int next = 1;
  for (const std::string& line : split(one_item_a_line(cell), '\n')) {
    ListItem item = split_list_marker(trim(line), next);
    next = item.number.value_or(next - 1) + 1;
    // "2. /" says that step 2 has no result.
    if (letters_and_digits(item.text).empty() || fold(item.text) == "n/a" || item.text == "无") continue;
    if (!item.marked && !items.empty() && items.back().marked) {
      items.back().text += "\n" + item.text;
    } else {
      items.push_back(std::move(item));
    }
  }
  return items;
}

/// English may quote Chinese labels.
bool is_chinese(const std::string& text) {
  const auto words = std::ranges::count_if(split(text, ' '), [](const std::string& word) {
    return !has_cjk(word) && fold(word) == word && std::ranges::any_of(to_code_points(word), is_letter);
  });
  return has_cjk(text) && words < 2;
}

/// Results go after the steps of their numbers, unless they are just a list of their own, from 1 and shorter.
void add_steps(const TableRow& row, const Columns& columns, Case& into) {
  const std::vector<ListItem> steps = items_in(row.cell(columns.steps));
  const std::vector<ListItem> results = items_in(row.cell(columns.results));
  const auto has_step = [&](const ListItem& result) {
    return result.number && std::ranges::contains(steps, result.number, &ListItem::number);
  };
  const bool are_paired = !results.empty() && std::ranges::all_of(results, has_step) &&
                          (results.size() == steps.size() || results.back().number != std::ssize(results));
  const auto add = [&](std::string text) {
    into.steps.push_back({static_cast<int>(into.steps.size()) + 1, row.number, std::move(text)});
  };
  // The prefix keeps "提交成功" from being taken as an action.
  const auto expect = [&](const ListItem& result) {
    add((is_chinese(result.text) ? "预期：" : "Expected: ") + result.text);
  };
  for (const ListItem& step : steps) {
    add(step.text);
    for (const ListItem& result : results) {
      if (are_paired && result.number == step.number) expect(result);
    }
  }
  if (!are_paired) std::ranges::for_each(results, expect);
}

Status add_attributes(const TableRow& row, const TableRow& head, const Columns& columns, const Phrasebook& book,
                      Case& into) {
  for (std::size_t i = 0; i < columns.keys.size(); ++i) {
    if (row.cell(i).empty()) continue;
    const Result<bool> taken = take_attribute(columns.keys[i], row.cell(i), book, into);
    if (!taken) return error(ErrorKind::input, "{}:{}: {}", into.path.string(), row.number, taken.error().message);
    if (!*taken &&
        (book.lists(WordList::note_keys, columns.keys[i]) || book.lists(WordList::data_keys, columns.keys[i])))
      into.notes.push_back(std::format("{}: {}", head.cell(i), row.cell(i)));
  }
  return {};
}

Status add_cases(std::span<const TableRow> rows, const Path& path, const Phrasebook& book, std::vector<Case>& cases) {
  const Columns columns(rows, book);
  if (columns.steps == no_column) {
    return error(
        ErrorKind::input,
        "{}:{}: the column of steps holds only numbers; head the one with the actions \"Action\" or \"操作步骤\"",
        path.string(), rows.front().number);
  }
  const bool has_names = columns.id != no_column || columns.title != no_column;
  std::pair<std::string, std::string> current;
  for (const TableRow& row : rows.subspan(1)) {
    const std::pair name(row.cell(columns.id), row.cell(columns.title));
    const bool has_steps = !row.cell(columns.steps).empty() || !row.cell(columns.results).empty();
    // A row with a single cell heads a section.
    if (row.cells == rows.front().cells ||
        (!has_steps && std::ranges::count_if(row.cells, std::not_fn(&std::string::empty)) == 1))
      continue;
    // Merged cells are empty below their first row.
    const bool goes_on =
        &row != &rows[1] && !cases.empty() && has_names && (name.first.empty() || name.first == current.first) &&
        (name.second.empty() || (name.second == current.second && items_in(row.cell(columns.steps)).size() < 2));
    if (!goes_on) {
      current = name;
      const std::string title = trim(name.first + " " + collapse_spaces(name.second));
      cases.push_back({.path = path,
                       .title = title.empty() ? std::format("{} {}", path.stem().string(), row.number) : title,
                       .member = as_file_name(!name.first.empty() ? name.first
                                              : title.empty()     ? std::to_string(row.number)
                                                                  : title)});
      TW_TRY(add_attributes(row, rows.front(), columns, book, cases.back()));
    }
    add_steps(row, columns, cases.back());
  }
  return {};
}

std::set<std::string> variables_in(const Case& source) {
  std::set<std::string> names;
  for (const CaseStep& step : source.steps) {
    for (std::size_t at = step.text.find("${"); at != std::string::npos; at = step.text.find("${", at + 1))
      names.insert(step.text.substr(at + 2, step.text.find('}', at) - at - 2));
  }
  return names;
}

/// As the case spells it, where that differs only in its capitals.
std::string variable_of(const std::string& head, const std::set<std::string>& used) {
  const std::string name = head.starts_with("${") && head.ends_with('}') ? head.substr(2, head.size() - 3) : head;
  const auto alike = std::ranges::find(used, fold(name), fold);
  return used.contains(name) || alike == used.end() ? name : *alike;
}

std::span<const TableRow> from_head(const Sheet& sheet, const std::function<bool(const TableRow&)>& is_head) {
  const auto top = std::span(sheet.rows).first(std::min(deepest_head, sheet.rows.size()));
  const auto head = std::ranges::find_if(top, is_head);
  return head == top.end() ? std::span<const TableRow>()
                           : std::span(sheet.rows).subspan(static_cast<std::size_t>(head - top.begin()));
}

/// In a CSV file that means a comma in a cell that has no quotation marks.
Status check_widths(std::span<const TableRow> rows, const Sheet& sheet, const Path& path) {
  const auto wide = std::ranges::find_if(rows, [&](const TableRow& row) {
    return sheet.name.empty() && row.cells.size() > rows.front().cells.size() && !row.cells.back().empty();
  });
  if (wide == rows.end()) return {};
  return error(ErrorKind::input, "{}:{}: the row has more cells than there are column heads", path.string(),
               wide->number);
}

}  // namespace

Result<std::vector<Case>> cases_in(const std::vector<Sheet>& sheets, const Path& path, const Phrasebook& book) {
  std::vector<Case> cases;
  for (const Sheet& sheet : sheets) {
    const auto rows = from_head(sheet, [&](const TableRow& row) {
      const Columns columns({&row, 1}, book);
      return columns.steps != no_column && std::min({columns.id, columns.title, columns.results}) != no_column;
    });
    if (rows.empty()) continue;
    TW_TRY(check_widths(rows, sheet, path));
    TW_TRY(add_cases(rows, path, book, cases));
  }
  std::map<std::string, int> taken;
  for (Case& one : cases) {
    if (one.steps.empty())
      return error(ErrorKind::input, "{}: the case {} has no steps", path.string(), in_quotes(one.title));
    if (const int times = ++taken[fold(one.member)]; times > 1) one.member += std::format("~{}", times);
  }
  return cases;
}

Result<std::vector<Case>> with_rows(const Case& source, const std::vector<Sheet>& data, const Phrasebook& book) {
  const std::set<std::string> used = variables_in(source);
  const auto names_variable = [&](const std::string& cell) { return used.contains(variable_of(cell, used)); };
  for (const Sheet& sheet : data) {
    const auto rows =
        from_head(sheet, [&](const TableRow& row) { return std::ranges::any_of(row.cells, names_variable); });
    if (rows.empty()) continue;

    TW_TRY(check_widths(rows, sheet, source.data));
    const std::vector<std::string>& heads = rows.front().cells;
    const std::size_t title = Columns(rows, book).title;
    std::vector<Case> cases;
    for (const TableRow& row : rows.subspan(1)) {
      // Where every column is a value, "username,password" may be one more pair to try.
      if (row.cells == heads && !std::ranges::all_of(heads, names_variable)) continue;
      Case& one = cases.emplace_back(source);
      one.row = row.number;
      const bool is_titled = !row.cell(title).empty() && !names_variable(heads[title]);
      one.title += std::format(" [{}]", is_titled ? row.cell(title) : std::to_string(cases.size()));
      for (std::size_t i = 0; i < heads.size(); ++i) {
        if (!one.values.emplace(variable_of(heads[i], used), row.cell(i)).second && names_variable(heads[i]))
          return error(ErrorKind::input, "{} has two columns headed {}", source.data.string(), in_quotes(heads[i]));
      }
    }
    if (!cases.empty()) return cases;
    return error(ErrorKind::input, "{} has no rows under its column heads", source.data.string());
  }
  return error(ErrorKind::input, "no column of {} is headed by the NAME of a ${{NAME}} in {}", source.data.string(),
               source.path.string());
}

}  // namespace tapwright
