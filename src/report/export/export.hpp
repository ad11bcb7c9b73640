#pragma once

#include "device/open.hpp"
#include "language/phrasebook.hpp"
#include "record/script.hpp"

namespace tapwright {

struct Exported {
  std::string file_name;
  std::string text;
  /// What the tool cannot express, each of which makes the test fail there.
  std::vector<std::string> gaps;
};

// `name` is the case's, as a file's name. Of `where`, the address, viewport and app count.
Result<Exported> to_playwright(const Script& script, const std::string& name, const DeviceOptions& where,
                               const Phrasebook& book);
Exported to_minium(const Script& script, const std::string& name, const Phrasebook& book);
Exported to_maestro(const Script& script, const std::string& name, const DeviceOptions& where, const Phrasebook& book);

}  // namespace tapwright
