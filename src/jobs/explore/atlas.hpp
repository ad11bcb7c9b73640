#pragma once

#include <functional>
#include <map>
#include <unordered_map>

#include "jobs/explore/offers.hpp"
#include "jobs/explore/pages.hpp"

namespace tapwright::explore {

/// The offers of one screen.
struct View {
  int page = -1;
  /// Each offer's element; `no_node` for one of the whole screen.
  std::map<int, int> offers;
  /// Those among them that had never been seen, and whether anything was of a new sort.
  std::vector<int> fresh;
  bool has_news = false;

  bool has(int offer) const { return offers.contains(offer); }
};

/// The cheapest way to have an offer on the screen.
struct Route {
  /// In taps.
  double length = 0;
  /// What to take first, which is the offer itself if that is there; `no_offer` if no way is known.
  int first = no_offer;
};

/// The graph of an app: its pages, all that they offer, and which offer brings up which. It is a graph of offers rather
/// than of screens, since menus, dialogs and lists combine into more screens than could ever be visited.
class Atlas {
 public:
  /// Starts the app afresh, from anywhere.
  static constexpr int restart = 0;

  Atlas();
  static Result<Atlas> from_json(const Json& json);
  /// Each page and each offer in turn, with the name of its list: all at once would take ten times the memory.
  void for_each_part(const std::function<void(std::string_view list, Json part)>& take) const;

  /// Sets a new offer's function and hazard.
  using Appraisal = std::function<void(Offer&, const Thing&)>;
  /// Which page that is, which may be a new one. `taken` led there from `previous`.
  int place(const Screen& screen, int previous, int taken);
  View observe(const Screen& screen, std::span<const Thing> things, Whereabouts where, const Appraisal& appraise);
  /// What taking an offer brought up, and what it did not.
  void learn(int taken, const View& before, const View& after);

  /// An entry that shows what was typed is new to the app, and has no history: it is worth opening.
  void note_typed(const std::string& text);
  /// What did not come up may do so again after a restart.
  void begin_episode() { ++episode_; }
  void forgive_misses();
  /// With `by_hand`, an address is opened only where no taps are known to lead.
  std::vector<Route> routes_from(const View& view, bool by_hand) const;

  int size() const { return static_cast<int>(offers_.size()); }
  Offer& operator[](int id) { return offers_.at(static_cast<std::size_t>(id)); }
  const Offer& operator[](int id) const { return offers_.at(static_cast<std::size_t>(id)); }
  const std::vector<Offer>& offers() const { return offers_; }
  /// Whatever its numbers.
  bool has_been_at(const std::string& address) const;

 private:
  int add(Offer offer);
  bool is_open(const Edge& edge) const;

  std::vector<Offer> offers_;
  std::vector<Likeness> pages_;
  std::unordered_map<std::string, int> ids_;
  std::unordered_map<std::string, int> family_sizes_;
  std::set<std::string> sorts_;
  std::set<std::string> addresses_;
  std::set<std::string> typed_;
  /// The offers that can be taken from anywhere.
  std::vector<int> jumps_;
  Glance last_glance_;
  int episode_ = 0;
  bool has_new_page_ = false;
};

}  // namespace tapwright::explore
