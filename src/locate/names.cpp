#include <algorithm>

#include "base/text.hpp"
#include "locate/candidate.hpp"
#include "locate/content.hpp"
#include "locate/icons.hpp"
#include "locate/sections.hpp"
#include "locate/text_match.hpp"

namespace tapwright {
namespace {

// How well a thing's words fit. The gaps are such that a control's name beats plain text, and nothing beats a control's
// own words.
constexpr int drawn_exactly = 60;
constexpr int drawn_with_decoration = 50;
constexpr int named = 45;
constexpr int hinted = 42;
constexpr int known_icon = 40;
constexpr int in_same_row = 30;
constexpr int in_part = 15;
constexpr int operable_bonus = 25;
constexpr int right_kind_bonus = 11;

int quality_of(Fit fit, int when_exact, bool partial_allowed) {
  if (fit == Fit::none || (fit == Fit::partial && !partial_allowed)) return 0;
  if (fit == Fit::partial) return in_part;
  return fit == Fit::exact ? when_exact : when_exact - (drawn_exactly - drawn_with_decoration);
}

/// A row goes by its first words rather than by a name that it mentions further on.
bool leads_its_row(const Element& text, const Screen& screen) {
  const auto earlier = screen.elements().first(static_cast<std::size_t>(text.id));
  return text.row != no_node && std::ranges::none_of(earlier, [&](const Element& other) {
           return other.row == text.row && std::ranges::any_of(to_code_points(other.text), is_letter);
         });
}

class NameSearch {
 public:
  NameSearch(const Target& target, Purpose purpose, const Scene& scene)
      : target_(target),
        purpose_(purpose),
        scene_(scene),
        screen_(scene.screen),
        sought_(target.words->text, scene.book) {}

  Candidates run() {
    const Kind kind = target_.kind;
    if (is_input(kind)) return inputs(kind);
    if (kind == Kind::column) return column();
    // A list or card is opened by its name.
    const bool taps_name =
        purpose_ == Purpose::tap && (kind == Kind::list || kind == Kind::table || kind == Kind::popup);
    if (is_container(kind) && !taps_name) return containers(kind);
    add_drawn_text();
    add_undrawn_names();
    if (found_.empty() && purpose_ == Purpose::tap) add_links_in_sentences();
    if (found_.empty() && acts() && scene_.by_meaning) add_entries_by_part();
    if (purpose_ == Purpose::read && !target_.relations.empty()) {
      std::ranges::move(column(), std::back_inserter(found_));
    }
    if (purpose_ == Purpose::tap) add_in_column([](const Element& e) { return e.role == Role::link; });
    return std::move(found_);
  }

 private:
  bool takes_partial() const {
    const bool free_text = target_.kind == Kind::any || target_.kind == Kind::text || is_message(target_.kind);
    const bool only_looks = purpose_ == Purpose::exist || purpose_ == Purpose::anchor ||
                            purpose_ == Purpose::row_anchor || purpose_ == Purpose::read;
    return target_.partial || (target_.ordinal && target_.words->form == Words::Form::quoted) ||
           (only_looks && free_text && (!target_.ordinal || screen_.knows_whole_page()));
  }

  bool acts() const { return purpose_ == Purpose::tap || purpose_ == Purpose::option; }

  Candidates drawn_text(bool partial_allowed) const {
    Candidates candidates;
    for (TextMatch& match : sought_.matches_on(screen_)) {
      Candidate candidate{.element = match.pieces.front(),
                          .quality = quality_of(match.fit, drawn_exactly, partial_allowed),
                          .doubtful = match.denied,
                          .partial = match.fit == Fit::partial,
                          .rest = std::move(match.rest)};
      for (const int piece : match.pieces) candidate.box = hull(candidate.box, screen_[piece].box);
      if (candidate.quality > 0 && (target_.partial || purpose_ == Purpose::exist)) candidate.quality = drawn_exactly;
      if (candidate.quality > 0) candidates.push_back(std::move(candidate));
    }
    return candidates;
  }

