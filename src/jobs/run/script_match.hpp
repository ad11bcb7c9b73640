#pragma once

#include "language/case_file.hpp"
#include "record/script.hpp"

namespace tapwright {

/// Whether it is a script that was given in place of a case.
bool runs_alone(const Case& source);

/// Beside the case; those of a table's cases lie in a folder beside it.
Path script_path_of(const Case& source);

/// For each of the case's steps, the script's step that still says the same, with its secrets filled in.
std::vector<std::optional<ScriptStep>> match_script(const Case& source, const Script& script, const Phrasebook& book);

/// A script as a case of its own. Its secrets are those that its case spells out, if that is still beside it; any
/// others stay variables.
Result<Case> case_of_script(const Path& path, const Phrasebook& book);

}  // namespace tapwright
