#include "app/load_plans.hpp"

namespace tapwright {
namespace {

Variables variables_for(const Plan& plan, const Settings& settings, const Variables& fallback) {
  return [own = settings.variables(plan.params), fallback](const std::string& name) {
    const auto value = own(name);
    return value || !fallback ? value : fallback(name);
  };
}

}  // namespace

Result<std::vector<PreparedPlan>> load_plans(const std::vector<std::string>& paths, const Phrasebook& book,
                                             const Settings& settings, const Variables& fallback) {
  std::vector<Plan> plans;
  Plan loose;
  for (const std::string& path : paths) {
    if (is_plan_file(path)) {
      TW_LET(plan, load_plan(path, book));
      plans.push_back(std::move(plan));
      continue;
    }
    TW_LET(cases, load_cases(path, book));
    loose.name = loose.cases.empty()
                     ? (std::filesystem::absolute(path) / "").lexically_normal().parent_path().stem().string()
                     : "cases";
    loose.cases.append_range(cases);
  }
  plans.push_back(std::move(loose));
  std::vector<std::string> tags;
  for (const Plan& plan : plans) tags.append_range(tags_of(plan.cases));
  const std::vector<std::string> slips = settings.filter.slips(tags);
  std::vector<PreparedPlan> prepared;
  for (Plan& plan : plans) {
    std::erase_if(plan.cases, [&](const Case& one) { return !settings.filter.admits(one); });
    if (plan.cases.empty()) continue;
    plan.warnings.append_range(slips);
    plan.rules = settings.rules.falling_back_on(plan.rules).falling_back_on(settings.project_rules);
    Preparation how{variables_for(plan, settings, fallback), settings.secrets, settings.scripts};
    for (const NamedDevice& device : settings.devices) {
      if (settings.devices.size() > 1) how.devices.push_back(device.name);
    }
    TW_LET(one, PreparedPlan::read(std::move(plan), book, std::move(how)));
    prepared.push_back(std::move(one));
  }
  if (prepared.empty()) return no_case_left("the filters", slips);
  return prepared;
}

}  // namespace tapwright
