#pragma once

#include <optional>

#include "locate/candidate.hpp"

namespace tapwright {

/// The way back from an element to words: the simplest target that finds just it. Nothing if there is none.
std::optional<Target> single_out(int element, Purpose purpose, const Scene& scene);

/// A target that reads as this value, and does not name it.
std::optional<Target> source_of(const std::string& value, const Scene& scene);

}  // namespace tapwright
