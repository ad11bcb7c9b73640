#include <algorithm>
#include <iostream>

#include "app/arguments.hpp"
#include "base/http.hpp"
#include "base/json.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"
#include "report/markup.hpp"
#include "resources/starter.hpp"

namespace tapwright {
namespace {

std::string users_language() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const std::string value = environment_variable(name).value_or(""); !value.empty())
      return value.starts_with("zh") ? "zh" : "en";
  }
  return "en";
}

/// The entry `on` of tapwright.yaml, and those that belong with it.
std::string device_settings(const Arguments& arguments) {
  std::string text =
      to_text(arguments.on.empty() ? "http://127.0.0.1:8080" : without_credentials(arguments.on.front()));
  if (arguments.app) text += "\napp: " + to_text(*arguments.app);
  return text;
}

}  // namespace

Result<ExitStatus> init_command(const Arguments& arguments) {
  TW_LET(starter, parse_yaml(std::string(resources::starter), "starter.yaml"));
  const std::string language = arguments.language.empty() ? users_language() : arguments.language;
  std::map<std::string, std::string> files;
  for (const YamlNode& set : starter.children) {
    if (set.key == "all" || set.key == language) TW_TRY(set.read_map(files));
  }
  for (const auto& [name, text] : files) {
    const Path path = Path(arguments.path) / name;
    std::error_code ignored;
    const bool is_new = !std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
    if (is_new) {
      TW_TRY(make_folder(path.parent_path()));
      TW_TRY(write_file(path, replace_all(text, "{on}", device_settings(arguments))));
    }
    std::cout << (arguments.json ? to_text({{"file", path.string()}, {"written", is_new}})
                                 : printable((is_new ? "wrote " : "kept your ") + path.string()))
              << '\n';
  }
  if (!arguments.json)
    std::cout << "\nIn that folder, with your app running where tapwright.yaml says:\n"
                 "  tapwright run smoke.plan.yaml\n  tapwright studio\n";
  return ExitStatus::passed;
}

}  // namespace tapwright
