#include "jobs/explore/suspects.hpp"

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "jobs/audit/findings.hpp"

namespace tapwright::explore {
namespace {

constexpr std::size_t digest_length = 12;

std::string digest(const std::string& text) { return sha256(text).substr(0, digest_length); }

std::optional<Suspect> by_oracle(const Leg& leg, const Offer& offer, const Ground& ground) {
  const audit::Response& response = leg.response;
  if (!response.before || !response.after) return std::nullopt;
  const Phrasebook& book = ground.bench.book;
  const bool is_tap = offer.act.kind == Act::Kind::tap && !offer.is_guess && leg.control.element != no_node &&
                      leg.control.element < std::ssize(response.before->elements());
  const Control control = is_tap ? leg.control : Control{.label = leg.control.label};
  const audit::Prediction prediction =
      is_tap ? audit::predict(control, *response.before, ground.knowledge, book) : audit::Prediction();
  const audit::Change change(*response.before, *response.after);
  const audit::Restless nothing;
  const audit::Evidence evidence{control, prediction, response, change, nothing, ground.knowledge, book};
  const audit::Judgement judgement =
      is_tap ? audit::judge(evidence) : audit::find_symptom(evidence).value_or(audit::Judgement());
  if (judgement.standing != Standing::faulty) return std::nullopt;
  const std::string expected = is_tap ? prediction.expected : "the app shows no error";
  return Suspect{digest(judgement.symptom.empty() ? std::format("{}|{}", name_of(judgement.fault), offer.sort)
                                                  : gist_of(judgement.symptom)),
                 {.kind = judgement.fault, .seen = judgement.seen},
                 expected,
                 audit::step_that_checks(judgement, expected)};
}

}  // namespace

std::string signature_of(const Incident& incident) {
  // A number within a name, as in "E-42", tells faults apart. One that stands alone is an index, an id or a time.
  static const Regex varying =
      Regex::compile(R"((?<![\w-])\d+(?:\.\d+)?(?![\w-])|\b0x[\da-f]+|\b[\da-f-]{8,}\b)").value();
  static const Regex frame = Regex::compile(R"(^\s*(?:at |#\d+ pc ))").value();
  static const Regex origin = Regex::compile(R"(\w+://[^/]*|\?[^:)]*)").value();
  if (incident.kind == Incident::Kind::not_responding) return "not responding";
  const std::vector<std::string> lines = split(incident.message, '\n');
  const std::string first = lines.empty() ? "" : origin.replace(lines.front());
  std::vector<std::string> frames;
  for (const std::string& line : lines) {
    if (frame.find(line)) frames.push_back(origin.replace(line));
  }
  frames.resize(2);
  // With its number gone, a message from a shared helper is told by the helper's caller.
  return digest(first + frames[0]) + digest(varying.replace(first, "#") + frames[0] + frames[1]);
}

bool are_one_fault(std::string_view a, std::string_view b) {
  if (a.size() != 2 * digest_length || b.size() != a.size()) return a == b;
  return a.substr(0, digest_length) == b.substr(0, digest_length) || a.substr(digest_length) == b.substr(digest_length);
}

std::vector<Suspect> suspects_in(const Leg& leg, const Offer& offer, bool asks_oracle, const Ground& ground) {
  std::vector<Suspect> suspects;
  for (const Incident& incident : leg.faults) {
    const auto judgement =
        audit::find_symptom_on(std::make_shared<Screen>(), {incident}, ground.knowledge, ground.bench.book);
    if (!judgement) continue;
    const std::string own = signature_of(incident);
    // A freeze has no stack.
    suspects.push_back(
        {incident.kind == Incident::Kind::not_responding ? digest(own + gist_of(leg.control.label)) : own,
         {.kind = judgement->fault, .seen = judgement->seen, .is_incident = true},
         "the app goes on without an error",
         audit::step_that_checks(*judgement, ""),
         own});
  }
  if (auto doubt = suspects.empty() && asks_oracle ? by_oracle(leg, offer, ground) : std::nullopt)
    suspects.push_back(std::move(*doubt));
  for (Suspect& suspect : suspects)
    suspect.record.label = leg.is_done() && !leg.control.label.empty() ? leg.control.label : offer.label;
  return suspects;
}

Json to_json(const Suspect& suspect) {
  return {{"signature", suspect.signature},
          {"expected", suspect.expected},
          {"check", suspect.check},
          {"incident", suspect.incident},
          {"trail", to_json(suspect.trail)}};
}

Suspect suspect_in(const Json& json) {
  return {string_at(json, "signature"), {},
          string_at(json, "expected"),  string_at(json, "check"),
          string_at(json, "incident"),  trail_in(member(json, "trail"))};
}

}  // namespace tapwright::explore
