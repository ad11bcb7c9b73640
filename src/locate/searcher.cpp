#include "locate/searcher.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "language/paraphrase.hpp"
#include "locate/content.hpp"
#include "locate/lists.hpp"
#include "locate/pages.hpp"
#include "locate/paraphrases.hpp"
#include "locate/relations.hpp"
#include "locate/sections.hpp"
#include "locate/states.hpp"
#include "vision/pixels.hpp"

namespace tapwright {
namespace {

constexpr std::size_t most_rejections = 4;

Box content_area(const Screen& screen) {
  Box area;
  for (const Element& element : screen.elements()) {
    if (element.on_page() && (!element.text.empty() || is_control(element.role))) area = hull(area, element.box);
  }
  return area;
}

/// Without the backdrop that a dialog's own box may take in.
Box drawn_extent(int dialog, const Screen& screen) {
  Box area;
  for (const Element& inner : screen.elements()) {
    if ((!inner.text.empty() || inner.role == Role::card) && screen.is_within(inner.id, dialog))
      area = hull(area, inner.seen);
  }
  return area;
}

/// In pixels a row's checkbox may be no more than a faint tick, or a mark too small to know.
Candidates mark_before_words(const Element& row, const Screen& screen) {
  if (row.source != Source::pixels || !row.item) return {};
  const auto inner = screen.elements().subspan(static_cast<std::size_t>(row.id) + 1);
  const bool is_mark = !inner.empty() && inner.front().row == row.id && inner.front().role == Role::icon &&
                       (inner.front().icon == "check" || inner.front().icon.empty()) &&
                       inner.front().box.height() * 2 < row.box.height();
  return is_mark ? Candidates{{inner.front().id, inner.front().box, 1}} : Candidates();
}

class Searcher {
 public:
  Searcher(Target target, Purpose purpose, const Scene& scene, const Target& original)
      : target_(std::move(target)), original_(original), purpose_(purpose), scene_(scene), screen_(scene.screen) {}

  Search run() {
    found_ = target_.words ? name_candidates(target_, purpose_, scene_) : kind_candidates(target_.kind, scene_);
    narrow([&](const Candidate& c) { return scene_.offers(screen_[c.element]); }, "is covered by something else");
    result_.covered = found_.empty() && !result_.rejected.empty();
    if (target_.words && !found_.empty()) ground();
    if (found_.empty() && scene_.by_meaning) go_by_meaning();
    narrow_by_look();
    if (!target_.words && target_.kind == Kind::list) use_main_list_as_container();
    for (const Relation& relation : original_.relations) apply(relation);
    // Which text is "the status" is a guess, good enough only to tap.
    const bool is_guess = target_.content == Content::value && !target_.words;
    for (Candidate& candidate : found_) candidate.doubtful = candidate.doubtful || is_guess;
    if (is_title() && wants_one()) found_ = title_among(std::move(found_), screen_);
    narrow_by_state();
    if (target_.content == Content::body && !target_.words) found_ = body_among(std::move(found_), screen_);
    if (target_.focused) {
      narrow([&](const Candidate& c) { return has_focus(screen_[c.element]); }, "does not have the focus");
    }
    if (!target_.words && target_.kind == Kind::row && !is_beside_words()) keep_main_list();
    if (target_.region) apply(*target_.region);
    keep_best();
    if (target_.ordinal) pick(*target_.ordinal);
    if (target_.every && hides_more(screen_)) result_.doubt = "the page may go on beyond the screen";
    if (purpose_ == Purpose::tick || purpose_ == Purpose::type) descend_to_inputs();
    result_.found = std::move(found_);
    return std::move(result_);
  }

 private:
  bool wants_one() const { return purpose_ != Purpose::exist && !target_.ordinal && !target_.every; }

