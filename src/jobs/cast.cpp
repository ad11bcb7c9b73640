#include "jobs/cast.hpp"

#include <algorithm>

#include "base/regex.hpp"
#include "base/text.hpp"

namespace tapwright {

Cast::Cast(const Workbench& bench, Secrets& secrets, const EngineOptions& options) {
  for (const auto& [name, device] : bench.named_devices) members_.emplace_back(name, *device, bench, secrets, options);
  if (members_.empty()) members_.emplace_back("", bench.device, bench, secrets, options);
  current_ = &members_.front();
}

Engine& Cast::turn_to(const std::string& name) {
  const auto next = std::ranges::find(members_, name, &Member::name);
  if (next != members_.end() && &*next != current_)
    next->engine.take_over_from(std::exchange(current_, &*next)->engine);
  return current_->engine;
}

Result<AddressedStep> split_device(const std::string& step, std::span<const std::string> names) {
  AddressedStep split{.words = step};
  const auto forms = [](const std::string& name) {
    return std::format(R"((?:on\s+(?:the\s+)?{0}\s*[,:，：]|在\s*{0}\s*(?:上|端|侧)\s*[,:，：]?)\s*)",
                       Regex::literal(name));
  };
  for (const std::string& name : names) {
    TW_LET(front, Regex::compile(std::format(R"(^(?:{}|{}\s*[:：]\s*))", forms(name), Regex::literal(name))));
    if (const auto found = front.find(step)) split = {name, step.substr(found->end)};
  }
  for (const std::string& name : names) {
    TW_LET(later, Regex::compile(R"([,;.，；。\n]\s*(?:and|then|然后|再)?\s*)" + forms(name)));
    if (later.find(split.words))
      return error(ErrorKind::input, "a step is done on one device; start a new step for {}", in_quotes(name));
  }
  return split;
}

}  // namespace tapwright
