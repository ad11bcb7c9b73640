#include "model/prompts.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "resources/explore_prompt.hpp"
#include "resources/extract_prompt.hpp"
#include "resources/judge_prompt.hpp"
#include "resources/pick_prompt.hpp"
#include "resources/point_prompt.hpp"
#include "resources/predict_prompt.hpp"
#include "resources/pursue_prompt.hpp"
#include "resources/relay_prompt.hpp"
#include "resources/rewrite_prompt.hpp"
#include "resources/rules_prompt.hpp"
#include "resources/verify_prompt.hpp"

namespace tapwright {
namespace {

Result<Prompt> parse_prompt(const std::string& text, const std::string& rules, const std::string& source) {
  std::size_t at = 0;
  for (const std::string_view part : {"# Task", "# Rules", "{rules}", "# Output", "```json"}) {
    at = text.find(part, at);
    if (at == std::string::npos)
      return error(
          ErrorKind::input,
          "{} lacks {}; a prompt has # Task, # Rules with {{rules}}, and # Output with a schema, in that order", source,
          in_quotes(part));
  }
  at += std::string_view("```json").size();
  const Json schema = parse_json(text.substr(at, text.find("```", at) - at));
  if (!schema.is_object()) return error(ErrorKind::input, "the schema in {} is not a JSON object", source);
  return Prompt{replace_all(text, "{rules}", rules), to_text(schema)};
}

}  // namespace

Result<Prompts> load_prompts(const Path& folder, const std::vector<std::string>& own_rules) {
  std::error_code ignored;
  if (!folder.empty() && !std::filesystem::is_directory(folder, ignored))
    return error(ErrorKind::input, "{} is not a folder of prompts", folder.string());
  std::string rules = trim(resources::rules_prompt);
  for (const std::string& rule : own_rules) rules += "\n- " + collapse_spaces(rule);
  Prompts prompts;
  for (const auto& [role, built_in] : {std::pair<std::string, std::string_view>("rewrite", resources::rewrite_prompt),
                                       {"pick", resources::pick_prompt},
                                       {"judge", resources::judge_prompt},
                                       {"extract", resources::extract_prompt},
                                       {"pursue", resources::pursue_prompt},
                                       {"point", resources::point_prompt},
                                       {"predict", resources::predict_prompt},
                                       {"verify", resources::verify_prompt},
                                       {"explore", resources::explore_prompt},
                                       {"relay", resources::relay_prompt}}) {
    const Path own = folder / (role + ".md");
    const bool is_replaced = !folder.empty() && std::filesystem::exists(own, ignored);
    TW_LET(text, is_replaced ? read_text_file(own, megabyte) : std::string(built_in));
    TW_LET(prompt, parse_prompt(text, rules, own.string()));
    prompts[role] = std::move(prompt);
  }
  return prompts;
}

}  // namespace tapwright
