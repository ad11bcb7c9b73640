#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/json_fwd.hpp"
#include "device/device.hpp"

namespace tapwright::web {

/// Which characters of the app's scripts have run, over all its tabs and loads.
class Coverage {
 public:
  /// A result of `Profiler.takePreciseCoverage`, which tells what has run since the last.
  void add(const Json& taken);
  CodeCoverage total() const;

 private:
  /// By a script's address, without its query, and its length.
  std::map<std::pair<std::string, std::size_t>, std::vector<bool>> scripts_;
  /// The same for each script of the browser's, since only its first report is sure to span all of it.
  std::map<std::pair<std::string, std::string>, std::size_t> lengths_;
};

}  // namespace tapwright::web
