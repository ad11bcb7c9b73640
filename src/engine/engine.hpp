#pragma once

#include <vector>

#include "engine/checker.hpp"
#include "engine/consultant.hpp"
#include "engine/discourse.hpp"
#include "engine/flow.hpp"
#include "engine/guards.hpp"
#include "engine/part.hpp"
#include "engine/watcher.hpp"
#include "engine/worker.hpp"
#include "language/sentence.hpp"
#include "language/variables.hpp"
#include "record/script.hpp"
#include "record/secrets.hpp"

namespace tapwright {

struct EngineOptions {
  /// How long one step may wait. "Wait until" gets three times as long.
  Duration timeout{10'000};
  bool pixels_only = false;
  Variables variables = [](const std::string&) { return std::optional<std::string>(); };
  /// Null if there is none. It must outlive the engine.
  ModelTier* model = nullptr;
  WorkerOptions functions;
  /// A step that is replayed fails rather than be healed.
  bool frozen = false;
  /// For values that a step makes up. Without one, they differ from run to run.
  std::optional<unsigned> seed;
};

struct StepResult {
  Outcome outcome;
  std::vector<Part> parts;
  std::vector<Incident> incidents;
  /// Only an expectation went wrong, so the app is where the next step expects it.
  bool can_continue = true;
  bool by_model = false;
  std::vector<Asked> asked;
  /// From the user's functions.
  std::vector<std::string> log;
  /// Its clauses as a script would hold them, as far as it got.
  std::vector<ScriptClause> script;
  bool is_scriptable = true;
};

/// The loop that every job shares: see, understand, act, verify.
class Engine {
 public:
  /// All must outlive it. Values typed into password fields are added to the secrets.
  Engine(Device& device, Vision vision, const Phrasebook& book, Clock& clock, Secrets& secrets, EngineOptions options)
      : secrets_(secrets),
        options_(std::move(options)),
        watcher_(device, vision, book, clock, options_.pixels_only),
        worker_(options_.functions, clock) {
    if (options_.model != nullptr) watcher_.expect_help();
  }

  /// `following` is the next step, if there is one: an action makes way for a toast that it is expected to show.
  /// Later steps refer to this one by its number.
  StepResult perform(const Sentence& sentence, const Sentence* following = nullptr, int number = 0);
  /// A step that has clauses, with its stand-ins filled in.
  StepResult replay(const ScriptStep& step, const Sentence* following = nullptr);
  /// For a job's own kind of step, which looks back on what the engine has done.
  Watcher& watcher() { return watcher_; }
  /// Adds the incidents, of which a crash or a freeze fails the step, and conceals secrets.
  void wind_up(StepResult& result);
  /// Paints them over in the step's pictures.
  void conceal_secrets(StepResult& result) const;
  /// Its frame, with secrets painted over.
  Image picture_of(const Screen& screen) const;
  Secrets& secrets() { return secrets_; }
  const EngineOptions& options() const { return options_; }
  /// What a user's function returns for one argument, as text.
  Attempt<std::string> ask(const std::string& function, const std::string& argument);
  /// Goes on with the values that another device's engine has remembered.
  void take_over_from(const Engine& other) { discourse_.adopt_values(other.discourse_); }

 private:
  /// One sentence on its way through the engine.
  struct Pass {
    Deadline deadline;
    StepResult& result;
    int number = 0;
    /// How many reusable steps it lies within.
    int depth = 0;
    Flow flow;
    /// How the clause at hand is joined to the one before, and whether that was a tap or the like.
    Joint joint = Joint::stop;
    bool follows_action = false;
    /// The likeliest reading of what comes after it.
    std::vector<Intent> later;
    /// The step that is being replayed and its clause at hand; null otherwise.
    const ScriptStep* script = nullptr;
    const ScriptClause* clause = nullptr;
    /// Of the last clause.
    std::vector<Landmark> found;
    Healing healed;
  };

  StepResult perform_step(const Sentence& sentence, const Sentence* following, int number, const ScriptStep* script);
  /// Returns the position to go on from.
  Attempt<std::size_t> perform_at(const Sentence& sentence, std::size_t position, Pass& pass);
  Attempt<> perform_sentence(Sentence sentence, const Sentence* following, Pass& pass);
  /// With the words that the app has shown as a lexicon.
  Attempt<> reread(Sentence& sentence, std::size_t position, Pass& pass);
  /// Returns which of the readings was taken.
  Attempt<std::size_t> perform_clause(std::span<const Intent> readings, Pass& pass);
  Attempt<> perform_guarded(std::span<const Intent> readings, Pass& pass, Part& part);
  Attempt<> dispatch(std::span<const Intent> readings, Pass& pass, Part& part);
  Attempt<> act(std::span<const Intent> readings, Pass& pass, Part& part);
  Attempt<> expect(std::span<const Intent> readings, Pass& pass, Part& part);
  Attempt<> run_guards(Pass& pass);

  // What is neither an action nor an expectation; in directives.cpp.
  Attempt<> direct(std::span<const Intent> readings, Pass& pass, Part& part);
  Attempt<> branch(std::span<const Intent> readings, Pass& pass, Part& part);
  Attempt<> visit(const intent::Visit& visit, Pass& pass, Part& part);
  /// "On the Orders tab, …" goes there only as the case's first action; later, the app should have led there.
  Attempt<> start_on(const std::string& page, Pass& pass, Part& part);
  Attempt<> remember(std::span<const Intent> readings, Pass& pass, Part& part);
  Attempt<> perform_routine(const intent::Routine& routine, Pass& pass);
  /// A step inside the one at hand.
  Attempt<> perform_within(const std::string& step, Pass& pass);
  Attempt<> perform_each(std::span<const Intent> intents, Pass& pass);
  Attempt<> tick_every(const intent::Tick& tick, Pass& pass);
  Attempt<> repeat_until(std::span<const intent::Expect> readings, Pass& pass, Part& part);

  // In calls.cpp.
  Attempt<> call(const intent::Call& call, Pass& pass, Part& part);
  Attempt<Json> ask_worker(const Json& request, const std::string& name, Pass& pass);
  Attempt<Json> show_function();
  Attempt<Skills> skills_for(Pass& pass);
  void note_secrets_in(const Json& result);

  // In scripting.cpp.
  /// Without `taken`, the clause was left out.
  void note_clause(std::span<const Reading> readings, std::optional<std::size_t> taken, Pass& pass);
  /// What the model made of those words, from that part on.
  void note_models_work(std::size_t first_part, std::string_view words, Joint joint, Pass& pass);
  /// For the clause with that index, which has missed. Returns the index to go on from.
  Attempt<std::size_t> heal(std::size_t index, Stop missed, Pass& pass);
  Attempt<> heal_by_model(const Intent& action, const Stop& missed, Pass& pass);

  // In handover.cpp.
  bool may_hand_over(const Stop& stopped) const;
  /// The clause at that position, or with it the rest of the sentence, in which case it returns true.
  Attempt<bool> hand_over(const Sentence& sentence, std::size_t position, const Outcome& local, Pass& pass);
  Attempt<> hand_over_words(const std::string& words, Joint joint, Pass& pass);
  Attempt<> hand_over_intent(const Intent& intent, Pass& pass);
  Attempt<> assert_claim(const intent::Assert& assertion, Pass& pass);
  Consultant consultant(Pass& pass);
  Result<std::string> filled_in(const std::string& words);

  Secrets& secrets_;
  EngineOptions options_;
  Watcher watcher_;
  SinceAction since_;
  Discourse discourse_;
  Guards guards_;
  Worker worker_;
  std::vector<std::string> steps_done_;
};

}  // namespace tapwright
