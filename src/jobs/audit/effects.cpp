#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "jobs/audit/oracle.hpp"
#include "locate/amounts.hpp"
#include "locate/landmark.hpp"

namespace tapwright::audit {
namespace {

using Elements = std::vector<const Element*>;

class Effects {
 public:
  explicit Effects(const Evidence& evidence)
      : evidence_(evidence),
        change_(evidence.change),
        before_(change_.before),
        own_(before_[evidence.control.element]),
        heir_(change_.heir_of(own_.id)) {}

  Judgement judge() const {
    if (auto rival = rival_opened()) return faulty(Fault::wrong_state, "what belongs to " + *rival + " opened instead");
    switch (evidence_.prediction.effect) {
      case Effect::flip:
      case Effect::choose: return ticks();
      case Effect::focus: return focus();
      case Effect::lead:
      case Effect::select: return selection();
      case Effect::offer:
        return worded(change_.came).empty() || change_.moved ? cannot_tell() : fine("its choices came up");
      case Effect::fold: return change_.turned && change_.moved ? judge_destination(evidence_) : fold();
      case Effect::close:
      case Effect::remove: return removal();
      case Effect::back: return change_.turned ? as_expected() : cannot_tell();
      case Effect::increase:
      case Effect::decrease: return step();
      case Effect::mark: return mark();
      case Effect::mark_read: return mark_read();
      case Effect::respond: break;
    }
    return own_.role == Role::link && change_.moved ? judge_destination(evidence_) : cannot_tell();
  }

 private:
  Judgement as_expected() const { return fine(change_.account()); }
  Judgement cannot_tell() const { return unjudged(change_.account()); }
  bool is_own(const Element& element) const { return before_.is_within(element.id, own_.id); }

  std::string name_for(const Element& element) const {
    const std::string label = label_of(element);
    const std::string words = label.empty() && element.row != no_node ? first_words(element.row, before_) : label;
    return words.empty() ? "another one" : in_quotes(words);
  }

  /// Of the entries of the control's own menu, the one that all new words have come into, after its own.
  int unfolded_entry() const {
    const Screen& after = change_.after;
    const Elements came = worded(change_.came);
    const Effect effect = evidence_.prediction.effect;
    if (heir_ == nullptr || heir_->row == no_node || own_.role == Role::cell || came.size() < 2 ||
        (effect != Effect::lead && effect != Effect::fold && effect != Effect::offer))
      return no_node;
    int entry = came.front()->id;
    while (entry != no_node && after[entry].parent != after[heir_->row].parent) entry = after[entry].parent;
    const auto is_in_it = [&](const Element* e) { return after.is_within(e->id, entry); };
    const auto was_in_it = [&](Change::Pair pair) { return is_in_it(pair.now); };
    return entry != no_node && std::ranges::all_of(came, is_in_it) && std::ranges::any_of(change_.kept, was_in_it)
               ? entry
               : no_node;
  }

  /// Another control says that it is open now, and this one says that nothing has happened to it.
  std::optional<std::string> rival_opened() const {
    const auto is_open = [](const Element& part, const Screen& screen) {
      return part.control != no_node ? screen[part.control].expanded : std::nullopt;
    };
    if (heir_ == nullptr || change_.moved) return std::nullopt;
    if (const int entry = unfolded_entry(); entry != no_node && entry != heir_->row)
      return in_quotes(first_words(entry, change_.after));
    if (!own_.expanded || is_open(*heir_, change_.after) != own_.expanded) return std::nullopt;
    const auto rival = std::ranges::find_if(change_.kept, [&](Change::Pair pair) {
      return is_open(*pair.was, before_) == false && is_open(*pair.now, change_.after) == true;
    });
    return rival != change_.kept.end() ? std::optional(name_for(before_[rival->was->control])) : std::nullopt;
  }

  /// It stands in a table's heading, or before the list with no row of its own, or says so.
  bool ticks_all(const Element& box) const {
    const Function* function = evidence_.knowledge.function_called(label_of(box));
    bool is_in_heading = false;
    for (int id = box.id; id != no_node; id = before_[id].parent) is_in_heading = is_in_heading || before_[id].header;
    return is_in_heading || (function != nullptr && function->name == "select_all") ||
           (box.row == no_node && label_of(box).empty());
  }

