#pragma once

#include <span>
#include <string>
#include <vector>

#include "jobs/relay/rules.hpp"
#include "language/phrasebook.hpp"

namespace tapwright::relay {

/// A warning for each step that would otherwise stop the relay only once its prompt came. It is no error, since a
/// model may read the step. `devices` are the names that steps can turn to.
std::vector<std::string> unread_steps(const RuleBook& rules, const Phrasebook& book,
                                      std::span<const std::string> devices);

}  // namespace tapwright::relay
