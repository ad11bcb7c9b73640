#pragma once

#include "forms/form_model.hpp"

namespace tapwright::fill {

/// A quantity on the page, with what steps it and what one of it costs.
struct Counter {
  int number = no_node;
  double count = 0;
  int less = no_node;
  int more = no_node;
  /// The words of its row or card.
  std::string subject;
  /// The amounts that stand with it, in reading order.
  std::vector<int> amounts;
};

std::vector<Counter> counters_on(const Screen& screen, const forms::Understanding& understanding);

}  // namespace tapwright::fill
