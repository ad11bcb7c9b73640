#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "device/tree.hpp"

namespace tapwright::native {

/// One view of a phone app, as its platform describes it but in the common terms. `to_tree` works out the rest.
struct View {
  /// Its `text` is whatever words it has, whether or not it is a control.
  Node node;
  /// The platform's name for its class.
  std::string type;
  enum class Scrolls { no, vertically, sideways } scrolls = Scrolls::no;
  std::vector<View> children;
};

inline constexpr int deepest_nesting = 300;
std::unexpected<Error> nested_too_deeply();

/// Clips the views, drops the wrappers that only serve layout, and makes out rows, dialogs, bars and the parts that
/// draw their own content. Boxes are multiplied by `scale` to give the pixels of a screen of that size.
Tree to_tree(std::vector<View> windows, Box keyboard, Size screen, double scale);

}  // namespace tapwright::native
