// The loop in which a model works towards a goal.
#include <set>

#include "base/json.hpp"
#include "base/text.hpp"
#include "engine/consultant.hpp"

namespace tapwright {
namespace {

Intent action_for(const Move& move, const std::string& text) {
  switch (move.kind) {
    case Move::Kind::tap: return intent::Tap{};
    case Move::Kind::long_press: return intent::Tap{.touch = Touch::long_press};
    case Move::Kind::type: return intent::Type{.text = {text}, .replace = true};
    case Move::Kind::swipe_left: return intent::Swipe{.direction = Direction::left};
    case Move::Kind::swipe_right: return intent::Swipe{.direction = Direction::right};
    case Move::Kind::enter: return intent::PressKey{};
    case Move::Kind::back: return intent::Navigate{input::Back{}};
    case Move::Kind::scroll_down: return intent::Scroll{.towards = Direction::down};
    case Move::Kind::scroll_up: return intent::Scroll{.towards = Direction::up};
    default: return intent::Pause{Duration(2000)};
  }
}

std::string name_of_move(const Move& move) {
  const std::string name = replace_all(std::string(name_of(move.kind)), "_", " ");
  if (move.kind == Move::Kind::skill) return std::format("call the skill {} with {}", move.text, move.arguments);
  return move.kind == Move::Kind::type ? name + " " + in_quotes(move.text) : name;
}

}  // namespace

struct Consultant::Pursuit {
  std::string goal;
  Skills skills;
  /// Each move with the screen that it was made on.
  std::set<std::string> made;
  int failures = 0;
  bool is_reached = false;

  std::string failed(std::string why) {
    ++failures;
    return why;
  }
};

Attempt<std::string> Consultant::confirm(Pursuit& pursuit, Part& part) {
  TW_TRY(look(Calm::complete));
  TW_LET(opinion,
         advisor_.judge("This has been carried out: " + pursuit.goal, Sight(watcher_.screen()), background_now()));
  part.mark.box = opinion.box;
  pursuit.is_reached = opinion.holds == true;
  return pursuit.is_reached ? opinion.reason : pursuit.failed("the screen does not bear that out: " + opinion.reason);
}

Attempt<std::string> Consultant::make(const Move& move, Pursuit& pursuit, Part& part) {
  const std::string before = fingerprint_of(watcher_.screen());
  const Point point = move.spot ? move.spot->point : Point();
  const std::string key = std::format("{} {} {},{}\n{}", name_of_move(move), move.spot ? move.spot->element : no_node,
                                      point.x / 24, point.y / 24, before);
  if (move.kind != Move::Kind::wait && !pursuit.made.insert(key).second)
    return pursuit.failed("not done, since just that was done on this very screen before");
  if (move.kind == Move::Kind::done) return confirm(pursuit, part);
  if (move.kind == Move::Kind::skill) {
    // Only a model knows what to do with its result.
    part.defies_script = true;
    Json arguments = parse_json(move.arguments);
    for (Json& value : arguments) value = value.is_string() ? Json(unveiled(value.get<std::string>())) : value;
    const Attempt<std::string> result = pursuit.skills.call(move.text, to_text(arguments));
    if (!result && (result.error().fatal || result.error().outcome.verdict == Verdict::fail)) return result;
    if (!result) return pursuit.failed(result.error().outcome.reason);
    // What a skill hands over is the model's to type.
    given_ += desk_.secrets.veiled(*result);
    pursuit.failures = 0;
    return "it returned " + *result;
  }
  const Attempt<> done = carry_out(action_for(move, unveiled(move.text)), move.spot, part);
  if (!done && done.error().fatal) return std::unexpected(done.error());
  if (!done) return pursuit.failed(done.error().outcome.reason);
  TW_TRY(look(Calm::brief));
  if (fingerprint_of(watcher_.screen()) == before) TW_TRY(look(Calm::complete));
  const bool flashed = !background_now().passing.empty() && move.kind <= Move::Kind::back;
  if (fingerprint_of(watcher_.screen()) == before && !flashed)
    return pursuit.failed(part.evidence + (part.evidence.empty() ? "" : "; ") + "nothing changed");
  pursuit.failures = 0;
  return part.evidence;
}

Attempt<> Consultant::pursue(const std::string& goal) {
  given_ += desk_.secrets.veiled(goal);
  goal_ = goal;
  TW_LET(skills, desk_.skills());
  Pursuit pursuit{goal, std::move(skills)};
  keep({.understood = "pursue the goal " + in_quotes(goal)});
  const std::string advice = "Split the goal into smaller steps.";
  for (const Deadline end(watcher_.clock(), desk_.tier.goal_time); !end.passed();) {
    TW_TRY(look(Calm::brief));
    TW_LET(move, advisor_.next_move(goal, Sight(watcher_.screen()), background_now(), pursuit.skills.listed));
    if (move.kind == Move::Kind::give_up) return stop(Verdict::undecided, "the model gave up: " + move.why, advice);
    Part part{.understood = name_of_move(move) + (move.why.empty() ? "" : " (" + move.why + ")")};
    const Attempt<std::string> outcome = make(move, pursuit, part);
    part.evidence = outcome.value_or("");
    keep(std::move(part));
    TW_TRY(outcome);
    if (pursuit.is_reached) return {};
    if (pursuit.failures >= desk_.tier.most_failures)
      return stop(Verdict::undecided,
                  std::format("the model failed {} times in a row; the last time, {}", pursuit.failures, *outcome),
                  advice);
  }
  return stop(Verdict::undecided,
              std::format("the goal was not reached in its time of {:g} s",
                          std::chrono::duration<double>(desk_.tier.goal_time).count()),
              "Split it into smaller steps, or raise `goal_time` under `model` in tapwright.yaml.");
}

}  // namespace tapwright
