#pragma once

#include "base/files.hpp"
#include "record/case_record.hpp"
#include "record/script.hpp"

namespace tapwright {

inline constexpr int script_version = 1;
inline constexpr std::size_t largest_script = 16 * megabyte;
inline constexpr std::string_view script_suffix = ".script.yaml";

std::string script_yaml(const Script& script);
/// `source` names the file in errors.
Result<Script> parse_script(const std::string& yaml, const std::string& source);
Result<Script> load_script(const Path& path);

/// A step as a trace holds it, in JSON.
std::string stored_step(const ScriptStep& step);
/// Whether a member of that name holds a user's or an app's text.
bool is_script_text(std::string_view key);

/// What a run did, up to where it stopped.
Result<Script> script_of(const CaseRecord& record);

}  // namespace tapwright
