// The `hdc` program that the HarmonyOS stand-in puts on PATH. Like the real one, it exits with 0 whatever happens.
#include <iostream>

#include "base/http.hpp"
#include "base/json.hpp"
#include "base/process.hpp"

int main(int argc, char** argv) try {
  using namespace tapwright;
  const Json words = std::vector<std::string>(argv + 1, argv + argc);
  const auto reply = fetch({"POST", environment_variable("HDC_STAND_IN").value_or(""), to_text(words)});
  std::cout << (reply ? reply->body : "[Fail]Connect server failed\n");
} catch (const std::exception& failure) {
  std::cout << "[Fail]" << failure.what() << '\n';
}
