#include "app/model_settings.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"

namespace tapwright {
namespace {

Status read_count(const YamlNode& entry, int& into) {
  const Json number = parse_json(replace_all(replace_all(entry.text, "_", ""), ",", ""));
  if (!number.is_number_unsigned() || number < 1 || number > 2'000'000'000)
    return entry.fault(std::format("{} must be a whole number from 1 up", entry.key));
  into = number.get<int>();
  return {};
}

Status read_zones(const YamlNode& entry, std::vector<Zone>& into) {
  constexpr std::string_view form =
      "no_go is a list of [left, top, right, bottom], each a share of the screen from 0 to 1";
  if (entry.shape == YamlNode::Shape::text || entry.shape == YamlNode::Shape::map) return entry.fault(form);
  for (const YamlNode& listed : entry.children) {
    Zone zone{};
    if (listed.children.size() != zone.size()) return listed.fault(form);
    for (std::size_t i = 0; i < zone.size(); ++i) {
      const std::string& text = listed.children[i].text;
      const Json share = parse_json(text.starts_with('.') ? "0" + text : text);
      if (!share.is_number() || share < 0 || share > 1) return listed.fault(form);
      zone.at(i) = share.get<double>();
    }
    if (zone[0] >= zone[2] || zone[1] >= zone[3]) return listed.fault(form);
    into.push_back(zone);
  }
  return {};
}

Status read_model_entry(const YamlNode& entry, const Path& folder, ModelSettings& into) {
  const std::map<std::string, std::string*> texts{{"provider", &into.choice.provider},
                                                  {"url", &into.choice.url},
                                                  {"name", &into.choice.name},
                                                  {"proxy", &into.choice.proxy},
                                                  {"ocr", &into.ocr}};
  const std::map<std::string, int*> counts{
      {"calls", &into.budget.calls}, {"tokens", &into.budget.tokens}, {"failures", &into.failures}};
  const std::map<std::string, Duration*> times{
      {"timeout", &into.choice.timeout}, {"time", &into.budget.time}, {"goal_time", &into.goal_time}};
  if (counts.contains(entry.key)) return read_count(entry, *counts.at(entry.key));
  if (times.contains(entry.key)) return read_duration(entry, *times.at(entry.key));
  if (entry.key == "no_go") return read_zones(entry, into.no_go);
  if (entry.key == "vision") return entry.as_flag().transform([&](bool flag) { into.choice.sees_pictures = flag; });
  if (entry.key == "rules") return entry.as_list().transform([&](const auto& rules) { into.rules = rules; });
  TW_LET(text, entry.as_text());
  if (texts.contains(entry.key)) *texts.at(entry.key) = trim(text);
  if (entry.key == "prompts") into.prompts = folder / trim(text);
  if (entry.key != "coordinates") return {};
  into.choice.convention = from_name<Convention>(fold(text));
  return into.choice.convention ? Status() : entry.fault("coordinates are pixels, thousandths or thousandths_yx");
}

}  // namespace

Status read_model(const YamlNode& section, const Path& folder, ModelSettings& into) {
  for (const YamlNode& entry : section.children) {
    if (entry.key == "key" || entry.key == "api_key")
      return entry.fault("a key does not belong in this file; set TAPWRIGHT_API_KEY");
  }
  TW_LET(entries, section.entries({"provider", "url", "name", "vision", "coordinates", "proxy", "timeout", "calls",
                                   "tokens", "time", "goal_time", "failures", "rules", "no_go", "prompts", "ocr"}));
  for (const YamlNode& entry : entries) TW_TRY(read_model_entry(entry, folder, into));
  return {};
}

Status read_functions(const YamlNode& section, const Path& folder, WorkerOptions& into) {
  const auto located = [&](const std::string& program) {
    return program.contains('/') ? (folder / program).string() : program;
  };
  TW_LET(entries, section.entries({"python", "command", "skills", "timeout"}));
  for (const YamlNode& entry : entries) {
    if (entry.key == "timeout") TW_TRY(read_duration(entry, into.timeout));
    if (entry.key == "python")
      TW_TRY(entry.as_text().transform([&](const std::string& text) { into.python = located(trim(text)); }));
    if (entry.key == "skills") TW_TRY(entry.as_list().transform([&](const auto& modules) { into.skills = modules; }));
    if (entry.key != "command") continue;
    TW_LET(words, entry.as_list());
    std::ranges::transform(words, std::back_inserter(into.command),
                           [&](const std::string& word) { return word.starts_with("./") ? located(word) : word; });
  }
  return {};
}

void read_model_variables(ModelChoice& into) {
  for (const auto& [name, setting] : {std::pair("TAPWRIGHT_MODEL_URL", &into.url),
                                      {"TAPWRIGHT_MODEL", &into.name},
                                      {"TAPWRIGHT_API_KEY", &into.key}}) {
    if (const std::string value = trim(environment_variable(name).value_or("")); !value.empty()) *setting = value;
  }
}

Result<std::unique_ptr<ModelTier>> make_model_tier(const ModelSettings& settings, Clock& clock) {
  if (!settings.choice.is_made() && !settings.ocr.empty())
    return error(ErrorKind::input, "`ocr` under `model` needs `provider: dashscope`");
  if (!settings.choice.is_made()) return nullptr;
  TW_LET(endpoint, endpoint_for(settings.choice));
  TW_LET(prompts, load_prompts(settings.prompts, settings.rules));
  return std::make_unique<ModelTier>(ModelClient(std::move(endpoint), settings.budget, clock), std::move(prompts),
                                     settings.no_go, settings.failures, settings.goal_time);
}

}  // namespace tapwright
