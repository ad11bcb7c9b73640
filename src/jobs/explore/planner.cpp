#include "jobs/explore/planner.hpp"

#include <algorithm>
#include <cmath>

#include "jobs/explore/habits.hpp"

namespace tapwright::explore {
namespace {

using Kind = Act::Kind;

constexpr int most_barren_rounds = 2;
constexpr int postponement = 30;
constexpr int longest_pursuit = 14;
/// What is worth less waits for the second round.
constexpr double least_worth = 0.03;
constexpr std::size_t largest_dialog = 14;
/// A monkey that has seen nothing new for this long is in a trap.
constexpr int longest_drought = 50;

/// From 0.8 to 1.2, and the same whenever it is asked, so that a target is not given up on the way.
double jitter(unsigned seed, int round, int offer) {
  std::uint64_t mixed =
      (std::uint64_t{seed} << 32) ^ (static_cast<std::uint64_t>(round) << 20) ^ static_cast<std::uint64_t>(offer);
  for (int i = 0; i < 3; ++i) mixed = (mixed ^ (mixed >> 29)) * 0x9e3779b97f4a7c15;
  return 0.8 + (static_cast<double>(mixed >> 54) / 2560);
}

bool is_guessed_tap(const Offer& offer) {
  return offer.is_guess && offer.act.kind == Kind::tap && offer.act.on.role != Role::field;
}

double pull_of_link(const Offer& offer, const Atlas& atlas, int round) {
  if (offer.leads_to.empty()) return 1;
  if (!atlas.has_been_at(offer.leads_to.substr(0, offer.leads_to.find('?')))) return 2.5;
  return round > 1 ? 1 : atlas.has_been_at(offer.leads_to) ? 0.2 : 0.5;
}

bool builds_state(const Offer& offer) {
  return offer.is_setting() || offer.function == "add" || (offer.act.kind == Kind::fill && offer.act.text.empty());
}

}  // namespace

Planner::Planner(Atlas& atlas, Options options, int round)
    : atlas_(atlas), options_(options), random_(options.seed), round_(round) {}

bool Planner::is_allowed(const Offer& offer) const {
  return offer.hazard.empty() && offer.worth > 0 && (options_.fills || offer.act.kind != Kind::fill);
}

double Planner::luck_with(Role role) const {
  double fruit = 0;
  int tries = 0;
  for (const auto& [own, yield] : guesses_) {
    fruit += yield.fruit * (own == role ? 1 : 0.25);
    if (own == role) tries = yield.tries;
  }
  return std::min(4.0, (1 + (6 * fruit)) / (1 + (0.5 * tries)));
}

/// 0 if it is not due.
double Planner::worth_of(int id) const {
  const Offer& offer = atlas_[id];
  const bool is_spent = offer.tries > 0 && (offer.has_crashed || (offer.is_guess && !offer.has_effect));
  if (urged_.contains(id) && is_allowed(offer) && !offer.has_crashed) return 1.5;
  if (offer.round >= round_ || !is_allowed(offer) || is_spent ||
      (postponed_.contains(id) && postponed_.at(id) > moves_))
    return 0;
  const auto novelty = [&](const std::string& key) {
    const auto yield = yields_.find(key);
    return yield == yields_.end() ? 1 : std::min(1.0, (1.0 + (2 * yield->second.fruit)) / (1 + yield->second.tries));
  };
  const double of_sort = novelty(offer.sort) * (!offer.is_data && yields_.contains(offer.sort) ? 0.7 : 1);
  const double of_family = offer.family.empty() ? 1 : novelty(offer.family);
  double worth = offer.worth * of_sort * (offer.is_data ? 1 : of_sort * std::sqrt(of_family));
  // In an app where such things have turned out to take taps, they are as good as controls.
  if (is_guessed_tap(offer)) worth *= luck_with(offer.act.on.role);
  // The "More" of each entry of a list may bring up new words, but seldom a new function.
  if (const auto namesakes = yields_.find(offer.act.on.label);
      offer.is_data && !offer.act.on.label.empty() && namesakes != yields_.end())
    worth /= 1 + (0.5 * namesakes->second.tries);
  worth *= pull_of_link(offer, atlas_, round_);
  if (offer.is_own && !pairs_.contains({no_offer, offer.page})) return 2;
  if (round_ == 1) return worth >= least_worth ? worth : 0;
  if (offer.tries == 0) return std::max(worth, least_worth);
  // Every other round, all else is tried with the settings changed and the lists filled.
  const bool goes_first =
      round_ % 2 == 0 && builds_state(offer) && (round_ == 2 || jitter(options_.seed, -round_, id) > 1);
  return goes_first ? 20 * worth : worth >= least_worth ? worth : 0;
}

std::optional<Choice> Planner::best(const View& view, const Screen& screen) {
  const std::vector<Route> routes = atlas_.routes_from(view, false);
  const bool has_few_new =
      last_ && last_->from == last_->to &&
      std::cmp_less_equal(std::ranges::count_if(view.fresh, [&](int id) { return !atlas_[id].is_guess; }),
                          2 * largest_dialog);
  int target = no_offer;
  double highest = 0;
  for (int id = 0; id < atlas_.size(); ++id) {
    const Route& route = routes[static_cast<std::size_t>(id)];
    if (route.first == no_offer) continue;
    const int element = view.has(id) ? view.offers.at(id) : no_node;
    const bool is_in_view = element != no_node && element < std::ssize(screen.elements()) && screen[element].visible();
    // What has only just come up may be hard to bring up again.
    const bool is_fleeting =
        has_few_new && std::ranges::binary_search(view.fresh, id) && !yields_.contains(atlas_[id].sort);
    const double score = worth_of(id) * (is_fleeting ? 2 : 1) * jitter(options_.seed, round_, id) /
                         (1 + (0.45 * route.length) + (is_in_view ? 0 : 0.4));
    if (score > highest) std::tie(target, highest) = std::pair(id, score);
  }
  if (target == no_offer) return std::nullopt;
  const int first = routes[static_cast<std::size_t>(target)].first;
  if (first != target && ++pursuits_[target] > longest_pursuit) {
    atlas_[target].round = round_;
    urged_.erase(target);
  }
  return Choice{first, first == target || (atlas_[first].tries == 0 && view.has(first)) ? Choice::Aim::trial
                                                                                        : Choice::Aim::travel};
}

std::optional<Choice> Planner::any(const View& view, const Screen& screen) {
  std::vector<int> offers;
  std::vector<double> weights;
  for (const auto& [id, element] : view.offers) {
    const Offer& offer = atlas_[id];
    const bool is_there = element == no_node || element >= std::ssize(screen.elements()) || screen[element].visible() ||
                          options_.has_follow_ups;
    if (!is_allowed(offer) || !is_there) continue;
    offers.push_back(id);
    // A field or a select counts once, for all its offers.
    const bool is_variant = offer.act.kind == Kind::type || offer.act.kind == Kind::choose;
    weights.push_back(element != no_node && offer.is_guess ? 0.1 : is_variant ? 0.25 : 1);
  }
  if (offers.empty() || stall_ > longest_drought) {
    stall_ = 0;
    if (atlas_[Atlas::restart].hazard.empty()) return Choice{Atlas::restart, Choice::Aim::travel};
  }
  if (offers.empty()) return std::nullopt;
  return Choice{offers[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random_)]};
}

