#include "jobs/explore/act.hpp"

#include "base/json.hpp"
#include "jobs/explore/habits.hpp"

namespace tapwright::explore {

std::string Handle::key() const { return std::format("{}|{}|{}|{}|{}", name_of(role), label, context, clue, nth); }

Json to_json(const Act& act) {
  return {{"kind", name_of(act.kind)}, {"role", name_of(act.on.role)},
          {"label", act.on.label},     {"context", act.on.context},
          {"clue", act.on.clue},       {"nth", act.on.nth},
          {"slot", act.on.slot},       {"text", act.is_secret ? "" : act.text},
          {"secret", act.is_secret}};
}

Act act_in(const Json& json) {
  const bool is_secret = flag_at(json, "secret");
  return {from_name<Act::Kind>(string_at(json, "kind")).value_or(Act::Kind::tap),
          {from_name<Role>(string_at(json, "role")).value_or(Role::group), string_at(json, "label"),
           string_at(json, "context"), string_at(json, "clue"), integer_at(json, "nth"), integer_at(json, "slot", -1)},
          is_secret ? Habits::built_in().texts.at("password").front() : string_at(json, "text"),
          is_secret};
}

Json to_json(const Trail& trail) {
  Json steps = Json::array();
  for (const Step& step : trail) {
    Json acts = Json::array();
    for (const Act& act : step.acts) acts.push_back(to_json(act));
    steps.push_back({{"offer", step.offer}, {"acts", std::move(acts)}, {"mark", step.leaves_mark}});
  }
  return steps;
}

Trail trail_in(const Json& json) {
  Trail trail;
  for (const Json& step : json) {
    trail.push_back({integer_at(step, "offer", no_offer), {}, flag_at(step, "mark")});
    for (const Json& act : member(step, "acts")) trail.back().acts.push_back(act_in(act));
  }
  return trail;
}

}  // namespace tapwright::explore