  bool is_in(const Element& element, Role role) const { return enclosing(role, element.id, screen_) != no_node; }

  void add_drawn_text() {
    for (Candidate& candidate : drawn_text(takes_partial())) {
      const Element& text = screen_[candidate.element];
      if (purpose_ == Purpose::option && is_in(text, Role::select)) continue;
      if (purpose_ == Purpose::row_anchor && leads_its_row(text, screen_)) ++candidate.quality;
      if (weigh_by_kind(candidate)) found_.push_back(std::move(candidate));
    }
  }

  /// Only a web page's tree has an element for each link.
  void add_links_in_sentences() {
    for (const Element& text : screen_.elements()) {
      const Box link = link_in_sentence(text, target_.words->text);
      if (!link.empty() && target_.kind <= Kind::link)
        found_.push_back({.element = text.id, .box = link, .quality = in_part});
    }
  }

  /// An entry of a list is called by a part of its title. A button never is: "Send" is not "Send later".
  void add_entries_by_part() {
    for (Candidate& candidate : drawn_text(true)) {
      const Element& text = screen_[candidate.element];
      const bool on_button =
          text.control != no_node && screen_[text.control].role == Role::button && text.control != text.row;
      const bool only_adds_figures =
          std::ranges::none_of(to_code_points(replace_all(fold(text.words), fold(target_.words->text), "")), is_letter);
      const bool is_entry = !on_button && (text.row != no_node || text.card != no_node) && !text.words.ends_with('.') &&
                            !text.words.ends_with("。") && length_in_code_points(text.words) > 8;
      const bool is_whole_number = !is_digit(to_code_points(target_.words->text).back());
      if ((is_entry || (only_adds_figures && is_whole_number)) && weigh_by_kind(candidate))
        found_.push_back(std::move(candidate));
    }
  }

  /// False if the text cannot be of the target's kind.
  bool weigh_by_kind(Candidate& candidate) const {
    const Kind kind = target_.kind;
    const Element& text = screen_[candidate.element];
    const bool heading = is_in(text, Role::heading);
    // Pixels show only some buttons as such, which must not change how they are counted.
    if (text.source == Source::pixels && target_.ordinal) return true;
    const bool operable = text.control != no_node && (is_control(screen_[text.control].role) || !heading);
    if (acts() && operable) candidate.quality += operable_bonus;
    if (kind == Kind::heading) {
      if (heading) candidate.quality += operable_bonus + right_kind_bonus;
      candidate.doubtful = candidate.doubtful || (!heading && operable);
    }
    if (kind < Kind::button || kind > Kind::image) return true;
    if (operable && name_of(screen_[text.control].role) == name_of(kind)) candidate.quality += right_kind_bonus;
    candidate.doubtful = text.source == Source::tree && (!operable || kind == Kind::image);
    if (!acts() && !candidate.doubtful) candidate.quality += operable_bonus;
    return operable || !heading;
  }

  /// What fields hold and hint, and the names of things that draw no words.
  void add_undrawn_names() {
    const Kind kind = target_.kind;
    const bool means_text = kind == Kind::text || is_message(kind) || kind == Kind::heading;
    // A name for screen readers is not text that is shown.
    const bool names_count = !means_text && (kind != Kind::any || purpose_ != Purpose::exist);
    const int bonus = acts() || kind != Kind::any ? operable_bonus : 0;
    for (const Element& element : screen_.elements()) {
      const bool could_be_input =
          kind == Kind::option || ((kind == Kind::any || kind == Kind::text) && !target_.ordinal);
      if (is_input(element.role) && could_be_input) add_input(element);
      const bool nameable =
          is_control(element.role) || element.clickable || element.role == Role::icon || element.role == Role::image;
      if (!names_count || !nameable || is_input(element.role)) continue;
      const int quality = std::max(quality_of(sought_.fit_in(element.name), named, target_.partial),
                                   quality_of(sought_.fit_in(element.label), named, false));
      add(element, quality, element.control != no_node || kind != Kind::any ? bonus : 0);
    }
    if (!names_count || (target_.words->form == Words::Form::quoted && kind == Kind::any && !acts())) return;
    add_icons(bonus);
  }

