#include "base/utc.hpp"

#include <format>

namespace tapwright {

std::string utc_now(Duration ago) {
  return std::format("{:%FT%TZ}", std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now() - ago));
}

}  // namespace tapwright
