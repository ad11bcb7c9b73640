#pragma once

#include <string>
#include <vector>

#include "language/intent.hpp"
#include "locate/scene.hpp"

namespace tapwright {

/// What a target is wanted for, which decides between things that share their words.
enum class Purpose {
  tap,
  type,        // a field, or a select
  tick,        // a checkbox, radio button or switch
  option,      // something to pick, or the closed select that offers it
  read,        // something with a value or state
  exist,       // anything that a person would say is shown
  anchor,      // what another target is placed by
  row_anchor,  // the same, where it names a row
};

/// An element that could be the target.
struct Candidate {
  int element = no_node;
  /// The tightest box of the thing named.
  Box box;
  /// Higher is better. Only the best are kept, and equals make a target ambiguous.
  int quality = 0;
  /// Good enough to tap, but not to settle an expectation: plain text that was called a button, for one.
  bool doubtful = false;
  /// The words named are only a part of its own.
  bool partial = false;
  /// Where only some of its words were named, the rest that follows them, folded.
  std::string rest;
};

using Candidates = std::vector<Candidate>;

/// Everything that has the target's words and kind, wherever it is and whether or not it is covered.
Candidates name_candidates(const Target& target, Purpose purpose, const Scene& scene);

/// Everything of the kind, in reading order.
Candidates kind_candidates(Kind kind, const Scene& scene);

/// The row, card or other container of that kind that holds the element; `no_node` if there is none.
int container_of(int element, Kind kind, const Screen& screen);

/// Whether the element, or the control that it is part of, could be called that.
bool is_of_kind(const Element& element, Kind kind);

}  // namespace tapwright