  void narrow_by_look() {
    // "The number of users" is no button that says "users".
    if (target_.content && (!target_.words || (purpose_ == Purpose::tap && target_.content == Content::number)))
      found_ = with_content(std::move(found_), *target_.content, scene_);
    if (target_.colour)
      narrow([&](const Candidate& c) { return is_coloured(c); }, std::format("is not {}", name_of(*target_.colour)));
    if (target_.colour && found_.empty() && !result_.rejected.empty())
      result_.doubt = "colours are not told surely enough to prove that there is none";
  }

  void narrow_by_state() {
    if (target_.checked) {
      narrow([&](const Candidate& c) { return tick_of(c) == target_.checked; },
             *target_.checked ? "is not ticked" : "is ticked");
    }
    if (target_.selected)
      narrow([&](const Candidate& c) { return state_of(screen_[c.element], Property::selected, screen_) == true; },
             "is not selected");
    if (target_.disabled)
      narrow([&](const Candidate& c) { return state_of(screen_[c.element], Property::enabled, screen_) == false; },
             "is not disabled");
    if (found_.empty() && (target_.selected || target_.disabled))
      result_.doubt = "an app need not say which things are so";
  }

  /// Text that is expected to show must be there in so many words.
  void go_by_meaning() {
    const bool is_text = purpose_ == Purpose::exist && target_.kind < Kind::button;
    if (is_text || !result_.rejected.empty() || (target_.ordinal && target_.kind == Kind::any)) return;
    found_ = paraphrase_candidates(target_, scene_);
    result_.grounding = found_.empty() ? 0 : 1;
    result_.paraphrased = !found_.empty();
    if (purpose_ == Purpose::tap || purpose_ == Purpose::type || purpose_ == Purpose::tick ||
        purpose_ == Purpose::option)
      return;
    for (Candidate& candidate : found_) candidate.doubtful = false;
  }

  /// "The row below Tea" is in whichever list that is.
  bool is_beside_words() const {
    return wants_one() && std::ranges::any_of(original_.relations, [](const Relation& relation) {
             return relation.placement > Placement::row_of && relation.anchor.words;
           });
  }

  /// A row's title is its first words.
  bool is_title() const {
    return target_.content == Content::title && !original_.relations.empty() && !result_.anchors_disagree;
  }

  /// What is being edited has the focus, or else at least several fields.
  bool has_focus(const Element& thing) const {
    if (!is_container(target_.kind)) return thing.focused;
    int fields = 0;
    for (const Element& field : screen_.elements())
      fields += field.role == Role::field && screen_.is_within(field.id, thing.id) ? (field.focused ? 2 : 1) : 0;
    return fields > 1;
  }

  /// A part of the page that goes by no words of the app's, and that its markup need not set off.
  bool is_vague(const Relation& relation) const {
    const Target& place = relation.anchor;
    const bool is_described = !place.words || (place.words->form == Words::Form::plain && place.kind != Kind::card &&
                                               !scene_.vocabulary.knows(place.words->text));
    const bool is_part = place.kind > Kind::column && place.kind != Kind::dialog &&
                         (place.kind != Kind::popup || purpose_ != Purpose::exist);
    return scene_.by_meaning && relation.placement == Placement::inside && is_part && is_described && !place.ordinal &&
           place.relations.empty() && target_.words && target_.kind != Kind::row;
  }

  /// "Next, beside the page numbers": the page has one such control, which belongs to no row, and the rest describes.
  bool needs_no_placing(const Relation& relation) const {
    const Target& place = relation.anchor;
    const bool acts = purpose_ == Purpose::tap || purpose_ == Purpose::type || purpose_ == Purpose::tick;
    if (!scene_.by_meaning || !acts || !screen_.knows_whole_page() || !target_.words || result_.paraphrased ||
        found_.empty() || !place.words)
      return false;
    const std::string& words = place.words->text;
    const bool describes = place == Target{.words = place.words} && place.words->form == Words::Form::plain &&
                           !scene_.vocabulary.knows(words) && !has_content(words, Content::number) &&
                           !scene_.book.mentions(WordList::qualifiers, words) &&
                           !scene_.book.mentions(WordList::demands, words) &&
                           !scene_.book.mentions(WordList::verbs, words);
    const Element& first = screen_[found_.front().element];
    return describes && relation.placement != Placement::row_of && first.control != no_node && first.row == no_node &&
           (first.card == no_node || screen_[first.card].role == Role::dialog) &&
           std::ranges::all_of(found_, [&](const Candidate& c) { return screen_[c.element].control == first.control; });
  }

