#pragma once

#include <map>

#include "rigs/json_server.hpp"
#include "rigs/phone/handset.hpp"
#include "rigs/phone/shell.hpp"

namespace tapwright::rigs {

/// Stands in for HarmonyOS and the hdc server, with their documented replies. While it lives, the `hdc` on PATH is a
/// small program that talks to it.
class Harmony {
 public:
  explicit Harmony(Handset& handset);

 private:
  std::string hdc(const Words& words);
  std::string run(const Words& words);
  std::string ui_input(const Words& words);
  std::string manage(const Words& words);

  Handset& handset_;
  std::map<std::string, std::string> files_;
  JsonServer server_;
};

}  // namespace tapwright::rigs
