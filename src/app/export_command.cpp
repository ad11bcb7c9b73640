#include <iostream>
#include <set>

#include "app/commands.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "jobs/run/script_match.hpp"
#include "record/script_file.hpp"
#include "record/trace.hpp"
#include "report/export/export.hpp"
#include "report/markup.hpp"

namespace tapwright {
namespace {

struct Recording {
  std::string name;
  Script script;
  /// Where it ran, if that is known.
  std::string address;
};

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

Result<std::vector<Recording>> sources_at(const Path& path, const Phrasebook& book) {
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

}  // namespace

Result<ExitStatus> export_command(const std::vector<std::string>& paths, const std::string& target,
                                  const Settings& settings) {
  TW_LET(book, Phrasebook::load(settings.phrasebooks));
  std::vector<Recording> sources;
  for (const std::string& path : paths) {
    TW_LET(own, sources_at(path, book));
    sources.append_range(own);
  }
  TW_TRY(make_folder(settings.out_folder()));
  std::map<std::string, int> taken;
  for (const Recording& source : sources) {
    const int times = ++taken[fold(as_file_name(source.name))];
    const std::string name = times > 1 ? std::format("{}_{}", source.name, times) : source.name;
    DeviceOptions where = settings.device;
    if (where.address.empty()) where.address = source.address;
    TW_LET(exported, target == "playwright" ? to_playwright(source.script, name, where, book)
                     : target == "minium"   ? to_minium(source.script, name, book)
                                            : to_maestro(source.script, name, where, book));
    const Path file = settings.out_folder() / exported.file_name;
    TW_TRY(write_file(file, exported.text));
    for (const std::string& gap : exported.gaps)
      std::cerr << printable(std::format("tapwright: {} will fail where it cannot express this: {}\n",
                                         exported.file_name, collapse_spaces(gap)));
    std::cout << (settings.json
                      ? to_text({{"title", source.script.title}, {"file", file.string()}, {"gaps", exported.gaps}})
                      : file.string())
              << '\n';
  }
  return ExitStatus::passed;
}

}  // namespace tapwright
