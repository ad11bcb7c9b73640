#include "jobs/relay/rule_check.hpp"

#include <format>

#include "base/text.hpp"
#include "jobs/cast.hpp"
#include "language/sentence.hpp"

namespace tapwright::relay {

std::vector<std::string> unread_steps(const RuleBook& rules, const Phrasebook& book,
                                      std::span<const std::string> devices) {
  std::vector<std::string> warnings;
  for (const Rule& rule : rules.rules) {
    std::vector<std::string> steps = rule.steps;
    for (const auto& [device, own] : rule.variants) steps.append_range(own);
    for (const std::string& step : steps) {
      const Result<AddressedStep> addressed = split_device(step, devices);
      const std::string problem = addressed ? Sentence(addressed->words, book).problem() : addressed.error().message;
      if (!problem.empty())
        warnings.push_back(std::format("{}: in the rule {}, the step {}: {}", rule.place, in_quotes(rule.name),
                                       in_quotes(step), problem));
    }
  }
  return warnings;
}

}  // namespace tapwright::relay
