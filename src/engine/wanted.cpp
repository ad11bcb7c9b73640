#include "engine/wanted.hpp"

#include "base/overloaded.hpp"
#include "base/text.hpp"

namespace tapwright {
namespace {

std::vector<Wanted> if_named(const std::optional<Target>& target, Purpose purpose, bool must_be_operable) {
  if (!target) return {};
  return {{*target, purpose, must_be_operable}};
}

/// Words that stand for the row or list around them.
std::vector<Wanted> with_surroundings(const std::optional<Target>& target) {
  std::vector<Wanted> wanted = if_named(target, Purpose::anchor, false);
  for (Wanted& one : wanted) one.needs_tree = true;
  return wanted;
}

/// "Choose X from Y": Y is a select, or heads a group of options, or is a drop-down that the tree does not know as one.
std::vector<Wanted> wanted_to_choose(const intent::Choose& choose) {
  if (!choose.from) return {{.target = choose.option, .purpose = Purpose::option, .prefers_new = true}};
  std::vector<Wanted> wanted;
  Target select = *choose.from;
  if (select.kind == Kind::any || select.kind == Kind::list) select.kind = Kind::select;
  if (is_input(select.kind) && (select.words || choose.from->kind != Kind::list)) {
    wanted.push_back({select, Purpose::read});
  }
  for (const Placement placement : {Placement::inside, Placement::right_of, Placement::below}) {
    if (is_input(choose.from->kind) || (placement != Placement::inside && is_container(choose.from->kind))) break;
    wanted.push_back({choose.option, Purpose::option});
    wanted.back().target.relations.push_back({placement, *choose.from});
  }
  if (!is_container(choose.from->kind) && choose.from->words) {
    wanted.push_back({*choose.from, Purpose::tap});
    wanted.back().target.kind = Kind::any;
  }
  // What it is chosen from may be only described, or be open already.
  const bool is_named = choose.from->words && choose.from->words->form != Words::Form::plain;
  if (!choose.option.words || choose.from->kind == Kind::row) return wanted;
  if (!is_named && choose.from->relations.empty()) {
    wanted.push_back({.target = choose.option, .purpose = Purpose::option, .is_last_resort = true});
    wanted.back().target.kind = Kind::radio;
  }
  Wanted listed{
      .target = choose.option, .purpose = Purpose::option, .prefers_new = true, .is_last_resort = !choose.follows};
  listed.target.relations.push_back({Placement::inside, {.kind = Kind::popup}});
  for (Wanted& one : wanted)
    one.is_last_resort = one.is_last_resort || (choose.follows && one.purpose != Purpose::option);
  wanted.insert(choose.follows ? wanted.begin() : wanted.end(), std::move(listed));
  return wanted;
}

/// The field that the step names, or else a search box if it searches, or else the only field.
std::vector<Wanted> wanted_to_type(const intent::Type& type, const Phrasebook& book) {
  if (type.aim != intent::Type::Aim::search || (type.target && type.target->words))
    return if_named(type.target, Purpose::type, true);
  const Target field = type.target.value_or(Target{.kind = Kind::field});
  std::vector<Wanted> wanted;
  for (const std::string& word : book.icon_named("search")->said) {
    wanted.push_back({field, Purpose::type});
    wanted.back().target.words = Words{word, Words::Form::plain};
  }
  wanted.push_back({field, Purpose::type});
  return wanted;
}

std::vector<Wanted> wanted_to_operate(const intent::Operate& operate, const Phrasebook& book) {
  const Wanted anywhere{.target = {.words = operate.verb}, .needs_tree = true};
  if (!operate.object) return {anywhere};
  std::vector<Wanted> wanted{anywhere};
  wanted.front().target.relations = {{Placement::inside, *operate.object}};
  // Whatever a form is called, it has one button that sends it off.
  const bool is_bare = *operate.object == Target{.words = operate.object->words, .kind = operate.object->kind};
  const std::string_view verb = book.first_synonym(letters_and_digits(operate.verb.text));
  if (is_bare && book.lists(WordList::submitting, verb)) wanted.push_back(anywhere);
  return wanted;
}

std::vector<Wanted> wanted_to_answer(bool accept, const Phrasebook& book) {
  std::vector<Wanted> wanted;
  const std::vector<Relation> in_dialog{{Placement::inside, {.kind = Kind::popup}}};
  for (const std::string& word : book.words(accept ? WordList::accept : WordList::dismiss)) {
    wanted.push_back({{.words = Words{word, Words::Form::plain}, .relations = in_dialog}});
  }
  // An alert's only button closes it either way.
  wanted.push_back({{.kind = Kind::button, .relations = in_dialog}});
  return wanted;
}

}  // namespace

std::vector<Wanted> wanted_by(const Intent& intent, const Phrasebook& book) {
  using List = std::vector<Wanted>;
  return std::visit(
      Overloaded{[](const intent::Tap& tap) {
                   return List{{.target = tap.target,
                                .must_be_operable = tap.touch != Touch::hover,
                                .prefers_new = !tap.target.words && tap.target.colour,
                                .needs_tree = tap.or_turn_on,
                                .is_destination = tap.is_goal}};
                 },
                 [&](const intent::Type& type) { return wanted_to_type(type, book); },
                 [&](const intent::Operate& operate) { return wanted_to_operate(operate, book); },
                 [](const intent::PressKey& press) { return if_named(press.target, Purpose::type, true); },
                 [](const intent::Choose& choose) { return wanted_to_choose(choose); },
                 [](const intent::Tick& tick) { return List{{tick.target, Purpose::tick}}; },
                 [](const intent::Swipe& swipe) { return with_surroundings(swipe.target); },
                 [](const intent::Drag& drag) { return List{{drag.target, Purpose::tap}}; },
                 [](const intent::Scroll& scroll) { return with_surroundings(scroll.within); },
                 [&](const intent::Answer& answer) { return wanted_to_answer(answer.accept, book); },
                 [](const auto&) { return List(); }},
      intent);
}

}  // namespace tapwright