  void add_icons(int bonus) {
    const Kind kind = target_.kind;
    for (const int icon : icons_named(target_.words->text, scene_)) {
      const Element* control = screen_[icon].control != no_node ? &screen_[screen_[icon].control] : nullptr;
      const bool operable = control != nullptr && control->source == Source::tree && control->role != Role::field;
      if (operable && has_caption(screen_[icon], screen_) && kind == Kind::any &&
          is_upper(to_code_points(target_.words->text).front()) && !screen_.knows_whole_page()) {
        continue;
      }
      add(screen_[icon], known_icon, (operable ? bonus : 0) + (kind == Kind::icon ? 2 * operable_bonus : 0));
    }
  }

  void add_input(const Element& input) {
    if (purpose_ == Purpose::exist) {
      const bool shows_value = input.role == Role::field || input.role == Role::select;
      if (shows_value && sought_.fit_in(input.value.empty() ? input.hint : input.value) != Fit::none) add(input, named);
    } else if (purpose_ == Purpose::option) {
      const auto fits = [&](const std::string& choice) { return sought_.fit_in(choice) >= Fit::decorated; };
      if (std::ranges::any_of(input.choices, fits)) add(input, named, operable_bonus);
      if (is_tickable(input.role)) add(input, label_quality(input, true), operable_bonus + 2);
    } else if (purpose_ == Purpose::read) {
      if (!is_tickable(input.role)) add(input, label_quality(input, true), operable_bonus);
    } else {
      // Tapping a label that merely stands nearby is not tapping its input.
      const int quality = std::max(label_quality(input, false), quality_of(sought_.fit_in(input.value), hinted, false));
      add(input, std::min(quality, named), acts() ? operable_bonus : 0);
    }
  }

  int label_quality(const Element& input, bool nearby_counts) const {
    return std::max(
        {quality_of(sought_.fit_in(input.label), drawn_exactly, target_.partial),
         nearby_counts ? quality_of(sought_.fit_in(input.nearby_label), drawn_exactly - 1, target_.partial) : 0,
         quality_of(sought_.fit_in(input.words), drawn_exactly, target_.partial),
         quality_of(sought_.fit_in(input.name), named, target_.partial),
         // A hint is a sentence around the label: "Enter your name".
         quality_of(sought_.fit_in(input.value_may_be_hint ? input.value : input.hint), hinted, nearby_counts)});
  }

  Candidates inputs(Kind kind) {
    const std::vector<int> icons = icons_named(target_.words->text, scene_);
    const bool says_password = std::ranges::contains(scene_.book.words(WordList::passwords), fold(target_.words->text));
    for (const Element& input : screen_.elements()) {
      if (!is_of_kind(input, kind)) continue;
      const int by_value = is_tickable(input.role) ? 0 : quality_of(sought_.fit_in(input.value), in_same_row, false);
      const bool by_purpose = (says_password && input.password) ||
                              has_clue_to(target_.words->text, input, scene_.book) || starts_with_icon(input, icons);
      // That a page is about passwords does not make each of its fields one for a password.
      const bool is_other = says_password && !input.password && purpose_ == Purpose::exist &&
                            sought_.fit_in(input.label + " " + input.hint) == Fit::none;
      if (!is_other) add(input, std::max({label_quality(input, true), by_value, by_purpose ? in_part - 1 : 0}));
    }
    for (const Candidate& text : drawn_text(target_.partial)) {
      if (const Element* input = input_beside(screen_[text.element], kind)) add(*input, in_same_row);
    }
    add_in_column([&](const Element& e) { return is_of_kind(e, kind); });
    return std::move(found_);
  }