  bool is_coloured(const Candidate& candidate) const {
    const Element& element = screen_[candidate.element];
    // It is looked at again once it has been scrolled to.
    if (!element.visible()) return target_.words.has_value();
    if (screen_.frame().empty() || screen_.is_blacked_out()) return false;
    const bool on_control = element.control != no_node && is_control(screen_[element.control].role);
    return has_colour(screen_.frame(), element.seen, *target_.colour) ||
           (on_control && has_colour(screen_.frame(), screen_[element.control].seen, *target_.colour));
  }

  /// A scrap of a sentence turns up inside some text on almost any page, so unquoted words must match one whole.
  void ground() {
    result_.loose = target_.words->form != Words::Form::quoted && std::ranges::all_of(found_, &Candidate::partial);
    if (!result_.loose) result_.grounding = static_cast<int>(length_in_code_points(target_.words->text));
  }

  /// Notes why the last candidates were lost, when a step loses them all.
  void replace(Candidates kept, std::string_view why) {
    if (kept.empty()) {
      std::ranges::stable_sort(found_, std::greater(), &Candidate::quality);
      for (const Candidate& lost : found_) {
        if (result_.rejected.size() < most_rejections) {
          result_.rejected.push_back(std::format("{} {}", describe(screen_[lost.element], screen_), why));
        }
      }
    }
    found_ = std::move(kept);
  }

  template <class Test>
  void narrow(const Test& test, std::string_view why) {
    Candidates kept;
    std::ranges::copy_if(found_, std::back_inserter(kept), test);
    replace(std::move(kept), why);
  }

  std::optional<bool> tick_of(const Candidate& candidate) const {
    const Element& element = screen_[candidate.element];
    if (element.checked) return element.checked;
    const auto box = std::ranges::find_if(screen_.elements(), [&](const Element& other) {
      return other.checked && element.row != no_node && other.row == element.row;
    });
    return box != screen_.elements().end() ? box->checked : std::nullopt;
  }

  void use_main_list_as_container() {
    Candidates rows = kind_candidates(Kind::row, scene_);
    std::erase_if(rows, [&](const Candidate& row) { return !scene_.offers(screen_[row.element]); });
    if (!original_.relations.empty() || target_.ordinal || target_.region) return;
    // With no rows anywhere, only a declared list that is empty can be meant.
    std::erase_if(found_, [&](const Candidate& list) { return !screen_[list.element].words.empty(); });
    for (const Candidates& list : main_lists(rows, scene_)) {
      int parent = screen_[list.front().element].parent;
      while (!screen_.is_within(list.back().element, parent)) parent = screen_[parent].parent;
      found_.push_back({parent, screen_[parent].box, 3});
    }
  }

  /// A bar that the markup does not declare is the strip along the top or the bottom of the screen.
  bool keep_in_bar(const Relation& relation, const Search& declared) {
    const Target& bar = relation.anchor;
    const auto holds_some = [&](const Candidate& anchor) { return !placed_by(relation, anchor).empty(); };
    if (!scene_.by_meaning || bar.kind < Kind::navigation || bar.words || bar.ordinal || !bar.relations.empty() ||
        std::ranges::any_of(declared.found, holds_some))
      return false;
    const Placement placement = relation.placement;
    if (placement != Placement::inside && placement != Placement::left_of && placement != Placement::right_of)
      return false;
    for (const Box strip : strips_for(bar, screen_)) {
      Candidates kept;
      std::ranges::copy_if(found_, std::back_inserter(kept), [&](const Candidate& c) {
        return screen_[c.element].visible() && strip.contains(c.box.center());
      });
      if (placement != Placement::inside)
        kept = in_region(kept, placement == Placement::left_of ? Region::left : Region::right, strip, wants_one());
      if (kept.empty()) continue;
      found_ = std::move(kept);
      area_ = strip;
      return true;
    }
    return false;
  }

