#include "engine/recall.hpp"

#include <format>

#include "locate/heirs.hpp"

namespace tapwright {

std::unexpected<Stop> frozen_out(const std::string& change) {
  Stop stopped(Outcome{.verdict = Verdict::fail,
                       .reason = change + ", and the script is frozen",
                       .advice = "Run it once without --frozen, and review the change to the script."});
  stopped.is_final = true;
  return std::unexpected(std::move(stopped));
}

void Recall::verify_icon(Finder::Choice& choice, const Scene& scene) {
  if (landmark_.look.empty() || choice.search.found.size() != 1) return;
  const Element& there = thing_of(choice.search.found.front().element, scene.screen);
  if (looks_like(landmark_, there, scene.screen) != false) return;
  choice.search = find_displaced(landmark_, there, scene);
  choice.search.doubt = "the icon in that place is not the one that the script remembers";
  is_loose_ = true;
  is_healed_ = !landmark_.loose;
}

void Recall::amend(Finder::Choice& choice, std::span<const Wanted> readings, const Scene& scene) {
  is_loose_ = is_healed_ = false;
  Search& found = choice.search;
  if (!readings[choice.index].target.words) return verify_icon(choice, scene);
  const auto label = [&](const Candidate& one) { return landmark_of(one.element, scene.screen).label; };
  if (found.paraphrased || found.described) {
    std::erase_if(found.found, [&](const Candidate& one) { return cannot_be(landmark_, label(one), scene.book); });
    is_healed_ = found.found.size() == 1 && !landmark_.label.empty() && label(found.found.front()) != landmark_.label;
  }
  for (const auto& seek : {recognise, find_heir}) {
    for (std::size_t i = 0; i < readings.size() && found.found.size() != 1; ++i) {
      if (seek == find_heir && (!scene.by_meaning || !found.found.empty())) return;
      Search other = seek(landmark_, readings[i].target, readings[i].purpose, scene);
      if (other.found.empty()) continue;
      choice = {i, std::move(other)};
      is_loose_ = true;
      is_healed_ = seek == find_heir;
    }
  }
}

Attempt<> Recall::approve(Found& found) const {
  found.landmark.loose = found.landmark.loose || is_loose_;
  found.is_healed = is_healed_;
  if (!is_healed_ || !is_frozen_) return {};
  const auto [was, now] = change_to(found);
  return frozen_out(std::format("{} has become {}", was, now));
}

Healing Recall::change_to(const Found& found) const {
  return {describe(landmark_),
          describe(found.landmark) + (found.landmark.label == landmark_.label ? " in another place" : "")};
}

}  // namespace tapwright
