#include "record/secrets.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "base/text.hpp"

namespace tapwright {
namespace {

/// Fewer characters before an ellipsis are more likely another word's.
constexpr std::size_t shortest_beginning = 4;

/// Stand-ins from here on are for escaped spellings, which must not be taken for the values themselves.
constexpr std::ptrdiff_t first_escaped = 500;

std::string stand_in(std::ptrdiff_t index) { return std::format("${{secret{}}}", index + 1); }

/// Zero unless the text starts with one.
std::size_t length_of_stand_in(std::string_view text) {
  constexpr std::string_view opening = "${secret";
  const std::size_t end = text.starts_with(opening) ? text.find_first_not_of("0123456789", opening.size()) : 0;
  return end > opening.size() && end < text.size() && end <= opening.size() + 3 && text[end] == '}' ? end + 1 : 0;
}

std::vector<std::string> spellings_of(char32_t character) {
  static const std::multimap<char32_t, std::string> special{
      {U' ', "+"},    {U'$', "$$"},   {U'\n', " "},     {U'\n', "\\n"},   {U'\t', "\\t"},   {U'&', "&amp;"},
      {U'<', "&lt;"}, {U'>', "&gt;"}, {U'"', "&quot;"}, {U'\'', "&#39;"}, {U'\'', "&#x27;"}};
  const std::string plain = to_utf8({&character, 1});
  if (character < 128 && (is_letter(character) || is_digit(character))) return {plain};
  const auto code = static_cast<unsigned>(character);
  std::vector<std::string> all{
      "", "", plain, "\\" + plain, std::format("\\u{:04x}", code), std::format("\\u{:04X}", code)};
  for (const char byte : plain) {
    all[0] += std::format("%{:02X}", static_cast<unsigned char>(byte));
    all[1] += std::format("%{:02x}", static_cast<unsigned char>(byte));
  }
  for (auto [one, end] = special.equal_range(character); one != end; ++one) all.push_back(one->second);
  return all;
}

/// How much of the text's start spells all those characters, or their beginning up to an ellipsis.
std::size_t length_spelt(std::string_view text, const std::vector<std::vector<std::string>>& characters) {
  if (std::ranges::none_of(characters.front(), [&](const std::string& one) { return text.starts_with(one); })) return 0;
  std::set<std::size_t> ends{0};
  std::size_t cut_at = 0;
  for (std::size_t i = 0; i < characters.size() && !ends.empty(); ++i) {
    for (const std::size_t start : std::exchange(ends, {})) {
      const std::string_view rest = text.substr(start);
      if (i >= shortest_beginning && rest.starts_with("…")) cut_at = start;
      for (const std::string& spelling : characters[i]) {
        if (rest.starts_with(spelling)) ends.insert(start + spelling.size());
      }
    }
  }
  return ends.empty() ? cut_at : *ends.rbegin();
}

}  // namespace

void Secrets::add(const std::string& value) {
  if (trim(value).empty()) return;
  // A stand-in in a case has to give back the very text that was written there.
  for (const std::string& form : {value, fold(value), replace_all(value, "\"", "\\\"")}) add_form(form);
}

void Secrets::add_all(const Secrets& others) {
  for (const Form& form : others.forms_) add_form(form.text);
}

void Secrets::add_form(const std::string& text) {
  if (text.empty() || std::ranges::contains(forms_, text, &Form::text)) return;
  Form form{text};
  for (const char32_t character : to_code_points(text)) form.spellings.push_back(spellings_of(character));
  forms_.push_back(std::move(form));
}

std::vector<std::string> Secrets::forms() const {
  return forms_ | std::views::transform(&Form::text) | std::ranges::to<std::vector>();
}

Secrets::Match Secrets::match_at(std::string_view text) const {
  Match longest;
  for (std::size_t i = 0; i < forms_.size(); ++i) {
    const std::string& plain = forms_[i].text;
    const std::size_t length =
        std::max(length_spelt(text, forms_[i].spellings), text.starts_with(plain) ? plain.size() : 0);
    if (length > longest.length || (length == longest.length && text.substr(0, length) == plain))
      longest = {static_cast<std::ptrdiff_t>(i), length};
  }
  return longest;
}

std::string Secrets::masked(std::string text) const {
  if (forms_.empty()) return text;
  std::string result;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t length = match_at(rest).length;
    result += length > 0 ? mask : rest.substr(0, 1);
    rest.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result;
}

std::string Secrets::veiled(std::string_view text) const {
  std::string result;
  while (!text.empty()) {
    const std::size_t kept = length_of_stand_in(text);
    const Match match = kept > 0 ? Match() : match_at(text);
    const auto length = std::max<std::size_t>({kept, match.length, 1});
    const std::string written(text.substr(0, length));
    const bool is_escaped = match.length > 0 && written != forms_[static_cast<std::size_t>(match.form)].text;
    result += match.length > 0 ? stand_in(match.form + (is_escaped ? first_escaped : 0)) : written;
    text.remove_prefix(length);
  }
  return result;
}

std::string Secrets::unveiled(std::string text, std::string_view allowed) const {
  for (std::ptrdiff_t i = 0; i < std::ssize(forms_); ++i) {
    for (const std::string& one : {stand_in(i), stand_in(i + first_escaped)}) {
      if (allowed.contains(one)) text = replace_all(std::move(text), one, forms_[static_cast<std::size_t>(i)].text);
    }
  }
  return text;
}

Error unset_secret(const std::string& name, const std::vector<std::string>& names) {
  return {ErrorKind::input,
          std::format("secret {} of {} is declared by a name that is neither a --param nor an environment variable",
                      std::ranges::find(names, name) - names.begin() + 1, names.size())};
}

}  // namespace tapwright
