#pragma once

#include "jobs/explore/tour.hpp"
#include "record/explore_record.hpp"

namespace tapwright::explore {

/// A fault, with what was done before it showed.
struct Suspect {
  std::string signature;
  SuspectRecord record;
  std::string expected;
  /// The step that fails while it is there.
  std::string check;
  /// For an incident, the signature of that alone.
  std::string incident;
  Trail trail;
};

/// Of its message and where it was thrown, both as they are and without what varies.
std::string signature_of(const Incident& incident);
bool are_one_fault(std::string_view a, std::string_view b);

/// The leg's incidents, or else what the audit's oracle has against its response. Their trails are left empty.
std::vector<Suspect> suspects_in(const Leg& leg, const Offer& offer, bool asks_oracle, const Ground& ground);

Json to_json(const Suspect& suspect);
Suspect suspect_in(const Json& json);

}  // namespace tapwright::explore
