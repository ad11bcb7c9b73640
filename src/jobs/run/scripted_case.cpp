#include "jobs/run/scripted_case.hpp"

#include <algorithm>

#include "jobs/run/script_match.hpp"
#include "record/script_file.hpp"

namespace tapwright {
namespace {

/// Empty if it has none, or that is not to be read.
Result<std::string> script_text_of(const Case& source, ScriptUse use) {
  std::error_code ignored;
  const bool is_read = runs_alone(source) || use == ScriptUse::replay || use == ScriptUse::frozen;
  if (!is_read || !std::filesystem::exists(script_path_of(source), ignored)) return "";
  return read_text_file(script_path_of(source), largest_script);
}

}  // namespace

Result<ScriptedCase> ScriptedCase::read(Case source, const Phrasebook& book, const Preparation& how) {
  TW_LET(text, script_text_of(source, how.scripts));
  Result<Script> script = text.empty() ? Script() : parse_script(text, script_path_of(source).string());
  if (!script && !runs_alone(source)) script.error().message += "; --fresh writes the script anew";
  TW_TRY(status_of(script));
  const Variables variables = variables_of(source, how.variables);
  TW_LET(prepared, prepare(std::move(source), book, how.variables, *script, how.devices));
  for (const std::string& name : how.secrets) prepared.secrets.add(variables(name).value_or(""));
  ScriptedCase read;
  read.prepared_ = std::move(prepared);
  read.script_text_ = std::move(text);
  return read;
}

Status ScriptedCase::refresh(const Phrasebook& book, const Preparation& how) {
  if (runs_alone(prepared_.source) || script_text_of(prepared_.source, how.scripts) == script_text_) return {};
  TW_LET(again, read(prepared_.source, book, how));
  *this = std::move(again);
  return {};
}

Status ScriptedCase::keep_script(const CaseRecord& run, ScriptUse use) const {
  if (run.verdict() != Verdict::pass || use == ScriptUse::frozen || use == ScriptUse::none) return {};
  TW_LET(script, script_of(run));
  const Case& source = prepared_.source;
  if (source.row) script.title.resize(std::min(script.title.size(), script.title.rfind(" [")));
  if (runs_alone(source)) {
    if (std::ranges::none_of(run.steps, &StepRecord::is_healed)) return {};
    script.case_file = parse_script(script_text_, "").value_or(Script()).case_file;
  }
  const std::string yaml = script_yaml(script);
  if (yaml == script_text_) return {};
  TW_TRY(make_folder(script_path_of(source).parent_path()));
  return write_file(script_path_of(source), yaml);
}

}  // namespace tapwright
