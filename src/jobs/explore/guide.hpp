#pragma once

#include "jobs/explore/memory.hpp"

namespace tapwright::explore {

/// What a model would do next.
struct Advice {
  std::string function;
  bool finishes = false;
  Step step;
};

/// Asks a model for the next step, with the app, the page and its widgets as context and the memory of what was tested.
class Guide {
 public:
  /// All must outlive it. Without `remembers`, the model is told nothing of the past.
  Guide(ModelTier& model, const Ground& ground, const Atlas& atlas, bool remembers)
      : model_(model), ground_(ground), atlas_(atlas), remembers_(remembers) {}

  Result<Advice> advise(Tour& tour, const Memory& memory, const ExploreRecord& record);
  /// A step that came to nothing makes the next prompt one of feedback.
  void note(const Leg& leg);
  int calls() const { return calls_; }

 private:
  struct Widget {
    const Thing* thing = nullptr;
    int offer = no_offer;
  };

  std::vector<Widget> widgets_of(Tour& tour) const;
  Json prompt_for(const std::vector<Widget>& widgets, const Screen& screen, const ExploreRecord& record) const;

  ModelTier& model_;
  const Ground& ground_;
  const Atlas& atlas_;
  bool remembers_;
  bool has_started_ = false;
  std::string feedback_;
  int calls_ = 0;
};

}  // namespace tapwright::explore
