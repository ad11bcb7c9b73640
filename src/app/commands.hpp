#pragma once

#include <string>
#include <vector>

#include "app/settings.hpp"
#include "record/run_store.hpp"

namespace tapwright {

enum class ExitStatus { passed = 0, failed = 1, bad_input = 2, undecided = 3 };

inline ExitStatus exit_status_of(Verdict verdict) {
  return verdict == Verdict::pass   ? ExitStatus::passed
         : verdict == Verdict::fail ? ExitStatus::failed
                                    : ExitStatus::undecided;
}

/// Each path is a case, table, script, plan or folder. JUnit XML goes to `junit`, or into the output folder if that is
/// empty.
Result<ExitStatus> run_command(const std::vector<std::string>& paths, const Path& junit, const Settings& settings);

/// Prints how each step is read, with no device.
Result<ExitStatus> check_command(const std::vector<std::string>& paths, const Settings& settings);

struct Picture {
  /// Empty for the device's screen.
  Path image;
  Path tree;
  /// Where to write a copy with numbered marks, if anywhere.
  Path marks;
};

/// Lists what can be seen.
Result<ExitStatus> see_command(const Picture& picture, const Settings& settings);

Result<ExitStatus> locate_command(const Picture& picture, const std::vector<std::string>& queries,
                                  const Settings& settings);

Result<ExitStatus> add_icon_command(const Path& image, const std::string& meaning, const Settings& settings);

/// Cuts the icons that are not known out of screenshots or, if there are none, out of the device's screen.
Result<ExitStatus> collect_icons_command(const std::vector<std::string>& images, const Settings& settings);

Result<ExitStatus> verify_weights_command(const Settings& settings);

/// `mirror` is a folder or an address; the weights' hub if it is empty.
Result<ExitStatus> fetch_weights_command(const std::string& mirror, const Settings& settings);

Result<ExitStatus> test_model_command(const Settings& settings);

Result<ExitStatus> devices_command(const Settings& settings);

/// Fails if something is broken; a limit is only reported.
Result<ExitStatus> doctor_command(bool fix, const Settings& settings);

/// Writes the reports of a case's or a plan's run again. Several paths are shards to merge.
Result<ExitStatus> report_command(const std::vector<std::string>& paths, const Settings& settings);

/// Lists the latest results of the cases that have these words in their title or path.
Result<ExitStatus> runs_command(const std::string& words, int most, const Settings& settings);

Result<ExitStatus> prune_command(const Retention& retention, bool only_lists, const Settings& settings);

/// Each path is a case that has a script, a script, a folder of cases or a run's folder.
Result<ExitStatus> export_command(const std::vector<std::string>& paths, const std::string& target,
                                  const Settings& settings);

/// The whole program.
int run_cli(int argc, const char* const* argv);

}  // namespace tapwright