/// The form that the input is part of, or else the first button after it that sends something off.
int Planner::sender_after(int input, const View& view) const {
  const int element = view.has(input) ? view.offers.at(input) : no_node;
  int button = no_offer;
  int form = no_offer;
  for (const auto& [id, own] : view.offers) {
    const Offer& offer = atlas_[id];
    if (element == no_node || !is_allowed(offer)) continue;
    if (offer.act.kind == Kind::fill && offer.act.text.empty() && offer.has_effect) form = id;
    const bool is_near = atlas_[input].act.kind == Kind::type && own <= element + 8;
    const bool is_beside = is_near && own <= element + 2 && offer.act.on.role == Role::button;
    const bool sends =
        offer.act.kind == Kind::tap && !offer.is_data && own > element &&
        (is_beside || offer.function == "confirm" || (is_near && Habits::built_in().senders.contains(offer.function)));
    if (sends && (button == no_offer || own < view.offers.at(button))) button = id;
  }
  // A form takes seconds, so the first round sends each only once.
  if (form == no_offer || atlas_[input].function == "search") return button;
  return round_ > 1 ? form : atlas_[form].worth < 1 ? button : no_offer;
}

bool Planner::is_worth_repeating(const View& view) const {
  if (!last_ || !view.has(last_->step.offer)) return false;
  const Offer& offer = atlas_[last_->step.offer];
  const auto& repeats = Habits::built_in().repeats;
  const int most = repeats.contains(offer.function) ? repeats.at(offer.function) : round_ > 1 ? 4 : 0;
  const bool is_plain = (offer.act.kind == Kind::tap && !offer.is_setting()) || offer.act.kind == Kind::scroll_to_end;
  const bool goes_on = offer.function == "next" || offer.function == "previous";
  return is_plain && last_->has_changed && last_->from == last_->to && (goes_on || !last_->has_news) &&
         streak_ < (round_ == 1 && !goes_on ? std::min(most, 3) : most);
}

