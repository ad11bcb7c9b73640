#include "device/device.hpp"

namespace tapwright {

Check try_out(std::string name, const Clock& clock, const std::function<Result<std::string>()>& attempt,
              std::string remedy) {
  const Instant start = clock.now();
  const Result<std::string> found = attempt();
  Check check{.name = std::move(name), .detail = found ? *found : found.error().message, .time = clock.now() - start};
  if (found) return check;
  check.state = found.error().kind == ErrorKind::unsupported ? Check::State::limited : Check::State::broken;
  check.remedy = std::move(remedy);
  return check;
}

}  // namespace tapwright
