#pragma once

#include <optional>
#include <span>

#include "engine/scroller.hpp"
#include "locate/landmark.hpp"
#include "locate/search.hpp"

namespace tapwright {

/// A target as one reading of a step wants it.
struct Wanted {
  Target target;
  Purpose purpose = Purpose::tap;
  /// False where it only has to be seen, as the end of a drag does.
  bool must_be_operable = true;
  /// Of equals, the one that the last action brought up: an option rather than the same word on the page behind.
  bool prefers_new = false;
  /// What to do with it depends on more than its words, so a tree is worth its cost.
  bool needs_tree = false;
  /// It is tried only once the very words of the step have been looked for everywhere.
  bool is_last_resort = false;
  /// It is somewhere to go, so of equals a tab or link is meant.
  bool is_destination = false;
};

struct Found {
  /// Which of the wanted it is.
  std::size_t choice = 0;
  /// A copy, whose ids refer to the watcher's screen until its next look.
  Element element;
  Box box;
  std::string description;
  Landmark landmark;
  /// It is not quite what a script remembers.
  bool is_healed = false;
};

class Recall;

/// Waits until a target is unique, visible, still, enabled and uncovered, scrolling to it if need be.
class Finder {
 public:
  Finder(Watcher& watcher, Deadline& deadline) : watcher_(watcher), deadline_(deadline), scroller_(watcher, deadline) {}

  /// Of several readings, takes the one that the screen backs best, and else explains the first.
  Attempt<Found> find(std::span<const Wanted> readings, Recall* recall = nullptr);
  Attempt<Found> find(const Wanted& wanted) { return find({&wanted, 1}); }

  struct Choice {
    std::size_t index = 0;
    Search search;
  };
  /// What the screen has now. Of its tree and its pixels, the dearer is read only if the cheaper does not tell.
  Result<Choice> choose(std::span<const Wanted> readings, Care care = Care::thorough);
  Result<bool> is_there(std::span<const Wanted> readings, Care care);

 private:
  Attempt<Found> await(std::span<const Wanted> readings);
  Choice choose_from_elements(std::span<const Wanted> readings) const;
  void prefer(const Wanted& wanted, Search& search) const;
  bool pixels_suffice(std::span<const Wanted> readings, const Choice& choice, Care care) const;
  /// Whether one thing in view has the meaning, which on a page that is known whole saves scrolling through it.
  bool is_plainly_meant(std::span<const Wanted> readings);
  /// By meaning if that is enough, and otherwise through the whole page.
  Attempt<std::optional<Scroller::Sweep>> look_wider(std::span<const Wanted> readings, const Wanted& wanted);
  /// Whether it was out of view and has been scrolled towards.
  Result<bool> reveal(const Element& element);
  /// Looks for it beyond what is in view.
  Result<Scroller::Sweep> search_page(std::span<const Wanted> readings, const Wanted& wanted);
  /// What keeps the only candidate from being used now; nothing if it is ready.
  Result<std::optional<Outcome>> obstacle(const Wanted& wanted, const Element& element, const Screen& screen);
  Outcome explain_missing(const Wanted& wanted, const Search& search, std::optional<Scroller::Sweep> swept) const;

  Watcher& watcher_;
  Deadline& deadline_;
  Scroller scroller_;
  /// Only during a `find`.
  Recall* recall_ = nullptr;
  int reveals_ = 0;
  bool at_end_ = false;
  bool by_meaning_ = false;
};

/// Turns a failure that rests on not finding something into undecided, where the page was not all there to search.
Outcome unless_unsearched(Outcome outcome, const Watcher& watcher, std::optional<Scroller::Sweep> swept);

}  // namespace tapwright
