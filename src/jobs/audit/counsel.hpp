#pragma once

#include "jobs/audit/oracle.hpp"
#include "model/advisor.hpp"

namespace tapwright::audit {

/// The two steps as a model takes them. With no model, or no answer from it, each gives back what it was given.
class Counsel {
 public:
  /// With one, the model predicts nothing, and judges the response by the control's words alone.
  enum class Steps { one, two };

  /// The model may be null. It and the book must outlive this.
  Counsel(ModelTier* model, const Phrasebook& book, Veil veil, Steps steps = Steps::two)
      : model_(model), book_(book), veil_(std::move(veil)), steps_(steps) {}

  /// Rewords the prediction's function and expectation, and returns the hazard that it sees, if any.
  Result<std::string> predict(const Control& control, const Screen& screen, Prediction& prediction);
  /// A fault that was found without a model stands, and so does a control that rightly did nothing.
  Result<Judgement> verify(const Evidence& evidence, Judgement local);
  /// Since the last time.
  int take_calls();
  void renew_budget();

 private:
  Result<std::optional<Json>> ask(const std::string& role, const Json& data, const Sight& sight,
                                  const std::function<Checked<void>(const Json&)>& check);

  ModelTier* model_;
  const Phrasebook& book_;
  Veil veil_;
  Steps steps_;
};

}  // namespace tapwright::audit
