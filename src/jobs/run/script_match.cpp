#include "jobs/run/script_match.hpp"

#include <algorithm>

#include "jobs/alignment.hpp"
#include "jobs/cast.hpp"
#include "language/walk.hpp"
#include "record/script_file.hpp"
#include "record/stand_ins.hpp"

namespace tapwright {
namespace {

/// Beyond this many pairs, steps are matched only at the two ends of a case.
constexpr std::size_t most_pairs = 4'000'000;

IndexPairs common_steps(std::span<const CaseStep> written, std::span<const ScriptStep> stored) {
  return common_subsequence(written.size(), stored.size(), most_pairs, [&](std::size_t i, std::size_t j) {
    return match_stand_ins(stored[j].says, written[i].text).has_value();
  });
}

std::vector<std::vector<std::string>> routines_in(const std::vector<Intent>& intents) {
  std::vector<std::vector<std::string>> found;
  for (const Intent& intent : intents) {
    if (const auto* routine = std::get_if<intent::Routine>(&intent)) found.push_back(routine->steps);
  }
  return found;
}

/// A stand-in must not swallow a clause that was added after the secret, and a reusable step may have been edited.
bool still_means_it(const ScriptStep& step, const StandIns& secrets, const Phrasebook& book) {
  const auto routines = routines_in(step.sentence().likeliest());
  if (secrets.empty() && routines.empty()) return true;
  const auto addressed = split_device(step.says, std::span(&step.device, step.device.empty() ? 0 : 1));
  std::vector<Intent> intents = Sentence(addressed ? addressed->words : step.says, book).likeliest();
  const auto is_one_value = [&](const auto& secret) {
    const auto holds_it = [&](const std::string* text) { return text->contains(secret.second); };
    return std::ranges::any_of(intents,
                               [&](Intent& one) { return std::ranges::any_of(pieces_of(one).texts(), holds_it); }) ||
           (intents.empty() && std::ranges::all_of(secret.second, [](char c) { return c > ' ' && c != '"'; }));
  };
  return routines == routines_in(intents) && std::ranges::all_of(secrets, is_one_value);
}

}  // namespace

bool runs_alone(const Case& source) { return source.path.string().ends_with(script_suffix); }

Path script_path_of(const Case& source) {
  if (runs_alone(source)) return source.path;
  Path path = source.path;
  if (source.member.empty()) return path.replace_extension(script_suffix);
  return path.replace_extension(".scripts") / (source.member + std::string(script_suffix));
}

std::vector<std::optional<ScriptStep>> match_script(const Case& source, const Script& script, const Phrasebook& book) {
  std::vector<std::optional<ScriptStep>> matched(source.steps.size());
  for (const auto& [i, j] : common_steps(source.steps, script.steps)) {
    ScriptStep step = script.steps[j];
    const StandIns secrets = match_stand_ins(step.says, source.steps[i].text).value_or(StandIns());
    fill_stand_ins(step, secrets);
    step.number = source.steps[i].number;
    if (runs_alone(source) || step.clauses.empty() || still_means_it(step, secrets, book)) matched[i] = std::move(step);
  }
  return matched;
}

Result<Case> case_of_script(const Path& path, const Phrasebook& book) {
  TW_LET(script, load_script(path));
  const Case beside = load_case(path.parent_path() / Path(script.case_file).filename(), book).value_or(Case());
  const auto matched = match_script(beside, script, book);
  Case own{.path = path, .title = script.title.empty() ? path.stem().stem().string() : script.title};
  for (const ScriptStep& step : script.steps) own.steps.push_back({step.number, step.line, step.says});
  for (const auto& [i, j] : common_steps(beside.steps, script.steps)) {
    if (matched[i]) own.steps[j].text = beside.steps[i].text;
  }
  return own;
}

}  // namespace tapwright
