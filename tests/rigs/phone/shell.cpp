#include "rigs/phone/shell.hpp"

#include <algorithm>
#include <future>
#include <optional>
#include <utility>

namespace tapwright::rigs {
namespace {

struct Command {
  Words words;
  /// The operator after it.
  std::string joint;
};

class Parser {
 public:
  /// Nothing if a quote is left open.
  std::optional<std::vector<Command>> parse(std::string_view line) {
    while (!line.empty()) line.remove_prefix(std::min(line.size(), take(line)));
    end_word();
    return quote_ == 0 ? std::optional(std::move(commands_)) : std::nullopt;
  }

 private:
  /// Returns how many characters it used.
  std::size_t take(std::string_view rest) {
    const char c = rest.front();
    if (c == quote_ || (quote_ == 0 && (c == '\'' || c == '"'))) {
      quote_ = c == quote_ ? '\0' : c;
      append("");
    } else if (c == '\\' && quote_ != '\'') {
      append(rest.substr(1, 1));
      return 2;
    } else if (c == '$' && quote_ != '\'') {
      return rest.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_", 1);
    } else if (quote_ != 0 || !std::string_view(" \n;&|").contains(c) || (word_ == "2>" && c == '&')) {
      append(rest.substr(0, 1));
    } else {
      end_word();
      if (c == ' ') return 1;
      commands_.back().joint = rest.substr(0, rest.starts_with("&&") ? 2 : 1);
      commands_.emplace_back();
      return rest.starts_with("&&") ? 2 : 1;
    }
    return 1;
  }

  void append(std::string_view text) { word_ = word_.value_or("").append(text); }

  void end_word() {
    if (word_) commands_.back().words.push_back(*std::exchange(word_, std::nullopt));
  }

  std::vector<Command> commands_{1};
  std::optional<std::string> word_;
  char quote_ = 0;
};

Printed run_redirected(Words words, const std::string& input, const Programs& programs) {
  const bool quiet = std::erase(words, "2>/dev/null") > 0;
  const bool merged = std::erase(words, "2>&1") > 0;
  const bool silent = std::erase(words, ">/dev/null") > 0;
  Printed printed = words.empty() ? Printed() : programs(words, input);
  if (merged) printed.out.insert(0, printed.err);
  if (quiet || merged) printed.err.clear();
  if (silent) printed.out.clear();
  return printed;
}

}  // namespace

Printed run_shell(std::string_view line, const Programs& programs) {
  const auto commands = Parser().parse(line);
  if (!commands) return {"", "/system/bin/sh: no closing quote\n", 1};
  Printed all;
  std::string piped;
  std::vector<std::future<Printed>> jobs;
  for (const auto& [words, joint] : *commands) {
    if (joint == "&") jobs.push_back(std::async(std::launch::async, run_redirected, words, "", programs));
    if (joint == "&" || words.empty() || words == Words{"wait"}) continue;
    Printed printed = run_redirected(words, std::exchange(piped, ""), programs);
    (joint == "|" ? piped : all.out) += printed.out;
    all.err += printed.err;
    all.status = printed.status;
    if (joint == "&&" && printed.status != 0) break;
  }
  for (auto& job : jobs) all.err += job.get().err;
  return all;
}

}  // namespace tapwright::rigs
