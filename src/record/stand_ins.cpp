#include "record/stand_ins.hpp"

#include <algorithm>
#include <format>

#include "base/text.hpp"

namespace tapwright {
namespace {

struct Split {
  std::string_view before;
  /// Empty if there is none.
  std::string stand_in;
  std::string_view after;
};

Split at_first_stand_in(std::string_view text) {
  constexpr std::string_view opening = "${secret";
  for (std::size_t at = text.find(opening); at != std::string_view::npos; at = text.find(opening, at + 1)) {
    const std::size_t end = text.find_first_not_of("0123456789", at + opening.size());
    if (end > at + opening.size() && end < text.size() && text[end] == '}')
      return {text.substr(0, at), std::string(text.substr(at, end + 1 - at)), text.substr(end + 1)};
  }
  return {text};
}

std::string replaced(std::string_view text, const StandIns& values) {
  std::string result;
  while (!text.empty()) {
    const auto [before, stand_in, after] = at_first_stand_in(text);
    result.append(before).append(values.contains(stand_in) ? values.at(stand_in) : stand_in);
    text = after;
  }
  return result;
}

}  // namespace

std::vector<std::string> stand_ins_in(std::string_view text) {
  std::vector<std::string> found;
  for (Split split = at_first_stand_in(text); !split.stand_in.empty(); split = at_first_stand_in(split.after))
    found.push_back(split.stand_in);
  return found;
}

void fill_stand_ins(ScriptStep& step, const StandIns& values) {
  std::vector<std::string*> texts = step.texts();
  for (std::string* text : texts) *text = replaced(*text, values);
}

void settle_stand_ins(Script& script) {
  StandIns renumbered;
  for (ScriptStep& step : script.steps) {
    const auto is_unknown = [&](const std::string& text) {
      return std::ranges::any_of(stand_ins_in(text), [&](const std::string& one) { return !step.says.contains(one); });
    };
    for (ScriptClause& clause : step.clauses) {
      if (is_unknown(clause.page)) clause.page.clear();
      for (Landmark& landmark : clause.found) {
        std::erase_if(landmark.among, is_unknown);
        if (is_unknown(landmark.label)) landmark = {.role = landmark.role};
      }
    }
    if (std::ranges::any_of(step.texts(), [&](const std::string* text) { return is_unknown(*text); }))
      step.clauses.clear();
    for (const std::string& stand_in : stand_ins_in(step.says))
      renumbered.try_emplace(stand_in, std::format("${{secret{}}}", renumbered.size() + 1));
    fill_stand_ins(step, renumbered);
  }
}

std::optional<StandIns> match_stand_ins(std::string_view says, std::string_view written) {
  if (says == written) return StandIns();
  StandIns values;
  for (Split split = at_first_stand_in(says); !split.stand_in.empty();) {
    if (!written.starts_with(split.before)) return std::nullopt;
    written.remove_prefix(split.before.size());
    const Split next = at_first_stand_in(split.after);
    const std::size_t end = next.stand_in.empty() ? written.rfind(next.before) : written.find(next.before, 1);
    if (end == 0 || end == std::string_view::npos) return std::nullopt;
    const std::string value(written.substr(0, end));
    if (values.try_emplace(split.stand_in, value).first->second != value) return std::nullopt;
    written.remove_prefix(end);
    if (next.stand_in.empty() && written == next.before) return values;
    split = next;
  }
  return std::nullopt;
}

}  // namespace tapwright
