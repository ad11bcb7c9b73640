#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/files.hpp"
#include "base/image.hpp"
#include "vision/network.hpp"

namespace tapwright {

struct IconGuess {
  /// A name from the phrasebook's icons, a project's own, or a control's such as "switch_on". Empty if unknown.
  std::string meaning;
  /// To the nearest in the library, up to 1.
  double likeness = 0;
};

/// Names icons by their nearest neighbours in a library. Everything is loaded at the first read.
class IconReader {
 public:
  /// `own_icons` holds a folder of pictures for each meaning, and need not exist.
  explicit IconReader(Path models_folder, Path own_icons = {})
      : folder_(std::move(models_folder)), own_icons_(std::move(own_icons)) {}

  /// Each box should be tight around one icon.
  Result<std::vector<IconGuess>> read(const Image& image, std::span<const Box> boxes);

 private:
  using Vector = std::array<float, 64>;
  struct Entry {
    std::string meaning;
    Vector vector;
    bool is_own = false;
  };

  Status load();
  Status load_own_icons();
  Result<std::vector<Vector>> embed(const Image& image, std::span<const Box> boxes) const;
  IconGuess guess(const Vector& vector) const;

  Path folder_;
  Path own_icons_;
  std::optional<Network> encoder_;
  std::vector<Entry> library_;
};

/// Copies a picture of one icon into a project's library, and returns where it is now.
Result<Path> add_own_icon(const Image& icon, const std::string& meaning, const Path& own_icons);

}  // namespace tapwright
