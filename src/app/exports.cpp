#include "app/exports.hpp"

#include <set>

#include "base/text.hpp"
#include "jobs/run/script_match.hpp"
#include "record/script_file.hpp"
#include "record/trace.hpp"

namespace tapwright {
namespace {

Result<Recording> source_of(const Case& one, const Phrasebook& book) {
  const Path path = script_path_of(one);
  if (std::error_code ignored; !std::filesystem::exists(path, ignored))
    return error(ErrorKind::input, "{} has no script yet; run it until it passes, or export the folder of a run",
                 in_quotes(one.title));
  TW_LET(script, load_script(path));
  const auto matched = match_script(one, script, book);
  if (matched.size() != script.steps.size() || !std::ranges::all_of(matched, &std::optional<ScriptStep>::has_value))
    return error(ErrorKind::input, "{} has changed since its script was written; run it again first",
                 one.path.string());
  return Recording{path.stem().stem().string(), std::move(script)};
}

}  // namespace

Result<std::vector<Recording>> recordings_at(const Path& path, const Phrasebook& book) {
  if (std::error_code ignored;
      path.filename() == trace_file_name || std::filesystem::exists(path / trace_file_name, ignored)) {
    TW_LET(run, read_trace(path));
    TW_LET(script, script_of(run));
    return std::vector{Recording{as_file_name(Path(run.path).stem().string()), std::move(script), run.address}};
  }
  TW_LET(cases, is_plan_file(path) ? error(ErrorKind::input, "{} is a plan; export its cases", path.string())
                                   : load_cases(path, book));
  std::vector<Recording> sources;
  std::set<Path> seen;
  for (const Case& one : cases) {
    if (!seen.insert(script_path_of(one)).second) continue;
    TW_LET(source, source_of(one, book));
    sources.push_back(std::move(source));
  }
  return sources;
}

Result<Exported> Recording::exported_to(const std::string& tool, DeviceOptions where, const Phrasebook& book) const {
  if (where.address.empty()) where.address = address;
  if (tool == "playwright") return to_playwright(script, name, where, book);
  if (tool == "minium") return to_minium(script, name, book);
  if (tool == "maestro") return to_maestro(script, name, where, book);
  return error(ErrorKind::input, "there is no export to {}", in_quotes(tool));
}

}  // namespace tapwright
