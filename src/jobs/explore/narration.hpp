#pragma once

#include "jobs/explore/things.hpp"
#include "locate/scene.hpp"

// From acts to the steps of a case.
namespace tapwright::explore {

/// Words that find just that thing, for an act of that kind.
std::string name_for(const Thing& thing, Act::Kind kind, const Scene& scene);

/// `target` is its thing in words.
std::string words_for(const Act& act, const std::string& target);

}  // namespace tapwright::explore
