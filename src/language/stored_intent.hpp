#pragma once

#include "base/json_fwd.hpp"
#include "base/yaml.hpp"
#include "language/intent.hpp"

namespace tapwright {

/// As a script holds it: one member, named after its sort. Whatever has its default is left out.
Json stored_form(const Intent& intent);

/// The names that such a member can have.
std::vector<std::string_view> intent_names();

/// From that member.
Result<Intent> read_intent(const YamlNode& entry);

}  // namespace tapwright
