#include <iostream>

#include "app/commands.hpp"
#include "app/load_cases.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "language/paraphrase.hpp"
#include "report/markup.hpp"

namespace tapwright {
namespace {

Json describe_step(const PreparedStep& step, const Secrets& secrets) {
  Json understood = Json::array();
  for (const Intent& intent : step.sentence.likeliest()) understood.push_back(secrets.masked(paraphrase(intent)));
  Json json{{"number", step.written.number},
            {"text", secrets.masked(step.written.text)},
            {"understood", std::move(understood)}};
  if (!step.sentence.understood()) json["problem"] = secrets.masked(step.sentence.problem());
  return json;
}

void print(const Json& checked) {
  std::cout << printable(std::format("{}  {}\n", string_at(checked, "title"), string_at(checked, "case")));
  for (const Json& step : checked["steps"]) {
    std::cout << printable(
        std::format("  {}. {}\n", integer_at(step, "number"), collapse_spaces(string_at(step, "text"))));
    for (const Json& clause : step["understood"]) {
      std::cout << printable(std::format("      → {}\n", clause.get<std::string>()));
    }
    if (step.contains("problem")) std::cout << printable(std::format("      ? {}\n", string_at(step, "problem")));
  }
}

}  // namespace

Result<ExitStatus> check_command(const std::vector<std::string>& paths, const Settings& settings) {
  // Reading a case needs no values, so a variable that has none stands for itself.
  const Variables variables = [&](const std::string& name) {
    return settings.variable(name).value_or("${" + name + "}");
  };
  TW_LET(book, Phrasebook::load(settings.phrasebooks));
  TW_LET(cases, load_cases(paths, book, settings, variables));
  ExitStatus status = ExitStatus::passed;
  for (const PreparedCase& prepared : cases) {
    Json checked{{"case", prepared.source.path.string()},
                 {"title", prepared.secrets.masked(prepared.source.title)},
                 {"steps", Json::array()}};
    for (const PreparedStep& step : prepared.steps) {
      checked["steps"].push_back(describe_step(step, prepared.secrets));
      if (!step.sentence.understood()) status = ExitStatus::undecided;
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
