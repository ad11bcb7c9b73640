// libFuzzer's way into the parser that TAPWRIGHT_FUZZ names. Without that, it writes each one's samples into a folder.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <format>

#include "base/process.hpp"
#include "rigs/must.hpp"
#include "rigs/parsers.hpp"

namespace {

using namespace tapwright;

bool (*chosen)(const std::string&) = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  const std::optional<std::string> name = environment_variable("TAPWRIGHT_FUZZ");
  for (const rigs::Parser& parser : rigs::parsers()) {
    if (parser.name == name) chosen = parser.read;
    for (std::size_t i = 0; i < parser.samples.size() && !name && *count == 2; ++i) {
      const Path folder = Path((*arguments)[1]) / parser.name;
      rigs::must(make_folder(folder));
      rigs::must(write_file(folder / std::format("sample-{}", i), parser.samples[i]));
    }
  }
  if (chosen == nullptr) std::exit(name ? 2 : 0);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen(std::string(data, data + size));
  return 0;
}
// NOLINTEND(readability-identifier-naming)
