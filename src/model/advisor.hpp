#pragma once

#include <optional>

#include "model/client.hpp"
#include "model/pieces.hpp"
#include "model/places.hpp"
#include "model/prompts.hpp"
#include "model/sight.hpp"

namespace tapwright {

/// A model, and the terms on which it is used.
struct ModelTier {
  ModelClient client;
  Prompts prompts;
  std::vector<Zone> no_go;
  /// How many answers in a row may come to nothing.
  int most_failures = 3;
  Duration goal_time{180'000};
};

/// A place that has been checked.
struct Spot {
  /// `no_node` for mere coordinates.
  int element = no_node;
  Point point;
};

struct Opinion {
  /// Nothing if the model cannot tell, or contradicts itself.
  std::optional<bool> holds;
  std::string reason;
  Box box;
};

struct Move {
  enum class Kind {
    tap,
    long_press,
    type,
    swipe_left,
    swipe_right,
    enter,
    back,
    scroll_down,
    scroll_up,
    wait,
    skill,
    done,
    give_up
  };
  Kind kind = Kind::give_up;
  std::optional<Spot> spot;
  std::string text;
  std::string why;
  /// A skill's, as a JSON object.
  std::string arguments;
};
template <>
inline constexpr auto enum_names<Move::Kind> =
    std::array{"tap",         "long_press", "type", "swipe_left", "swipe_right", "enter",  "back",
               "scroll_down", "scroll_up",  "wait", "skill",      "done",        "give_up"};

/// What has happened, which a model is given as evidence.
struct Background {
  std::vector<std::string> earlier_steps;
  std::vector<std::string> done_so_far;
  /// Texts that the last action took away, and those that came and went after it.
  std::vector<std::string> gone;
  std::vector<std::string> passing;
};

/// The model's roles. No answer is handed on unchecked: one that is refused is asked for again, with the reason.
class Advisor {
 public:
  /// The first two must outlive it.
  Advisor(ModelTier& tier, const Phrasebook& book, Veil veil) : tier_(tier), book_(book), veil_(std::move(veil)) {}

  /// The pieces have stand-ins for secrets, as has all that follows.
  Result<std::vector<Piece>> rewrite(const std::string& step, const Background& background);
  /// Nothing if the model finds none.
  Result<std::optional<Spot>> pick(const std::string& wanted, const Sight& sight, const Background& background);
  /// Asks about the claim and about its opposite, since a model that agrees with everything would pass everything.
  Result<Opinion> judge(const std::string& claim, const Sight& sight, const Background& background);
  Result<std::optional<std::string>> extract(const std::string& wanted, const Sight& sight,
                                             const Background& background);
  /// `skills` is a JSON list of those that may be called.
  Result<Move> next_move(const std::string& goal, const Sight& sight, const Background& background,
                         const std::string& skills);
  /// For a job's own role. `injected` goes where the role's prompt has `{skills}`; the sight may be null.
  Result<Json> consult(const std::string& role, const Json& data, const Sight* sight, const std::string& injected,
                       const std::function<Checked<void>(const Json&)>& check);

 private:
  struct Request;
  template <class T>
  Result<T> ask(Request request, const std::function<Checked<T>(const Json&)>& check);
  Question question_for(const Request& request) const;
  Checked<std::optional<Spot>> spot_in(const Json& answer, const Sight& sight) const;
  Checked<Opinion> opinion_in(const Json& answer, const Sight& sight, const std::string& evidence,
                              bool needs_evidence) const;
  Checked<Move> move_in(const Json& answer, const Sight& sight, const std::string& skills) const;

  ModelTier& tier_;
  const Phrasebook& book_;
  Veil veil_;
};

}  // namespace tapwright
