#include <algorithm>
#include <iostream>

#include "app/commands.hpp"
#include "app/load_plans.hpp"
#include "app/readings.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "report/markup.hpp"

namespace tapwright {
namespace {

/// A line that marks those words in the line above it.
std::string underline(const std::string& line, const std::string& words) {
  const auto columns = [](const std::string& text) {
    const std::u32string characters = to_code_points(text);
    return characters.size() +
           static_cast<std::size_t>(std::ranges::count_if(characters, [](char32_t c) { return c > 0x2E7F; }));
  };
  const std::size_t at = words.empty() ? std::string::npos : line.find(words);
  return at == std::string::npos
             ? ""
             : std::string(columns(line.substr(0, at)), ' ') + std::string(columns(words), '~') + '\n';
}

void print(const Json& checked) {
  std::cout << printable(std::format("{}  {}\n", string_at(checked, "title"), string_at(checked, "case")));
  for (const std::string& note : strings_at(checked, "notes"))
    std::cout << printable(std::format("  not a step: {}\n", note));
  for (const Json& step : checked["steps"]) {
    std::cout << printable(
        std::format("  {}. {}\n", integer_at(step, "number"), collapse_spaces(string_at(step, "text"))));
    for (const Json& clause : step["understood"]) {
      std::cout << printable(std::format("      → {}\n", clause.get<std::string>()));
    }
    if (!step.contains("problem")) continue;
    std::cout << underline(
                     std::format("  {}. {}", integer_at(step, "number"), collapse_spaces(string_at(step, "text"))),
                     collapse_spaces(string_at(step, "unread")))
              << printable(
                     std::format("      ? {}\n      try: {}\n", string_at(step, "problem"), string_at(step, "advice")));
  }
}

}  // namespace

Result<ExitStatus> check_command(const std::vector<std::string>& paths, const Settings& settings) {
  TW_LET(book, Phrasebook::load(settings.phrasebooks));
  Settings unscripted = settings;
  unscripted.scripts = ScriptUse::none;
  TW_LET(plans, load_plans(paths, book, unscripted, unvalued()));
  std::vector<ScriptedCase> cases;
  for (const PreparedPlan& plan : plans) {
    for (const std::string& warning : plan.warnings) std::cerr << printable(warning) << '\n';
    for (const auto* some : {&plan.setup, &plan.cases, &plan.teardown}) cases.append_range(*some);
  }
  ExitStatus status = ExitStatus::passed;
  for (const ScriptedCase& one : cases) {
    const PreparedCase& prepared = one.prepared();
    Json checked{{"case", prepared.source.path.string()},
                 {"title", prepared.secrets.masked(prepared.source.title)},
                 {"notes", Json::array()},
                 {"steps", Json::array()}};
    for (const std::string& note : prepared.source.notes) checked["notes"].push_back(prepared.secrets.masked(note));
    for (const PreparedStep& step : prepared.steps) {
      checked["steps"].push_back(describe_step(step, prepared.secrets, book));
      if (checked["steps"].back().contains("problem")) status = ExitStatus::undecided;
    }
    if (settings.json) {
      std::cout << to_text(checked) << '\n';
    } else {
      print(checked);
    }
  }
  return status;
}

}  // namespace tapwright
