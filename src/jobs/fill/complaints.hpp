#pragma once

#include <set>

#include "jobs/fill/sheet.hpp"

namespace tapwright::fill {

/// Tells what a form says in answer from what it said all along.
class Listener {
 public:
  /// The lore must outlive it.
  explicit Listener(const Lore& lore) : lore_(&lore) {}

  /// Nothing on this screen is an answer yet, except under fields that have been filled in.
  void note(const Screen& screen, const Sheet& sheet);
  /// The texts that were not there before.
  std::vector<const Element*> news_on(const Screen& screen) const;
  /// Gives each field its complaint, and returns those that are about no field. Before the form is sent, only what has
  /// been filled in can be wrong.
  Texts hear(const Screen& screen, Sheet& sheet, bool was_sent) const;
  /// The words that say it has been taken; empty if none do.
  std::string success_on(const Screen& screen) const;

 private:
  bool is_complaint(const Element& text, const Screen& screen, const Sheet& sheet) const;

  const Lore* lore_;
  std::multiset<std::string> known_;
};

}  // namespace tapwright::fill
