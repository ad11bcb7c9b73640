#pragma once

#include <string>

#include "device/tree.hpp"
#include "vision/text_reader.hpp"

namespace tapwright {

enum class Source { tree, pixels };
template <>
inline constexpr auto enum_names<Source> = std::array{"tree", "pixels"};

/// Something on a screen. `parent` and `scroller` are ids.
struct Element : Node {
  int id = 0;
  Source source = Source::tree;
  /// All the words drawn in it, its descendants' too, cut short if there are very many.
  std::string words;
  /// The text beside or above an input that has no declared label.
  std::string nearby_label;
  /// What it looks like, by its name in the icon library; empty if that is not known.
  std::string icon;
  /// Its text as OCR has read it.
  std::vector<TextLine> lines;
  /// The list entry or table row, and the card or dialog, that it belongs to.
  int row = no_node;
  int card = no_node;
  /// The control that a tap on it operates: itself or an ancestor.
  int control = no_node;

  bool visible() const { return exposure == Exposure::visible; }
  /// Visible now or after scrolling.
  bool on_page() const { return exposure != Exposure::covered; }
  Point tap_point() const { return tap.value_or(seen.center()); }
  /// Its declared label, or else the one nearby.
  const std::string& any_label() const { return label.empty() ? nearby_label : label; }
};

}  // namespace tapwright
