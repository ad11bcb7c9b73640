#pragma once

#include <optional>
#include <string>

#include "base/image.hpp"
#include "device/input.hpp"
#include "device/tree.hpp"

namespace tapwright::webdriver {

/// Stands in for an `alert`, `confirm` or `prompt`, during which WebDriver gives neither screenshots nor scripts.
class Prompt {
 public:
  Prompt(std::string message, Size screen);

  Tree tree() const;
  /// Only ASCII can be drawn here, so the tree has more of the message than the picture.
  Image picture(const Image& page) const;
  /// Whether the input accepts or dismisses it; nothing if it does neither.
  std::optional<bool> answer_to(const Input& input) const;

 private:
  std::string message_;
  Size screen_;
  int line_;
  Box dialog_;
  Box words_;
  Box cancel_;
  Box accept_;
};

}  // namespace tapwright::webdriver
