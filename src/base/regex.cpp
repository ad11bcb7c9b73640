#include "base/regex.hpp"

#include <vector>

#include <unicode/regex.h>

#include "base/text.hpp"

namespace tapwright {
namespace {

/// In ICU's own units, of about a millisecond.
constexpr int longest_search = 200;

std::string as_utf8(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

}  // namespace

struct Regex::Compiled {
  std::unique_ptr<icu::RegexPattern> pattern;
  /// ICU takes only ASCII names, so it is given g0, g1… for these.
  std::vector<std::string> names;

  /// The text must outlive it.
  std::unique_ptr<icu::RegexMatcher> matcher(const icu::UnicodeString& text, UErrorCode& status) const {
    std::unique_ptr<icu::RegexMatcher> made(pattern->matcher(text, status));
    made->setTimeLimit(longest_search, status);
    return made;
  }
};

Result<Regex> Regex::compile(const std::string& pattern) {
  auto compiled = std::make_shared<Compiled>();
  std::string source = replace_all(pattern, "(?P<", "(?<");
  // To ICU alone, "[:" starts the name of a class, also in "[:：]".
  for (std::size_t at = 0; (at = source.find("[:", at)) != std::string::npos; at += 2) {
    const std::size_t end = source.find_first_not_of("abcdefghijklmnopqrstuvwxyz", at + 2);
    const bool names_class = end != std::string::npos && end > at + 2 && source.compare(end, 2, ":]") == 0;
    if (!names_class) source.insert(at + 1, "\\");
  }
  for (std::size_t at = 0; (at = source.find("(?<", at)) != std::string::npos;) {
    at += 3;
    const std::size_t end = source.find('>', at);
    if (end == std::string::npos || source[at] == '=' || source[at] == '!') continue;
    compiled->names.push_back(source.substr(at, end - at));
    source.replace(at, end - at, std::format("g{}", compiled->names.size() - 1));
  }
  UErrorCode status = U_ZERO_ERROR;
  compiled->pattern.reset(
      icu::RegexPattern::compile(icu::UnicodeString::fromUTF8(source), UREGEX_CASE_INSENSITIVE, status));
  if (U_FAILURE(status) != 0) {
    const std::string cause = fold(replace_all(replace_all(u_errorName(status), "U_REGEX_", ""), "_", " "));
    return error(ErrorKind::input, "{} is not a valid regular expression: {}", in_quotes(pattern), cause);
  }
  Regex regex;
  regex.compiled_ = std::move(compiled);
  return regex;
}

std::string Regex::literal(std::string_view text) {
  std::string pattern;
  for (const char c : text)
    pattern += std::string_view(R"(\.^$*+?()[]{}|)").contains(c) ? std::string{'\\', c} : std::string{c};
  return pattern;
}

std::optional<Regex::Match> Regex::find(const std::string& text) const {
  const auto subject = icu::UnicodeString::fromUTF8(text);
  UErrorCode status = U_ZERO_ERROR;
  const auto matcher = compiled_->matcher(subject, status);
  if (matcher->find(status) == 0) return std::nullopt;
  const auto bytes_before = [&](int index) { return as_utf8(subject.tempSubString(0, index)).size(); };
  Match match{bytes_before(matcher->start(status)), bytes_before(matcher->end(status))};
  for (std::size_t i = 0; i < compiled_->names.size(); ++i) {
    const int group = compiled_->pattern->groupNumberFromName(std::format("g{}", i).c_str(), -1, status);
    if (matcher->start(group, status) >= 0) match.groups[compiled_->names[i]] = as_utf8(matcher->group(group, status));
  }
  return match;
}

std::string Regex::replace(const std::string& text, const std::string& replacement) const {
  const auto subject = icu::UnicodeString::fromUTF8(text);
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString result =
      compiled_->matcher(subject, status)->replaceAll(icu::UnicodeString::fromUTF8(replacement), status);
  return U_FAILURE(status) != 0 ? text : as_utf8(result);
}

}  // namespace tapwright
