#pragma once

#include "app/commands.hpp"

namespace tapwright {

struct FillArguments {
  bool submit = false;
  bool probe = false;
  std::string profile;
  std::string locale;
  std::string code_from;
  std::vector<std::string> knowledge;
};

Result<ExitStatus> fill_command(const FillArguments& arguments, Settings settings);

}  // namespace tapwright