/// A control that has turned into another, as "Start" does into "Pause", may have changed what those around it do.
void Planner::note_mode(const View& view) {
  if (!last_ || !options_.has_follow_ups || last_->from != last_->to || view.has(last_->step.offer)) return;
  const auto is_plain = [&](int id) {
    const Offer& offer = atlas_[id];
    return offer.act.kind == Kind::tap && offer.act.on.role == Role::button && !offer.is_data && is_allowed(offer);
  };
  std::vector<int> heirs = last_->revealed;
  std::erase_if(heirs, [&](int id) { return atlas_[id].is_guess; });
  if (heirs.size() != 1 || !is_plain(heirs.front()) || !is_plain(last_->step.offer)) return;
  const int place = view.offers.at(heirs.front());
  for (const auto& [id, element] : view.offers) {
    if (id != heirs.front() && is_plain(id) && std::abs(element - place) <= 6 &&
        pairs_.emplace(heirs.front(), id).second)
      neighbours_.push_back(id);
  }
  // What clears or closes would end the mode.
  std::ranges::stable_sort(neighbours_, {}, [&](int id) { return atlas_[id].worth; });
}

int Planner::follow_up(const View& view) {
  note_mode(view);
  std::erase_if(neighbours_, [&](int id) { return !view.has(id) || atlas_[id].has_crashed; });
  if (!neighbours_.empty()) {
    const int next = neighbours_.back();
    neighbours_.pop_back();
    return next;
  }
  if (!last_ || !options_.has_follow_ups || !last_->faults.empty()) return no_offer;
  const int cause = last_->step.offer;
  const Offer& offer = atlas_[cause];
  std::vector<int> came = last_->revealed;
  std::erase_if(came, [&](int id) { return atlas_[id].is_guess; });
  const bool asks = last_->from == last_->to && came.size() <= largest_dialog;
  // What a dialog asks about depends on what brought it up.
  for (const Kind kind : {Kind::fill, Kind::tap}) {
    for (const int id : asks ? came : std::vector<int>()) {
      const Offer& answer = atlas_[id];
      const bool answers =
          kind == Kind::fill ? answer.act.text.empty() : Habits::built_in().answers.contains(answer.function);
      if (answer.act.kind == kind && answers && is_allowed(answer) && !answer.is_data && answer.tries > 0 &&
          pairs_.emplace(cause, id).second)
        return id;
    }
  }
  const int sender = offer.is_setting() || offer.act.kind == Kind::type ? sender_after(cause, view) : no_offer;
  if (sender != no_offer && pairs_.emplace(cause, sender).second) return sender;
  return is_worth_repeating(view) ? cause : no_offer;
}

