#include "model/advisor.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"

namespace tapwright {
namespace {

void veil_all(Json& json, const Veil& veil) {
  if (json.is_string()) json = veil.text(json.get<std::string>());
  if (!json.is_structured()) return;
  for (Json& inner : json) veil_all(inner, veil);
}

/// Some servers turn text such as <|im_start|> or [INST] into the tokens that begin a turn.
std::string without_control_tokens(std::string json) {
  for (const auto& [token, escaped] :
       {std::pair("<", "\\u003c"), {"[INST", "\\u005bINST"}, {"[/", "\\u005b/"}, {"[SYSTEM", "\\u005bSYSTEM"}})
    json = replace_all(std::move(json), token, escaped);
  return json;
}

std::optional<int> mark_in(const Json& given) {
  if (given.is_number() && given.get<double>() == std::floor(given.get<double>()) &&
      std::abs(given.get<double>()) < 1e6)
    return given.get<int>();
  const Json written = given.is_string() ? parse_json(given.get<std::string>()) : Json();
  return written.is_number() ? mark_in(written) : std::nullopt;
}

Checked<void> check_skill(const Json& skills, const Move& move) {
  const auto skill = std::ranges::find_if(skills, [&](const Json& one) { return string_at(one, "name") == move.text; });
  if (skill == skills.end()) return std::unexpected(in_quotes(move.text) + " is not one of the skills");
  const Json& parameters = member(*skill, "parameters");
  const Json arguments = parse_json(move.arguments);
  for (const auto& [name, value] : arguments.items()) {
    const Json& declared = member(member(parameters, "properties"), name);
    if (declared.is_null()) return std::unexpected(std::format("that skill has no parameter {}", in_quotes(name)));
    const std::string type = string_at(declared, "type");
    const bool fits = type.empty() || type == value.type_name() || (type == "integer" && value.is_number_integer());
    if (!fits) return std::unexpected(std::format("{} must be of the type {}", in_quotes(name), type));
  }
  for (const Json& name : member(parameters, "required")) {
    if (name.is_string() && !arguments.contains(name.get<std::string>()))
      return std::unexpected("that skill needs the argument " + to_text(name));
  }
  return {};
}

}  // namespace

struct Advisor::Request {
  std::string role;
  Json data;
  const Background& background;
  const Sight* sight = nullptr;
  std::string skills = "[]";
};

Question Advisor::question_for(const Request& request) const {
  const Endpoint& endpoint = tier_.client.endpoint();
  const Prompt& prompt = tier_.prompts.at(request.role);
  Question question{.role = request.role, .schema = prompt.schema};
  Json data = request.sight != nullptr ? request.sight->to_json() : Json::object();
  const auto& [earlier_steps, done_so_far, gone, passing] = request.background;
  for (const auto& [key, texts] : {std::pair("earlier_steps", &earlier_steps),
                                   {"done_so_far", &done_so_far},
                                   {"gone", &gone},
                                   {"passing", &passing}}) {
    if (!texts->empty()) data[key] = *texts;
  }
  // The tester's words come last, where a model heeds them most, and where they spoil no server's cache.
  data.update(request.data);
  veil_all(data, veil_);
  question.prompt = without_control_tokens(to_text(data));
  if (request.sight != nullptr && endpoint.sees_pictures)
    question.picture = request.sight->picture(tier_.client.size_to_send(request.sight->screen().frame().size()), veil_);
  const std::string coordinates = question.picture.empty()
                                      ? "Give no `point`."
                                      : "Only for a thing in the picture that has no mark, give its middle. " +
                                            how_to_give_a_place(*endpoint.convention, question.picture.size());
  question.instructions = veil_.text(
      replace_all(replace_all(prompt.instructions, "{coordinates}", coordinates), "{skills}", request.skills));
  return question;
}

template <class T>
Result<T> Advisor::ask(Request request, const std::function<Checked<T>(const Json&)>& check) {
  for (int tries = 1;; ++tries) {
    TW_LET(completion, tier_.client.ask(question_for(request)));
    Checked<T> answer = answer_in(completion.content).and_then(check);
    if (answer) return std::move(*answer);
    const std::string why = completion.is_cut_off ? "it ran out of length before its end" : answer.error();
    tier_.client.refuse_last(why);
    if (tries >= tier_.most_failures)
      return error(ErrorKind::unsupported, "the model failed {} times in a row; of its last answer, {}", tries, why);
    request.data["refused"].push_back(why);
  }
}

Checked<std::optional<Spot>> Advisor::spot_in(const Json& answer, const Sight& sight) const {
  const Screen& screen = sight.screen();
  if (const Json& given = member(answer, "mark"); !given.is_null()) {
    const Element* element = sight.marked(mark_in(given).value_or(0));
    if (element == nullptr) return std::unexpected(std::format("there is no mark {}", to_text(given)));
    // One that is scrolled away is checked once it is in view.
    if (element->visible()) TW_TRY(check_point(element->tap_point(), screen, tier_.no_go));
    return Spot{element->id, element->tap_point()};
  }
  if (!has_place(answer)) return std::nullopt;
  const Endpoint& endpoint = tier_.client.endpoint();
  if (!endpoint.sees_pictures || screen.frame().empty() || screen.is_blacked_out())
    return std::unexpected("there is no picture, so only a mark will do");
  const Size size = screen.frame().size();
  TW_LET(point, place_in(answer, *endpoint.convention, tier_.client.size_to_send(size), size));
  TW_TRY(check_point(point, screen, tier_.no_go));
  return Spot{no_node, point};
}

Result<Json> Advisor::consult(const std::string& role, const Json& data, const Sight* sight,
                              const std::string& injected, const std::function<Checked<void>(const Json&)>& check) {
  return ask<Json>({role, data, {}, sight, injected},
                   [&](const Json& answer) { return check(answer).transform([&] { return answer; }); });
}

Result<std::vector<Piece>> Advisor::rewrite(const std::string& step, const Background& background) {
  return ask<std::vector<Piece>>({"rewrite", {{"step", step}}, background},
                                 [&](const Json& answer) { return pieces_in(answer, veil_.text(step), book_); });
}

Result<std::optional<Spot>> Advisor::pick(const std::string& wanted, const Sight& sight, const Background& background) {
  return ask<std::optional<Spot>>({"pick", {{"wanted", wanted}}, background, &sight},
                                  [&](const Json& answer) -> Checked<std::optional<Spot>> {
                                    if (!answer.contains("mark") && !has_place(answer))
                                      return std::unexpected("it had no `mark`");
                                    return spot_in(answer, sight);
                                  });
}

Checked<Opinion> Advisor::opinion_in(const Json& answer, const Sight& sight, const std::string& evidence,
                                     bool needs_evidence) const {
  const Json& given = member(answer, "verdict");
  const std::string verdict = given.is_boolean() ? to_text(given) : fold(string_at(answer, "verdict"));
  if (verdict != "true" && verdict != "false" && verdict != "unknown")
    return std::unexpected("the `verdict` must be true, false or unknown");
  Opinion opinion{verdict == "unknown" ? std::nullopt : std::optional(verdict == "true"), string_at(answer, "reason")};
  std::vector<std::string> quotes;
  for (const Json& quote : member(answer, "quotes")) {
    const std::string words = quote.is_string() ? quote.get<std::string>() : to_text(quote);
    if (trim(words).empty()) continue;
    if (!fold(veil_.text(evidence)).contains(fold(words)))
      return std::unexpected(in_quotes(words) + " is not on the screen");
    quotes.push_back(in_quotes(words));
    for (const Element& text : sight.screen().elements()) {
      if (text.visible() && fold(text.text) == fold(words)) opinion.box = hull(opinion.box, text.seen);
    }
  }
  for (const Json& mark : member(answer, "marks")) {
    const Element* element = sight.marked(mark_in(mark).value_or(0));
    if (element == nullptr) return std::unexpected(std::format("there is no mark {}", to_text(mark)));
    opinion.box = hull(opinion.box, element->seen);
  }
  if (needs_evidence && opinion.holds == true && quotes.empty() && member(answer, "marks").empty())
    return std::unexpected("it names nothing on the screen that shows the claim to be true");
  if (!quotes.empty()) opinion.reason += std::format(" (it rests on {})", join(quotes, ", "));
  return opinion;
}

Result<Opinion> Advisor::judge(const std::string& claim, const Sight& sight, const Background& background) {
  const bool is_absence = book_.mentions(WordList::absences, simplified(quotations_in(claim).rest));
  const std::string evidence =
      std::format("{}\n{}\n{}", sight.words(), join(background.passing, "\n"), join(background.gone, "\n"));
  const auto opinion_of = [&](bool opposite) {
    return ask<Opinion>(
        {"judge", {{"claim", claim}, {"opposite", opposite}}, background, &sight},
        [&](const Json& answer) { return opinion_in(answer, sight, evidence, !is_absence && !opposite); });
  };
  TW_LET(opinion, opinion_of(false));
  if (!opinion.holds) return Opinion{.reason = "the model cannot tell: " + opinion.reason};
  TW_LET(other, opinion_of(true));
  if (other.holds == !*opinion.holds) return std::move(opinion);
  return Opinion{
      .reason = std::format("the model called it {}, but did not say the reverse of its opposite", *opinion.holds)};
}

Result<std::optional<std::string>> Advisor::extract(const std::string& wanted, const Sight& sight,
                                                    const Background& background) {
  return ask<std::optional<std::string>>({"extract", {{"wanted", wanted}}, background, &sight},
                                         [&](const Json& answer) -> Checked<std::optional<std::string>> {
                                           if (!answer.contains("value")) return std::unexpected("it had no `value`");
                                           const Json& given = answer["value"];
                                           if (given.is_null()) return std::nullopt;
                                           std::string value =
                                               trim(given.is_string() ? given.get<std::string>() : to_text(given));
                                           if (value.empty() || !fold(veil_.text(sight.words())).contains(fold(value)))
                                             return std::unexpected(in_quotes(value) + " is not on the screen");
                                           return value;
                                         });
}

Checked<Move> Advisor::move_in(const Json& answer, const Sight& sight, const std::string& skills) const {
  const std::string action = fold(string_at(answer, "action"));
  const auto kind = action == "click" ? Move::Kind::tap : from_name<Move::Kind>(action);
  if (!kind) return std::unexpected(in_quotes(action) + " is not one of the actions");
  const Json& arguments = member(answer, "arguments");
  Move move{.kind = *kind,
            .text = string_at(answer, "text"),
            .why = string_at(answer, "why"),
            .arguments = arguments.is_object() ? to_text(arguments) : "{}"};
  if (move.kind == Move::Kind::skill) TW_TRY(check_skill(parse_json(skills), move));
  if (move.kind > Move::Kind::swipe_right) return move;
  TW_LET(spot, spot_in(answer, sight));
  move.spot = spot;
  if (!spot && move.kind <= Move::Kind::type) return std::unexpected("that action needs a `mark`");
  if (move.kind == Move::Kind::type && !member(answer, "text").is_string())
    return std::unexpected("that action needs a `text`");
  return move;
}

Result<Move> Advisor::next_move(const std::string& goal, const Sight& sight, const Background& background,
                                const std::string& skills) {
  return ask<Move>({"pursue", {{"goal", goal}}, background, &sight, skills},
                   [&](const Json& answer) { return move_in(answer, sight, skills); });
}

}  // namespace tapwright
