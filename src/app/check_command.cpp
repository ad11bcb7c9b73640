#include <algorithm>
#include <iostream>

#include "app/commands.hpp"
#include "app/load_plans.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "jobs/job_steps.hpp"
#include "language/paraphrase.hpp"
#include "language/rewording.hpp"
#include "report/markup.hpp"

namespace tapwright {
namespace {

Json describe_step(const PreparedStep& step, const Secrets& secrets, const Phrasebook& book) {
  Json understood = Json::array();
  for (auto readings = step.sentence.readings_at(0); !readings.empty();
       readings = step.sentence.readings_at(readings.front().next)) {
    understood.push_back(secrets.masked(paraphrase(readings.front().intent) + passing_over(readings.front())));
  }
  const std::string as_jobs = reading_of_job_step(step.sentence.text());
  if (!as_jobs.empty()) understood = Json::array({as_jobs});
  Json json{{"number", step.written.number},
            {"text", secrets.masked(step.written.text)},
            {"understood", std::move(understood)}};
  if (step.sentence.understood() || !as_jobs.empty()) return json;
  json["problem"] = secrets.masked(step.sentence.problem());
  json["unread"] = secrets.masked(step.sentence.unread());
  json["advice"] = secrets.masked(suggest_rewording(step.sentence, book));
  return json;
}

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
  // Reading a case needs no values, so a variable that has none stands for itself.
  const Variables itself = [](const std::string& name) { return "${" + name + "}"; };
  TW_LET(book, Phrasebook::load(settings.phrasebooks));
  Settings unscripted = settings;
  unscripted.scripts = ScriptUse::none;
  TW_LET(plans, load_plans(paths, book, unscripted, itself));
  std::vector<ScriptedCase> cases;
  for (const PreparedPlan& plan : plans) {
    for (const auto* some : {&plan.setup, &plan.cases, &plan.teardown}) cases.append_range(*some);
  }
  ExitStatus status = ExitStatus::passed;
  for (const ScriptedCase& one : cases) {
    const PreparedCase& prepared = one.prepared();
    Json checked{{"case", prepared.source.path.string()},
                 {"title", prepared.secrets.masked(prepared.source.title)},
                 {"steps", Json::array()}};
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
