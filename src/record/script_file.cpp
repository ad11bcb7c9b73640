#include "record/script_file.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"
#include "language/stored_intent.hpp"
#include "record/stand_ins.hpp"

namespace tapwright {
namespace {

Json stored_landmark(const Landmark& landmark) {
  Json json{{"role", name_of(landmark.role)}};
  if (!landmark.label.empty()) json["label"] = landmark.label;
  if (!landmark.look.empty()) json["look"] = landmark.look;
  if (landmark.loose) json["loose"] = true;
  if (!landmark.among.empty()) json["among"] = landmark.among;
  return json;
}

Json stored_clause(const ScriptClause& clause) {
  Json json = stored_form(clause.readings.front());
  for (const Intent& other : std::span(clause.readings).subspan(1)) json["or"].push_back(stored_form(other));
  if (clause.joint != Joint::stop) json["joined"] = name_of(clause.joint);
  for (const Landmark& landmark : clause.found) json["found"].push_back(stored_landmark(landmark));
  if (!clause.page.empty()) json["titled"] = clause.page;
  if (!clause.goal.empty()) json["for"] = clause.goal;
  return json;
}

/// YAML on one line. Only the format's own words go without quotation marks.
std::string in_line(const Json& json, std::string_view key) {
  if (json.is_string() && !is_script_text(key) && key != "look" && key != "as" && key != "returns" && key != "function")
    return json.get<std::string>();
  if (!json.is_structured()) return to_text(json);
  std::vector<std::string> parts;
  for (const auto& [name, value] : json.items())
    parts.push_back(json.is_array() ? in_line(value, key) : std::format("{}: {}", name, in_line(value, name)));
  return std::format("{}{}{}", json.is_array() ? '[' : '{', join(parts, ", "), json.is_array() ? ']' : '}');
}

std::string clause_yaml(const ScriptClause& clause) {
  std::string yaml;
  const Json json = stored_clause(clause);
  for (const auto& [key, value] : json.items()) {
    yaml += std::format("      {} {}:", yaml.empty() ? '-' : ' ', key);
    if (key != "or") yaml += " " + in_line(value, key);
    for (const Json& other : key == "or" ? value : Json()) yaml += "\n          - " + in_line(other, key);
    yaml += '\n';
  }
  return yaml;
}

Status read_text(const YamlNode& entry, std::string& into) {
  return entry.as_text().transform([&](const std::string& text) { into = text; });
}

Result<std::vector<YamlNode>> items_of(const YamlNode& entry) {
  if (entry.shape != YamlNode::Shape::list) return entry.fault(in_quotes(entry.key) + " needs a list");
  return entry.children;
}

Status read_landmark(const YamlNode& node, Landmark& landmark) {
  TW_LET(entries, node.entries({"role", "label", "look", "loose", "among"}));
  for (const YamlNode& entry : entries) {
    if (entry.key == "role") TW_TRY(entry.read_name(landmark.role));
    if (entry.key == "label") TW_TRY(read_text(entry, landmark.label));
    if (entry.key == "look") TW_TRY(read_text(entry, landmark.look));
    if (entry.key == "loose") TW_TRY(entry.as_flag().transform([&](bool flag) { landmark.loose = flag; }));
    if (entry.key == "among") TW_TRY(entry.as_list().transform([&](const auto& list) { landmark.among = list; }));
  }
  return {};
}

Status read_list_in_clause(const YamlNode& entry, ScriptClause& clause) {
  TW_LET(items, items_of(entry));
  for (const YamlNode& item : items) {
    if (entry.key == "found") {
      TW_TRY(read_landmark(item, clause.found.emplace_back()));
      continue;
    }
    TW_LET(others, item.entries(intent_names()));
    for (const YamlNode& other : others) {
      TW_LET(intent, read_intent(other));
      clause.readings.push_back(std::move(intent));
    }
  }
  return {};
}

Status read_clause(const YamlNode& node, ScriptClause& clause) {
  std::vector<std::string_view> keys = intent_names();
  keys.insert(keys.end(), {"or", "joined", "found", "for", "titled"});
  TW_LET(entries, node.entries(keys));
  int intents = 0;
  for (const YamlNode& entry : entries) {
    if (entry.key == "joined") {
      TW_TRY(entry.read_name(clause.joint));
    } else if (entry.key == "for" || entry.key == "titled") {
      TW_TRY(read_text(entry, entry.key == "for" ? clause.goal : clause.page));
    } else if (entry.key == "or" || entry.key == "found") {
      TW_TRY(read_list_in_clause(entry, clause));
    } else {
      TW_LET(intent, read_intent(entry));
      clause.readings.insert(clause.readings.begin(), std::move(intent));
      ++intents;
    }
  }
  return intents == 1 ? Status() : node.fault("each entry under `do` needs just one action or expectation");
}

Result<ScriptStep> read_step(const YamlNode& node, int follows) {
  ScriptStep step{.number = follows + 1, .line = to_integer(node.place.substr(node.place.rfind(':') + 1)).value_or(0)};
  TW_LET(entries, node.entries({"says", "number", "on", "do"}));
  for (const YamlNode& entry : entries) {
    if (entry.key == "says") TW_TRY(read_text(entry, step.says));
    if (entry.key == "on") TW_TRY(read_text(entry, step.device));
    if (entry.key == "number") step.number = to_integer(entry.text).value_or(follows);
    if (entry.key != "do") continue;
    TW_LET(items, items_of(entry));
    if (items.size() > Sentence::most_clauses) return entry.fault("the step does too many things");
    for (const YamlNode& item : items) TW_TRY(read_clause(item, step.clauses.emplace_back()));
  }
  if (step.number <= follows) return node.fault("a step's number must be above that of the one before");
  if (trim(step.says).empty()) return node.fault("the step has no `says`");
  return step;
}

Status check_version(const YamlNode& document, const std::string& source) {
  const auto version = std::ranges::find(document.children, "tapwright_script", &YamlNode::key);
  if (version == document.children.end() || !to_integer(version->text))
    return error(ErrorKind::input, "{} is not a Tapwright script", source);
  if (*to_integer(version->text) <= script_version) return {};
  return error(ErrorKind::input, "{} is a script of version {}, from a newer Tapwright; this one reads up to {}",
               source, version->text, script_version);
}

}  // namespace

bool is_script_text(std::string_view key) {
  constexpr std::array keys{"says",  "words", "name",    "quoted",   "bracketed", "typed", "label",
                            "among", "for",   "address", "argument", "steps",     "titled"};
  return std::ranges::contains(keys, key);
}

std::string script_yaml(const Script& script) {
  std::string yaml = std::format(
      "# Written by Tapwright when the case passed. Edit the case, not this file.\ntapwright_script: {}\ntitle: {}\n"
      "case: {}\nsteps:\n",
      script_version, to_text(script.title), to_text(script.case_file));
  int number = 0;
  for (const ScriptStep& step : script.steps) {
    yaml += std::format("  - says: {}\n", to_text(step.says));
    if (std::exchange(number, step.number) + 1 != step.number) yaml += std::format("    number: {}\n", number);
    if (!step.device.empty()) yaml += std::format("    on: {}\n", to_text(step.device));
    if (!step.clauses.empty()) yaml += "    do:\n";
    for (const ScriptClause& clause : step.clauses) yaml += clause_yaml(clause);
  }
  return yaml;
}

Result<Script> parse_script(const std::string& yaml, const std::string& source) {
  TW_LET(document, parse_yaml(yaml, source));
  TW_TRY(check_version(document, source));
  TW_LET(entries, document.entries({"tapwright_script", "title", "case", "steps"}));
  Script script;
  for (const YamlNode& entry : entries) {
    if (entry.key == "title") TW_TRY(read_text(entry, script.title));
    if (entry.key == "case") TW_TRY(read_text(entry, script.case_file));
    if (entry.key != "steps") continue;
    TW_LET(items, items_of(entry));
    for (const YamlNode& item : items) {
      TW_LET(step, read_step(item, script.steps.empty() ? -1 : script.steps.back().number));
      const bool is_numbered = std::ranges::contains(item.children, "number", &YamlNode::key);
      if (script.steps.empty() && !is_numbered) step.number = 1;
      script.steps.push_back(std::move(step));
    }
  }
  if (script.steps.empty()) return error(ErrorKind::input, "{} has no steps", source);
  return script;
}

Result<Script> load_script(const Path& path) {
  TW_LET(text, read_text_file(path, largest_script));
  return parse_script(text, path.string());
}

std::string stored_step(const ScriptStep& step) {
  Json json{{"says", step.says}, {"do", Json::array()}};
  if (!step.device.empty()) json["on"] = step.device;
  for (const ScriptClause& clause : step.clauses) json["do"].push_back(stored_clause(clause));
  return to_text(json);
}

Result<Script> script_of(const CaseRecord& record) {
  Script script{.title = record.title, .case_file = Path(record.path).filename().string()};
  for (const StepRecord& done : record.steps) {
    ScriptStep step{.says = done.text};
    if (!done.script.empty()) {
      TW_LET(stored, parse_yaml(done.script, record.folder.string()).and_then([](const YamlNode& node) {
        return read_step(node, 0);
      }));
      step = std::move(stored);
    }
    step.number = done.number;
    script.steps.push_back(std::move(step));
    if (done.outcome && done.outcome->passed()) continue;
    script.failure = done.outcome ? done.outcome->reason : "the run ended before this step";
    break;
  }
  settle_stand_ins(script);
  return script;
}

}  // namespace tapwright
