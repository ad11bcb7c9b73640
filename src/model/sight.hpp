#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/json_fwd.hpp"
#include "screen/screen.hpp"

namespace tapwright {

/// What keeps secrets from a model.
struct Veil {
  /// With stand-ins in their place.
  std::function<std::string(const std::string&)> text = std::identity();
  /// With them painted over; empty if that cannot be done.
  std::function<Image(const Screen&)> frame = &Screen::frame;
};

/// A screen as a model is shown it. The screen must outlive it.
class Sight {
 public:
  explicit Sight(const Screen& screen);

  const Screen& screen() const { return screen_; }
  /// Null if there is no such mark. They count from 1.
  const Element* marked(int mark) const;
  /// With its members `screen` and `more`.
  Json to_json() const;
  /// With the marks drawn in, and whatever shows a secret painted over.
  Image picture(Size size, const Veil& veil) const;
  /// All that is listed of its words, each element's on a line.
  std::string words() const;

 private:
  const Screen& screen_;
  std::vector<int> marked_;
  bool has_more_ = false;
};

}  // namespace tapwright
