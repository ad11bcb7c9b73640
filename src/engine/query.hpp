#pragma once

#include "locate/search.hpp"

namespace tapwright {

struct Answer {
  /// Nothing if it is absent, or if it is not sure which thing is meant.
  std::optional<Candidate> found;
  std::string understood;
  /// What was found, or why nothing was.
  std::string reason;
  /// It was named literally and is not there, which no model could change.
  bool is_absent = false;
};

/// What a tap on those words would touch on this one screen. They may also be a whole step, such as "accept the
/// dialog".
Answer answer_query(const std::string& query, Scene scene);

}  // namespace tapwright
