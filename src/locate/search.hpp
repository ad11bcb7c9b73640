#pragma once

#include <string>
#include <vector>

#include "base/verdict.hpp"
#include "locate/candidate.hpp"

namespace tapwright {

/// What a screen has for a target, with the evidence.
struct Search {
  /// The best candidates, in reading order. They may be scrolled away, but are never covered.
  Candidates found;
  /// What had the right words or kind but was turned down, each with the reason.
  std::vector<std::string> rejected;
  /// All that had them lie under something else.
  bool covered = false;
  /// How many characters of the target's words, its anchors' too, are on this screen. Of two readings of a sentence,
  /// the screen backs the one with more.
  int grounding = 0;
  /// Some unquoted words matched only as part of a longer text, which does not speak for the reading.
  bool loose = false;
  /// Its words were taken as a description, and it was found by its kind and place.
  bool described = false;
  /// It was found by words that only mean the same.
  bool paraphrased = false;
  /// Why the screen cannot say whether the target is there; empty if it can.
  std::string doubt;
  /// What it is placed by, if that is not there. Points into the target.
  const Target* missing_anchor = nullptr;
  /// Several things answer to an anchor's words, and only some of them have the target.
  bool anchors_disagree = false;

  /// A less likely reading must be backed by more of the screen's words, or be the only one that finds anything.
  bool beats(const Search& likelier) const;
};

Search search(const Target& target, Purpose purpose, const Scene& scene);

/// For a search that found nothing: a failure if the target was named literally, and undecided if it may only have
/// gone unrecognised. It says what came nearest and what to try.
Outcome explain_absence(const Target& target, const Search& result, const Scene& scene);

/// Whether all its labels are the app's own words, or were given as such.
bool is_in_apps_words(const Target& target, const Scene& scene);

/// For a search that found several.
Outcome explain_ambiguity(const Target& target, const Search& result, const Scene& scene);

/// Such as `the button “Delete” in the row “Bob Active”, at [12, 300, 90, 340]`.
std::string describe(const Element& element, const Screen& screen);

/// Whether the page scrolls, and its tree lists only what is in view.
bool hides_more(const Screen& screen);

}  // namespace tapwright
