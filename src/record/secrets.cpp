#include "record/secrets.hpp"

#include <algorithm>
#include <cctype>
#include <format>

#include "base/text.hpp"

namespace tapwright {
namespace {

std::string stand_in(std::ptrdiff_t index) { return std::format("${{secret{}}}", index + 1); }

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
    if (form.empty() || std::ranges::contains(forms_, form)) continue;
    forms_.push_back(form);
    numbered_.push_back(form);
  }
  std::ranges::stable_sort(forms_, std::greater(), &std::string::size);
}

void Secrets::add_all(const Secrets& others) {
  for (const std::string& form : others.numbered_) {
    if (!std::ranges::contains(numbered_, form)) numbered_.push_back(form);
  }
  forms_ = numbered_;
  std::ranges::stable_sort(forms_, std::greater(), &std::string::size);
}

std::string Secrets::veiled(std::string_view text) const {
  constexpr std::string_view opening = "${secret";
  std::string result;
  while (!text.empty()) {
    const std::size_t end = text.starts_with(opening) ? text.find_first_not_of("0123456789", opening.size()) : 0;
    const bool is_stand_in = end > opening.size() && end < text.size() && end <= opening.size() + 3 && text[end] == '}';
    const auto form = is_stand_in
                          ? forms_.end()
                          : std::ranges::find_if(forms_, [&](const std::string& one) { return text.starts_with(one); });
    const std::size_t length = is_stand_in ? end + 1 : form != forms_.end() ? form->size() : 1;
    result += form != forms_.end() ? stand_in(std::ranges::find(numbered_, *form) - numbered_.begin())
                                   : std::string(text.substr(0, length));
    text.remove_prefix(length);
  }
  return result;
}

std::string Secrets::unveiled(std::string text, std::string_view allowed) const {
  for (std::ptrdiff_t i = 0; i < std::ssize(numbered_); ++i) {
    if (allowed.contains(stand_in(i)))
      text = replace_all(std::move(text), stand_in(i), numbered_[static_cast<std::size_t>(i)]);
  }
  return text;
}

std::string Secrets::masked(std::string text) const {
  for (const std::string& form : forms_) text = replace_all(std::move(text), form, mask);
  return text;
}

}  // namespace tapwright
