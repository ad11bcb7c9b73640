#pragma once

#include "jobs/audit/knowledge.hpp"

namespace tapwright::audit {

/// The first step: what a control is for, and what a tap on it should do.
struct Prediction {
  std::string function;
  Effect effect = Effect::respond;
  std::string expected;
  /// Any of these could be what the page that it leads to is about.
  std::vector<std::string> about;
  /// The number that it steps.
  int quantity = no_node;
  /// Why it is right for nothing to happen; empty if something should.
  std::string excuse;
  /// Its function in a model's words; empty if none was asked.
  std::string explained;
};

Prediction predict(const Control& control, const Screen& screen, const Knowledge& knowledge, const Phrasebook& book);

/// Whether it, or a box that holds little else, is marked as the selected one.
bool is_selected(int element, const Screen& screen);

/// What a text reads, or a field holds.
const std::string& reading_of(const Element& element);

}  // namespace tapwright::audit
