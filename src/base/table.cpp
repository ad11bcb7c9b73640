#include "base/table.hpp"

#include <algorithm>
#include <map>

#include "base/charset.hpp"
#include "base/text.hpp"

namespace tapwright {
namespace {

constexpr std::size_t largest_table = 32 * megabyte;

/// From the opening quotation mark to the closing one.
Result<std::string> take_quoted(std::string_view& text, int row) {
  std::string cell;
  while (text.starts_with('"')) {
    const std::size_t end = text.find('"', 1);
    if (end == std::string_view::npos)
      return error(ErrorKind::input, "has a quotation mark in row {} that is never closed", row);
    cell += text.substr(1, end - 1);
    text.remove_prefix(end + 1);
    if (text.starts_with('"')) cell += '"';
  }
  return cell;
}

Result<std::string> take_cell(std::string_view& text, char separator, int row) {
  const std::string ends{separator, '\n'};
  if (const std::size_t start = text.find_first_not_of(' '); start < text.size() && text[start] == '"') {
    std::string_view rest = text.substr(start);
    TW_LET(quoted, take_quoted(rest, row));
    rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
    // Typed by hand, a cell may only start with a quoted label.
    if (rest.empty() || ends.contains(rest.front())) {
      text = rest;
      return std::move(quoted);
    }
  }
  const std::string_view cell = text.substr(0, text.find_first_of(ends));
  text.remove_prefix(cell.size());
  return std::string(cell);
}

Result<Sheet> split_by(std::string_view text, char separator) {
  Sheet sheet;
  for (int number = 1; !text.empty(); ++number) {
    TableRow row{.number = number};
    for (bool goes_on = true; goes_on;) {
      TW_LET(cell, take_cell(text, separator, number));
      if (row.cells.size() < most_columns) {
        row.cells.push_back(std::move(cell));
      } else if (!cell.empty()) {
        return error(ErrorKind::input, "has more than {} columns", most_columns);
      }
      goes_on = text.starts_with(separator);
      text.remove_prefix(text.empty() ? 0 : 1);
    }
    sheet.add(std::move(row));
  }
  return sheet;
}

/// How many of the first rows agree on a width of two or more, and then that width.
std::pair<int, std::size_t> regularity(const Sheet& sheet) {
  std::map<std::size_t, int> widths;
  for (std::size_t i = 0; i < std::min<std::size_t>(sheet.rows.size(), 50); ++i) ++widths[sheet.rows[i].cells.size()];
  std::pair<int, std::size_t> best;
  for (const auto& [width, rows] : widths) best = width > 1 ? std::max(best, {rows, width}) : best;
  return best;
}

}  // namespace

void Sheet::add(TableRow row) {
  for (std::string& cell : row.cells) cell = trim(cell);
  if (!std::ranges::all_of(row.cells, &std::string::empty)) rows.push_back(std::move(row));
}

bool is_table_file(const Path& path) {
  constexpr std::array endings{".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".et"};
  return std::ranges::contains(endings, fold(path.extension().string()));
}

Result<Sheet> parse_csv(std::string_view text) {
  if (text.starts_with("sep=") && text.find('\n') == 5) return split_by(text.substr(6), text[4]);
  Result<Sheet> best = split_by(text, ',');
  for (const char separator : {';', '\t'}) {
    Result<Sheet> other = split_by(text, separator);
    if (other && regularity(*other) > (best ? regularity(*best) : regularity({}))) best = std::move(other);
  }
  return best;
}

Result<std::vector<Sheet>> load_table(const Path& path) {
  TW_LET(bytes, read_file(path, largest_table));
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
    return error(ErrorKind::input, "{} is in the old Excel format, or has a password; save it as a plain .xlsx or .csv",
                 path.string());
  }
  auto sheets =
      bytes.starts_with("PK\x03\x04")
          ? parse_xlsx(bytes)
          : decode_text(bytes).and_then(parse_csv).transform([](Sheet one) { return std::vector{std::move(one)}; });
  if (!sheets) return error(ErrorKind::input, "{} {}", path.string(), sheets.error().message);
  return sheets;
}

}  // namespace tapwright