  /// In "the second lecture's title", whatever has a title and a place in an order is a row.
  bool counts_rows(const Target& anchor) const {
    return scene_.by_meaning && target_.content && anchor.ordinal && anchor.words &&
           anchor.words->form != Words::Form::quoted && anchor.relations.empty();
  }

  static bool may_name_page(const Relation& relation) {
    return relation.placement == Placement::inside && relation.anchor.words &&
           relation.anchor == Target{.words = relation.anchor.words};
  }

  /// Whether a row that lacks the thing may only have been cut short.
  bool may_be_cut_short(const Candidate& anchor, const Search& anchors) const {
    return (!found_.empty() || anchors.loose) && is_guessed_box(screen_[anchor.element]);
  }

  void give_up_on(const Relation& relation, const Search& anchors) {
    result_.missing_anchor = anchors.missing_anchor != nullptr ? anchors.missing_anchor : &relation.anchor;
    result_.rejected = anchors.rejected;
    result_.covered = anchors.covered;
    result_.doubt = anchors.doubt;
    found_.clear();
  }

  void apply(const Relation& relation) {
    const bool names_row = relation.placement == Placement::row_of || relation.placement == Placement::inside;
    Search anchors = search(relation.anchor, names_row ? Purpose::row_anchor : Purpose::anchor, scene_);
    if (keep_in_bar(relation, anchors)) return;
    // Any status in a list is much like the word "status", and heads no options for that.
    if (purpose_ == Purpose::option && anchors.paraphrased && relation.anchor.kind == Kind::any) anchors = {};
    if (anchors.found.empty() && counts_rows(relation.anchor))
      anchors = search({.kind = Kind::row, .ordinal = relation.anchor.ordinal}, Purpose::row_anchor, scene_);
    result_.grounding += anchors.grounding;
    result_.loose = result_.loose || anchors.loose;
    const auto is_on_page = [&](const Candidate& c) { return !screen_[c.element].notice; };
    if (anchors.found.empty() && is_vague(relation) && std::ranges::any_of(found_, is_on_page)) return;
    if (anchors.found.empty() && anchors.rejected.empty() && needs_no_placing(relation)) {
      result_.described = true;
      return;
    }
    if (anchors.found.empty()) {
      give_up_on(relation, anchors);
      return;
    }
    Candidates kept;
    bool some_anchor_has_none = false;
    for (const Candidate& anchor : anchors.found) {
      const Candidates here = placed_by(relation, anchor);
      if (anchor.doubtful || (names_row && here.empty() && may_be_cut_short(anchor, anchors))) {
        result_.doubt = std::format("the extent of {} could not be made out", paraphrase(relation.anchor));
      }
      some_anchor_has_none = some_anchor_has_none || here.empty();
      kept.insert(kept.end(), here.begin(), here.end());
      if (relation.placement == Placement::inside && !here.empty()) area_ = hull(area_, extent_of(anchor));
    }
    // "In the cart" is anywhere on the page of that name.
    if (may_name_page(relation) &&
        std::ranges::all_of(kept, [&](const Candidate& c) { return screen_[c.element].role == Role::tab; }) &&
        (is_top_title(*relation.anchor.words, scene_) ||
         is_selected_tab(screen_[anchors.found.front().element], screen_) == true))
      return;
    if (kept.empty() && !found_.empty() && relation.placement == Placement::near && !relation.anchor.words)
      result_.doubt = std::format("it is not clear which thing is {}", paraphrase(relation.anchor));
    result_.anchors_disagree =
        result_.anchors_disagree || anchors.anchors_disagree ||
        (some_anchor_has_none && !kept.empty() && relation.anchor.words && relation.placement != Placement::between);
    replace(std::move(kept),
            std::format("is not {}", replace_all(paraphrase(Target{.relations = {relation}}), "the one ", "")));
  }

