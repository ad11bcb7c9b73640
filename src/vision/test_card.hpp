#pragma once

#include "vision/text_reader.hpp"

namespace tapwright {

/// Has the reader read a picture of known words. An error if it cannot, or reads them wrongly.
Result<std::string> read_test_card(TextReader& reader);

}  // namespace tapwright
