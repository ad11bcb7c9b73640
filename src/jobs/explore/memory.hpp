#pragma once

#include <deque>

#include "jobs/explore/tour.hpp"
#include "record/explore_record.hpp"

namespace tapwright::explore {

/// Which of the app's functions have been tested and how far, and what was done last.
class Memory {
 public:
  struct Function {
    FunctionRecord record;
    Trail steps;
  };

  /// Null if too many are known. A function that was finished keeps the steps that did so.
  const Function* note_function(const FunctionRecord& record, const Step& step, bool is_continued);
  void note_step(std::string words, int page);

  /// For a prompt, of a size that does not grow with the exploration.
  Json recall(const ExploreRecord& record) const;
  const std::vector<Function>& functions() const { return functions_; }

  Json to_json() const;
  /// The journal says how far each got.
  static Memory from_json(const Json& json, const ExploreRecord& record);

 private:
  std::vector<Function> functions_;
  std::deque<std::string> latest_;
  std::map<int, int> visits_;
  int page_ = -1;
};

/// What a user would call the function that the leg has used; empty if it was no function of note.
std::string function_used(const Offer& offer, const Leg& leg, const ExploreRecord& record);

/// The page's title; empty if the record does not have it.
std::string title_in(const ExploreRecord& record, int page);

}  // namespace tapwright::explore
