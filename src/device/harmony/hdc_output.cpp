#include "device/harmony/hdc_output.hpp"

#include "base/scan.hpp"

namespace tapwright::harmony {

std::vector<Target> parse_targets(std::string_view output) {
  std::vector<Target> targets;
  for (const std::string_view line : lines_of(output)) {
    const std::vector<std::string_view> words = words_of(line);
    // It lists the computer's serial ports too.
    if (words.empty() || line.starts_with('[') || (words.size() > 1 && words[1] == "UART")) continue;
    targets.push_back({std::string(words[0]), words.size() > 2    ? std::string(words[2])
                                              : words.size() == 2 ? std::string(words[1])
                                                                  : "Connected"});
  }
  return targets;
}

std::string complaint_in(std::string_view output) {
  for (const char* sign :
       {"[Fail]", "error:", "failed", "Missing parameter", "Invalid parameters", "Too many parameters",
        "number of parameters is incorrect", "Please confirm that", "not found", "Permission denied"}) {
    if (std::string line = line_with(output, sign); !line.empty()) return line;
  }
  return "";
}

std::string parse_main_ability(std::string_view output) {
  for (const char* key : {R"("mainAbility": ")", R"("mainElementName": ")"}) {
    for (const std::string_view line : lines_of(output)) {
      if (const std::string_view name = word_after(line, key, "\""); !name.empty()) return std::string(name);
    }
  }
  return "";
}

std::string parse_foreground(std::string_view output) {
  const std::size_t state = output.find(" state #FOREGROUND");
  const std::size_t record = output.rfind("AbilityRecord ID", state);
  if (state == std::string_view::npos || record == std::string_view::npos) return "";
  const std::string_view block = output.substr(record, state - record);
  return std::format("{}/{}", word_after(block, "bundle name [", "]"), word_after(block, "main name [", "]"));
}

std::optional<Incident::Kind> fault_kind(std::string_view file_name, std::string_view bundle) {
  if (bundle.empty() || !file_name.contains(std::format("-{}-", bundle))) return std::nullopt;
  if (file_name.starts_with("jscrash-") || file_name.starts_with("cppcrash-")) return Incident::Kind::crash;
  return file_name.starts_with("appfreeze-") ? std::optional(Incident::Kind::not_responding) : std::nullopt;
}

}  // namespace tapwright::harmony
