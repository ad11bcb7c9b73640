#include "locate/lists.hpp"

#include <algorithm>
#include <map>

#include "locate/history.hpp"
#include "locate/sections.hpp"
#include "locate/text_match.hpp"

namespace tapwright {
namespace {

struct List {
  int parent = no_node;
  Candidates rows;
  Box box;
  /// The app says that it is a list, rather than its rows merely looking alike.
  bool declared = false;
};

bool has_ancestor(int id, const Screen& screen, std::initializer_list<Role> roles) {
  for (; id != no_node; id = screen[id].parent) {
    if (std::ranges::contains(roles, screen[id].role)) return true;
  }
  return false;
}

/// Counts what each row holds, in one pass over the screen.
struct RowContents {
  int cells = 0;
  int header_cells = 0;
  int fields = 0;
  int texts = 0;
};

/// Look-alike rows with other words between them are separate lists.
bool is_interrupted(const Element& row, const Element& next, const Screen& screen) {
  const auto between = screen.elements().subspan(static_cast<std::size_t>(row.id),
                                                 static_cast<std::size_t>(std::max(0, next.id - row.id)));
  return std::ranges::any_of(between, [&](const Element& text) {
    const bool is_scrap = text.source == Source::pixels && (text.parent != row.parent || text.text.size() < 4);
    return !text.text.empty() && !is_scrap && text.row == screen[row.parent].row;
  });
}

std::vector<List> group_rows(const Candidates& rows, const Screen& screen) {
  std::map<int, RowContents> contents;
  for (const Element& element : screen.elements()) {
    RowContents& row = contents[element.row];
    row.cells += element.role == Role::cell ? 1 : 0;
    row.header_cells += element.header ? 1 : 0;
    row.texts += element.text.empty() ? 0 : 1;
    row.fields += element.role == Role::field || element.role == Role::select ? 1 : 0;
  }
  std::vector<List> lists;
  for (const Candidate& candidate : rows) {
    const Element& row = screen[candidate.element];
    const RowContents& held = contents[row.id];
    if (row.parent == no_node || (held.cells > 0 && held.cells == held.header_cells)) continue;
    int parent = row.parent;
    while (held.cells > 0 && screen[parent].role != Role::table && screen[parent].parent != no_node) {
      parent = screen[parent].parent;
    }
    // In pixels, a row that has a box around it is inside a card of its own.
    if (screen[parent].source == Source::pixels && screen[parent].role == Role::card &&
        screen[parent].box.height() < 2 * row.box.height()) {
      parent = screen[parent].parent;
    }
    const bool declared = screen[parent].role == Role::list || screen[parent].role == Role::table;
    // A form's row has a label and perhaps a note; an entry with a quantity to edit says more.
    if (!declared && held.fields > 0 && held.texts < 4) continue;
    auto list = std::ranges::find(lists.rbegin(), lists.rend(), parent, &List::parent);
    if (list == lists.rend() || (!declared && is_interrupted(screen[list->rows.back().element], row, screen))) {
      lists.push_back({.parent = parent, .declared = declared});
      list = lists.rbegin();
    }
    list->rows.push_back(candidate);
    list->box = hull(list->box, row.box);
  }
  return lists;
}

std::optional<Section> section_attended_to(const Scene& scene) {
  if (scene.history == nullptr || scene.history->attended().empty()) return std::nullopt;
  const std::vector<TextMatch> matches = SoughtText(scene.history->attended(), scene.book).matches_on(scene.screen);
  const auto is_heading = [&](const TextMatch& match) {
    return enclosing(Role::heading, match.pieces.front(), scene.screen) != no_node;
  };
  const auto heading = std::ranges::find_if(matches, is_heading);
  return heading != matches.end() ? section_named_by(scene.screen[heading->pieces.front()], scene.screen)
                                  : std::nullopt;
}

/// Keeps those that pass, unless none does.
template <class Test>
void prefer(std::vector<List>& lists, const Test& test) {
  std::vector<List> passing;
  std::ranges::copy_if(lists, std::back_inserter(passing), test);
  if (!passing.empty()) lists = std::move(passing);
}

}  // namespace

std::vector<Candidates> main_lists(const Candidates& rows, const Scene& scene) {
  const Screen& screen = scene.screen;
  std::vector<List> lists = group_rows(rows, screen);
  std::erase_if(lists, [&](const List& list) {
    const bool one_line = list.rows.size() > 1 && on_same_line(list.rows.front().box, list.rows.back().box) &&
                          screen[list.rows.front().element].role != Role::card;
    return one_line || has_ancestor(list.parent, screen, {Role::navigation, Role::banner, Role::footer});
  });
  if (const auto section = section_attended_to(scene)) {
    prefer(lists, [&](const List& list) { return section->holds(screen[list.rows.front().element], screen); });
  }
  if (!screen.knows_whole_page()) {
    prefer(lists, [&](const List& list) {
      return (list.declared || list.rows.size() > 1) && !screen[list.rows.front().element].words.empty();
    });
  }
  const auto holds = [&](const List& outer, const List& inner) {
    return std::ranges::any_of(outer.rows,
                               [&](const Candidate& row) { return screen.is_within(inner.parent, row.element); });
  };
  // Look-alike boxes around a real list are layout; a list inside a row is that row's detail.
  prefer(lists, [&](const List& list) {
    return list.declared ||
           std::ranges::none_of(lists, [&](const List& inner) { return inner.declared && holds(list, inner); });
  });
  prefer(lists, [&](const List& list) {
    return std::ranges::none_of(lists, [&](const List& outer) { return holds(outer, list); });
  });
  prefer(lists, [&](const List& list) {
    return std::ranges::any_of(screen.elements(), [&](const Element& text) {
      return !text.text.empty() && text.row != no_node && screen.is_within(text.id, list.parent) &&
             scene.vocabulary.was_typed(text.text);
    });
  });
  // A search box speaks for the list in its own card.
  prefer(lists, [&](const List& list) {
    return std::ranges::any_of(screen.elements(), [&](const Element& field) {
      return field.focused && field.role == Role::field && field.card != no_node &&
             screen.is_within(list.parent, field.card);
    });
  });
  // Pixels do not show the focus, but they do show what was typed.
  prefer(lists, [&](const List& list) {
    return std::ranges::any_of(screen.elements(), [&](const Element& field) {
      return field.source == Source::pixels && field.role == Role::field && scene.vocabulary.was_typed(field.value) &&
             list.box.top > field.box.top;
    });
  });
  prefer(lists, [&](const List& list) {
    return std::ranges::any_of(list.rows, [&](const Candidate& row) { return screen[row.element].visible(); });
  });
  prefer(lists, [&](const List& list) {
    return std::ranges::all_of(
        lists, [&](const List& other) { return &other == &list || list.box.area() > 3 * other.box.area(); });
  });
  std::vector<Candidates> result;
  result.reserve(lists.size());
  for (List& list : lists) result.push_back(std::move(list.rows));
  return result;
}

bool lie_in_ruled_box(const Candidates& rows, const Screen& screen) {
  const int box = rows.empty() ? no_node : screen[rows.front().element].parent;
  if (box == no_node || screen[box].source != Source::pixels) return false;
  const bool is_headed = std::ranges::any_of(screen.elements(), [&](const Element& cell) {
    return cell.header && cell.box.top == screen[box].box.top && screen.is_within(cell.id, box);
  });
  return (screen[box].role == Role::list || is_headed) && std::ranges::all_of(rows, [&](const Candidate& row) {
           return screen[row.element].item && screen[row.element].parent == box;
         });
}

bool starts_with_heading_row(const Candidates& rows, const Screen& screen) {
  const auto texts_in = [&](const Candidate& row) {
    return std::ranges::count_if(screen.elements(),
                                 [&](const Element& text) { return text.row == row.element && !text.text.empty(); });
  };
  return !screen.knows_whole_page() && rows.size() > 3 && texts_in(rows[0]) <= 1 && texts_in(rows[1]) > 1 &&
         texts_in(rows[1]) == texts_in(rows[2]) &&
         screen[rows[0].element].box.height() != screen[rows[1].element].box.height();
}

}  // namespace tapwright
