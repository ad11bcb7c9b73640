#pragma once

#include "jobs/relay/request.hpp"
#include "language/phrasebook.hpp"
#include "model/advisor.hpp"
#include "record/case_record.hpp"

namespace tapwright::relay {

using Values = std::map<std::string, std::string>;

/// What a prompt asks of the phone.
struct Instruction {
  PromptType type = PromptType::unknown;
  /// `${NAME}` in these is one of the values.
  std::vector<std::string> steps;
  Values values;
  /// Empty where the prompt is a plain step, or the model wrote the steps.
  std::string rule;
  std::string rule_version;
  Tier decided_by = Tier::local;
  /// How it was read, or why it could not be.
  std::string reason;

  /// The steps with their values, one on a line.
  std::string text() const;
};

struct Mapper {
  const RuleBook& rules;
  const Phrasebook& book;
  /// Of earlier prompts, for one that leaves a value out.
  const Values& earlier;
  /// The phone's name and description, by which a rule's variant is picked.
  std::string device;
  std::string description;

  /// By the rules, or else as a plain step.
  Instruction read(const std::string& content) const;
  /// For what `read` does not know. The picture is the dialog's.
  Instruction ask(const std::string& content, const Image& picture, Advisor& advisor) const;

 private:
  Instruction by_rule(const Rule& rule, Values values, const Request& request) const;
  Instruction as_plain_step(const Request& request) const;
};

}  // namespace tapwright::relay