  /// As a search field does with a magnifier.
  bool starts_with_icon(const Element& input, const std::vector<int>& icons) const {
    return std::ranges::any_of(icons, [&](int id) {
      const Box icon = screen_[id].box;
      return on_same_line(icon, input.box) && icon.left < input.box.center().x &&
             gap_between(icon, input.box) < 2 * icon.width();
    });
  }

  /// The only one in the text's row. One with a declared label belongs to that label.
  const Element* input_beside(const Element& text, Kind kind) const {
    const Element* only = nullptr;
    for (const Element& input : screen_.elements()) {
      const bool beside = text.row != no_node ? input.row == text.row
                                              : on_same_line(input.box, text.box) && input.on_page() == text.on_page();
      if (!beside || !is_of_kind(input, kind)) continue;
      if (only != nullptr) return nullptr;
      only = &input;
    }
    return only != nullptr && (text.row != no_node || only->label.empty()) ? only : nullptr;
  }

  Candidates containers(Kind kind) {
    for (Candidate& text : drawn_text(true)) {
      const int container = container_of(text.element, kind, screen_);
      // A card is named by its heading rather than by a mention in another card.
      const int bonus = kind != Kind::row && is_in(screen_[text.element], Role::heading) ? right_kind_bonus : 0;
      if (container != no_node) {
        add(screen_[container], text.quality,
            bonus + (kind == Kind::row && leads_its_row(screen_[text.element], screen_) ? 1 : 0));
        found_.back().partial = text.partial;
      } else if (kind == Kind::row) {
        const Element& own = screen_[text.element];
        if (!is_in(own, Role::heading) && !is_in(own, Role::navigation) && !is_in(own, Role::banner) && !text.partial)
          found_.push_back(std::move(text));  // its line stands for the row
      } else {
        text.doubtful = true;
        text.quality = 1;
        found_.push_back(std::move(text));
      }
    }
    return std::move(found_);
  }

  /// In a row that the step names, a control goes by its column's heading.
  template <class Test>
  void add_in_column(const Test& test) {
    if (target_.relations.empty()) return;
    for (const Candidate& cell : column()) {
      for (const Element& inner : screen_.elements()) {
        if (test(inner) && screen_.is_within(inner.id, cell.element)) add(inner, in_same_row);
      }
    }
  }

  /// The cells under a column's heading.
  Candidates column() const {
    Candidates cells;
    for (const Candidate& text : drawn_text(false)) {
      const int heading = container_of(text.element, Kind::column, screen_);
      const int table = container_of(text.element, Kind::table, screen_);
      if (heading == no_node || table == no_node) continue;
      const Element& head = screen_[heading];
      if (!head.header && head.box.top - screen_[table].box.top > head.box.height() / 2) continue;
      for (const Element& cell : screen_.elements()) {
        const bool under =
            cell.box.top >= head.box.bottom - 2 && cell.box.contains({head.box.center().x, cell.box.center().y});
        // Tables with a fixed head keep their body in a second table just below.
        const int own = cell.role == Role::cell && under && !(cell.header && cell.words == head.words)
                            ? enclosing(Role::table, cell.id, screen_)
                            : no_node;
        if (own != no_node && (own == table || (screen_[table].box.height() < 2 * head.box.height() &&
                                                screen_[own].box.top - head.box.bottom < head.box.height()))) {
          cells.push_back({cell.id, cell.box, drawn_exactly + operable_bonus});
        }
      }
    }
    return cells;
  }

  void add(const Element& element, int quality, int bonus = 0) {
    if (quality > 0) found_.push_back({.element = element.id, .box = element.box, .quality = quality + bonus});
  }

  const Target& target_;
  Purpose purpose_;
  const Scene& scene_;
  const Screen& screen_;
  SoughtText sought_;
  Candidates found_;
};

}  // namespace

Candidates name_candidates(const Target& target, Purpose purpose, const Scene& scene) {
  return NameSearch(target, purpose, scene).run();
}

}  // namespace tapwright
