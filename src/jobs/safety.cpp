#include "jobs/safety.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "resources/hazards.hpp"

namespace tapwright {
namespace {

constexpr std::size_t longest_label = 60;

/// An "OK" in a dialog does what the dialog asks about.
std::vector<std::string> words_for(const Control& control, const Screen& screen, const Phrasebook& book) {
  const Element& element = screen[control.element];
  std::vector<std::string> words{control.label, element.name};
  if (length_in_code_points(element.words) <= longest_label) words.push_back(element.words);
  if (!book.mentions(WordList::accept, control.label)) return words;
  int holder = element.id;
  while (screen[holder].parent != no_node && screen[holder].role != Role::dialog &&
         (screen[screen[holder].parent].floating || !element.floating))
    holder = screen[holder].parent;
  if (screen[holder].role != Role::dialog && !element.floating) return words;
  for (const Element* text : parts_of(holder, screen)) {
    if (!text->text.empty() && text->control == no_node) words.push_back(text->words);
  }
  return words;
}

}  // namespace

std::string app_of(const std::string& foreground) {
  const std::size_t scheme = foreground.find("://");
  return foreground.substr(0, foreground.find_first_of("/?#", scheme == std::string::npos ? 0 : scheme + 3));
}

Result<Safety> Safety::built_in() {
  TW_LET(document, parse_yaml(std::string(resources::hazards), "the built-in hazards"));
  Safety safety;
  TW_TRY(safety.add(document.children.front()));
  return safety;
}

Status Safety::add(const YamlNode& hazards) {
  TW_LET(entries, hazards.entries());
  for (const YamlNode& entry : entries) {
    Hazard& hazard = hazards_[entry.key];
    TW_LET(parts, entry.entries({"words", "addresses", "icons"}));
    for (const YamlNode& part : parts) {
      TW_TRY(part.key == "icons"
                 ? part.as_list().transform([&](const auto& names) { hazard.icons.append_range(names); })
                 : add_patterns(part, part.key == "words" ? hazard.words : hazard.addresses));
    }
  }
  return {};
}

Status Safety::allow(const std::vector<std::string>& names) {
  const auto known = std::views::keys(hazards_) | std::ranges::to<std::vector>();
  for (const std::string& name : names) {
    if (name != "all" && !hazards_.contains(name))
      return error(ErrorKind::input, "--allow takes all, {}; not {}", join(known, ", "), in_quotes(name));
    allowed_.insert_range(name == "all" ? known : std::vector{name});
  }
  return {};
}

std::string Safety::hazard_of(const Control& control, const Screen& screen, const Phrasebook& book) const {
  const Element& element = screen[control.element];
  if (is_input(element.role)) return "";
  const std::vector<std::string> words = words_for(control, screen, book);
  const auto is_shown = [&](const std::string& icon) {
    return letters_and_digits(element.words).empty() &&
           (looks_like_icon(element.id, icon, screen) || is_called_icon(element.id, icon, screen, book));
  };
  for (const auto& [name, hazard] : hazards_) {
    const std::vector<Regex>& patterns = hazard.words;
    const auto says_it = [&](const std::string& text) { return matches_any(patterns, simplified(fold(text))); };
    if (forbids(name) && (std::ranges::any_of(words, says_it) || matches_any(hazard.addresses, element.address) ||
                          std::ranges::any_of(hazard.icons, is_shown)))
      return name;
  }
  const bool is_call = hazards_.contains("call") && matches_any(hazards_.at("call").addresses, element.address);
  const bool leaves = !element.address.empty() && app_of(element.address) != app_of(screen.system_ui().foreground);
  return leaves && !is_call && forbids("leave") ? "leave" : "";
}

}  // namespace tapwright
