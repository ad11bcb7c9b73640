#include "app/readings.hpp"

#include "base/json.hpp"
#include "jobs/job_steps.hpp"
#include "language/paraphrase.hpp"
#include "language/rewording.hpp"

namespace tapwright {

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

Variables unvalued() {
  return [](const std::string& name) { return "${" + name + "}"; };
}

}  // namespace tapwright
