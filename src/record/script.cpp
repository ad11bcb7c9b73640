#include "record/script.hpp"

#include "language/walk.hpp"

namespace tapwright {

std::vector<std::string*> ScriptStep::texts() {
  std::vector<std::string*> all{&says};
  for (ScriptClause& clause : clauses) {
    all.insert(all.end(), {&clause.goal, &clause.page});
    for (Intent& reading : clause.readings) {
      all.append_range(pieces_of(reading).texts());
      if (auto* operate = std::get_if<intent::Operate>(&reading)) all.push_back(&operate->verb.text);
      if (auto* remark = std::get_if<intent::Remark>(&reading)) all.push_back(&remark->text);
    }
    for (Landmark& landmark : clause.found) {
      all.push_back(&landmark.label);
      for (std::string& other : landmark.among) all.push_back(&other);
    }
  }
  return all;
}

Sentence ScriptStep::sentence() const {
  std::vector<std::vector<Reading>> all;
  for (const ScriptClause& clause : clauses) {
    all.emplace_back();
    for (const Intent& intent : clause.readings) all.back().push_back({.intent = intent, .joint = clause.joint});
  }
  return {says, std::move(all)};
}

}  // namespace tapwright
