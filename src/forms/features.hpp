#pragma once

#include "language/text_encoder.hpp"
#include "screen/screen.hpp"

namespace tapwright::forms {

/// The elements that get an intention, from top to bottom of the tree or the picture. Of a very long page, those
/// nearest to its inputs.
std::vector<const Element*> atoms_of(const Screen& screen);

/// A row for each: its place, attributes, words and picture, laid out as training/forms/model.py says.
Result<Tensor> features_of(std::span<const Element* const> atoms, const Screen& screen, TextEncoder& encoder);

/// What it shows of its own. For an input that is its hint, and not what it holds.
std::string own_words(const Element& element);

}  // namespace tapwright::forms
