#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tapwright {

struct ListItem {
  /// It had a number or a bullet.
  bool marked = false;
  std::optional<int> number;
  std::string text;
};

/// Takes `1.`, `1、`, `(1)`, `①`, `Step 1:`, `第一步`, a bullet or the like off the front of a line. Where the number
/// could be part of the sentence (`3 rows are shown`, `1.5`), it is a marker only if it is the `expected` one.
ListItem split_list_marker(std::string_view line, int expected);

}  // namespace tapwright
