#include "jobs/explore/offers.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "jobs/audit/knowledge.hpp"
#include "jobs/explore/habits.hpp"
#include "jobs/explore/pages.hpp"

namespace tapwright::explore {
namespace {

using Kind = Act::Kind;

constexpr int data_family = 10;
constexpr int menu_family = 60;
constexpr int loose_family = 200;
constexpr int gesture_family = 1;
constexpr std::size_t most_choices = 8;
constexpr double large_page = 3000;
constexpr std::size_t longest_label = 24;
constexpr int most_scrolls = 10;
constexpr int most_form_buttons = 4;

class Lister {
 public:
  Lister(const Screen& screen, std::span<const Thing> things, Whereabouts where)
      : screen_(screen), things_(things), where_(where) {}

  std::vector<Listed> list() && {
    for (const Thing& thing : things_) {
      if (takes_text(thing) || (thing.handle.role == Role::select && element_of(thing).enabled))
        inputs_.push_back(&thing);
    }
    for (const Thing& thing : things_) {
      const Element& element = element_of(thing);
      if (!element.enabled) continue;
      if (takes_text(thing)) {
        add_texts(thing);
      } else if (!element.choices.empty()) {
        add_choices(thing);
      } else {
        add_tap(thing);
      }
      add_gestures(thing);
    }
    add_form();
    add_moves();
    return std::move(listed_);
  }

 private:
  const Element& element_of(const Thing& thing) const { return screen_[thing.control.element]; }
  bool takes_text(const Thing& thing) const {
    const Element& element = element_of(thing);
    return element.role == Role::field && element.enabled && !element.read_only;
  }

  bool is_search(const Thing& thing) const {
    const Element& field = element_of(thing);
    const auto says_so = [](const std::string& words) {
      const audit::Function* function = words.empty() ? nullptr : audit::Knowledge::built_in().function_called(words);
      return function != nullptr && function->name == "search";
    };
    return field.demands.type == "search" || says_so(field.hint) || says_so(thing.control.label);
  }

  Offer& add(const Thing& thing, Kind kind, double worth, std::string text = {}) {
    const Element& element = element_of(thing);
    const Handle& own = thing.handle;
    const std::string leads_to = element.address.contains("://") ? address_within(element.address) : "";
    // Pages share their links and their navigation.
    const bool is_link = !leads_to.empty() && (!leads_to.contains('#') || leads_to.contains("#/"));
    const bool is_shared =
        kind == Kind::tap && (is_link || (element.role != Role::tab && lies_in(Role::navigation, element.id, screen_) &&
                                          !thing.is_data && !own.label.empty()));
    const std::string what = std::format("{}|{}", name_of(kind), text);
    const std::string family = std::format("{}|{}|{}", where_.page, what, thing.family);
    const bool is_apart = thing.family.ends_with("|apart");
    Offer offer{.key = is_shared ? std::format("{}|{}|{}", name_of(own.role), is_link ? own.label : own.key(), leads_to)
                                 : std::format("{}|{}|{}", where_.page, what, own.key()),
                .act = {kind, own, std::move(text)},
                .page = where_.page,
                .label = thing.control.label.empty() ? thing.control.context : thing.control.label,
                .sort = thing.is_data
                            ? family
                            : std::format("{}|{}|{}|{}|{}", what, name_of(own.role), own.label, own.clue, leads_to),
                .family = family,
                .leads_to = kind == Kind::tap && is_link ? leads_to : "",
                // A step takes as long as its page is large.
                .worth = worth / (1 + (static_cast<double>(screen_.elements().size()) / large_page)),
                .family_size = thing.is_data ? data_family
                               : is_apart    ? loose_family
                                             : menu_family,
                .is_data = thing.is_data,
                .is_guess = !thing.control.is_sure};
    return listed_.emplace_back(std::move(offer), &thing).offer;
  }

  void add_tap(const Thing& thing) {
    const Element& element = element_of(thing);
    if (thing.is_control) {
      const bool unfolds = element.address.empty() || element.address.contains('#');
      const bool is_menu = element.expanded == false ||
                           (unfolds && lies_in(Role::navigation, element.id, screen_) && !thing.handle.label.empty());
      add(thing, Kind::tap, is_menu ? 1.5 : element.selected ? 0.3 : thing.control.is_sure ? 1 : 0.5);
    } else if (element.item || element.role == Role::card) {
      if (is_one_piece(thing)) add(thing, Kind::tap, element.item ? 0.25 : 0.15);
    } else if (element.role != Role::text) {
      add(thing, Kind::tap, element.role == Role::canvas ? 0.5 : element.role == Role::icon ? 0.2 : 0.06);
    } else if (could_be_label(thing)) {
      add(thing, Kind::tap, 0.08);
    }
  }

  /// A row or card whose middle and first words are not those of something inside it.
  bool is_one_piece(const Thing& thing) const {
    const Element& element = element_of(thing);
    const int under = element.visible() ? control_at(element.tap_point(), screen_).element : no_node;
    const auto is_own_matter = [&](const Element* part) {
      return part->id != element.id && (part->item || (part->control != no_node && part->words == thing.control.label));
    };
    return (under == no_node || screen_[under].control == no_node) &&
           std::ranges::none_of(parts_of(element.id, screen_), is_own_matter);
  }

  bool could_be_label(const Thing& text) const {
    const Element& element = element_of(text);
    const bool stands_for_row =
        element.row != no_node && (text.is_data || first_words(element.row, screen_) == element.words);
    return !stands_for_row && !lies_in(Role::heading, element.id, screen_) &&
           !letters_and_digits(text.handle.label).empty() && length_in_code_points(element.words) <= longest_label;
  }

