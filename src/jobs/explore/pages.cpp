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

std::string route_of(const std::string& foreground) {
  static const Regex passing = Regex::compile(R"(\?[^#]*|#(?![/!]).*|(?<=/)index\.html?)").value();
  static const Regex id = Regex::compile(R"((?<=/)(?:[a-z]{0,4}[-_]?\d+|[\da-f-]{12,})(?=/|$))").value();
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

/// From 0 for another page.
double affinity(const Likeness& page, const Likeness& now, bool is_previous) {
  const auto shared = static_cast<double>(
      std::ranges::count_if(now.parts, [&](const std::string& part) { return page.parts.contains(part); }));
  const auto all = static_cast<double>(page.parts.size() + now.parts.size()) - shared;
  const auto fewer = static_cast<double>(std::min(page.parts.size(), now.parts.size()));
  const double overlap = all == 0 ? 1 : shared / all;
  const auto is_start_of = [](const std::string& start, const std::string& route) {
    return route.starts_with(start + "#");
  };
  const bool has_same_route = page.route == now.route;
  // An app that routes by what follows the "#" starts with nothing there.
  if ((is_start_of(page.route, now.route) || is_start_of(now.route, page.route)) && page.title == now.title &&
      !now.title.empty() && overlap >= 0.9)
    return 3;
  if (has_same_route && page.title == now.title && (overlap >= 0.25 || (shared >= 0.8 * fewer && !now.title.empty())))
    return 3 + overlap;
  // The title of a page about one order or product is data too.
  const bool has_same_source =
      std::ranges::any_of(now.sources, [&](const std::string& list) { return page.sources.contains(list); });
  if (has_same_route && now.route.contains('*') && overlap >= 0.4) return 2 + overlap;
  if (has_same_source && overlap >= 0.6 && (has_same_route || shared >= 2)) return 1 + overlap;
  if (!now.sources.empty() && has_same_route && overlap >= 0.7 && shared >= 2) return 1 + overlap;
  const auto first_heading = [](const Likeness& one) { return one.title.substr(0, one.title.find('|')); };
  if (has_same_route && !now.title.empty() && first_heading(page) == first_heading(now) && overlap >= 0.85 &&
      shared >= 3)
    return overlap;
  return is_previous && has_same_route && shared >= 3 && shared >= 0.9 * fewer && overlap >= 0.5 ? overlap : 0;
}

}  // namespace

std::string address_within(const std::string& foreground) {
  const std::string app = app_of(foreground);
  const std::string rest = foreground.substr(app.size());
  if (foreground.contains("://")) return rest;
  return rest.starts_with("/.") ? app + rest.substr(1) : rest.substr(rest.starts_with('/') ? 1 : 0);
}

std::string heading_of_page(const Screen& screen) {
  const std::string headings = collapse_spaces(join(headings_of(screen), " · "));
  return headings.empty() ? address_within(screen.system_ui().foreground)
                          : to_utf8(to_code_points(headings).substr(0, 60));
}

Likeness likeness_of(const Screen& screen) {
  Likeness likeness{route_of(screen.system_ui().foreground)};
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
  int best = -1;
  double highest = 0;
  for (int id = 0; id < std::ssize(pages); ++id) {
    const double own = affinity(pages[static_cast<std::size_t>(id)], now, id == previous);
    if (own > highest) std::tie(best, highest) = std::pair(id, own);
  }
  return best;
}

}  // namespace tapwright::explore
