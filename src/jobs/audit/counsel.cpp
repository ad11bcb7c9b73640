#include "jobs/audit/counsel.hpp"

#include <algorithm>
#include <ranges>

#include "base/json.hpp"
#include "base/text.hpp"

namespace tapwright::audit {
namespace {

constexpr std::size_t most_texts = 40;

std::vector<std::string> words_of(const std::vector<const Element*>& texts) {
  return worded(texts) | std::views::take(most_texts) | std::views::transform(&Element::words) |
         std::ranges::to<std::vector>();
}

}  // namespace

Result<std::optional<Json>> Counsel::ask(const std::string& role, const Json& data, const Sight& sight,
                                         const std::function<Checked<void>(const Json&)>& check) {
  Advisor advisor(*model_, book_, veil_);
  Result<Json> answer = advisor.consult(role, data, &sight, "[]", check);
  if (!answer && answer.error().kind == ErrorKind::interrupted) return std::unexpected(answer.error());
  return answer ? std::optional<Json>(std::in_place, std::move(*answer)) : std::nullopt;
}

Result<std::string> Counsel::predict(const Control& control, const Screen& screen, Prediction& prediction) {
  if (model_ == nullptr || steps_ == Steps::one || control.element == no_node) return "";
  const Sight sight(screen);
  int mark = 1;
  while (sight.marked(mark) != nullptr && !screen.is_within(sight.marked(mark)->id, control.element)) ++mark;
  if (sight.marked(mark) == nullptr) return "";
  TW_LET(answer, ask("predict", {{"guess", prediction.function}, {"control", mark}}, sight, [](const Json& given) {
           return trim(string_at(given, "function")).empty() || trim(string_at(given, "expected")).empty()
                      ? std::unexpected("`function` or `expected` is empty")
                      : Checked<void>();
         }));
  if (!answer) return "";
  prediction.explained = collapse_spaces(string_at(*answer, "function"));
  prediction.expected = collapse_spaces(string_at(*answer, "expected"));
  return string_at(*answer, "hazard");
}

Result<Judgement> Counsel::verify(const Evidence& evidence, Judgement local) {
  const Prediction& prediction = evidence.prediction;
  const bool is_ready = steps_ == Steps::one ? model_ != nullptr : !prediction.explained.empty();
  if (!is_ready || local.standing == Standing::faulty || !has_responded(evidence)) return local;
  const Sight sight(evidence.change.after);
  const std::vector<std::string> gone = words_of(evidence.change.gone);
  const std::string shown = fold(sight.words() + join(gone, "\n"));
  Json data{{"came", words_of(evidence.change.came)}, {"gone", gone}, {"tapped", evidence.control.label}};
  if (steps_ == Steps::two) data.update({{"function", prediction.explained}, {"expected", prediction.expected}});
  TW_LET(answer, ask("verify", data, sight, [&](const Json& given) -> Checked<void> {
           const std::string verdict = string_at(given, "verdict");
           if (verdict == "as_expected" || verdict == "unknown") return {};
           if (!from_name<Fault>(verdict)) return std::unexpected("that is not one of the verdicts");
           const std::vector<std::string> quotes = strings_at(given, "quotes");
           const auto is_shown = [&](const std::string& quote) { return shown.contains(fold(quote)); };
           return !quotes.empty() && std::ranges::all_of(quotes, is_shown)
                      ? Checked<void>()
                      : std::unexpected("a fault needs quotes, from the screen or from what is gone");
         }));
  if (!answer || string_at(*answer, "verdict") == "unknown") return local;
  const std::string seen = collapse_spaces(string_at(*answer, "seen"));
  const auto fault = from_name<Fault>(string_at(*answer, "verdict"));
  Judgement judgement = fault ? faulty(*fault, seen) : fine(seen);
  judgement.decided_by = Tier::model;
  return judgement;
}

int Counsel::take_calls() { return model_ != nullptr ? static_cast<int>(model_->client.take_asked().size()) : 0; }

void Counsel::renew_budget() {
  if (model_ != nullptr) model_->client.renew_budget();
}

}  // namespace tapwright::audit
