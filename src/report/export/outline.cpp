#include "report/export/outline.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/discourse.hpp"
#include "engine/flow.hpp"
#include "engine/purpose.hpp"
#include "language/paraphrase.hpp"
#include "language/walk.hpp"
#include "report/export/calls.hpp"
#include "report/export/picks.hpp"

namespace tapwright {
namespace {

class Outliner {
 public:
  Outliner(const Phrasebook& book, bool has_judge) : scene_{blank_, book, vocabulary_}, has_judge_(has_judge) {}

  Outline outline(const Script& script) {
    for (const ScriptStep& step : script.steps) {
      outline_.statements.push_back(
          {Statement::Kind::comment, std::format("{}. {}", step.number, collapse_spaces(step.says))});
      number_ = step.number;
      discourse_.begin_step();
      const bool has_stopped = script.failure && &step == &script.steps.back();
      if ((step.clauses.empty() && !has_stopped) || !step.device.empty())
        outline_.statements.push_back(call("cannot", step.says));
      add_clauses(step.clauses, outline_.statements);
      if (has_stopped)
        outline_.statements.push_back(call("fail", std::format("step {}: {}", step.number, *script.failure)));
    }
    return std::move(outline_);
  }

 private:
  /// The absence of what is only described would hold on any page.
  bool is_vacuous(const Claim& claim) const {
    const bool denies = claim.negated || std::holds_alternative<predicate::Counts>(claim.predicate);
    return denies && claim.target.words && claim.target.words->form == Words::Form::plain &&
           !met_.contains(fold(claim.target.words->text)) &&
           (std::holds_alternative<predicate::Shown>(claim.predicate) ||
            std::holds_alternative<predicate::Counts>(claim.predicate));
  }

  Result<Json> condition_of(const intent::Expect& expect, const std::string& page) const {
    Json claims = Json::array();
    for (const Claim& claim : expect.claims) {
      TW_LET(one, is_vacuous(claim) ? inexpressible() : claim_of(claim, page));
      claims.push_back(std::move(one));
    }
    if (claims.empty() || expect.ends_repeats) return inexpressible();
    return claims.size() == 1 ? claims.front() : Json{{expect.any ? "any" : "all", claims}};
  }

