#include "jobs/audit/change.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "engine/stillness.hpp"
#include "jobs/alignment.hpp"
#include "jobs/audit/prediction.hpp"
#include "locate/pages.hpp"
#include "vision/crop.hpp"
#include "vision/pixels.hpp"

namespace tapwright::audit {
namespace {

using Elements = std::vector<const Element*>;
constexpr std::size_t most_cells = 16'000'000;

int scroll_of(const Screen& screen) {
  const Element* widest = nullptr;
  for (const Element& pane : screen.elements()) {
    if (pane.room.up + pane.room.down > 0 && (widest == nullptr || pane.seen.area() > widest->seen.area()))
      widest = &pane;
  }
  return widest != nullptr && screen.knows_whole_page() ? widest->room.up : 0;
}

Elements atoms_of(const Screen& screen, const Restless& restless) {
  const std::vector<Box> areas = restless.areas_on(screen);
  Elements atoms;
  for (const Element& element : screen.elements()) {
    const bool is_atom = !trim(element.text).empty() || is_input(element.role) || element.role == Role::icon ||
                         element.role == Role::image || (element.control == element.id && element.words.empty());
    // What a phone lists as covered is mostly another page.
    if (!is_atom || (!screen.knows_whole_page() && !element.visible())) continue;
    const auto holds_it = [&](Box area) { return share_inside(element.box, area) > 0.5; };
    if (std::ranges::none_of(areas, holds_it) && !restless.has_text(element.text)) atoms.push_back(&element);
  }
  if (!screen.knows_whole_page())
    std::ranges::stable_sort(atoms, {},
                             [](const Element* e) { return std::pair(e->box.center().y / 24, e->box.left); });
  return atoms;
}

std::string key_of(const Element& atom) {
  if (is_input(atom.role)) return std::format("{} {}", name_of(atom.role), atom.label);
  return atom.text.empty() ? "\n" : atom.source == Source::pixels ? letters_and_digits(atom.text) : trim(atom.text);
}

/// Equal texts in neighbouring rows can be paired either way, so a row's own words go into each of its keys.
std::vector<int> keys_of(const Elements& atoms, const Screen& screen, std::map<std::string, int>& numbers) {
  std::map<int, std::string> leads;
  std::vector<int> keys;
  for (const Element* atom : atoms) {
    const int holder = screen.tree() ? std::max(atom->row, atom->card) : no_node;
    if (holder != no_node && !leads.contains(holder)) leads[holder] = shape_of(first_words(holder, screen));
    const bool is_common =
        letters_and_digits(atom->text).size() < 3 || (atom->control != no_node && atom->row != no_node);
    const std::string key = key_of(*atom) + (is_common && holder != no_node ? "\n" + leads[holder] : "");
    keys.push_back(numbers.try_emplace(key, static_cast<int>(numbers.size())).first->second);
  }
  return keys;
}

bool is_renumbered(const Element& was, const Element& now) {
  if (reading_of(was) == reading_of(now)) return false;
  // "1 item" becomes "2 items".
  const auto singular = [](const Element& element) { return replace_all(shape_of(reading_of(element)), "s", ""); };
  return singular(was).contains('#') && singular(was) == singular(now);
}

/// What only changed its place in the order, or the words that its row begins with, has not gone.
void keep_strays(Change& change) {
  std::multimap<std::string, const Element*> old;
  std::multimap<std::string, const Element*> fresh;
  for (const Element* was : change.gone) old.emplace(key_of(*was), was);
  for (const Element* now : change.came) fresh.emplace(key_of(*now), now);
  for (const auto& entry : old) {
    const std::string& key = entry.first;
    const Element* was = entry.second;
    const bool is_unique = old.count(key) == fresh.count(key) && letters_and_digits(was->text).size() >= 3;
    const auto [first, end] = fresh.equal_range(key);
    const auto now = std::find_if(first, end, [&](const auto& one) {
      const Element& other = *one.second;
      const bool has_row = was->row != no_node && other.row != no_node &&
                           change.after[other.row].words.contains(change.before[was->row].words);
      return std::ranges::contains(change.came, &other) && (is_unique || (other.box == was->box && has_row));
    });
    if (now == end) continue;
    change.kept.push_back({was, now->second});
    std::erase(change.gone, was);
    std::erase(change.came, now->second);
  }
}

std::string some_of(const Elements& texts) {
  std::vector<std::string> quotes;
  for (const Element* text : texts | std::views::take(3)) quotes.push_back(in_quotes(text->words));
  return join(quotes, ", ") + (texts.size() > 3 ? std::format(" and {} more", texts.size() - 3) : "");
}

}  // namespace

std::string shape_of(const std::string& text) {
  static const Regex number = Regex::compile(R"(\d+(?:[.,]\d+)*)").value();
  return text.find_first_of("0123456789") == std::string::npos ? trim(text) : number.replace(trim(text), "#");
}

Elements worded(Elements elements) {
  std::erase_if(elements, [](const Element* element) { return letters_and_digits(element->text).empty(); });
  return elements;
}

void Restless::learn(const Screen& earlier, const Screen& later) {
  const Change change(earlier, later, *this);
  // What comes late pushes the rest of the page down once, which does not make all of that restless.
  const auto is_pushed = [](Change::Pair pair) { return std::abs(pair.was->box.top - pair.now->box.top) > 8; };
  if (change.moved || change.scrolled || std::ranges::count_if(change.kept, is_pushed) > 3) return;
  const auto note = [&](Box box, bool floats) {
    (floats ? floating_ : scrolling_).push_back(box.shifted({0, floats ? 0 : scroll_of(later)}));
  };
  Elements moving = change.came;
  moving.append_range(change.gone);
  for (const auto& [was, now] : change.renumbered) moving.insert(moving.end(), {was, now});
  for (const Element* element : moving) {
    // A clock's words grow and shrink.
    note(element->box.grown(element->text.empty() ? 2 : element->box.height() / 3), element->floating);
    if (shape_of(element->text).size() > 2) shapes_.insert(shape_of(element->text));
  }
  // In strips, so that two things that move do not take in all that lies between them.
  const Box area = later.clear_area();
  const int height = std::max(8, area.height() / 32);
  for (int top = area.top; top < area.bottom; top += height) {
    const Box box = changed_region(earlier.frame(), later.frame(), {area.left, top, area.right, top + height});
    const auto has_it = [&](Box known) { return share_inside(box, known) > 0.99; };
    if (!box.empty() && std::ranges::none_of(areas_on(later), has_it)) note(box.grown(height / 4), false);
  }
}

std::vector<Box> Restless::areas_on(const Screen& screen) const {
  std::vector<Box> areas = floating_;
  const int scroll = scrolling_.empty() ? 0 : scroll_of(screen);
  for (const Box box : scrolling_) areas.push_back(box.shifted({0, -scroll}));
  return areas;
}

Change::Change(const Screen& earlier, const Screen& later, const Restless& restless)
    : before(earlier),
      after(later),
      moved(earlier.system_ui().foreground != later.system_ui().foreground),
      scrolled(std::abs(scroll_of(earlier) - scroll_of(later)) > 4) {
  const Elements old = atoms_of(before, restless);
  const Elements fresh = atoms_of(after, restless);
  std::map<std::string, int> numbers;
  const std::vector<int> old_keys = keys_of(old, before, numbers);
  const std::vector<int> fresh_keys = keys_of(fresh, after, numbers);
  IndexPairs pairs = common_subsequence(old.size(), fresh.size(), most_cells, [&](std::size_t was, std::size_t now) {
    return old_keys[was] == fresh_keys[now];
  });
  pairs.emplace_back(old.size(), fresh.size());
  std::size_t i = 0;
  std::size_t j = 0;
  for (const auto& [next_old, next_fresh] : pairs) {
    for (; i < next_old && j < next_fresh && is_renumbered(*old[i], *fresh[j]); ++i)
      renumbered.push_back({old[i], fresh[j++]});
    for (; i < next_old; ++i) gone.push_back(old[i]);
    for (; j < next_fresh; ++j) came.push_back(fresh[j]);
    if (i == old.size()) break;
    const Pair pair{old[i++], fresh[j++]};
    (is_renumbered(*pair.was, *pair.now) ? renumbered : kept).push_back(pair);
    if (pair.was->on_page() && !pair.now->on_page()) hidden.push_back(pair.was);
  }
  if (!moved) keep_strays(*this);
  const std::size_t lost = worded(gone).size() + (moved ? worded(hidden).size() + renumbered.size() : 0);
  const bool has_news = !worded(came).empty() || (moved && !renumbered.empty());
  turned = has_news && (moved ? lost > 0 : lost * 2 > worded(old).size());
}

const Element* Change::heir_of(int element) const {
  for (const auto* some : {&kept, &renumbered}) {
    const auto pair = std::ranges::find_if(*some, [&](Pair one) { return before.is_within(one.was->id, element); });
    if (pair != some->end()) return pair->now;
  }
  return nullptr;
}

std::vector<Change::Pair> Change::flipped() const {
  const auto is_flipped = [](Pair one) {
    return one.was->checked && one.now->checked && one.was->checked != one.now->checked;
  };
  return kept | std::views::filter(is_flipped) | std::ranges::to<std::vector>();
}

bool Change::any() const {
  const auto differs = [&](Pair one) {
    const auto state = [](const Element& e, const Screen& screen) {
      const Element& control = e.control != no_node ? screen[e.control] : e;
      return std::tuple(control.checked, e.value, e.enabled, e.struck, e.password, is_selected(e.id, screen));
    };
    // Only what is in view is known to be covered or not.
    const bool is_in_view = !scrolled || (!one.was->seen.empty() && !one.now->seen.empty());
    return state(*one.was, before) != state(*one.now, after) ||
           (is_in_view && one.was->on_page() != one.now->on_page());
  };
  // Which marks are taken for icons varies from frame to frame.
  const auto counts = [](const Element* e) {
    return e->source == Source::tree || !letters_and_digits(e->text).empty();
  };
  return std::ranges::any_of(gone, counts) || std::ranges::any_of(came, counts) || !renumbered.empty() ||
         std::ranges::any_of(kept, differs);
}

bool Change::is_shifted() const {
  std::map<std::pair<int, bool>, Point> shifts;
  return std::ranges::any_of(kept, [&](Pair pair) {
    const Point own{pair.now->box.left - pair.was->box.left, pair.now->box.top - pair.was->box.top};
    const Point usual = shifts.try_emplace({pair.was->scroller, pair.was->floating}, own).first->second;
    // A sticky bar stays where it is.
    return std::abs(own.x - usual.x) + std::abs(own.y - usual.y) > 8 &&
           !(scrolled && (own == Point() || usual == Point()));
  });
}

std::string Change::account() const {
  if (turned && !title_of(after).empty()) return std::format("the page {} opened", in_quotes(title_of(after)));
  std::vector<std::string> parts;
  if (!worded(came).empty()) parts.push_back(some_of(worded(came)) + " came");
  if (!worded(gone).empty()) parts.push_back(some_of(worded(gone)) + " went");
  for (const auto& [was, now] : renumbered | std::views::take(3))
    parts.push_back(std::format("{} became {}", in_quotes(reading_of(*was)), in_quotes(reading_of(*now))));
  if (parts.empty()) parts.emplace_back(scrolled ? "the page scrolled" : "the picture changed");
  return join(parts, "; ");
}

bool is_repainted(const Screen& before, const Screen& after, const std::vector<Box>& ignored) {
  if (before.frame().size() != after.frame().size()) return true;
  const Box area = before.system_ui().app_area(before.frame().size());
  if (is_caret(changed_region(before.frame(), after.frame(), area), before.frame().size())) return false;
  const Image patched(after.frame().pixels().clone());
  for (const Box box : ignored) {
    cv::Mat patch = crop(patched, box);
    if (!patch.empty()) crop(before.frame(), box).copyTo(patch);
  }
  return !is_caret(changed_region(before.frame(), patched, area), patched.size());
}

}  // namespace tapwright::audit
