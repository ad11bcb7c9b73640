#pragma once

#include <set>
#include <string>
#include <vector>

#include "screen/screen.hpp"

namespace tapwright::explore {

/// What a page is known by. Clocks, feeds, the entries of lists and dialogs are no part of it.
struct Likeness {
  /// Its address within the app, with no query, and "*" for each id.
  std::string route;
  std::string title;
  /// Its fixed controls.
  std::set<std::string> parts;
  /// What leads to it with other data each time: the entries of a list of data, or a "Next".
  std::set<std::string> sources;
  /// The lists of any kind that lead to it.
  std::set<std::string> lists;
  /// How it is built, whatever its words; empty unless it shows data.
  std::set<std::string> skeleton;
};

Likeness likeness_of(const Screen& screen);

/// Enough of one screen to tell whether the next is the same but for a dialog or a sheet.
struct Glance {
  std::string address;
  std::set<std::size_t> texts;
  bool has_covered_text = false;
  bool is_only_dialog = false;
};

Glance glance_at(const Screen& screen);
bool is_overlay_between(const Glance& earlier, const Glance& later);

/// Its headings as they are shown, or else its address.
std::string heading_of_page(const Screen& screen);

/// A web address from its path on, or an activity's whole name.
std::string address_within(const std::string& foreground);

/// Which of the pages it is; -1 if it is a new one. `previous` is the page before, or -1.
int recognise(const Likeness& now, const std::vector<Likeness>& pages, int previous);

}  // namespace tapwright::explore
