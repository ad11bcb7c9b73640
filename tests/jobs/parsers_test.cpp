#include "rigs/parsers.hpp"

#include <random>

#include <gtest/gtest.h>

namespace tapwright::rigs {
namespace {

/// With a stretch dropped, overwritten, or copied in from a sample.
std::string damaged(std::string input, const std::string& donor, std::mt19937& random) {
  const std::size_t at = random() % (input.size() + 1);
  const std::size_t length = random() % 6;
  switch (random() % 3) {
    case 0: return input.erase(at, length);
    case 1: return input.replace(at, 1, 1, static_cast<char>(random()));
    default: return input.insert(at, donor.substr(random() % donor.size(), 3 * length));
  }
}

class Parsers : public testing::TestWithParam<Parser> {};

TEST_P(Parsers, KeepTheirPromisesOnDamagedInput) {
  const Parser& parser = GetParam();
  std::mt19937 random(1);
  const auto any_sample = [&] { return parser.samples[random() % parser.samples.size()]; };
  int taken = 0;
  for (int round = 0; round < 200; ++round) {
    std::string input = any_sample();
    for (int times = 0; times <= round % 3; ++times) input = damaged(input, any_sample(), random);
    ASSERT_NO_THROW(taken += parser.read(input) ? 1 : 0) << testing::PrintToString(input);
  }
  EXPECT_GT(taken, 10) << "too few got past the first checks to show anything";
}

INSTANTIATE_TEST_SUITE_P(All, Parsers, testing::ValuesIn(parsers()), [](const auto& one) { return one.param.name; });

}  // namespace
}  // namespace tapwright::rigs
