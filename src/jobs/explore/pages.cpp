#include "jobs/explore/pages.hpp"

#include <algorithm>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "jobs/explore/things.hpp"
#include "jobs/safety.hpp"
#include "locate/pages.hpp"

namespace tapwright::explore {
namespace {

constexpr std::size_t most_headings = 2;
constexpr std::size_t longest_heading = 60;

std::string route_of(const std::string& foreground) {
  static const Regex passing = Regex::compile(R"(\?[^#]*|#(?![/!]).*|(?<=/)index\.html?)").value();
  static const Regex id =
      Regex::compile(R"((?:(?<=/)(?:\d+|[a-z]{1,4}[-_]?\d{3,}|[\da-f-]{12,})|(?<=\w/)[^/]*%[^/]*)(?=/|$))").value();
  return id.replace(passing.replace(address_within(foreground)), "*");
}

bool is_own(const Element& element, const Screen& screen) {
  return element.row == no_node && !element.notice && !lies_in(Role::dialog, element.id, screen) &&
         (screen.knows_whole_page() || element.visible());
}

std::vector<std::string> headings_of(const Screen& screen) {
  std::vector<std::string> headings;
  // Those of a page that another lies over count only if that has none.
  for (const bool is_covered : {false, true}) {
    if (!headings.empty() || !screen.knows_whole_page()) break;
    for (const Element& one : screen.elements()) {
      if (one.role == Role::heading && one.on_page() != is_covered && headings.size() < most_headings &&
          is_own(one, screen) && (headings.empty() || one.card == no_node) && !letters_and_digits(one.words).empty())
        headings.push_back(one.words);
    }
  }
  if (headings.empty()) headings.push_back(title_of(screen));
  return headings;
}

using Names = std::set<std::string>;

int count_shared(const Names& a, const Names& b) {
  return static_cast<int>(std::ranges::count_if(a, [&](const std::string& name) { return b.contains(name); }));
}

double overlap_of(const Names& a, const Names& b) {
  const int shared = count_shared(a, b);
  return a.empty() && b.empty() ? 1 : shared / static_cast<double>(std::ssize(a) + std::ssize(b) - shared);
}

/// The title and the address of a page about one order or product are data too.
bool differs_only_in_data(const Likeness& page, const Likeness& now) {
  const int shared = count_shared(page.parts, now.parts);
  const double overlap = overlap_of(page.parts, now.parts);
  const bool is_built_alike = !now.skeleton.empty() && overlap >= 0.8 && overlap_of(page.skeleton, now.skeleton) >= 0.8;
  const bool has_same_source = count_shared(page.sources, now.sources) > 0 && overlap >= 0.6;
  const bool is_sibling = is_built_alike && count_shared(page.lists, now.lists) > 0;
  if (page.route != now.route) {
    const std::string folder = now.route.substr(0, now.route.rfind('/') + 1);
    const bool has_slug = letters_and_digits(folder).size() > 1 && !folder.ends_with("#/") &&
                          page.route.starts_with(folder) && !now.route.contains('.');
    return (has_same_source && shared >= 2) || (has_slug && is_sibling);
  }
  const std::vector<std::string> was = split(page.title, '|');
  const std::vector<std::string> is = split(now.title, '|');
  const auto has_same_heading = [&](std::size_t nth) {
    return nth < std::min(was.size(), is.size()) && !is[nth].empty() && was[nth] == is[nth];
  };
  return (now.route.contains('*') && overlap >= 0.4) || has_same_source ||
         (!now.sources.empty() && overlap >= 0.7 && shared >= 2) ||
         (has_same_heading(0) && overlap >= 0.85 && shared >= 3) || (has_same_heading(1) && is_built_alike);
}

/// From 0 for another page.
double affinity(const Likeness& page, const Likeness& now, bool is_previous) {
  const int shared = count_shared(page.parts, now.parts);
  const auto fewer = static_cast<double>(std::min(page.parts.size(), now.parts.size()));
  const double overlap = overlap_of(page.parts, now.parts);
  const bool has_same_route = page.route == now.route;
  const bool has_same_title = page.title == now.title && !now.title.empty();
  if (has_same_route && page.title == now.title && (overlap >= 0.25 || (has_same_title && shared >= 0.8 * fewer)))
    return 3 + overlap;
  // An app that routes by what follows the "#" starts with nothing there.
  if ((page.route.starts_with(now.route + "#") || now.route.starts_with(page.route + "#")) && has_same_title &&
      overlap >= 0.9)
    return 3;
  if (differs_only_in_data(page, now)) return 1 + overlap;
  return is_previous && has_same_route && shared >= 3 && shared >= 0.9 * fewer && overlap >= 0.5 ? overlap : 0;
}

Names skeleton_of(const Screen& screen) {
  Names skeleton;
  std::vector<int> depths;
  bool shows_data = false;
  for (const Element& one : screen.elements()) {
    depths.push_back(one.parent == no_node ? 0 : depths[static_cast<std::size_t>(one.parent)] + 1);
    if (one.floating || lies_in(Role::navigation, one.id, screen)) continue;
    shows_data = shows_data || (one.row != no_node && one.text.find_first_of("0123456789") != std::string::npos);
    // Two lists of switches are two pages.
    skeleton.insert(
        std::format("{}|{}|{}", name_of(one.role), depths.back(), is_input(one.role) ? gist_of(one.any_label()) : ""));
  }
  return shows_data ? skeleton : Names();
}

}  // namespace

std::string address_within(const std::string& foreground) {
  const std::string app = app_of(foreground);
  std::string rest = foreground.substr(app.size());
  if (foreground.contains("://")) return rest;
  return rest.starts_with("/.") ? app + rest.substr(1) : rest.substr(rest.starts_with('/') ? 1 : 0);
}

std::string heading_of_page(const Screen& screen) {
  const std::string headings = collapse_spaces(join(headings_of(screen), " · "));
  return headings.empty() ? address_within(screen.system_ui().foreground) : abridged(headings, longest_heading);
}

Likeness likeness_of(const Screen& screen) {
  Likeness likeness{.route = route_of(screen.system_ui().foreground), .skeleton = skeleton_of(screen)};
  for (const std::string& heading : headings_of(screen)) likeness.title += gist_of(heading) + "|";
  if (likeness.title == "|") likeness.title.clear();
  for (const Element& one : screen.elements()) {
    if (one.control != one.id || one.floating || !is_own(one, screen) || lies_in(Role::navigation, one.id, screen))
      continue;
    likeness.parts.insert(
        std::format("{}|{}", name_of(one.role), gist_of(is_input(one.role) ? one.label + one.hint : one.words)));
  }
  return likeness;
}

Glance glance_at(const Screen& screen) {
  Glance glance{.address = screen.system_ui().foreground, .is_only_dialog = true};
  for (const Element& one : screen.elements()) {
    if (one.text.empty()) continue;
    glance.texts.insert(std::hash<std::string>()(one.text));
    glance.has_covered_text = glance.has_covered_text || !one.on_page();
    glance.is_only_dialog = glance.is_only_dialog && lies_in(Role::dialog, one.id, screen);
  }
  return glance;
}

bool is_overlay_between(const Glance& earlier, const Glance& later) {
  // A phone lists nothing else while a dialog is up, and neither does a browser while its own is.
  if (later.is_only_dialog && !later.texts.empty()) return true;
  const auto kept = std::ranges::count_if(earlier.texts, [&](std::size_t text) { return later.texts.contains(text); });
  const bool is_same = earlier.texts == later.texts;
  return earlier.address == later.address &&
         (is_same || (later.has_covered_text && kept * 10 >= std::ssize(earlier.texts) * 9));
}

int recognise(const Likeness& now, const std::vector<Likeness>& pages, int previous) {
  const auto has_heading = [&](const Likeness& page) {
    return page.title.starts_with(now.title.substr(0, now.title.find('|') + 1));
  };
  const auto lies_elsewhere = [&](const Likeness& page) { return page.route != now.route; };
  // Where pages have their own addresses and first headings, a side panel that opens makes no other page.
  const bool is_named =
      !now.title.empty() && std::ranges::count_if(pages, lies_elsewhere) > 1 &&
      std::ranges::none_of(pages, [&](const Likeness& page) { return lies_elsewhere(page) && has_heading(page); });
  int best = -1;
  double highest = 0;
  for (int id = 0; id < std::ssize(pages); ++id) {
    const Likeness& page = pages[static_cast<std::size_t>(id)];
    const double own = std::max(affinity(page, now, id == previous),
                                is_named && page.route == now.route && has_heading(page) ? 0.4 : 0);
    if (own > highest) std::tie(best, highest) = std::pair(id, own);
  }
  return best;
}

}  // namespace tapwright::explore
