// The clauses that steer a step rather than touch or judge the app.
#include <algorithm>
#include <format>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "engine/engine.hpp"
#include "engine/wanted.hpp"
#include "language/gist.hpp"
#include "language/paraphrase.hpp"
#include "locate/comparisons.hpp"
#include "locate/pages.hpp"
#include "locate/paraphrases.hpp"
#include "locate/search.hpp"
#include "locate/states.hpp"

namespace tapwright {
namespace {

constexpr int most_repeats = 50;

bool has_target(const Intent& action, Scene scene) {
  scene.by_meaning = scene.only_visible = true;
  return std::ranges::any_of(wanted_by(action, scene.book), [&](const Wanted& wanted) {
    return !search(wanted.target, wanted.purpose, scene).found.empty();
  });
}

/// Whether the words are a tab's, and another beside it is selected.
bool is_other_tab(const std::string& words, const Scene& scene) {
  const Candidates found = search({.words = Words{words}}, Purpose::tap, scene).found;
  return found.size() == 1 && is_selected_tab(scene.screen[found.front().element], scene.screen) == false;
}

}  // namespace

Attempt<> Engine::branch(std::span<const Intent> readings, Pass& pass, Part& part) {
  const auto& first = std::get<intent::Branch>(readings.front());
  if (first.otherwise) {
    if (!pass.flow.held()) return stop(Verdict::undecided, "there is no “if” before this “otherwise”");
    pass.flow.branch(first, pass.flow.held() == false);
    return {};
  }
  if (pass.later.empty() && !first.standing) return final_stop({.reason = "nothing follows the condition"});
  // Waiting to see whether something comes up is no waiting for the app.
  Deadline own(watcher_.clock(), options_.timeout);
  const Instant start = watcher_.clock().now();
  std::optional<bool> holds = false;
  if (first.standing) {
    TW_TRY(watcher_.settle(Calm::complete, own));
    TW_TRY(run_guards(pass));
    part.evidence = "it is watched for";
  } else if (first.condition.claims.empty()) {
    TW_TRY(watcher_.settle(Calm::complete, own));
    holds = has_target(discourse_.resolve(pass.later.front(), watcher_.scene()).value_or(pass.later.front()),
                       watcher_.scene());
  } else {
    std::vector<intent::Expect> conditions;
    for (const Intent& reading : readings) {
      if (const auto& condition = std::get<intent::Branch>(reading).condition; !condition.claims.empty())
        conditions.push_back(condition);
    }
    // Not finding a thing is reason enough to leave it alone, but not to call a task done or to skip a check.
    const Intent& then = pass.later.front();
    const bool only_acts =
        !std::holds_alternative<intent::Expect>(then) && !std::holds_alternative<intent::Conclude>(then);
    using enum Checker::Stake;
    TW_LET(tested, Checker(watcher_, own, since_).test(conditions, only_acts ? action : verdict, part));
    const Claim& claim = conditions[part.reading].claims.front();
    // Acting on its absence takes a word that the phrasebook has, so that it was sought by all its names.
    const bool is_sought_well =
        !claim.negated || (claim.target.words && gist_of(claim.target.words->text, watcher_.scene().book).is_listed);
    holds = !tested && only_acts && is_sought_well && std::holds_alternative<predicate::Shown>(claim.predicate)
                ? claim.negated
                : tested;
    if (holds == true) discourse_.note(conditions[part.reading], pass.number);
  }
  pass.deadline.extend(watcher_.clock().now() - start);
  if (!holds)
    return stop(Verdict::undecided, "it cannot be told whether the condition holds: " + part.evidence,
                "Name what the screen shows in its exact words, in quotation marks.");
  if (!first.standing)
    part.evidence = std::format("{}{}", *holds ? "it holds" : "it does not hold, so what depends on it is left out",
                                part.evidence.empty() ? "" : ": " + part.evidence);
  pass.flow.branch(first, *holds);
  return {};
}

Attempt<> Engine::visit(const intent::Visit& visit, Pass& pass, Part& part) {
  TW_TRY(watcher_.settle(Calm::brief, pass.deadline));
  if (watcher_.is_interrupted()) return interruption();
  const Scene scene = watcher_.scene();
  const History& history = *scene.history;
  const intent::Tap link{.target = {.words = visit.page}, .is_goal = true};
  const Candidates links = search(link.target, Purpose::tap, scene).found;
  const bool has_link = std::ranges::any_of(links, [&](const Candidate& one) {
    return scene.screen[one.element].control != no_node || !scene.screen.tree();
  });
  const bool was_tapped = fold(history.touched()) == fold(visit.page.text);
  const bool has_submitted =
      scene.book.lists(WordList::submitting, scene.book.first_synonym(letters_and_digits(history.touched())));
  const bool has_arrived =
      visit.back ? (pass.follows_action || has_submitted) && history.has_returned_to(scene.screen)
                 : was_tapped || (!has_link && (history.has_turned_to(scene.screen) || pass.follows_action));
  if (has_arrived || title_saying(visit.page, scene)) {
    const Intent there = intent::Expect{{{{.words = visit.page}, predicate::NamesPage{}}}};
    return expect({&there, 1}, pass, part);
  }
  if (!has_link && !watcher_.before_action() && scene.book.mentions(WordList::page_types, visit.page.text) &&
      visit.page.form == Words::Form::plain) {
    part.evidence = "it was taken to describe the page that the case starts on";
    return {};
  }
  const Intent way = visit.back && !has_link ? Intent(intent::Navigate{input::Back{}}) : link;
  pass.follows_action = false;
  return act({&way, 1}, pass, part);
}

Attempt<> Engine::start_on(const std::string& page, Pass& pass, Part& part) {
  TW_TRY(watcher_.settle(Calm::brief, pass.deadline));
  const Intent way = intent::Tap{{.words = Words{page}}};
  if (is_other_tab(page, watcher_.scene()) && !watcher_.before_action()) {
    TW_TRY(act({&way, 1}, pass, part));
    TW_TRY(watcher_.settle(Calm::brief, pass.deadline));
  }
  if (watcher_.history().page_named(page) == nullptr) watcher_.history().name_page(page, watcher_.screen());
  return {};
}

Attempt<> Engine::remember(std::span<const Intent> readings, Pass& pass, Part& part) {
  TW_TRY(watcher_.settle(Calm::complete, pass.deadline));
  std::string problem;
  for (const bool by_meaning : {false, true}) {
    Scene scene = watcher_.scene();
    scene.by_meaning = by_meaning;
    for (std::size_t i = 0; i < readings.size(); ++i) {
      const auto& [target, name] = std::get<intent::Remember>(readings[i]);
      const Observation value = read_value(target, scene);
      if (problem.empty()) problem = value.reason;
      if (!value.holds) continue;
      part.reading = i;
      part.evidence = std::format("[{}] is {}", name, in_quotes(value.reason));
      part.mark.box = value.by.box;
      discourse_.remember(name, value.reason);
      return {};
    }
  }
  return stop(Verdict::undecided, std::move(problem), "Name the value by its label, or by its place beside one.");
}

Attempt<> Engine::perform_each(std::span<const Intent> intents, Pass& pass) {
  for (std::size_t i = 0; i < intents.size(); ++i) {
    Pass inner{.deadline = Deadline(watcher_.clock(), options_.timeout), .result = pass.result, .number = pass.number};
    inner.later.append_range(intents.subspan(i + 1));
    inner.later.append_range(pass.later);
    TW_TRY(perform_clause(intents.subspan(i, 1), inner));
  }
  pass.deadline = Deadline(watcher_.clock(), options_.timeout);
  return {};
}

Attempt<> Engine::tick_every(const intent::Tick& tick, Pass& pass) {
  TW_TRY(watcher_.settle(Calm::brief, pass.deadline));
  const Search all = search(tick.target, Purpose::tick, watcher_.scene());
  if (all.found.empty() || !all.doubt.empty()) return stop(explain_absence(tick.target, all, watcher_.scene()));
  intent::Tick one = tick;
  one.target.every = false;
  std::vector<Intent> each;
  // From the last, since a row may leave the list when it is ticked.
  for (int place = static_cast<int>(all.found.size()); place > 0; --place) {
    one.target.ordinal = place;
    each.emplace_back(one);
  }
  return perform_each(each, pass);
}

Attempt<> Engine::repeat_until(std::span<const intent::Expect> readings, Pass& pass, Part& part) {
  if (discourse_.last_action() == nullptr) return {};
  const Intent action = *discourse_.last_action();
  const auto content = [](const Element& e) { return std::tie(e.text, e.value, e.checked, e.box); };
  for (int round = 1; round < most_repeats; ++round) {
    TW_LET(holds, Checker(watcher_, pass.deadline, since_).test(readings, Checker::Stake::action, part));
    const bool had_no_effect =
        watcher_.before_action() &&
        std::ranges::equal(watcher_.before_action()->elements(), watcher_.screen().elements(), {}, content, content);
    if (holds != false || had_no_effect) return {};
    TW_TRY(perform_each({&action, 1}, pass));
  }
  return stop(Verdict::undecided, std::format("it still does not hold after {} times", most_repeats));
}

Attempt<> Engine::perform_within(const std::string& step, Pass& pass) {
  Pass inner{.deadline = Deadline(watcher_.clock(), options_.timeout),
             .result = pass.result,
             .number = pass.number,
             .depth = pass.depth + 1};
  Attempt<> done = perform_sentence(Sentence(step, watcher_.scene().book), nullptr, inner);
  pass.result.can_continue = false;
  pass.deadline = Deadline(watcher_.clock(), options_.timeout);
  return done;
}

Attempt<> Engine::perform_routine(const intent::Routine& routine, Pass& pass) {
  if (pass.depth == intent::Routine::deepest)
    return stop(Verdict::undecided, in_quotes(routine.name) + " calls itself without end");
  const Variables outer = options_.variables;
  options_.variables = [&](const std::string& name) {
    const auto given = std::ranges::find(routine.arguments, name, &std::pair<std::string, Words>::first);
    return given != routine.arguments.end() ? given->second.text : outer(name);
  };
  Attempt<> done;
  for (auto step = routine.steps.begin(); done && step != routine.steps.end(); ++step)
    done = perform_within(*step, pass);
  options_.variables = outer;
  return done;
}

Attempt<> Engine::direct(std::span<const Intent> readings, Pass& pass, Part& part) {
  return std::visit(Overloaded{[&](const intent::Visit& page) { return visit(page, pass, part); },
                               [&](const intent::Remember&) { return remember(readings, pass, part); },
                               [&](const intent::Routine& routine) { return perform_routine(routine, pass); },
                               [&](const intent::Call& function) { return call(function, pass, part); },
                               [&](const intent::Assert& assertion) { return assert_claim(assertion, pass); },
                               [&](const intent::Repeat& repeat) -> Attempt<> {
                                 TW_LET(intents, discourse_.repeated(repeat));
                                 return perform_each(intents, pass);
                               },
                               [&](const intent::Conclude& conclude) -> Attempt<> {
                                 if (conclude.success) return {};
                                 return stop(Verdict::fail,
                                             "the case says that the task has failed if it comes to this");
                               },
                               [&](const intent::Remark& remark) -> Attempt<> {
                                 part.evidence = "this asks for nothing, and was not checked";
                                 if (remark.kind != intent::Remark::Kind::page) return {};
                                 return start_on(remark.text, pass, part);
                               },
                               [&](const auto&) { return branch(readings, pass, part); }},
                    readings.front());
}

}  // namespace tapwright
