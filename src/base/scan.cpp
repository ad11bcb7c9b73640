#include "base/scan.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "base/text.hpp"

namespace tapwright {

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    std::string_view line = text.substr(0, end);
    while (line.ends_with('\r')) line.remove_suffix(1);
    lines.push_back(line);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

std::vector<std::string_view> words_of(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  std::vector<std::string_view> words;
  for (std::size_t start = text.find_first_not_of(blanks); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(blanks, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(blanks, end);
  }
  return words;
}

std::string_view line_after(std::string_view text, std::string_view marker) {
  const std::size_t at = text.find(marker);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + marker.size());
  return text.substr(0, text.find_first_of("\r\n"));
}

std::string_view word_after(std::string_view text, std::string_view marker, std::string_view stops) {
  const std::string_view line = line_after(text, marker);
  return line.substr(0, line.find_first_of(stops));
}

std::string line_with(std::string_view text, std::string_view marker) {
  const std::vector<std::string_view> lines = lines_of(text);
  const auto found = std::ranges::find_if(lines, [&](std::string_view line) { return line.contains(marker); });
  return found != lines.end() ? trim(*found) : "";
}

std::optional<int> to_integer(std::string_view text, int base) {
  int value = 0;
  const auto [end, failure] = std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), value, base);
  return failure == std::errc() && end == std::to_address(text.end()) ? std::optional(value) : std::nullopt;
}

std::vector<int> integers_in(std::string_view text, std::size_t most) {
  constexpr std::string_view digits = "0123456789";
  constexpr int largest = 1'000'000;
  std::vector<int> numbers;
  for (std::size_t start = text.find_first_of(digits); start != std::string_view::npos && numbers.size() < most;) {
    const std::size_t end = text.find_first_not_of(digits, start);
    const int size = std::min(to_integer(text.substr(start, end - start)).value_or(largest), largest);
    numbers.push_back(start > 0 && text[start - 1] == '-' ? -size : size);
    start = text.find_first_of(digits, end);
  }
  return numbers;
}

Box box_in(std::string_view text) {
  const std::vector<int> edges = integers_in(text, 4);
  return text.starts_with('[') && edges.size() == 4 ? Box{edges[0], edges[1], edges[2], edges[3]} : Box();
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("_-./:@").contains(static_cast<char>(c));
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
  return "'" + replace_all(std::string(text), "'", "'\\''") + "'";
}

}  // namespace tapwright
