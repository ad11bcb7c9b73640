#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"

namespace tapwright {

inline constexpr std::size_t most_columns = 256;

struct TableRow {
  /// As a spreadsheet shows it, from 1.
  int number = 0;
  std::vector<std::string> cells;

  /// Empty beyond the last.
  std::string cell(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
};

/// Rows that hold nothing are left out.
struct Sheet {
  /// Empty in a CSV file.
  std::string name;
  std::vector<TableRow> rows;

  void add(TableRow row);
};

/// By its name: .csv, .tsv, .xlsx, or a kind that `load_table` asks to be saved as one of those.
bool is_table_file(const Path& path);

Result<std::vector<Sheet>> load_table(const Path& path);

/// Cells are parted by commas, semicolons or tabs. An error's message can follow the file's name.
Result<Sheet> parse_csv(std::string_view text);

/// The sheets that are not hidden, with numbers and dates as they are shown. An error's message can follow the file's
/// name.
Result<std::vector<Sheet>> parse_xlsx(std::string_view bytes);

}  // namespace tapwright
