#pragma once
// Targets and claims as JSON. An error means that one has a part which no other tool could check.

#include "base/json.hpp"
#include "language/intent.hpp"
#include "locate/landmark.hpp"

namespace tapwright {

Result<Json> pick_of(const Target& target);

/// By the label that it had, which the case may only have described. The landmark may be null.
Result<Json> pick_of(Target target, const Landmark* found);

/// `page` is the title that the page had.
Result<Json> claim_of(const Claim& claim, const std::string& page);

/// A label or a title, in which an exported test must find no variable.
std::string apps_words(const std::string& text);

}  // namespace tapwright
