#include "language/case_draft.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tapwright {
namespace {

/// What stands before the value, where the line ends with that.
std::optional<std::string> key_before(const std::string& value, const std::string& line) {
  const std::string plain = trim(line);
  if (value.empty() || !plain.ends_with(value)) return std::nullopt;
  return plain.substr(0, plain.size() - value.size());
}

}  // namespace

CaseDraft CaseDraft::of(const std::string& text, const Phrasebook& book) {
  // A step is lent to a file that has none yet.
  const auto parsed =
      parse_case(text, {}, book).or_else([&](const Error&) { return parse_case(text + "\n1. Go back", {}, book); });
  if (!parsed) return {.body = text};
  CaseDraft draft;
  std::vector<std::string> kept;
  for (int number = 0; const std::string& line : split(text, '\n')) {
    const bool is_above = ++number < parsed->steps.front().line;
    const auto priority = is_above && draft.priority.empty() ? key_before(parsed->priority, line) : std::nullopt;
    const auto title = is_above && draft.title.empty() ? key_before(parsed->title, line) : std::nullopt;
    const std::string key = bare_key(title.value_or(""));
    if (priority && book.lists(WordList::priority_keys, bare_key(*priority))) {
      std::tie(draft.priority, draft.priority_key) = std::tie(parsed->priority, *priority);
    } else if (title && (key.empty() || book.lists(WordList::title_keys, key))) {
      std::tie(draft.title, draft.title_key) = std::tie(parsed->title, *title);
    } else {
      kept.push_back(line);
    }
  }
  draft.body = join(kept, "\n");
  return draft;
}

std::string CaseDraft::heading() const {
  std::string lines;
  // A title with nothing before it could be taken for a step.
  if (!trim(title).empty()) lines += (title_key.empty() ? "# " : title_key) + collapse_spaces(title) + "\n";
  const std::string usual_key = has_cjk(title) ? "优先级：" : "Priority: ";
  if (!trim(priority).empty())
    lines += (priority_key.empty() ? usual_key : priority_key) + collapse_spaces(priority) + "\n";
  return lines;
}

std::string CaseDraft::text() const { return heading() + body + (body.empty() || body.ends_with('\n') ? "" : "\n"); }

}  // namespace tapwright