  Result<Statements> checks_of(const intent::Expect& expect, const std::string& page) const {
    TW_LET(condition, condition_of(expect, page));
    Statements checks;
    for (const Json& one : condition.value("all", Json::array({condition})))
      checks.push_back(expect.waits ? call("check", one, expect.limit.value_or(Duration(30'000)).count())
                                    : call("check", one));
    return checks;
  }

  /// Words that the script holds as they are: a reusable step's, or a claim's.
  Result<Statements> read(const std::vector<std::string>& steps,
                          const std::vector<std::pair<std::string, Words>>& values, bool only_claims) {
    Statements calls;
    for (const std::string& text : steps) {
      const Sentence sentence(text, scene_.book);
      if (!sentence.understood() || depth_ == intent::Routine::deepest) return inexpressible();
      std::vector<ScriptClause> clauses;
      for (auto readings = sentence.readings_at(0); !readings.empty();
           readings = sentence.readings_at(readings.front().next)) {
        Intent& intent =
            clauses.emplace_back(std::vector{readings.front().intent}, readings.front().joint).readings.front();
        if (only_claims && !std::holds_alternative<intent::Expect>(intent)) return inexpressible();
        for (std::string* own : pieces_of(intent).texts()) {
          for (const auto& [name, value] : values) *own = replace_all(std::move(*own), "${" + name + "}", value.text);
        }
      }
      ++depth_;
      add_clauses(clauses, calls);
      --depth_;
    }
    return calls;
  }

  void note_names(const Intent& intent) {
    std::vector<std::string> names;
    if (const auto* remember = std::get_if<intent::Remember>(&intent)) names = {remember->name};
    if (const auto* function = std::get_if<intent::Call>(&intent)) names = function->names;
    for (const std::string& name : names) discourse_.remember(name, "${" + name + "}");
    outline_.remembered.append_range(names);
    has_called_ = has_called_ || std::holds_alternative<intent::Call>(intent);
  }

  Result<Intent> resolved(Intent intent) {
    // A function may give any name a value.
    for (const Words* words : pieces_of(intent).words) {
      if (has_called_ && words->origin == Words::Origin::bracketed)
        discourse_.remember(words->text, "${" + words->text + "}");
    }
    return discourse_.resolve(std::move(intent), scene_);
  }

  Result<Statements> calls_of(const ScriptClause& clause, const Intent* next) {
    TW_LET(intent, resolved(clause.readings.front()));
    if (const auto* routine = std::get_if<intent::Routine>(&intent))
      return read(routine->steps, routine->arguments, false);
    if (const auto* assertion = std::get_if<intent::Assert>(&intent); assertion != nullptr && !has_judge_)
      return read({assertion->claim.text}, {}, true);
    if (const auto* repeat = std::get_if<intent::Repeat>(&intent)) {
      TW_LET(intents, discourse_.repeated(*repeat));
      Statements calls;
      for (const Intent& one : intents) {
        const auto earlier = std::ranges::find(done_, paraphrase(one), &decltype(done_)::value_type::first);
        add_clause({.readings = {one}, .found = earlier != done_.end() ? earlier->second : std::vector<Landmark>()},
                   nullptr, calls);
      }
      return calls;
    }
    const auto* expect = std::get_if<intent::Expect>(&intent);
    Result<Statements> calls = expect != nullptr ? checks_of(*expect, clause.page) : calls_for(intent, clause, next);
    note_names(intent);
    for (const Words* words : pieces_of(intent).words) met_.insert(fold(words->text));
    done_.emplace_back(paraphrase(intent), clause.found);
    if (intent.index() <= Intent(intent::Operate()).index() || std::holds_alternative<intent::Remember>(intent))
      discourse_.note(intent, number_);
    return calls;
  }

  void add_clause(const ScriptClause& clause, const Intent* next, Statements& into) {
    if (clause.joint == Joint::stop) discourse_.end_sentence();
    const std::string meaning = paraphrase(clause.readings.front());
    Statements calls = calls_of(clause, next).value_or(Statements{call("cannot", meaning)});
    if (calls.empty()) calls.push_back({Statement::Kind::comment, "nothing to do: " + collapse_spaces(meaning)});
    for (Statement& one : calls) one.meaning = one.meaning.empty() ? meaning : one.meaning;
    into.append_range(calls);
  }

  Result<Json> condition_of(const ScriptClause& head, std::span<const ScriptClause> body) {
    TW_LET(intent, resolved(head.readings.front()));
    const intent::Expect& condition = std::get<intent::Branch>(intent).condition;
    if (!condition.claims.empty()) {
      discourse_.note(condition, number_);
      return condition_of(condition, "");
    }
    TW_LET(action, body.empty() ? inexpressible() : resolved(body.front().readings.front()));
    const std::vector<Target*> targets = pieces_of(action).targets;
    return targets.empty() ? inexpressible() : pick_of(*targets.front());
  }

  /// The clauses that the "if" or "otherwise" at the front governs.
  static std::span<const ScriptClause> body_of(std::span<const ScriptClause> clauses) {
    Flow flow;
    flow.branch(std::get<intent::Branch>(clauses.front().readings.front()), false);
    std::size_t end = 1;
    while (end < clauses.size() && flow.skips({.intent = clauses[end].readings.front(), .joint = clauses[end].joint}))
      ++end;
    return clauses.subspan(1, end - 1);
  }

  static bool succeeds(std::span<const ScriptClause> clauses) {
    return std::ranges::any_of(clauses, [](const ScriptClause& clause) {
      const auto* conclude = std::get_if<intent::Conclude>(clause.readings.data());
      return conclude != nullptr && conclude->success;
    });
  }

  /// Returns how many clauses it took.
  std::size_t add_branch(std::span<const ScriptClause> clauses, Statements& into) {
    const auto& branch = std::get<intent::Branch>(clauses.front().readings.front());
    const auto then = body_of(clauses);
    const auto rest = clauses.subspan(1 + then.size());
    const auto* second = rest.empty() ? nullptr : std::get_if<intent::Branch>(rest.front().readings.data());
    const bool has_else = second != nullptr && second->otherwise;
    const auto otherwise = has_else ? body_of(rest) : rest.first(0);
    const std::size_t taken = 1 + then.size() + (has_else ? 1 + otherwise.size() : 0);
    const Result<Json> condition = branch.otherwise ? inexpressible() : condition_of(clauses.front(), then);
    Statement statement{.kind = branch.standing ? Statement::Kind::guard : Statement::Kind::branch,
                        .arguments = Json::array({condition.value_or(Json())}),
                        .meaning = paraphrase(clauses.front().readings.front())};
    add_clauses(then, statement.then);
    add_clauses(otherwise, statement.otherwise);
    if (succeeds(then) != succeeds(otherwise) && !succeeds(clauses.subspan(taken))) {
      Statements& other = succeeds(then) ? statement.otherwise : statement.then;
      if (!std::ranges::contains(other, "fail", &Statement::name))
        other.push_back(call("fail", "the condition for the task's success does not hold"));
    }
    into.push_back(condition ? std::move(statement) : call("cannot", statement.meaning));
    return taken;
  }

  void add_clauses(std::span<const ScriptClause> clauses, Statements& into) {
    for (bool follows_action = false; !clauses.empty();) {
      // Nothing was tapped for it, since it only said what the action before it was for.
      const ScriptClause& first = clauses.front();
      if (std::exchange(follows_action, !first.found.empty()) && first.found.empty() && first.joint == Joint::comma &&
          may_be_purpose(first.readings.front())) {
        into.push_back(
            {Statement::Kind::comment, "nothing to do: " + collapse_spaces(paraphrase(first.readings.front()))});
        clauses = clauses.subspan(1);
        continue;
      }
      const bool branches = std::holds_alternative<intent::Branch>(clauses.front().readings.front());
      if (!branches) add_clause(clauses.front(), clauses.size() > 1 ? clauses[1].readings.data() : nullptr, into);
      clauses = clauses.subspan(branches ? add_branch(clauses, into) : 1);
    }
  }

  Screen blank_;
  Vocabulary vocabulary_;
  Scene scene_;
  bool has_judge_;
  Discourse discourse_;
  Outline outline_;
  /// The words of the clauses so far, and what each of those acted on.
  std::set<std::string> met_;
  std::vector<std::pair<std::string, std::vector<Landmark>>> done_;
  int number_ = 0;
  int depth_ = 0;
  bool has_called_ = false;
};

}  // namespace

Outline outline_of(const Script& script, const Phrasebook& book, bool has_judge) {
  return Outliner(book, has_judge).outline(script);
}

}  // namespace tapwright
