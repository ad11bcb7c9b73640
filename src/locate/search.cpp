#include "locate/search.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "language/paraphrase.hpp"
#include "locate/content.hpp"
#include "locate/lists.hpp"
#include "locate/paraphrases.hpp"
#include "locate/relations.hpp"
#include "locate/sections.hpp"
#include "vision/pixels.hpp"

namespace tapwright {
namespace {

constexpr std::size_t most_rejections = 4;

/// The kind that the verb implies, where the sentence names none.
Kind implied_kind(const Target& target, Purpose purpose) {
  const bool loose = target.kind == Kind::any || target.kind == Kind::text;
  if (purpose == Purpose::type && (loose || target.kind == Kind::heading)) return Kind::field;
  if (purpose == Purpose::tick &&
      (loose || target.kind == Kind::option || target.kind == Kind::button || target.kind == Kind::field)) {
    return Kind::checkbox;
  }
  return target.kind == Kind::any && !target.words ? Kind::row : target.kind;
}

Box content_area(const Screen& screen) {
  Box area;
  for (const Element& element : screen.elements()) {
    if (element.on_page() && (!element.text.empty() || is_control(element.role))) area = hull(area, element.box);
  }
  return area;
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
    const bool acts = purpose_ == Purpose::tap || purpose_ == Purpose::type || purpose_ == Purpose::tick;
    if (found_.empty() && result_.rejected.empty() && acts && scene_.by_meaning) {
      found_ = paraphrase_candidates(target_, scene_);
      result_.grounding = found_.empty() ? 0 : 1;
    }
    if (target_.content && !target_.words) {
      std::erase_if(found_,
                    [&](const Candidate& c) { return !has_content(screen_[c.element].words, *target_.content); });
    }
    if (target_.colour)
      narrow([&](const Candidate& c) { return is_coloured(c); }, std::format("is not {}", name_of(*target_.colour)));
    if (!target_.words && target_.kind == Kind::list) use_main_list_as_container();
    for (const Relation& relation : original_.relations) apply(relation);
    // Which text is "the status" is a guess, good enough only to tap.
    const bool is_guess = target_.content && *target_.content <= Content::title && !target_.words;
    for (Candidate& candidate : found_) candidate.doubtful = candidate.doubtful || is_guess;
    if (is_title() && !found_.empty() && !target_.ordinal && wants_one()) found_.resize(1);
    if (target_.checked) {
      narrow([&](const Candidate& c) { return tick_of(c) == target_.checked; },
             *target_.checked ? "is not ticked" : "is ticked");
    }
    if (target_.focused) {
      narrow([&](const Candidate& c) { return screen_[c.element].focused; }, "does not have the focus");
    }
    if (!target_.words && target_.kind == Kind::row) keep_main_list();
    if (target_.region) apply(*target_.region);
    keep_best();
    if (target_.ordinal) pick(*target_.ordinal);
    if (purpose_ == Purpose::tick || purpose_ == Purpose::type) descend_to_inputs();
    result_.found = std::move(found_);
    return std::move(result_);
  }

 private:
  bool wants_one() const { return purpose_ != Purpose::exist && !target_.ordinal; }

  /// A row's title is its first words.
  bool is_title() const {
    return target_.content == Content::title && !original_.relations.empty() && !result_.anchors_disagree;
  }