  Judgement ticks() const {
    std::vector<Change::Pair> others = change_.flipped();
    // A box that is drawn over a hidden one is the same box.
    const auto is_itself = [&](Change::Pair pair) {
      return is_own(*pair.was) || share_inside(pair.was->box, own_.box) > 0.5 ||
             before_.is_within(own_.id, pair.was->id);
    };
    const bool has_flipped = std::erase_if(others, is_itself) > 0;
    if (change_.turned || heir_ == nullptr) return cannot_tell();
    // Its group's last choice goes off, a twin follows it, and "all" follows the rest.
    std::erase_if(others, [&](Change::Pair pair) {
      const bool is_twin = !label_of(own_).empty() && label_of(*pair.was) == label_of(own_) && pair.was->row == no_node;
      return has_flipped &&
             ((own_.role == Role::radio && pair.now->checked == false) || is_twin || ticks_all(*pair.was));
    });
    const bool leads_them =
        (ticks_all(own_) || others.size() > 2) &&
        std::ranges::all_of(others, [&](Change::Pair pair) { return pair.now->checked == heir_->checked; });
    if (has_flipped && (others.empty() || leads_them))
      return fine(heir_->checked == true ? "it is on now" : "it is off now");
    if (others.empty()) return cannot_tell();
    const auto on = std::ranges::find(others, true, [](Change::Pair pair) { return pair.now->checked; });
    return faulty(Fault::wrong_state,
                  std::format("{} flipped {}", name_for(*(on != others.end() ? *on : others.front()).was),
                              has_flipped ? "too" : "instead"));
  }

  Judgement focus() const {
    if ((heir_ != nullptr && heir_->focused) || !change_.after.system_ui().keyboard.empty())
      return fine("it has the focus");
    const auto other = std::ranges::find_if(change_.kept, [](Change::Pair pair) {
      return pair.now->role == Role::field && pair.now->focused && !pair.was->focused;
    });
    if (other == change_.kept.end() || !change_.came.empty()) return cannot_tell();
    return faulty(Fault::wrong_state, name_for(*other->was) + " took the focus instead");
  }

  /// One of the same strip or menu.
  bool is_peer(const Element& text) const {
    if (text.control == no_node || before_[text.control].role != own_.role || is_own(text)) return false;
    const auto grandparent = [&](int id) {
      const int parent = before_[id].parent;
      return parent != no_node && before_[parent].words == before_[id].words ? before_[parent].parent : parent;
    };
    return grandparent(text.control) == grandparent(own_.id);
  }

  Judgement selection() const {
    const bool is_taken = heir_ != nullptr && is_selected(heir_->id, change_.after);
    const auto rival = std::ranges::find_if(change_.kept, [&](Change::Pair pair) {
      return !pair.was->text.empty() && is_peer(*pair.was) && !is_selected(pair.was->id, before_) &&
             is_selected(pair.now->id, change_.after);
    });
    if (!change_.moved && unfolded_entry() != no_node) return as_expected();
    Judgement destination = judge_destination(evidence_);
    const bool has_words = !letters_and_digits(own_.words).empty();
    if (rival != change_.kept.end() && heir_ != nullptr && !is_taken && has_words &&
        (!change_.moved || destination.standing != Standing::fine))
      return faulty(change_.moved ? Fault::wrong_destination : Fault::wrong_state,
                    in_quotes(rival->was->words) + " became the selected one instead");
    if (destination.standing != Standing::unjudged) return destination;
    return is_taken && !is_selected(own_.id, before_) ? fine("it is the selected one now") : destination;
  }

  /// The smallest that holds more than the control's own line.
  static int box_around(const Element& head, const Screen& screen) {
    int id = head.id;
    const auto is_below = [&](const Element* part) {
      return !part->text.empty() && !on_same_line(part->box, head.box);
    };
    while (screen[id].parent != no_node && std::ranges::none_of(parts_of(id, screen), is_below)) id = screen[id].parent;
    return id;
  }

  /// Whether it lies between the control and the next of its kind, or right against the control.
  static bool is_in_section(const Element& part, const Element& head, const Screen& screen) {
    if (gap_between(part.box, head.box) < 2 * head.box.height() && part.box.top >= head.box.top) return true;
    if (part.floating && !head.floating) return true;
    if (!head.expanded) return screen.is_within(part.id, box_around(head, screen));
    const auto between = screen.elements() | std::views::take(part.id) | std::views::drop(head.id + 1);
    return part.id > head.id && std::ranges::none_of(between, [&](const Element& other) {
             return other.expanded && !screen.is_within(other.id, head.id) && !on_same_line(other.box, head.box);
           });
  }

  Judgement fold() const {
    if (heir_ == nullptr) return cannot_tell();
    const Element& head = heir_->control != no_node ? change_.after[heir_->control] : *heir_;
    const Elements came = worded(change_.came);
    Elements gone = worded(change_.gone);
    const bool has_opened =
        std::ranges::any_of(came, [&](const Element* e) { return is_in_section(*e, head, change_.after); });
    const bool has_shut = std::erase_if(gone, [&](const Element* e) { return is_in_section(*e, own_, before_); }) > 0;
    // Opening one section may shut another, but shutting one shuts no other.
    if (has_opened || (has_shut && gone.empty())) return as_expected();
    const bool is_sure = before_.knows_whole_page();
    if (!is_sure || (came.empty() && gone.empty()) || (!has_shut && head.expanded != own_.expanded))
      return cannot_tell();
    return faulty(Fault::wrong_state, "another section folded: " + change_.account());
  }