  /// Of what is made out from pixels, only dialogs and ruled lists have sure edges.
  bool is_guessed_box(const Element& box) const {
    const bool is_ruled = box.role == Role::list || (box.item && screen_[box.parent].role == Role::list);
    return box.source == Source::pixels && box.text.empty() && box.role != Role::dialog && !is_ruled;
  }

  Candidates placed_by(const Relation& relation, const Candidate& anchor) const {
    const Placement placement = relation.placement;
    if (placement == Placement::between) return between(relation, anchor);
    const bool may_follow = target_.content && (placement == Placement::near || placement == Placement::right_of ||
                                                placement == Placement::inside);
    if (const Box box = may_follow ? content_after(screen_[anchor.element], anchor.rest, *target_.content) : Box();
        !box.empty()) {
      return {{.element = anchor.element, .box = box, .quality = 2}};
    }
    Candidates here = placed(found_, placement, anchor, relation.anchor.kind, wants_one(), screen_);
    // "On the right of the card" is seldom outside it.
    if (here.empty() && is_container(relation.anchor.kind) &&
        (placement == Placement::left_of || placement == Placement::right_of)) {
      here = in_region(placed(found_, Placement::inside, anchor, relation.anchor.kind, false, screen_),
                       placement == Placement::left_of ? Region::left : Region::right, extent_of(anchor), wants_one());
    }
    // A table's search box and pager stand around it.
    if (here.empty() && placement == Placement::inside && relation.anchor.kind == Kind::table &&
        purpose_ != Purpose::exist && purpose_ != Purpose::read)
      here = around_table(screen_[anchor.element]);
    const bool is_owned =
        placement == Placement::inside && relation.anchor.kind == Kind::any && !relation.anchor.ordinal && wants_one();
    const bool is_unclear = here.empty() || target_.content || (here.size() > 1 && !screen_.knows_whole_page());
    return is_owned && is_unclear ? belonging_to(found_, std::move(here), anchor, screen_) : here;
  }

  Candidates around_table(const Element& table) const {
    if (table.source == Source::tree) {
      if (table.card == no_node) return {};
      return placed(found_, Placement::inside, {table.card, screen_[table.card].box}, Kind::card, wants_one(), screen_);
    }
    Candidates near = found_;
    std::erase_if(near, [&](const Candidate& c) { return gap_between(c.box, table.box) > 2 * c.box.height(); });
    return near;
  }

  /// Those between this anchor and the other of its pair.
  Candidates between(const Relation& relation, const Candidate& anchor) const {
    Candidates kept;
    for (const Relation& other : original_.relations) {
      if (other.placement != Placement::between || &other == &relation) continue;
      const Candidates starts = search(relation.anchor, Purpose::anchor, scene_).found;
      const Candidates ends = search(other.anchor, Purpose::anchor, scene_).found;
      // Where the two stand side by side somewhere, that is the pair meant.
      const bool is_sideways = std::ranges::any_of(starts, [&](const Candidate& start) {
        return std::ranges::any_of(ends, [&](const Candidate& end) { return on_same_line(start.box, end.box); });
      });
      for (const Candidate& end : ends) {
        if (!is_sideways || on_same_line(anchor.box, end.box))
          kept.append_range(lying_between(found_, anchor.box, end.box));
      }
    }
    return kept;
  }

  Box extent_of(const Candidate& anchor) const {
    const Element& element = screen_[anchor.element];
    const auto section = element.text.empty() ? std::nullopt : section_named_by(element, screen_);
    return section ? screen_[section->container].box : anchor.box;
  }

  void apply(Region region) {
    keep_best();
    Candidates kept = in_region(found_, region, area_.empty() ? screen_.bounds() : area_, wants_one());
    // On a short page, "the bottom" is where its content ends.
    if (kept.empty() && area_.empty()) kept = in_region(found_, region, content_area(screen_), wants_one());
    // A sheet's title is at the bottom as the sheet is.
    if (kept.empty() && area_.empty()) {
      std::ranges::copy_if(found_, std::back_inserter(kept), [&](const Candidate& c) {
        const int sheet = enclosing(Role::dialog, c.element, screen_);
        return sheet != no_node &&
               !in_region({{sheet, drawn_extent(sheet, screen_)}}, region, screen_.bounds(), false).empty();
      });
    }
    if (kept.empty() && !found_.empty()) {
      result_.doubt = "it is on the page, but not clearly in the place that the step names";
    }
    replace(std::move(kept), "is somewhere else");
  }