  bool is_coloured(const Candidate& candidate) {
    const Element& element = screen_[candidate.element];
    if (!element.visible() || screen_.frame().empty() || screen_.is_blacked_out()) return false;
    result_.doubt = purpose_ == Purpose::exist ? "colours are not told surely enough to prove that there is none" : "";
    const bool in_button =
        element.control != no_node && screen_[element.control].role == Role::button && target_.kind != Kind::text;
    return has_colour(screen_.frame(), in_button ? screen_[element.control].seen : element.seen, *target_.colour);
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

  void apply(const Relation& relation) {
    const bool names_row = relation.placement == Placement::row_of || relation.placement == Placement::inside;
    Search anchors = search(relation.anchor, names_row ? Purpose::row_anchor : Purpose::anchor, scene_);
    // In "the second lecture's title", whatever has a title and a place in an order is a row.
    const std::optional<Words>& noun = relation.anchor.words;
    if (anchors.found.empty() && scene_.by_meaning && target_.content && relation.anchor.ordinal && noun &&
        noun->form != Words::Form::quoted && relation.anchor.relations.empty()) {
      anchors = search({.kind = Kind::row, .ordinal = relation.anchor.ordinal}, Purpose::row_anchor, scene_);
    }
    result_.grounding += anchors.grounding;
    result_.loose = result_.loose || anchors.loose;
    if (anchors.found.empty()) {
      result_.missing_anchor = anchors.missing_anchor != nullptr ? anchors.missing_anchor : &relation.anchor;
      result_.rejected = anchors.rejected; result_.covered = anchors.covered;
      result_.doubt = anchors.doubt;
      found_.clear();
      return;
    }
    Candidates kept;
    bool some_anchor_has_none = false;
    for (const Candidate& anchor : anchors.found) {
      if (anchor.doubtful) {
        result_.doubt = std::format("the extent of {} could not be made out", paraphrase(relation.anchor));
      }
      const Candidates here = placed_by(relation, anchor);
      some_anchor_has_none = some_anchor_has_none || here.empty();
      kept.insert(kept.end(), here.begin(), here.end());
      if (relation.placement == Placement::inside && !here.empty()) area_ = hull(area_, extent_of(anchor));
    }
    result_.anchors_disagree = result_.anchors_disagree || anchors.anchors_disagree ||
                               (some_anchor_has_none && !kept.empty() && relation.anchor.words);
    replace(std::move(kept),
            std::format("is not {}", replace_all(paraphrase(Target{.relations = {relation}}), "the one ", "")));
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
    const bool is_owned =
        placement == Placement::inside && relation.anchor.kind == Kind::any && !relation.anchor.ordinal && wants_one();
    const bool is_unclear = here.empty() || target_.content || (here.size() > 1 && !screen_.knows_whole_page());
    return is_owned && is_unclear ? belonging_to(found_, std::move(here), anchor, screen_) : here;
  }

  /// Those between this anchor and the other of its pair.
  Candidates between(const Relation& relation, const Candidate& anchor) const {
    Candidates kept;
    for (const Relation& other : original_.relations) {
      if (other.placement != Placement::between || &other == &relation) continue;
      for (const Candidate& end : search(other.anchor, Purpose::anchor, scene_).found)
        kept.append_range(lying_between(found_, anchor.box, end.box));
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
 if (target_.ordinal) { found_.erase(found_.begin()); } else { found_.front().doubtful = true; }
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
    std::ranges::stable_sort(found_, {}, &Candidate::element);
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

bool Search::beats(const Search& likelier) const {
  if (loose || grounding < likelier.grounding) return false;
  return likelier.found.empty() ? !found.empty() || grounding > likelier.grounding
                                : !found.empty() && grounding > likelier.grounding;
}

Search search(const Target& target, Purpose purpose, const Scene& scene) {
  Target specific = target;
  specific.kind = implied_kind(target, purpose);
  const auto is_in_row = [](const Relation& relation) {
    return relation.placement == Placement::inside && relation.anchor.kind == Kind::row;
  };
  if (specific.kind == Kind::heading && !specific.words && std::ranges::any_of(target.relations, is_in_row)) {
    std::tie(specific.kind, specific.content) = std::pair(Kind::text, Content::title);
  }
  Search result = Searcher(specific, purpose, scene, target).run();
  // Without a tree a field is known only by the words in or beside it.
  if (result.found.empty() && !scene.screen.lists_controls() && specific.kind == Kind::field && specific.words) {
    specific.kind = Kind::any;
    specific.partial = search(specific, Purpose::tap, scene).found.empty();
    Search words = Searcher(specific, purpose == Purpose::type ? Purpose::tap : purpose, scene, target).run();
    // A hint is short and pale; a sentence that mentions the words is no field.
    std::erase_if(words.found, [&](const Candidate& c) {
      return c.partial && shades_in(scene.screen.frame(), scene.screen[c.element].seen).contrast() > 175;
    });
    return words;
  }
  if (result.found.empty() && result.doubt.empty() && result.missing_anchor == nullptr && target.words) {
    // The words are there, so what is missing may be only Tapwright's grasp of the control or value that they label.
    const bool labels_control = is_input(specific.kind) && result.rejected.empty();
    const bool labels_value = purpose == Purpose::read && target.kind == Kind::any && !target.relations.empty();
    const Search words =
        labels_control || labels_value ? search({.words = target.words}, Purpose::tap, scene) : Search();
    if (!words.found.empty()) {
      result.doubt = "its words are on the page: what goes with them could not be made out";
      result.grounding = std::max(result.grounding, words.grounding);
    }
  }
  return result;
}

bool hides_more(const Screen& screen) {
  return !screen.knows_whole_page() &&
         (!screen.system_ui().keyboard.empty() ||
          std::ranges::any_of(screen.elements(), [](const Element& e) { return e.on_page() && e.room.any(); }));
}

}  // namespace tapwright
