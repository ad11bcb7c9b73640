#include "language/paraphrase.hpp"

#include <format>
#include <utility>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "language/quoting.hpp"
#include "language/tokens.hpp"

namespace tapwright {
namespace {

template <class Enum>
std::string spoken(Enum value) {
  return replace_all(std::string(name_of(value)), "_", " ");
}

/// Never cut short, since a secret is only recognised, and masked, whole.
std::string quote(std::string_view text) { return quotation(text); }

std::string quote(const Words& words) {
  if (words.origin != Words::Origin::typed) return quote(words.text);
  if (parse_number(words.text)) return "what was typed in step " + words.text;
  return words.text.empty() ? "what was typed" : "what was typed into " + quote(words.text);
}

std::string ordinal_word(int ordinal) {
  if (ordinal == -1) return "last";
  const int number = std::abs(ordinal);
  const bool irregular = number % 10 >= 1 && number % 10 <= 3 && number % 100 / 10 != 1;
  const char* suffix = irregular ? std::array{"st", "nd", "rd"}.at(static_cast<std::size_t>((number % 10) - 1)) : "th";
  return std::format("{}{}{}", number, suffix, ordinal < 0 ? " from last" : "");
}

std::string after(std::string_view preposition, const std::optional<Target>& target) {
  return target ? std::format(" {} {}", preposition, paraphrase(*target)) : "";
}

std::string seconds(Duration duration) { return std::format("{} s", static_cast<double>(duration.count()) / 1000); }

std::string paraphrase_action(const intent::Type& type) {
  const std::string field = type.target ? paraphrase(*type.target) : "the focused field";
  if (type.aim == intent::Type::Aim::search)
    return std::format("search for {}{}", quote(type.text), after("in", type.target));
  if (type.aim == intent::Type::Aim::add)
    return std::format("add {} by typing it{}", quote(type.text), after("into", type.target));
  if (type.replace && type.text == Words{"", type.text.form}) return "clear " + field;
  const char* attempt = type.read_back ? "" : "try to ";
  if (type.replace) return std::format("{}replace what is in {} with {}", attempt, field, quote(type.text));
  return std::format("{}type {} into {}", attempt, quote(type.text), field);
}

std::string paraphrase_action(const intent::Scroll& scroll) {
  std::string text = "scroll " + (scroll.within ? paraphrase(*scroll.within) : "the page");
  if (scroll.towards) text += " " + spoken(*scroll.towards);
  return text + (scroll.to_end ? " to the end" : "") + after("to", scroll.until);
}

std::string paraphrase_action(const intent::Navigate& navigate) {
  return std::visit(
      Overloaded{[&](const input::Back&) -> std::string { return navigate.key_only ? "press Back" : "go back"; },
                 [](const input::Reload&) -> std::string { return "reload"; },
                 [](const input::Home&) -> std::string { return "go to the home screen"; },
                 [](const input::HideKeyboard&) -> std::string { return "hide the keyboard"; },
                 [](const input::App& app) {
                   return std::format("{}{} {}", name_of(app.action),
                                      app.action == input::App::Action::clear ? " the data of" : "",
                                      app.argument.empty() ? "the app" : app.argument);
                 },
                 [](const input::Open& open) { return "open " + open.address; },
                 [](const input::Rotate& rotate) {
                   return std::format("rotate to {}", rotate.landscape ? "landscape" : "portrait");
                 }},
      navigate.input);
}

std::string paraphrase_action(const intent::Expect& expect) {
  std::vector<std::string> claims;
  claims.reserve(expect.claims.size());
  for (const Claim& claim : expect.claims) claims.push_back(paraphrase(claim));
  const std::string limit = expect.limit ? ", for up to " + seconds(*expect.limit) : "";
  return (expect.waits          ? "wait until "
          : expect.ends_repeats ? "do that until "
                                : "expect that ") +
         join(claims, expect.any ? " or " : " and ") + limit;
}

std::string paraphrase_action(const intent::Tap& tap) {
  return std::format("{} {}", tap.touch == Touch::hover ? "hover over" : spoken(tap.touch), paraphrase(tap.target));
}

std::string paraphrase_action(const intent::PressKey& press) {
  return "press " + spoken(press.key) + after("in", press.target);
}

std::string paraphrase_action(const intent::Choose& choose) {
  return (choose.only_turns ? "turn the wheel to " : "choose ") + paraphrase(choose.option) +
         after("from", choose.from);
}

std::string paraphrase_action(const intent::Tick& tick) {
  if (!tick.on) return "toggle " + paraphrase(tick.target);
  return (*tick.on ? "tick " : "untick ") + paraphrase(tick.target);
}

std::string paraphrase_action(const intent::Swipe& swipe) {
  return "swipe " + spoken(swipe.direction) + after("on", swipe.target);
}

std::string paraphrase_action(const intent::Drag& drag) {
  return std::format("drag {} {}", paraphrase(drag.target),
                     std::visit(Overloaded{[](const Target& onto) { return "onto " + paraphrase(onto); },
                                           [](Direction direction) { return "all the way " + spoken(direction); }},
                                drag.to));
}

std::string paraphrase_action(const intent::Answer& answer) {
  return answer.accept ? "accept the dialog" : "dismiss the dialog";
}

std::string paraphrase_action(const intent::Operate& operate) {
  return std::format("tap what does {}{}", quote(operate.verb), after("to", operate.object));
}

std::string paraphrase_action(const intent::Visit& visit) {
  return std::format("get {}to the page {}", visit.back ? "back " : "", quote(visit.page));
}

std::string paraphrase_action(const intent::Repeat& repeat) {
  if (repeat.reopens) return "open the last dialog again";
  const std::string steps = repeat.last    ? std::format("steps {} to {}", repeat.first.value_or(1), *repeat.last)
                            : repeat.first ? std::format("step {}", *repeat.first)
                                           : "the last actions";
  return "repeat " + steps + (repeat.value ? " with " + quote(*repeat.value) : "") +
         (repeat.other ? " for " + quote(*repeat.other) : "");
}

std::string paraphrase_action(const intent::Remember& remember) {
  return std::format("remember {} as [{}]", paraphrase(remember.target), remember.name);
}

std::string paraphrase_action(const intent::Branch& branch) {
  if (branch.otherwise) return "otherwise";
  const std::string_view expecting = "expect that ";
  const std::string condition =
      branch.condition.claims.empty() ? "it is there" : paraphrase_action(branch.condition).substr(expecting.size());
  return (branch.standing ? "whenever " : "if ") + condition;
}

std::string paraphrase_action(const intent::Conclude& conclude) {
  return conclude.success ? "the task has succeeded" : "the task has failed";
}

std::string paraphrase_action(const intent::Remark& remark) {
  if (remark.kind == intent::Remark::Kind::page) return std::format("call this page {}", quote(remark.text));
  return std::format("take {} as {}", quote(remark.text),
                     remark.kind == intent::Remark::Kind::purpose ? "the purpose of that" : "an aside");
}

std::string paraphrase_action(const intent::Call& call) {
  std::vector<std::string> arguments;
  arguments.reserve(call.arguments.size());
  for (const Words& one : call.arguments) arguments.push_back(one.form == Words::Form::quoted ? quote(one) : one.text);
  return std::format("call {}({}){}", call.function, join(arguments, ", "),
                     call.names.empty() ? "" : " for [" + join(call.names, "], [") + "]");
}

std::string paraphrase_action(const intent::Assert& assertion) { return "assert that " + quote(assertion.claim); }

std::string paraphrase_action(const intent::Routine& routine) {
  std::string text = "do the steps of " + quote(routine.name);
  for (const auto& [name, value] : routine.arguments) text += std::format(", with {} as {}", quote(value), name);
  return text;
}

std::string paraphrase_action(const intent::Pause& pause) {
  return pause.duration ? "wait " + seconds(*pause.duration) : "wait until the page has settled";
}

std::vector<std::string> adjectives_of(const Target& target) {
  std::vector<std::string> parts;
  if (target.ordinal) parts.push_back(ordinal_word(*target.ordinal));
  if (target.checked) parts.emplace_back(*target.checked ? "ticked" : "unticked");
  if (target.focused) parts.emplace_back("focused");
  if (target.selected) parts.emplace_back("selected");
  if (target.disabled) parts.emplace_back("disabled");
  if (target.colour) parts.push_back(spoken(*target.colour));
  return parts;
}

std::vector<std::string> places_of(const Target& target) {
  std::vector<std::string> parts;
  bool in_pair = false;
  for (const auto& [placement, anchor] : target.relations) {
    const bool is_second = placement == Placement::between && std::exchange(in_pair, !in_pair);
    const std::string preposition = is_second                        ? "and"
                                    : placement == Placement::row_of ? "in the row of"
                                                                     : spoken(placement);
    parts.push_back(preposition +
                    (anchor.relations.empty() ? " " + paraphrase(anchor) : " (" + paraphrase(anchor) + ")"));
  }
  return parts;
}

}  // namespace

std::string paraphrase(const Target& target) {
  if (target == Target{.reference = target.reference} && target.reference != Reference::none)
    return target.reference == Reference::last ? "it" : "the same place";
  std::vector<std::string> parts;
  if (target.every || target.reference != Reference::none) {
    parts.emplace_back(target.every ? "every" : "that");
  } else if (target.kind != Kind::any || !target.words || target.ordinal || target.checked) {
    parts.emplace_back("the");
  }
  parts.append_range(adjectives_of(target));
  if (target.words && !target.partial) parts.push_back(quote(*target.words));
  if (target.kind != Kind::any || target.content) {
    parts.push_back(target.content ? spoken(*target.content) : spoken(target.kind));
  } else if (!target.words || target.partial) {
    parts.emplace_back("one");
  }
  if (target.words && target.partial) parts.push_back("containing " + quote(*target.words));
  if (target.region) parts.push_back("at the " + spoken(*target.region));
  parts.append_range(places_of(target));
  return join(parts, " ");
}

std::string paraphrase(const Claim& claim) {
  const std::string subject = paraphrase(claim.target);
  const char* is = claim.negated ? "is not" : "is";
  return std::visit(
      Overloaded{
          [&](const predicate::Shown& shown) {
            return claim.negated && shown.gone ? subject + " is gone" : std::format("{} {} shown", subject, is);
          },
          [&](const predicate::Reads& reads) {
            if (reads.comparison)
              return std::format("{} {} {} {}", subject, is, spoken(*reads.comparison), quote(reads.value));
            const char* contains = claim.negated ? "does not contain" : "contains";
            return std::format("{} {} {}", subject, reads.whole ? is : contains, quote(reads.value));
          },
          [&](const predicate::Counts& counts) {
            return std::format("the count of {} {} {} {}", subject, is, spoken(counts.comparison), counts.number);
          },
          [&](const predicate::Is& state) { return std::format("{} {} {}", subject, is, spoken(state.property)); },
          [&](const predicate::NamesPage& page) {
            return std::format("the page {} {}titled {}", is, page.stays ? "still " : "", subject);
          },
          [&](const predicate::Changes& changes) {
            constexpr std::array trends{"unchanged", "changed", "greater", "less"};
            return std::format(
                "{} {} {}{}", subject, is, trends.at(static_cast<std::size_t>(changes.trend)),
                changes.by ? (changes.trend == Trend::different ? " from " : " by ") + changes.by->text : "");
          },
          [&](const predicate::Precedes& precedes) {
            return std::format("{} {} before {}", subject, is, paraphrase(precedes.other));
          },
          [&](const predicate::Sorted& sorted) {
            return std::format("{} {} in {} order", subject, is, sorted.descending ? "descending" : "ascending");
          },
          [&](const predicate::Likewise& likewise) {
            return likewise.value ? std::format("it {} {}", is, quote(*likewise.value))
                                  : std::format("{} {} so", subject, is);
          }},
      claim.predicate);
}

std::string paraphrase(const Intent& intent) {
  return std::visit([](const auto& action) { return paraphrase_action(action); }, intent);
}

}  // namespace tapwright
