#pragma once

#include <set>
#include <string>

#include "language/free_words.hpp"
#include "language/phrasebook.hpp"
#include "screen/screen.hpp"

namespace tapwright {

/// The words that a run has met, which tell a label of the app's from a tester's description.
class Vocabulary {
 public:
  void learn(const Screen& screen);
  void learn_typed(std::string_view text);
  /// Pale words in a field that gave way to what was typed.
  void learn_hint(std::string_view words);

  /// Whether the app has shown exactly these words, or they were typed into it.
  bool knows(std::string_view words) const;
  /// The same, but for punctuation, and counting the names of icons too.
  bool has_label(std::string_view words) const;
  /// It must not outlive this.
  Lexicon as_lexicon() const;
  bool was_typed(std::string_view words) const;
  bool is_hint(std::string_view words) const;
  /// Whether something typed has since been seen as a row, which proves that the app's list can be made out.
  bool has_listed_typing() const { return has_listed_typing_; }

 private:
  std::set<std::string> shown_;
  std::set<std::string> labels_;
  std::set<std::string> actions_;
  std::set<std::string> typed_;
  std::set<std::string> hints_;
  bool has_listed_typing_ = false;
};

class History;

/// A screen, and what is needed to read it.
struct Scene {
  const Screen& screen;
  const Phrasebook& book;
  const Vocabulary& vocabulary;
  /// Scrolling has been tried, so what is still out of view counts as covered.
  bool only_visible = false;
  /// The page has been scrolled to its end, so its last entries are in view.
  bool at_end = false;
  /// The very words have been looked for everywhere, so they may be a paraphrase or a description.
  bool by_meaning = false;
  /// How many of the target the whole page has, where they were counted by scrolling through it.
  std::optional<int> tally;
  /// Null where there is only this one screen.
  const History* history = nullptr;

  bool offers(const Element& element) const { return only_visible ? element.visible() : element.on_page(); }
};

}  // namespace tapwright
