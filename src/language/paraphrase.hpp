#pragma once

#include <string>

#include "language/intent.hpp"

namespace tapwright {

// How something was understood, in plain English that leaves nothing out: two that differ read differently.

std::string paraphrase(const Target& target);
std::string paraphrase(const Claim& claim);
std::string paraphrase(const Intent& intent);

}  // namespace tapwright
