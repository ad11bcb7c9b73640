#pragma once

#include <string>

#include "locate/scene.hpp"
#include "vision/text_reader.hpp"

namespace tapwright::rigs {

/// Builds a view tree by hand, for a screen of 400×800.
class Sketch {
 public:
  Sketch() { add(Role::group, {0, 0, 400, 800}, "", no_node); }

  /// Returns the node's index.
  int add(Role role, Box box, const std::string& text = "", int parent = 0);
  /// Ten pixels to a character and twenty to a line.
  int text(const std::string& words, int x, int y, int parent = 0);
  int button(const std::string& words, int x, int y, int parent = 0);
  /// Forty pixels high, across the screen.
  int row(int y, int list);

  Node& operator[](int index) { return tree_.nodes.at(static_cast<std::size_t>(index)); }
  const Tree& tree() const { return tree_; }
  Screen screen() const { return {{}, tree_}; }

 private:
  Tree tree_{.whole_page = true};
};

/// Noise, so that every part of it has ink.
Image textured_frame();

/// Gives the lines that it was told to, and counts its calls.
class ScriptedReader final : public TextReader {
 public:
  std::vector<TextLine> lines;
  std::vector<Box> regions_read;

  Result<std::vector<TextLine>> read(const Image& image, Box region) override;
};

const Phrasebook& built_in_phrasebook();

}  // namespace tapwright::rigs
