#include "report/export/calls.hpp"

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "engine/arguments.hpp"
#include "report/export/picks.hpp"

namespace tapwright {
namespace {

struct ClauseCalls {
  const ScriptClause& stored;
  const Intent* next;

  const Landmark* found() const { return stored.found.empty() ? nullptr : stored.found.data(); }
  Result<Json> pick(const std::optional<Target>& target) const { return target ? pick_of(*target, found()) : Json(); }
  Result<Statements> on(const std::optional<Target>& target, std::string name, const auto&... others) const {
    TW_LET(picked, pick(target));
    return Statements{call(std::move(name), picked, others...)};
  }

  Result<Statements> operator()(const intent::Tap& tap) const {
    if (tap.or_turn_on && found() != nullptr && found()->role == Role::toggle) return on(tap.target, "tick", true);
    if (tap.is_goal && found() == nullptr) return Statements();  // it only said what the tap before it was for
    return tap.touch == Touch::tap ? on(tap.target, "tap") : on(tap.target, "touch", name_of(tap.touch));
  }
  Result<Statements> operator()(const intent::Type& type) const {
    if (found() != nullptr && found()->role == Role::select) return on(type.target, "choose", type.text.text);
    if (stored.found.size() > 1 || (found() != nullptr && found()->role != Role::field)) return inexpressible();
    TW_LET(calls, on(type.target, type.replace ? "replace" : "type", type.text.text));
    const bool picks_next = std::get_if<intent::Choose>(next) != nullptr || std::get_if<intent::Tap>(next) != nullptr;
    if (type.aim == intent::Type::Aim::none || std::get_if<intent::PressKey>(next) != nullptr) return std::move(calls);
    calls.push_back(type.aim == intent::Type::Aim::search && picks_next ? call("search")
                                                                        : call("press", nullptr, "Enter"));
    return std::move(calls);
  }
  Result<Statements> operator()(const intent::Choose& choose) const {
    const bool is_direct = stored.found.size() == 1 && found()->role != Role::select;
    if (choose.only_turns || stored.found.size() > 2) return inexpressible();
    if (is_direct || !choose.from) return on(choose.option, "tap");
    return choose.option.words ? on(choose.from, "choose", choose.option.words->text) : inexpressible();
  }
  Result<Statements> operator()(const intent::PressKey& press) const {
    return on(press.target, "press", name_of(press.key));
  }
  Result<Statements> operator()(const intent::Tick& tick) const {
    return tick.on ? on(tick.target, "tick", *tick.on) : on(tick.target, "tap");
  }
  Result<Statements> operator()(const intent::Swipe& swipe) const {
    return on(swipe.target, "swipe", name_of(swipe.direction));
  }
  Result<Statements> operator()(const intent::Drag& drag) const {
    if (!std::holds_alternative<Target>(drag.to)) return inexpressible();
    TW_LET(onto, pick_of(std::get<Target>(drag.to)));
    return on(drag.target, "drag", onto);
  }
  Result<Statements> operator()(const intent::Scroll& scroll) const {
    if (!scroll.until)
      return on(scroll.within, "scroll", name_of(scroll.towards.value_or(Direction::down)), scroll.to_end);
    TW_LET(sought, pick_of(*scroll.until));
    return Statements{call("reveal", sought, name_of(scroll.towards.value_or(Direction::down)))};
  }
  Result<Statements> operator()(const intent::Answer& answer) const {
    return Statements{call("answer", answer.accept,
                           found() != nullptr && !found()->label.empty() ? Json(apps_words(found()->label)) : Json())};
  }
  Result<Statements> operator()(const intent::Navigate& navigate) const {
    if (found() != nullptr) return on(Target(), "tap");
    return Statements{std::visit(
        Overloaded{[](const input::Back&) { return call("back"); }, [](const input::Reload&) { return call("reload"); },
                   [](const input::Home&) { return call("home"); },
                   [](const input::HideKeyboard&) { return call("blur"); },
                   [](const input::Open& open) { return call("open", open.address); },
                   [](const input::Rotate& rotate) { return call("rotate", rotate.landscape); },
                   [](const input::App& app) { return call("app", name_of(app.action), app.argument); }},
        navigate.input)};
  }
  Result<Statements> operator()(const intent::Pause& pause) const {
    return Statements{pause.duration ? call("pause", pause.duration->count()) : call("settle")};
  }
  Result<Statements> operator()(const intent::Operate& operate) const {
    Target target{.words = Words{operate.verb.text, Words::Form::plain}};
    if (operate.object && (operate.object->words || operate.object->ordinal))
      target.relations = {{Placement::inside, *operate.object}};
    return on(target, "tap");
  }
  Result<Statements> operator()(const intent::Visit& visit) const {
    if (found() != nullptr) return on(Target{.words = visit.page}, "tap");
    TW_LET(there, claim_of({{.words = visit.page}, predicate::NamesPage{}}, stored.page));
    if (!visit.back) return Statements{call("check", there)};
    return Statements{{.kind = Statement::Kind::branch, .arguments = Json::array({there}), .otherwise = {call("back")}},
                      call("check", there)};
  }
  Result<Statements> operator()(const intent::Remember& remember) const {
    TW_LET(source, pick_of(remember.target));
    return Statements{call("remember", source, remember.name)};
  }
  Result<Statements> operator()(const intent::Conclude& conclude) const {
    return conclude.success ? Statements()
                            : Statements{call("fail", "the case says that the task has failed if it comes to this")};
  }
  Result<Statements> operator()(const intent::Remark& remark) const {
    return found() != nullptr ? on(Target{.words = Words{remark.text}}, "tap") : Statements();
  }
  Result<Statements> operator()(const intent::Call& function) const {
    return Statements{call("call", function.function, arguments_of(function), function.names)};
  }
  Result<Statements> operator()(const intent::Assert& assertion) const {
    return Statements{call("judge", assertion.claim.text)};
  }
  Result<Statements> operator()(const auto& /*other*/) const { return inexpressible(); }
};

}  // namespace

Result<Statements> calls_for(const Intent& action, const ScriptClause& stored, const Intent* next) {
  return std::visit(ClauseCalls{stored, next}, action);
}

}  // namespace tapwright
