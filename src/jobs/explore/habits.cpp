#include "jobs/explore/habits.hpp"

#include "base/yaml.hpp"
#include "resources/explore_habits.hpp"

namespace tapwright::explore {
namespace {

Habits read_habits() {
  const YamlNode document = parse_yaml(std::string(resources::explore_habits), "the built-in habits").value();
  Habits habits;
  const std::map<std::string, std::set<std::string>*> lists{
      {"senders", &habits.senders}, {"answers", &habits.answers}, {"returns", &habits.returns}};
  for (const YamlNode& section : document.children) {
    if (section.key == "states") habits.states = Regex::compile(section.text).value();
    for (const YamlNode& entry : section.children) {
      if (lists.contains(section.key)) {
        lists.at(section.key)->insert(entry.text);
      } else if (section.key == "texts") {
        habits.texts[entry.key].assign_range(entry.as_list().value());
      } else {
        (section.key == "worth" ? habits.worth : habits.repeats)[entry.key] = entry.as_count(1000).value();
      }
    }
  }
  return habits;
}

}  // namespace

const Habits& Habits::built_in() {
  static const Habits habits = read_habits();
  return habits;
}

}  // namespace tapwright::explore
