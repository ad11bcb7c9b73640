#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/error.hpp"
#include "language/intent.hpp"

namespace tapwright {

/// The value of `${NAME}`; nothing if it has none.
using Variables = std::function<std::optional<std::string>(const std::string& name)>;

/// Fills in each `${NAME}`; `$${` stands for a literal `${`. A name with no value is an error.
Result<std::string> expand(std::string_view text, const Variables& variables);

/// Fills them in after the sentence was read, so that a value is always text and never grammar.
Result<Intent> expand(Intent intent, const Variables& variables);

}  // namespace tapwright