  void add_texts(const Thing& thing) {
    const Element& field = element_of(thing);
    if (field.password) return;
    const bool stands_alone = inputs_.size() == 1 || is_search(thing);
    const std::string sort = field.demands.type == "number" ? "number" : "plain";
    for (std::size_t i = 0; i < Habits::built_in().texts.at(sort).size(); ++i) {
      const double worth = (is_search(thing) ? 0.5 : stands_alone ? 1 : 0.2) / (i == 0 ? 1 : 5);
      add(thing, Kind::type, worth, std::format("{} {}", sort, i)).function = is_search(thing) ? "search" : "";
    }
    if (is_search(thing)) add(thing, Kind::type, 0.9, "word").function = "search";
    // A picker or a list of suggestions may open.
    add(thing, Kind::tap, 0.3).is_guess = true;
  }

  void add_choices(const Thing& thing) {
    const std::vector<std::string>& choices = element_of(thing).choices;
    for (std::size_t i = 0; i < choices.size(); ++i) {
      if (trim(choices[i]).empty() || (i >= most_choices - 2 && i + 2 < choices.size())) continue;
      Offer& offer = add(thing, Kind::choose, i == 0 ? 0.05 : 0.35, choices[i]);
      offer.family = std::format("{}|choose|{}", where_.page, thing.is_data ? thing.family : thing.handle.key());
      offer.family_size = 2 * static_cast<int>(most_choices);
    }
  }

  /// Lists hide things behind these.
  void add_gestures(const Thing& thing) {
    const Element& element = element_of(thing);
    const bool is_entry = element.row != no_node && !is_input(element.role) &&
                          !lies_in(Role::navigation, element.id, screen_) && !thing.control.label.empty() &&
                          element.address.empty() && (thing.is_control ? element.item : !element.text.empty()) &&
                          thing.control.label == first_words(element.row, screen_);
    if (!is_entry && element.role != Role::canvas) return;
    for (const Kind kind : {Kind::double_tap, Kind::long_press, Kind::swipe, Kind::hover}) {
      if (kind == Kind::hover && !screen_.knows_whole_page()) continue;
      Offer& offer = add(thing, kind, kind == Kind::long_press ? 0.06 : 0.12);
      offer.sort = std::format("{}|{}", name_of(kind), name_of(element.role));
      offer.family = std::format("{}|{}|{}", where_.page, offer.sort, thing.is_data);
      offer.family_size = gesture_family;
      offer.is_guess = true;
    }
  }

  void add_form() {
    std::erase_if(inputs_, [&](const Thing* input) { return is_search(*input) || input->is_data; });
    if (std::ranges::none_of(inputs_, [&](const Thing* input) { return takes_text(*input); })) return;
    const Thing& first = *inputs_.front();
    const std::string name =
        std::format("{}|{}", first.handle.label, inputs_.size() > 1 ? inputs_[1]->handle.label : "");
    listed_.push_back({{.key = std::format("{}|fill|{}", where_.page, name),
                        .act = {Kind::fill, first.handle},
                        .page = where_.page,
                        .label = first.control.label,
                        .sort = "fill|" + name,
                        .worth = inputs_.size() > 1 ? 1.2 : 0.5},
                       &first});
    // "Preview" and "Save as draft" want a filled form too.
    auto buttons = things_ | std::views::filter([&](const Thing& one) {
                     return one.handle.role == Role::button && !one.handle.label.empty() && !one.is_data &&
                            one.control.element > inputs_.back()->control.element;
                   });
    for (const Thing& button : buttons | std::views::take(most_form_buttons)) add(button, Kind::fill, 0.12, "then");
  }

  void add_move(Kind kind, double worth, const std::string& which = {}) {
    const std::string what = std::format("{}|{}", name_of(kind), which);
    listed_.push_back({{.key = std::format("{}|{}", where_.page, what),
                        .act = {.kind = kind, .text = kind == Kind::key ? which : ""},
                        .page = where_.page,
                        .sort = what,
                        .worth = worth,
                        .is_guess = true}});
  }

  void add_moves() {
    const auto any = [&](const auto& test) { return std::ranges::any_of(screen_.elements(), test); };
    const bool has_more = any([](const Element& pane) { return pane.room.down > 0 && pane.visible(); });
    add_move(Kind::back, 0.05);
    if (screen_.knows_whole_page()) {
      if (has_more) add_move(Kind::scroll_to_end, 0.25);
      if (any([](const Element& one) { return one.control == one.id && !one.on_page(); }))
        add_move(Kind::key, 0.1, "Escape");
      return;
    }
    if ((has_more || !screen_.lists_controls()) && where_.scrolls < most_scrolls) {
      add_move(Kind::scroll_down, 0.6, std::to_string(where_.scrolls));
      listed_.back().offer.sort = listed_.back().offer.key;
    }
    if (where_.scrolls > 0) add_move(Kind::scroll_up, 0.04, std::to_string(where_.scrolls));
  }

  const Screen& screen_;
  std::span<const Thing> things_;
  Whereabouts where_;
  std::vector<const Thing*> inputs_;
  std::vector<Listed> listed_;
};

}  // namespace

std::vector<Listed> offers_on(const Screen& screen, std::span<const Thing> things, Whereabouts where) {
  return Lister(screen, things, where).list();
}

}  // namespace tapwright::explore