std::optional<Choice> Planner::choose(const View& view, const Screen& screen, std::size_t steps) {
  const bool can_restart = atlas_[Atlas::restart].hazard.empty();
  const Choice restart{Atlas::restart, Choice::Aim::travel};
  if (const int next = follow_up(view); next != no_offer) return Choice{next, Choice::Aim::follow_up};
  if (steps >= longest_episode && can_restart) return restart;
  if (!options_.remembers) return any(view, screen);
  while (true) {
    if (const auto choice = best(view, screen)) return choice;
    // What was used up or put away may be back after a fresh start.
    if (steps > 0 && can_restart) return restart;
    barren_rounds_ = std::exchange(round_has_news_, false) ? 0 : barren_rounds_ + 1;
    if (barren_rounds_ >= most_barren_rounds) return std::nullopt;
    ++round_;
    yields_.clear();
    pairs_.clear();
    pursuits_.clear();
    postponed_.clear();
    atlas_.forgive_misses();
  }
}

/// The page of an entry that has just been made is tried again, once in a round, for as long as one stays on it.
void Planner::urge_after(const Offer& offer, const Leg& leg) {
  urged_.clear();
  if (!offer.is_own || !options_.has_follow_ups || !pairs_.emplace(no_offer, offer.page).second) return;
  for (const int id : leg.revealed) {
    const Offer& one = atlas_[id];
    const bool ends_it = Habits::built_in().returns.contains(one.function) || one.function == "delete";
    if (one.page == leg.to && one.act.kind == Kind::tap && !one.is_data && (!one.is_guess || one.has_effect) &&
        !ends_it && urged_.size() < largest_dialog)
      urged_.insert(id);
  }
}

void Planner::note(const Choice& choice, const Leg& leg) {
  round_has_news_ = round_has_news_ || leg.has_news;
  stall_ = leg.has_news ? 0 : stall_ + 1;
  streak_ = last_ && last_->step.offer == choice.offer ? streak_ + 1 : 0;
  last_.reset();
  ++moves_;
  if (choice.offer == no_offer || choice.offer == Atlas::restart) return;
  Offer& offer = atlas_[choice.offer];
  urged_.erase(choice.offer);
  if (leg.from != leg.to) urge_after(offer, leg);
  if (!leg.hazard.empty() && offer.act.kind != Kind::fill) offer.hazard = leg.hazard;
  // It may only have been covered just then, by a toast for one.
  if (!leg.is_done() && offer.act.has_target() && leg.hazard.empty()) {
    if (!postponed_.try_emplace(choice.offer, moves_ + postponement).second) offer.round = round_;
    return;
  }
  const bool was_due = std::exchange(offer.round, round_) < round_;
  if (++offer.tries == 1 && is_guessed_tap(offer)) {
    Yield& luck = guesses_[offer.act.on.role];
    luck = {luck.tries + 1, luck.fruit + (leg.has_changed && !leg.revealed.empty() ? 1 : 0)};
  }
  offer.has_effect = offer.has_effect || leg.has_changed;
  // A page that only complains as it loads is still worth going to.
  offer.has_crashed =
      offer.has_crashed || (!leg.faults.empty() && (leg.is_lost || leg.from == leg.to) && offer.act.kind != Kind::open);
  if (was_due) {
    for (const std::string& key : std::set{offer.sort, offer.family, offer.act.on.label}) {
      Yield& yield = yields_[key];
      yield = {yield.tries + 1, yield.fruit + (leg.has_news ? 1 : 0)};
    }
  }
  if (choice.aim == Choice::Aim::travel || !leg.is_done() || leg.is_lost) return;
  last_ = leg;
  last_->response = {};
}

}  // namespace tapwright::explore
