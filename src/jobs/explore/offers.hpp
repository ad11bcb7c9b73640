#pragma once

#include <flat_map>

#include "jobs/explore/things.hpp"

namespace tapwright::explore {

/// What has been learnt of one offer bringing another up.
struct Edge {
  /// How often in a row it has not, and in which of the app's starts that last was.
  int misses = 0;
  int episode = 0;
};

/// Something that can be done in the app.
struct Offer {
  std::string key;
  /// For a fill, `on` is the button to tap afterwards, if `text` says "then".
  Act act;
  int page = 0;
  /// As it is shown.
  std::string label;
  /// Its name in the audit's knowledge; empty if it has none.
  std::string function;
  /// Offers that are likely to do the same share these: on any page, and in one list.
  std::string sort;
  std::string family;
  /// Where a link goes, within the app.
  std::string leads_to;
  /// 1 for an ordinary control.
  double worth = 1;
  /// How many of its family are worth knowing.
  int family_size = 0;
  bool is_data = false;
  /// It is an entry that the exploration has made.
  bool is_own = false;
  /// Nothing says that it does anything.
  bool is_guess = false;
  /// Why it is never done; empty if it may be.
  std::string hazard;

  int tries = 0;
  /// The last in which it was tried or given up.
  int round = 0;
  bool has_effect = false;
  bool has_crashed = false;
  /// By the offer that it brings up.
  std::flat_map<int, Edge> reveals;

  bool is_setting() const {
    return act.kind == Act::Kind::choose || (act.kind == Act::Kind::tap && is_tickable(act.on.role));
  }
};

struct Listed {
  Offer offer;
  /// Null if it is the whole screen's.
  const Thing* thing = nullptr;
};

/// Where a screen is within the app.
struct Whereabouts {
  int page = 0;
  /// How often it has been scrolled down, where only what is in view is known.
  int scrolls = 0;
};

/// All that can be done on the screen. `function` and `hazard` are left to whoever keeps an offer.
std::vector<Listed> offers_on(const Screen& screen, std::span<const Thing> things, Whereabouts where);

}  // namespace tapwright::explore
