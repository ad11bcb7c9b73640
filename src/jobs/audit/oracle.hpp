#pragma once

#include <memory>

#include "device/device.hpp"
#include "jobs/audit/change.hpp"
#include "jobs/audit/prediction.hpp"
#include "record/audit_record.hpp"

// The second step: whether a response is what was predicted. Pure: no waiting, no device.
namespace tapwright::audit {

/// What followed one tap.
struct Response {
  std::shared_ptr<const Screen> before;
  std::shared_ptr<const Screen> after;
  /// Those in between.
  std::vector<std::shared_ptr<const Screen>> glimpses;
  std::vector<Incident> incidents;
  /// What was tapped before this, and may only now lose its highlight.
  Box highlighted;
};

/// Values that were shown with something that was tapped, and should be the same wherever that is shown again.
struct Carried {
  std::string subject;
  std::vector<std::string> values;
  /// How many taps ago that was, from 0 for the one at hand.
  int age = 0;
};

struct Judgement {
  Standing standing = Standing::unjudged;
  Fault fault = Fault::error;
  std::string seen;
  /// Where the fault is the same one whichever control shows it: what it is known by.
  std::string symptom;
  /// A value that a case can expect to see; empty if the case has to ask for this judgement.
  std::string missing;
  Tier decided_by = Tier::local;
};

inline Judgement fine(std::string seen) { return {.standing = Standing::fine, .seen = std::move(seen)}; }
inline Judgement unjudged(std::string seen) { return {.seen = std::move(seen)}; }
inline Judgement faulty(Fault fault, std::string seen) { return {Standing::faulty, fault, std::move(seen)}; }

/// All that a judgement goes by. It all outlives this.
struct Evidence {
  const Control& control;
  const Prediction& prediction;
  const Response& response;
  const Change& change;
  const Restless& restless;
  const Knowledge& knowledge;
  const Phrasebook& book;
};

Judgement judge(const Evidence& evidence, const std::vector<Carried>& carried = {});

// Its parts, each in a file of its own.
bool has_responded(const Evidence& evidence);
/// What is wrong whatever was tapped: a crash, an error, a blank page, a leaked value.
std::optional<Judgement> find_symptom(const Evidence& evidence);
/// By the control's function.
Judgement judge_effect(const Evidence& evidence);
Judgement judge_destination(const Evidence& evidence);
/// Numbers that changed and should not have, or should have and did not.
std::optional<Judgement> find_wrong_number(const Evidence& evidence);
std::optional<Judgement> find_divergence(const Evidence& evidence, const std::vector<Carried>& carried);

/// Those of the way so far, a tap older, and the control's own.
std::vector<Carried> carried_on(std::vector<Carried> earlier, const Control& control, const Screen& screen,
                                const Knowledge& knowledge);

/// The same symptoms, on a page that nothing has been done to.
std::optional<Judgement> find_symptom_on(const std::shared_ptr<const Screen>& page, std::vector<Incident> incidents,
                                         const Knowledge& knowledge, const Phrasebook& book);

}  // namespace tapwright::audit
