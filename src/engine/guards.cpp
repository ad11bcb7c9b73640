#include "engine/guards.hpp"

#include <algorithm>

#include "language/walk.hpp"
#include "locate/judge.hpp"

namespace tapwright {

void Guards::begin_step() {
  std::erase_if(guards_, [](const Guard& guard) { return !guard.conditions.front().claims.front().target.words; });
}

void Guards::add(const Sentence& sentence, const std::function<std::string(const std::string&)>& fill) {
  for (auto readings = sentence.readings_at(0); !readings.empty();
       readings = sentence.readings_at(readings.front().next)) {
    Guard guard;
    for (const Reading& reading : readings) {
      Intent filled = reading.intent;
      const auto* branch = std::get_if<intent::Branch>(&filled);
      if (branch == nullptr || !branch->standing || branch->condition.claims.empty()) break;
      for (Words* words : pieces_of(filled).words) {
        const std::string name = "[" + words->text + "]";
        words->text = fill(words->origin == Words::Origin::bracketed && fill(name) != name ? name : words->text);
      }
      guard.conditions.push_back(branch->condition);
    }
    for (std::size_t next = readings.front().next; !guard.conditions.empty() && !Sentence::starts_clause(next);
         next = sentence.readings_at(next).front().next) {
      guard.actions.emplace_back();
      for (const Reading& action : sentence.readings_at(next)) guard.actions.back().push_back(action.intent);
    }
    if (!guard.actions.empty()) guards_.push_back(std::move(guard));
  }
}

const Guards::Guard* Guards::triggered(Scene scene) const {
  scene.by_meaning = scene.only_visible = true;
  // What was tapped says nothing about a thing that comes up unasked.
  scene.history = nullptr;
  const auto holds = [&](const intent::Expect& condition) {
    const auto passes = [&](const Claim& claim) { return judge(claim, scene).outcome.passed(); };
    return condition.any ? std::ranges::any_of(condition.claims, passes)
                         : std::ranges::all_of(condition.claims, passes);
  };
  const auto found =
      std::ranges::find_if(guards_, [&](const Guard& guard) { return std::ranges::any_of(guard.conditions, holds); });
  return found != guards_.end() ? &*found : nullptr;
}

}  // namespace tapwright
