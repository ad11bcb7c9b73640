#pragma once

#include "locate/landmark.hpp"
#include "locate/search.hpp"

namespace tapwright {

// Where the step's very words find nothing. Each finds one thing or none.

/// The thing that the landmark describes, found as loosely as it was then.
Search recognise(const Landmark& landmark, const Target& target, Purpose purpose, const Scene& scene);

/// What it has become: the same thing elsewhere, or under a label that means the same.
Search find_heir(const Landmark& landmark, const Target& target, Purpose purpose, const Scene& scene);

/// The landmark's icon, in the row or on the page where `usurper` has taken its place.
Search find_displaced(const Landmark& landmark, const Element& usurper, const Scene& scene);

/// Whether it is known to be another thing: it stood beside the landmark, or its label says something else.
bool cannot_be(const Landmark& landmark, const std::string& label, const Phrasebook& book);

}  // namespace tapwright
