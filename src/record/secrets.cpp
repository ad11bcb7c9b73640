#include "record/secrets.hpp"

#include <algorithm>
#include <cctype>
#include <format>

#include "base/text.hpp"

namespace tapwright {
namespace {

std::string percent_encoded(std::string_view text, std::string_view kept) {
  std::string encoded;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    encoded += std::isalnum(byte) != 0 || kept.contains(c) ? std::string(1, c) : std::format("%{:02X}", byte);
  }
  return encoded;
}

}  // namespace

void Secrets::add(const std::string& value) {
  if (trim(value).empty()) return;
  // Messages fold text and cut it short, and a case file escapes the quotation marks in it.
  const std::string quoted = in_quotes(value);
  const std::size_t mark = std::string_view("“").size();
  for (const std::string& form :
       {value, fold(value), quoted.substr(mark, quoted.size() - (2 * mark)), replace_all(value, "\"", "\\\""),
        percent_encoded(value, "-_.!~*'()"), replace_all(percent_encoded(value, "-_.* "), " ", "+")}) {
    if (!form.empty() && !std::ranges::contains(forms_, form)) forms_.push_back(form);
  }
  std::ranges::stable_sort(forms_, std::greater(), &std::string::size);
}

std::string Secrets::masked(std::string text) const {
  for (const std::string& form : forms_) text = replace_all(std::move(text), form, mask);
  return text;
}

}  // namespace tapwright
