#include "jobs/fill/sheet.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "forms/features.hpp"

namespace tapwright::fill {
namespace {

using forms::Intention;
using forms::Piece;
using Sort = Field::Sort;
using Elements = std::vector<const Element*>;

constexpr int least_likeness = 4;
constexpr std::size_t most_fields = 300;

bool shows_entered(const Field& field, const Element& element) {
  const std::string entered = field.tried.empty() ? "" : letters_and_digits(field.tried.back());
  const std::string shown = letters_and_digits(element.value + element.text);
  return !entered.empty() && (shown.contains(entered) || (shown.size() > 7 && entered.contains(shown)));
}

/// A complaint may change a field's label, its classes and its height on the page, but seldom all of them.
int likeness(const Field& field, const Element& now) {
  const Element& was = field.element;
  const bool is_loose = was.source == Source::pixels || !is_input(was.role);
  if (is_loose ? is_tickable(was.role) != is_tickable(now.role)
               : was.role != now.role || was.demands.type != now.demands.type)
    return 0;
  const auto same = [](const std::string& a, const std::string& b) { return a == b ? (a.empty() ? 1 : 4) : -1; };
  const int slack = was.box.height() / 2;
  if (is_loose) {
    const bool is_in_place = on_same_line(was.box, now.box) && in_same_column(was.box, now.box);
    return same(was.any_label(), now.any_label()) + same(was.words, now.words) + (is_in_place ? 4 : -1) +
           (shows_entered(field, now) ? 7 : 0) - (is_input(was.role) == is_input(now.role) ? 0 : 2);
  }
  return same(was.any_label(), now.any_label()) + same(was.hint, now.hint) + (was.keywords == now.keywords ? 2 : 0) +
         (std::abs(was.box.left - now.box.left) <= slack ? 1 : -1) + (shows_entered(field, now) ? 3 : 0) +
         (was.box == now.box ? 1 : 0);
}

/// Which element each field is now, keeping their order; null for one that is gone.
Elements aligned(const std::vector<Field*>& fields, const Elements& elements) {
  std::vector best(fields.size() + 1, std::vector<int>(elements.size() + 1));
  const auto paired = [&](std::size_t i, std::size_t j) {
    const int own = likeness(*fields[i], *elements[j]);
    return own >= least_likeness ? own + best[i + 1][j + 1] : -1;
  };
  for (std::size_t i = fields.size(); i-- > 0;) {
    for (std::size_t j = elements.size(); j-- > 0;)
      best[i][j] = std::max({paired(i, j), best[i + 1][j], best[i][j + 1]});
  }
  Elements found(fields.size());
  for (std::size_t i = 0, j = 0; i < fields.size() && j < elements.size();) {
    if (best[i][j] == paired(i, j)) {
      found[i++] = elements[j++];
    } else {
      ++(best[i][j] == best[i + 1][j] ? i : j);
    }
  }
  return found;
}

bool is_in_bar(const Element& element, const Screen& screen) {
  for (int id = element.id; id != no_node; id = screen[id].parent) {
    // An accordion calls itself navigation too, but is no strip.
    const Box box = screen[id].box;
    if (screen[id].role == Role::navigation &&
        (box.height() * 6 < screen.bounds().height() || box.width() * 3 < screen.bounds().width()))
      return true;
  }
  return false;
}

/// One of those in a list that is always open.
bool is_listed_option(const Element& element, const Screen& screen) {
  return element.role == Role::option && element.parent != no_node &&
         screen[element.parent].demands.type.starts_with("select");
}

bool is_fillable(const Element& element, const Intention& intention, const Screen& screen, const Lore& lore) {
  if (!element.enabled || is_in_bar(element, screen)) return false;
  if (is_input(element.role) || is_listed_option(element, screen)) return element.role != Role::slider;
  if (intention.calculation == forms::Calculation::quantity && element.words == "0") return true;
  if (intention.piece != Piece::input || letters_and_digits(element.words).empty()) return false;
  // A row that opens a picker, or a field with no border.
  return lore.says(Wording::unchosen, element.words) ||
         (element.source == Source::pixels && intention.operation == forms::Operation::type);
}

Sort sort_of(const Element& element, const Lore& lore) {
  if (is_tickable(element.role) || element.role == Role::option)
    return element.role == Role::radio ? Sort::radio : Sort::box;
  if (element.words == "0" || (element.read_only && element.value == "0")) return Sort::counted;
  const std::string words = forms::own_words(element);
  const bool asks_for_choice = element.source == Source::pixels || element.role != Role::field;
  const bool is_picked = element.role == Role::select || element.read_only ||
                         (asks_for_choice && !letters_and_digits(words).empty() && lore.says(Wording::unchosen, words));
  return is_picked ? Sort::picked : Sort::typed;
}

/// The titles, or the hints, of its component.
std::string words_in_group(const Intention& own, Piece piece, const Screen& screen,
                           const forms::Understanding& understanding) {
  Texts words;
  for (const Intention& other : understanding.intentions) {
    if (other.group == own.group && other.piece == piece && other.element != own.element)
      words.push_back(screen[other.element].words);
  }
  return trim(join(words, " "));
}

}  // namespace

std::string Field::intent() const {
  if (sort == Sort::box) return is_agreement ? "agreement" : "option";
  return sort == Sort::radio || wishes.kind() == Value::none ? "choice" : std::string(name_of(wishes.kind()));
}

bool is_blank(const Element& element, const Lore& lore) {
  if (is_tickable(element.role) || element.role == Role::option) return element.checked != true && !element.selected;
  const std::string& shown = element.value.empty() && element.role != Role::field ? element.words : element.value;
  if (element.role != Role::field && lore.says(Wording::unchosen, shown)) return true;
  // An empty mask is no value, and neither is a select's own label.
  return element.password ? shown.empty()
                          : letters_and_digits(shown).empty() ||
                                letters_and_digits(shown) == letters_and_digits(element.any_label());
}

void Sheet::follow(const Screen& screen) {
  std::vector<Field*> own;
  for (Field& field : fields) {
    if (field.page == page_) own.push_back(&field);
  }
  const bool has_loose = std::ranges::any_of(own, [](const Field* field) {
    return field->element.source == Source::pixels || !is_input(field->element.role);
  });
  Elements elements;
  for (const Element& element : screen.elements()) {
    const bool counts =
        is_input(element.role) || (has_loose && stands_by_itself(element, screen) && !element.words.empty());
    if (counts && (screen.knows_whole_page() || element.visible()) && elements.size() < 8 * most_fields)
      elements.push_back(&element);
  }
  // One that came up later may lie between others.
  if (screen.knows_whole_page())
    std::ranges::stable_sort(own, {}, [](const Field* field) { return field->element.id; });
  if (!screen.tree()) std::ranges::stable_sort(elements, {}, [](const Element* e) { return e->box.center().y / 24; });
  const Elements found = aligned(own, elements);
  for (std::size_t i = 0; i < own.size(); ++i) {
    own[i]->is_present = found[i] != nullptr;
    if (found[i] != nullptr) own[i]->element = *found[i];
  }
  // And one that was out of order is known by itself.
  for (Field* field : own) {
    const auto is_it = [&](const Element* e) {
      return likeness(*field, *e) >= 2 * least_likeness && std::ranges::none_of(own, [&](const Field* other) {
               return other->is_present && other->element.id == e->id;
             });
    };
    if (field->is_present) continue;
    const auto element = std::ranges::find_if(elements, is_it);
    if (element != elements.end()) std::tie(field->element, field->is_present) = std::pair(**element, true);
  }
}

void Sheet::update(const Screen& screen, const forms::Understanding& understanding) {
  follow(screen);
  const auto is_search = [](const Intention& one) { return one.values.front() == Value::search; };
  const bool has_more = std::ranges::any_of(understanding.intentions, [&](const Intention& one) {
    return screen[one.element].role == Role::field && !is_search(one) && !is_in_bar(screen[one.element], screen);
  });
  for (const Intention& intention : understanding.intentions) {
    const Element& element = screen[intention.element];
    const auto is_it = [&](const Field& field) {
      return (field.is_present && field.element.id == element.id) ||
             (element.source == Source::pixels && field.page == page_ && shows_entered(field, element));
    };
    // A site's search box is no part of the form under it.
    const bool is_aside = is_search(intention) && element.role == Role::field && has_more && !element.demands.required;
    if (is_fillable(element, intention, screen, *lore_) && !is_aside && std::ranges::none_of(fields, is_it) &&
        fields.size() < most_fields)
      add(element, screen, understanding);
  }
}

void Sheet::add(const Element& element, const Screen& screen, const forms::Understanding& understanding) {
  const Intention& intention = *understanding.of(element.id);
  const std::string title = words_in_group(intention, Piece::title, screen, understanding);
  const std::string own = forms::own_words(element);
  Field field{.sort = sort_of(element, *lore_),
              .label = !element.any_label().empty() ? element.any_label()
                       : title.empty()              ? own
                                                    : title,
              .business = intention.business,
              .wishes = Wishes::of(intention.values, element.demands, *lore_),
              .set = fields.size(),
              .page = page_,
              .element = element};
  if (field.label.empty() || is_tickable(element.role))
    field.label = element.any_label().empty() ? own : element.any_label();
  if (element.label.empty() && !element.hint.empty() && !title.contains(element.nearby_label)) field.label = own;
  if (element.role == Role::option) field.label = element.words;
  field.is_required = element.demands.required ||
                      (element.role == Role::option && screen[element.parent].demands.required) ||
                      lore_->says(Wording::required, field.label + title);
  field.is_agreement = field.sort == Sort::box &&
                       lore_->says(Wording::agreement, join(std::array{field.label, title, element.keywords}, " "));
  std::vector<Value>& kinds = field.wishes.kinds;
  // A product's code is no captcha, whatever the model thinks.
  std::erase(kinds, Value::code);
  if (element.password)
    kinds.insert(kinds.begin(), intention.values.front() == Value::card_code ? Value::card_code : Value::password);
  const bool is_cards = field.wishes.kind() == Value::card_code && intention.values.front() != Value::code;
  if (field.sort == Sort::typed && !is_cards &&
      (lore_->says(Wording::codes, field.label + " " + own) || element.demands.purpose == "one-time-code" ||
       (intention.values.front() == Value::code &&
        lore_->says(Wording::sends_code, words_in_group(intention, Piece::button, screen, understanding)))))
    kinds = {Value::code};
  for (const std::string& words :
       {field.label, own, element.name, words_in_group(intention, Piece::hint, screen, understanding)})
    field.wishes.read(words, *lore_);
  if (!element.hint.empty() && std::ranges::any_of(to_code_points(element.hint), is_digit) &&
      !element.hint.contains(' ') && !has_cjk(element.hint))
    field.wishes.examples.push_back(element.hint);
  link(field, screen);
  field.label = trim(Regex::compile(R"(^[\s*]+|[\s*:：]+$)").value().replace(collapse_spaces(field.label)));
  fields.push_back(std::move(field));
}

void Sheet::link(Field& field, const Screen& screen) const {
  field.wishes.nth =
      static_cast<int>(std::ranges::count(fields, Value::date, [](const Field& one) { return one.wishes.kind(); }));
  if (fields.empty() || fields.back().sort != field.sort || fields.back().page != page_) return;
  const Field& last = fields.back();
  if (field.sort == Sort::typed) {
    const bool says_so =
        lore_->says(Wording::repeats, field.label + " " + field.element.hint) && field.wishes.kind() != Value::code;
    const bool is_pair = field.wishes.kind() == Value::password && last.wishes.kind() == Value::password &&
                         !lore_->says(Wording::former, last.label + " " + last.element.hint);
    if (is_pair || (says_so && field.element.password == last.element.password)) field.repeats = fields.size() - 1;
    if (field.repeats) field.wishes.kinds = last.wishes.kinds;
    return;
  }
  // Another question would stand between them.
  const auto is_question = [&](const Element& text) {
    const bool lies_between = screen.tree()
                                  ? text.id > last.element.id && text.id < field.element.id
                                  : text.box.top >= last.element.box.bottom && text.box.bottom <= field.element.box.top;
    const bool is_under_last = text.box.left > last.element.box.right && text.box.top < field.element.box.top;
    return lies_between && !letters_and_digits(text.text).empty() && !is_under_last &&
           !last.element.any_label().contains(text.words) && !field.element.any_label().contains(text.words) &&
           text.role != Role::option;
  };
  const bool is_tickable = field.sort == Sort::radio || field.sort == Sort::box;
  if (is_tickable && last.is_present && !field.is_agreement && !last.is_agreement &&
      std::ranges::none_of(screen.elements(), is_question))
    field.set = last.set;
}

void Sheet::turn_page() {
  ++page_;
  for (Field& field : fields) field.is_present = field.is_due = false;
}

}  // namespace tapwright::fill
