#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/image.hpp"
#include "locate/landmark.hpp"
#include "record/case_record.hpp"
#include "record/concealment.hpp"

namespace tapwright {

/// What happened in one clause of a step. It is filled in as the clause goes, so a failed one has it too.
struct Part {
  /// Which of the clause's readings was taken.
  std::size_t reading = 0;
  std::string understood;
  std::string evidence;
  /// Null where there is nothing to show. Once the step is over, their frames show no secret.
  std::shared_ptr<const Screen> before;
  std::shared_ptr<const Screen> after;
  /// Of those two, once the step is over.
  Lettering lettering_before;
  Lettering lettering_after;
  Mark mark;
  /// What it set out to type, once it had found the field.
  std::string typed;
  /// Those on a screen where the clause was undecided, for a tester to label.
  std::vector<Image> unknown_icons;

  /// What it acted on, in order.
  std::vector<Landmark> found;
  Healing healed;
  /// What a model's work came to, in terms that need no model, and the words that it was for.
  std::optional<Intent> concrete;
  std::string goal;
  /// A model did something that cannot be put so.
  bool defies_script = false;
};

inline Image frame_of(const std::shared_ptr<const Screen>& screen) { return screen ? screen->frame() : Image(); }

}  // namespace tapwright
