#include "jobs/explore/conclusion.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tapwright::explore {
namespace {

int gravity_of(const Suspect& suspect) {
  const Fault kind = suspect.record.kind;
  return suspect.record.is_incident ? 3 : kind == Fault::no_response ? 0 : kind >= Fault::wrong_data ? 2 : 1;
}

/// An app that was lost in a replay says nothing of the others.
Result<std::optional<Proof>> unless_lost(Result<std::optional<Proof>> proof) {
  return proof || proof.error().kind >= ErrorKind::interrupted ? std::move(proof) : std::nullopt;
}

}  // namespace

Status confirm_suspects(std::vector<Suspect>& suspects, Reproducer& reproducer, const audit::Baseline& baseline,
                        ExploreJournal& journal, const ExploreOptions& options, const Clock& clock) {
  std::ranges::stable_sort(suspects, std::greater(), gravity_of);
  const Deadline end(clock, options.confirm_time);
  // A demo's dead buttons could take all of it.
  Deadline end_of_doubts = end.within(options.confirm_time / 2);
  while (!suspects.empty() && (suspects.front().record.is_incident || !end_of_doubts.passed())) {
    Suspect& suspect = suspects.front();
    const auto incidents = std::ranges::count_if(suspects, [](const Suspect& one) { return one.record.is_incident; });
    // Most need less than their share.
    TW_LET(proof, unless_lost(reproducer.reproduce(suspect, end.within(2 * end.left() / (incidents + 1)))));
    if (proof) {
      Finding finding{.kind = suspect.record.kind,
                      .label = suspect.record.label,
                      .page = suspect.record.page,
                      .expected = suspect.expected,
                      .seen = suspect.record.seen,
                      .screen = proof->screen,
                      .box = proof->box};
      finding.is_accepted = baseline.has(finding);
      TW_TRY(journal.add_finding(std::move(finding), proof->before, proof->after, proof->steps));
    }
    suspect.record.state = proof ? SuspectRecord::State::confirmed : SuspectRecord::State::not_reproduced;
    TW_TRY(journal.set_suspect(suspect.signature, suspect.record).and_then(options.on_progress));
    if (suspect.record.is_incident) end_of_doubts = end.within(options.confirm_time / 2);
    suspects.erase(suspects.begin());
  }
  return {};
}

Status save_functions(const Memory& memory, Reproducer& reproducer, const Secrets& secrets, ExploreJournal& journal,
                      const ExploreOptions& options) {
  TW_TRY(make_folder(options.cases));
  for (const Memory::Function& function : memory.functions()) {
    FunctionRecord record = function.record;
    if (record.state != FunctionRecord::State::finished || !record.case_file.empty()) continue;
    TW_LET(proof, unless_lost(reproducer.regression_case(function.steps)));
    if (!proof) continue;
    const std::string title = secrets.masked(collapse_spaces(record.name));
    const std::string name = as_file_name(replace_all(replace_all(title, "“", ""), "”", ""));
    Path file = options.cases / (name + ".txt");
    std::error_code ignored;
    for (int nth = 2; std::filesystem::exists(file, ignored); ++nth)
      file = options.cases / std::format("{}-{}.txt", name, nth);
    TW_TRY(write_file(file, std::format("# {}\n{}", title, secrets.veiled(proof->steps))));
    record.case_file = std::filesystem::absolute(file).lexically_normal().string();
    TW_TRY(journal.set_function(record).and_then(options.on_progress));
  }
  return {};
}

}  // namespace tapwright::explore