  void keep_main_list() {
    const std::vector<Candidates> lists = main_lists(found_, scene_);
    found_ = lists.size() == 1 ? lists.front() : Candidates();
    if (starts_with_heading_row(found_, screen_)) {
      // A guess will do to pick a row, but not to count them.
      if (target_.ordinal) {
        found_.erase(found_.begin());
      } else {
        found_.front().doubtful = true;
      }
    }
    if (lists.size() < 2) return;
    result_.doubt = std::format("the page has {} lists, and the step does not say which it means", lists.size());
    for (const Candidates& list : lists) {
      result_.rejected.push_back(
          std::format("a list of {} that starts with {}", list.size(), in_quotes(screen_[list.front().element].words)));
    }
  }

  /// One candidate for each thing, since a button's words, icon and name can all match.
  void keep_best() {
    if (found_.empty()) return;
    const int best = std::ranges::max(found_, {}, &Candidate::quality).quality;
    std::erase_if(found_, [&](const Candidate& c) { return c.quality < best; });
    std::ranges::stable_sort(found_, {}, [](const Candidate& c) { return std::pair(c.element, c.doubtful); });
    std::set<int> things;
    std::erase_if(found_, [&](const Candidate& c) {
      const Element& element = screen_[c.element];
      const bool whole_control =
          element.control != no_node && is_control(screen_[element.control].role) && target_.words && !element.item;
      return !things.insert(whole_control ? element.control : element.id).second;
    });
  }

  void pick(int ordinal) {
    const auto count = std::ssize(found_);
    const auto index = ordinal > 0 ? ordinal - 1 : count + ordinal;
    if (!screen_.knows_whole_page() && ordinal < 0 && !scene_.at_end &&
        std::ranges::any_of(screen_.elements(), [](const Element& e) { return e.room.down > 0; })) {
      result_.doubt = "the list goes on below the screen, so its last entry is not known";
      found_.clear();
    } else if (index >= 0 && index < count) {
      found_ = {found_[static_cast<std::size_t>(index)]};
    } else {
      if (count > 0) result_.rejected = {std::format("there {} only {}", count == 1 ? "is" : "are", count)};
      if (count > 0 && hides_more(screen_)) result_.doubt = "the list may go on beyond the screen";
      found_.clear();
    }
  }

  /// "Tick the second row" means the checkbox in it.
  void descend_to_inputs() {
    if (is_input(target_.kind)) return;
    Candidates inputs = kind_candidates(purpose_ == Purpose::tick ? Kind::checkbox : Kind::field, scene_);
    std::erase_if(inputs, [&](const Candidate& input) {
      return !scene_.offers(screen_[input.element]) || std::ranges::none_of(found_, [&](const Candidate& holder) {
        return !placed({input}, Placement::inside, holder, target_.kind, false, screen_).empty();
      });
    });
    if (inputs.empty() && purpose_ == Purpose::tick && found_.size() == 1)
      inputs = mark_before_words(screen_[found_.front().element], screen_);
    replace(std::move(inputs), purpose_ == Purpose::tick ? "has no checkbox" : "has no field");
  }

  /// With its implied kind filled in.
  Target target_;
  const Target& original_;
  Purpose purpose_;
  const Scene& scene_;
  const Screen& screen_;
  Candidates found_;
  /// What a region is a part of, if that is not the screen.
  Box area_;
  Search result_;
};

}  // namespace

Search search_as(Target target, Purpose purpose, const Scene& scene, const Target& original) {
  return Searcher(std::move(target), purpose, scene, original).run();
}

}  // namespace tapwright
