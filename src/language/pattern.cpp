#include "language/pattern.hpp"

#include <charconv>

#include "base/text.hpp"
#include "language/tokens.hpp"

namespace tapwright {
namespace {

constexpr int deepest = 20;

class PatternParser {
 public:
  explicit PatternParser(std::string_view text) : rest_(text) {}

  Result<Pattern> whole() {
    TW_LET(pattern, choice(0));
    if (!rest_.empty()) return error(ErrorKind::input, "{} closes nothing", rest_.front());
    return std::move(pattern);
  }

 private:
  Result<Pattern> choice(int depth) {
    if (depth > deepest) return error(ErrorKind::input, "brackets are nested too deeply");
    Pattern alternatives{.kind = Pattern::Kind::choice};
    do {
      TW_LET(alternative, sequence(depth));
      alternatives.parts.push_back(std::move(alternative));
    } while (take('|'));
    return alternatives;
  }

  Result<Pattern> sequence(int depth) {
    Pattern pattern;
    while (!rest_.empty() && !std::string_view("|)]").contains(rest_.front())) {
      if (take('<')) {
        TW_LET(part, reference());
        pattern.parts.push_back(std::move(part));
      } else if (const bool optional = take('['); optional || take('(')) {
        TW_LET(part, choice(depth + 1));
        if (!take(optional ? ']' : ')')) return error(ErrorKind::input, "{} is never closed", optional ? '[' : '(');
        if (optional) part.parts.emplace_back();
        pattern.parts.push_back(std::move(part));
      } else {
        TW_LET(tokens, tokenize(literal()));
        for (Token& token : tokens) {
          pattern.parts.push_back({.kind = Pattern::Kind::token, .text = std::move(token.text)});
        }
      }
    }
    return pattern;
  }

  Result<Pattern> reference() {
    const std::size_t end = rest_.find('>');
    if (end == std::string_view::npos) return error(ErrorKind::input, "< is never closed");
    const std::vector<std::string> names = split(rest_.substr(0, end), ':');
    rest_.remove_prefix(end + 1);
    return Pattern{
        .kind = Pattern::Kind::reference, .text = trim(names.front()), .slot = names.size() > 1 ? trim(names[1]) : ""};
  }

  std::string literal() {
    std::string text;
    while (!rest_.empty() && !std::string_view("|()[]<").contains(rest_.front())) {
      if (rest_.size() > 1) take('\\');
      text += rest_.front();
      rest_.remove_prefix(1);
    }
    return text;
  }

  bool take(char c) {
    if (!rest_.starts_with(c)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string_view rest_;
};

}  // namespace

Result<Production> parse_production(std::string_view line) {
  const std::size_t arrow = line.rfind("=>");
  TW_LET(pattern, PatternParser(line.substr(0, arrow)).whole());
  Production production{std::move(pattern)};
  if (arrow == std::string_view::npos) return production;
  for (const std::string& feature : split(collapse_spaces(line.substr(arrow + 2)), ' ')) {
    const std::vector<std::string> sides = split(feature, '=');
    if (sides.size() != 2 || sides[0].empty()) {
      return error(ErrorKind::input, "{} is not of the form key=value", in_quotes(feature));
    }
    const std::string& value = sides[1];
    int& cost = sides[0] == "cost" ? production.cost : production.cost_if_capitalised;
    if (sides[0] != "cost" && sides[0] != "capitalised") {
      production.features.emplace_back(sides[0], value);
    } else if (std::from_chars(value.data(), value.data() + value.size(), cost).ec != std::errc()) {
      return error(ErrorKind::input, "the cost {} is not a whole number", in_quotes(value));
    }
  }
  return production;
}

}  // namespace tapwright
