#include "jobs/fill/pattern_sample.hpp"

#include <algorithm>

#include "base/regex.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"

namespace tapwright::fill {
namespace {

constexpr std::size_t longest_sample = 400;
constexpr int deepest_group = 20;

class Sampler {
 public:
  explicit Sampler(const std::string& pattern) : rest_(to_code_points(pattern)) {}

  /// Of the first alternative, up to the bracket that ends them.
  std::u32string alternatives(int depth) {
    std::u32string first;
    for (bool is_first = true; !rest_.empty() && rest_[0] != U')' && depth < deepest_group;) {
      is_first = !take(U"|") && is_first;
      if (rest_.empty() || rest_[0] == U'|' || rest_[0] == U')') continue;
      const std::u32string piece = atom(depth);
      for (int times = repeats(); is_first && times > 0 && first.size() < longest_sample; --times) first += piece;
    }
    return first;
  }

 private:
  bool take(std::u32string_view start) {
    const bool is_there = rest_.starts_with(start);
    if (is_there) rest_.erase(0, start.size());
    return is_there;
  }

  std::u32string take_through(char32_t last) {
    std::size_t end = 1;
    while (end < rest_.size() && rest_[end] != last) end += rest_[end] == U'\\' ? 2 : 1;
    return take_first(end + 1);
  }

  std::u32string take_first(std::size_t count) {
    std::u32string taken = rest_.substr(0, count);
    rest_.erase(0, count);
    return taken;
  }

  std::u32string atom(int depth) {
    if (take(U"^") || take(U"$") || take(U"\\b")) return {};
    const bool only_looks = take(U"(?=") || take(U"(?!") || take(U"(?<=") || take(U"(?<!");
    if (only_looks || take(U"(?:") || take(U"(")) {
      const std::u32string inner = alternatives(depth + 1);
      take(U")");
      return only_looks ? U"" : inner;
    }
    std::u32string set = rest_[0] == U'[' ? take_through(U']') : take_first(rest_[0] == U'\\' ? 2 : 1);
    const Result<Regex> member = Regex::compile("(?-i)" + to_utf8(set));
    for (const char32_t sign : U"1Aa测2" + set + U" ") {
      if (member && member->find(to_utf8({&sign, 1}))) return {sign};
    }
    return set;
  }

  int repeats() {
    int times = 1;
    if (rest_.starts_with(U'{')) {
      const std::vector<int> bounds = integers_in(to_utf8(take_through(U'}')), 1);
      times = std::clamp(bounds.empty() ? 1 : bounds[0], 1, static_cast<int>(longest_sample));
    } else if (take(U"+") || take(U"*")) {
      times = 3;
    } else if (take(U"?")) {
      times = 0;
    }
    take(U"?");
    return times;
  }

  std::u32string rest_;
};

}  // namespace

std::string sample_of(const std::string& pattern) { return to_utf8(Sampler(pattern).alternatives(0)); }

}  // namespace tapwright::fill
