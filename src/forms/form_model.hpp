#pragma once

#include "forms/intention.hpp"
#include "language/text_encoder.hpp"
#include "screen/screen.hpp"

namespace tapwright::forms {

/// What the things on one screen are for.
struct Understanding {
  /// In reading order.
  std::vector<Intention> intentions;

  /// Null for an element that is only a part of something, or holds other things.
  const Intention* of(int element) const;
};

class FormModel {
 public:
  /// The encoder must outlive it.
  static Result<FormModel> load(const Path& models_folder, TextEncoder& encoder);

  Result<Understanding> understand(const Screen& screen) const;

 private:
  FormModel(Network network, TextEncoder& encoder) : network_(std::move(network)), encoder_(&encoder) {}

  Network network_;
  TextEncoder* encoder_;
};

}  // namespace tapwright::forms