  /// The entry, card or dialog that it would take away.
  int holder() const {
    int id = own_.parent;
    while (id != no_node && first_words(id, before_, own_.id).empty()) id = before_[id].parent;
    const int entry = std::max(own_.row, own_.card);
    const bool holds_more = entry != no_node && id != no_node && before_.is_within(id, entry);
    return holds_more ? entry : id;
  }

  Judgement removal() const {
    const int entry = holder();
    if (change_.moved || entry == no_node) return change_.turned && own_.floating ? as_expected() : cannot_tell();
    const bool asks = std::ranges::any_of(change_.came, [&](const Element* e) {
      return e->card != no_node && change_.after[e->card].role == Role::dialog;
    });
    if (asks) return cannot_tell();
    Elements others = worded(change_.gone);
    const bool has_gone = std::erase_if(others, [&](const Element* e) { return before_.is_within(e->id, entry); }) > 0;
    if (has_gone && (others.empty() || own_.floating || !before_.tree())) return as_expected();
    // Only a like entry counts: a heading or a total may go with the last of them.
    const auto lost = std::ranges::find_if(others, [&](const Element* text) {
      for (int id = text->id; id != no_node; id = before_[id].parent) {
        const bool is_alike =
            before_[id].role == before_[entry].role && (before_[id].item || before_[id].role == Role::card);
        if (is_alike && !before_.is_within(entry, id))
          return change_.heir_of(id) == nullptr &&
                 (!has_gone || before_[id].box.width() * 2 > before_[entry].box.width());
      }
      return false;
    });
    if (lost == others.end() || worded(change_.came).size() > 3) return has_gone ? as_expected() : cannot_tell();
    return faulty(Fault::wrong_state,
                  std::format("{} went {}", in_quotes((*lost)->words), has_gone ? "too" : "instead"));
  }

  Judgement step() const {
    const Element& quantity = before_[evidence_.prediction.quantity];
    const auto own = std::ranges::find(change_.renumbered, &quantity, &Change::Pair::was);
    if (own == change_.renumbered.end()) {
      const bool is_anothers = std::ranges::any_of(change_.renumbered, [&](Change::Pair pair) {
        return pair.was->role == quantity.role && in_same_column(pair.was->box, quantity.box) &&
               pair.was->row != no_node;
      });
      return is_anothers && change_.gone.empty()
                 ? faulty(Fault::wrong_state, "another number changed: " + change_.account())
                 : cannot_tell();
    }
    const double rise = amount_in(reading_of(*own->now)).value_or(0) - amount_in(reading_of(quantity)).value_or(0);
    const double size = evidence_.prediction.effect == Effect::increase ? rise : -rise;
    if (size < 0) return faulty(Fault::wrong_state, change_.account());
    if (size == 1) return as_expected();
    // Halves, fives and tens are steps that somebody chose.
    return size < 1 || std::fmod(size, 5) == 0 ? cannot_tell() : faulty(Fault::wrong_data, change_.account());
  }

  Judgement mark() const {
    if (change_.turned || !change_.hidden.empty()) return cannot_tell();
    const auto is_restyled = [](Change::Pair pair) {
      return pair.was->keywords != pair.now->keywords || pair.was->checked != pair.now->checked ||
             pair.was->password != pair.now->password;
    };
    const bool has_changed = heir_ == nullptr || std::ranges::any_of(change_.kept, [&](Change::Pair pair) {
                               return is_restyled(pair) && gap_between(pair.was->box, own_.box) < own_.box.height();
                             });
    if (has_changed) return fine("its look changed");
    const auto other = std::ranges::find_if(change_.kept, [&](Change::Pair pair) {
      return is_restyled(pair) && pair.was->row != own_.row && in_same_column(pair.was->box, own_.box);
    });
    if (other != change_.kept.end()) return faulty(Fault::wrong_state, name_for(*other->was) + " changed instead");
    const Box all = before_.bounds();
    const std::vector<Box> around{{0, 0, all.right, own_.seen.top}, {0, own_.seen.bottom, all.right, all.bottom}};
    return !change_.scrolled && is_repainted(before_, change_.after, around) ? fine("its look changed") : cannot_tell();
  }

  Judgement mark_read() const {
    if (change_.moved || (heir_ == nullptr && own_.floating)) return cannot_tell();
    const bool has_lost_one = std::ranges::any_of(worded(change_.gone), [&](const Element* text) {
      // Its mark may have been part of its words.
      const auto is_rest = [&](const Element* now) { return text->words.contains(now->words); };
      return text->row != no_node && text->row != own_.row && change_.heir_of(text->row) == nullptr &&
             std::ranges::none_of(worded(change_.came), is_rest);
    });
    return has_lost_one ? faulty(Fault::wrong_state, change_.account()) : as_expected();
  }

  const Evidence& evidence_;
  const Change& change_;
  const Screen& before_;
  const Element& own_;
  /// The control's first part afterwards; null if it is gone.
  const Element* heir_;
};

}  // namespace

Judgement judge_effect(const Evidence& evidence) { return Effects(evidence).judge(); }

}  // namespace tapwright::audit
