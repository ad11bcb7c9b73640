// `./dev phone URL PORT [--QUIRK…]`
#include <iostream>
#include <span>

#include "base/interrupt.hpp"
#include "base/scan.hpp"
#include "rigs/phone/test_phone.hpp"

namespace tapwright::rigs {
namespace {

int usage() {
  std::cerr << "usage: ./dev phone URL PORT";
  for (const char* name : enum_names<Quirk>) std::cerr << " [--" << name << ']';
  std::cerr << "\nSee docs/test-phone.md.\n";
  return 2;
}

int serve(std::span<char*> arguments) {
  const int port = arguments.size() < 2 ? -1 : to_integer(arguments[1]).value_or(-1);
  if (port < 0 || port > 65535) return usage();
  Quirks quirks;
  for (const std::string_view flag : arguments.subspan(2)) {
    const auto quirk = flag.starts_with("--") ? from_name<Quirk>(flag.substr(2)) : std::nullopt;
    if (!quirk) return usage();
    quirks.insert(*quirk);
  }
  catch_interrupts();
  const TestPhone phone(arguments[0], quirks, port);
  std::cout << std::format("The test phone shows {} as {}. Attach it with: adb connect {}\n", arguments[0], app_id,
                           phone.serial())
            << std::flush;
  while (check_interrupt()) SystemClock().sleep(Duration(50));
  return 0;
}

}  // namespace
}  // namespace tapwright::rigs

int main(int argc, char** argv) try {
  return tapwright::rigs::serve({argv + 1, argv + argc});
} catch (const std::exception& failure) {
  std::cerr << "test phone: " << failure.what() << '\n';
  return 2;
}
