#pragma once

#include "app/audit_command.hpp"
#include "app/explore_command.hpp"
#include "app/fill_command.hpp"
#include "app/relay_command.hpp"

namespace tapwright {

/// The command line as given. What it leaves out comes from tapwright.yaml.
struct Arguments {
  std::vector<std::string> paths;
  std::string path;
  std::string junit;
  std::string tree;
  std::string marks;
  std::string meaning;
  std::optional<std::string> app;
  std::vector<std::string> installs;
  std::vector<std::string> grants;
  std::vector<std::string> capabilities;
  bool clear_data = false;
  bool fix = false;
  std::vector<std::string> on;
  std::optional<std::string> viewport;
  std::optional<std::string> browser;
  std::optional<std::string> out;
  std::optional<std::string> timeout;
  std::vector<std::string> params;
  std::vector<std::string> secrets;
  std::vector<std::string> phrasebooks;
  std::optional<unsigned> seed;
  bool json = false;
  bool pixels = false;
  bool continue_on_error = false;
  bool no_model = false;
  std::string mirror;
  Filter filter;
  PlanRules rules;
  std::optional<std::string> time_limit;
  std::optional<std::string> case_time_limit;
  std::optional<std::string> shard;
  bool each = false;
  bool fresh = false;
  bool frozen = false;
  bool no_script = false;
  std::string target;
  int last = 20;
  std::optional<int> keep;
  std::optional<std::string> older_than;
  bool dry_run = false;
  bool until_eof = false;
  int port = 0;
  std::string language;
  RelayArguments relay;
  AuditArguments audit;
  FillArguments fill;
  ExploreArguments explore;
};

Result<Settings> settings_for(const Arguments& arguments);

/// Writes a starter project, and leaves alone each file that is there.
Result<ExitStatus> init_command(const Arguments& arguments);
// The commands that stay, and that read the settings again as they go.
Result<ExitStatus> studio_command(const Arguments& arguments);
Result<ExitStatus> mcp_command(const Arguments& arguments);

}  // namespace tapwright
