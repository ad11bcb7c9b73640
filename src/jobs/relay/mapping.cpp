#include "jobs/relay/mapping.hpp"

#include <algorithm>
#include <ranges>

#include "base/json.hpp"
#include "base/text.hpp"
#include "language/quoting.hpp"
#include "language/sentence.hpp"

namespace tapwright::relay {
namespace {

struct Match {
  const Rule* rule = nullptr;
  Values values;
};

bool is_negated(const std::string& text, const Wording& wording) {
  static const Regex asking = Regex::compile("是不是|有没有|是否").value();
  return matches_any(wording.negations, asking.replace(text, " "));
}

/// A star stands for any words, but not for a "not": the keywords must need one that is there.
bool hides_negation(const Rule& rule, std::string text, const Wording& wording) {
  if (!is_negated(text, wording)) return false;
  for (const Regex& negation : wording.negations) text = negation.replace(text, " ");
  return std::ranges::all_of(rule.keywords, [&](const Regex& keyword) { return keyword.find(text).has_value(); });
}

/// A "not" that the rule does not itself speak of turns the prompt into another.
std::optional<Values> match_sentence(const Rule& rule, const std::string& sentence, const Request& request,
                                     const Wording& wording) {
  const std::string plain = simplified(fold(sentence));
  if (matches_any(rule.exceptions, plain)) return std::nullopt;
  for (const Regex& pattern : rule.patterns) {
    const std::string whole = request.restored(sentence);
    const auto match = pattern.find(whole);
    const bool is_in_quotes = match && match->groups.empty() && !pattern.find(sentence);
    if (match && !is_in_quotes && !is_negated(whole.substr(0, match->begin) + " " + whole.substr(match->end), wording))
      return match->groups;
  }
  std::string rest = plain;
  const auto has_keyword = [&](const Regex& keyword) {
    rest = keyword.replace(rest, " ");
    return keyword.find(plain).has_value();
  };
  const auto is_example = [&](const std::string& example) {
    return is_negated(example, wording) == is_negated(plain, wording) && is_like(sentence, example, wording);
  };
  const bool has_keywords = !rule.keywords.empty() && std::ranges::all_of(rule.keywords, has_keyword) &&
                            !is_negated(rest, wording) && !hides_negation(rule, plain, wording);
  return has_keywords || std::ranges::any_of(rule.examples, is_example) ? std::optional(Values()) : std::nullopt;
}

std::vector<Match> best_matches(const std::string& sentence, const Request& request, const RuleBook& rules) {
  std::vector<Match> best;
  for (const Rule& rule : rules.rules) {
    if ((rule.type == PromptType::verification) != matches_any(rules.wording.questions, simplified(sentence))) continue;
    const auto values = match_sentence(rule, sentence, request, rules.wording);
    if (!values || (!best.empty() && rule.priority < best.front().rule->priority)) continue;
    if (!best.empty() && rule.priority > best.front().rule->priority) best.clear();
    best.push_back({&rule, *values});
  }
  return best;
}

/// Those of the highest priority for each sentence, or none if one sentence has none.
std::vector<Match> matches_for(const Request& request, const RuleBook& rules) {
  std::vector<Match> all;
  for (const std::string& sentence : request.sentences) {
    std::vector<Match> best = best_matches(sentence, request, rules);
    // "Is it shown?" asks about the text that was quoted before.
    const std::string scene = join(request.background, " ");
    if (request.is_question && scene.contains("¤") && !sentence.contains("¤"))
      best = best_matches(std::format("{} {}", scene, sentence), request, rules);
    if (best.empty()) all.push_back({});
    for (Match& match : best) {
      if (!std::ranges::contains(all, match.rule, &Match::rule)) all.push_back(std::move(match));
    }
  }
  const auto is_notice = [](const Match& match) {
    return match.rule != nullptr && match.rule->type == PromptType::information;
  };
  if (!std::ranges::all_of(all, is_notice)) std::erase_if(all, is_notice);
  // To confirm the prompt would be to confirm that sentence too.
  return std::ranges::contains(all, nullptr, &Match::rule) ? std::vector<Match>() : all;
}

/// What a screen says may steer the phone, but not run code or install anything.
bool is_harmless(const Intent& intent) {
  const auto* navigate = std::get_if<intent::Navigate>(&intent);
  const auto* app = navigate != nullptr ? std::get_if<input::App>(&navigate->input) : nullptr;
  return !std::holds_alternative<intent::Call>(intent) && !std::holds_alternative<intent::Assert>(intent) &&
         (app == nullptr || app->action <= input::App::Action::restart);
}

Checked<void> check_type(PromptType type, const Request& request, const Wording& wording) {
  if (type != PromptType::unknown && request.is_question != (type == PromptType::verification))
    return std::unexpected(request.is_question ? "the prompt is a question" : "the prompt is no question");
  const auto is_statement = [&](const std::string& sentence) { return matches_any(wording.background, sentence); };
  if (type == PromptType::information && !std::ranges::all_of(request.sentences, is_statement))
    return std::unexpected("the prompt may ask for something");
  return {};
}

Instruction unknown(std::string reason) { return {.reason = std::move(reason)}; }

/// Those that a model has written.
Checked<void> check_steps(const Instruction& instruction, const Phrasebook& book) {
  const auto only_acts = [&](const std::string& step) {
    const Sentence sentence(step, book);
    return sentence.understood() && std::ranges::none_of(sentence.likeliest(), [](const Intent& one) {
             return std::holds_alternative<intent::Expect>(one) || std::holds_alternative<intent::Assert>(one);
           });
  };
  if (instruction.type == PromptType::verification && std::ranges::all_of(instruction.steps, only_acts))
    return std::unexpected("a verification needs a step that says what the phone should show");
  const auto is_safe = [&](const std::string& step) {
    return !trim(step).empty() && std::ranges::all_of(Sentence(step, book).likeliest(), is_harmless);
  };
  if (!std::ranges::all_of(instruction.steps, is_safe))
    return std::unexpected("those are not steps on the phone's screen");
  return {};
}

}  // namespace

std::string Instruction::text() const {
  std::string all = join(steps, "\n");
  for (const auto& [name, value] : values) all = replace_all(std::move(all), std::format("${{{}}}", name), value);
  return all;
}

Instruction Mapper::by_rule(const Rule& rule, Values values, const Request& request) const {
  for (const auto& [name, sort] : rule.captures) {
    if (values.contains(name)) continue;
    const Values& others = rule.type == PromptType::verification && earlier.contains(name) ? earlier : rules.defaults;
    const auto value = request.has(sort)       ? request.value(sort)
                       : others.contains(name) ? std::optional(others.at(name))
                                               : std::nullopt;
    if (!value)
      return unknown(std::format("the rule {} needs just one {} for {}", in_quotes(rule.name),
                                 sort == Capture::text ? "quoted text" : "number", name));
    values[name] = *value;
  }
  for (const Values* others : {&earlier, &rules.defaults}) values.insert(others->begin(), others->end());
  const auto variant = std::ranges::find_if(rule.variants, [&](const auto& one) {
    return fold(one.first) == fold(device) || fold(description).contains(fold(one.first));
  });
  const bool has_variant = variant != rule.variants.end();
  return {rule.type,
          has_variant ? variant->second : rule.steps,
          std::move(values),
          rule.name,
          rule.version,
          Tier::local,
          std::format("the rule {}{}, version {}, at {}", in_quotes(rule.name),
                      has_variant ? " for " + variant->first : "", rule.version, rule.place)};
}

Instruction Mapper::as_plain_step(const Request& request) const {
  Instruction instruction{.type = PromptType::verification, .reason = "it is a plain step"};
  for (std::string text : request.sentences) {
    const bool asks = matches_any(rules.wording.questions, text);
    for (const auto& [pattern, replacement] : rules.wording.rewrites) text = trim(pattern.replace(text, replacement));
    text = request.restored(std::move(text));
    std::vector<Intent> intents = Sentence(text, book, {}, Sentence::By::rules).likeliest();
    const auto is_expectation = [](const Intent& one) { return std::holds_alternative<intent::Expect>(one); };
    // Almost any few words can be read as "tap whatever does that", or as a name and its value.
    const auto is_vague = [&](const Intent& one) {
      return std::holds_alternative<intent::Remark>(one) || std::holds_alternative<intent::Operate>(one) ||
             (is_expectation(one) && std::get<intent::Expect>(one).is_terse);
    };
    const bool only_expects = std::ranges::all_of(intents, is_expectation);
    if (intents.empty() || text.ends_with('?') || std::ranges::all_of(intents, is_vague) ||
        !std::ranges::all_of(intents, is_harmless) || (request.is_question && !only_expects) ||
        (only_expects && !asks && request.quotes.empty()))
      return unknown("no rule matches it, and it is not a plain step");
    if (!only_expects) instruction.type = PromptType::action;
    instruction.steps.push_back(literal(text));
  }
  if (join(request.background, " ").contains("¤")) return unknown("no rule matches it, and it is not a plain step");
  return instruction.steps.empty() ? unknown("it says nothing") : instruction;
}

Instruction Mapper::read(const std::string& content) const {
  const Request request(content, rules.wording);
  const std::vector<Match> matches = matches_for(request, rules);
  if (matches.empty()) return as_plain_step(request);
  if (matches.size() == 1) return by_rule(*matches.front().rule, matches.front().values, request);
  return unknown(std::format("the rules {} and {} both match it", in_quotes(matches[0].rule->name),
                             in_quotes(matches[1].rule->name)));
}

Instruction Mapper::ask(const std::string& content, const Image& picture, Advisor& advisor) const {
  const Request request(content, rules.wording);
  Json listed = Json::array();
  for (const Rule& rule : rules.rules) {
    listed.push_back({{"name", rule.name},
                      {"type", name_of(rule.type)},
                      {"examples", rule.examples},
                      {"steps", rule.steps},
                      {"takes", std::views::keys(rule.captures) | std::ranges::to<std::vector>()}});
  }
  Instruction instruction;
  const auto is_in_prompt = [&](const std::string& text) {
    return letters_and_digits(content).contains(letters_and_digits(text));
  };
  const auto check = [&](const Json& answer) -> Checked<void> {
    const auto type = from_name<PromptType>(string_at(answer, "type"));
    const std::string words = trim(string_at(answer, "instruction"));
    if (!type) return std::unexpected("`type` is not one of the four");
    if (auto fits = check_type(*type, request, rules.wording); !fits) return fits;
    Values values;
    for (const auto& [name, value] : member(answer, "values").items())
      values[name] = value.is_string() ? value.get<std::string>() : to_text(value);
    if (!std::ranges::all_of(values | std::views::values, is_in_prompt))
      return std::unexpected("a value is not in the prompt");
    const auto rule = std::ranges::find(rules.rules, words, &Rule::name);
    if (rule != rules.rules.end() && rule->type != type) return std::unexpected("that rule is of another type");
    instruction = rule != rules.rules.end() ? by_rule(*rule, values, request)
                                            : Instruction{.type = *type, .reason = "the model read it so"};
    if (type == PromptType::unknown) instruction.reason = "neither a rule nor the model knows what to do with it";
    if (rule != rules.rules.end() || type >= PromptType::information) return {};
    instruction.steps = split(literal(words), '\n');
    if (!std::ranges::all_of(request.quotes, [&](const std::string& quote) { return words.contains(quote); }))
      return std::unexpected("a quoted text is left out");
    return check_steps(instruction, book);
  };
  const Screen dialog(picture, std::nullopt);
  const Sight sight(dialog);
  if (const auto answer =
          advisor.consult("relay", {{"prompt", content}}, picture.empty() ? nullptr : &sight, to_text(listed), check);
      !answer)
    return unknown("no rule matches it, and " + answer.error().message);
  instruction.decided_by = Tier::model;
  return instruction;
}

}  // namespace tapwright::relay
