#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace tapwright {

struct Prompt {
  /// With `{coordinates}` and `{skills}` still to be filled in.
  std::string instructions;
  /// The JSON Schema in its last part.
  std::string schema;
};

/// By role.
using Prompts = std::map<std::string, Prompt, std::less<>>;

/// Those of data/prompts, each replaced by a file of the same name in `folder` if there is one, with the rules put in.
Result<Prompts> load_prompts(const Path& folder = {}, const std::vector<std::string>& own_rules = {});

}  // namespace tapwright
