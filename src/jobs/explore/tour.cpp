#include "jobs/explore/tour.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "jobs/explore/habits.hpp"
#include "jobs/fill/sheet.hpp"

namespace tapwright::explore {
namespace {

using Kind = Act::Kind;

constexpr int most_form_acts = 60;
constexpr std::size_t longest_recipe = 30;
constexpr int most_backs = 2;

/// Of all that the screen says, but for its clocks.
std::size_t digest_of(const Screen& screen) {
  static const Regex clock = Regex::compile(R"(\d:\d\d|\d{10})").value();
  std::string all;
  for (const Element& one : screen.elements()) {
    const bool may_tick = one.text.contains(':') || one.text.size() >= 10;
    if (!one.on_page() || (may_tick && clock.find(one.text))) continue;
    all += one.text + one.value + (one.role == Role::icon ? one.keywords : "");
    if (one.control == one.id) all += std::format("{}{}{}", one.checked.value_or(false), one.selected, one.enabled);
  }
  return std::hash<std::string>()(all + screen.system_ui().foreground);
}

bool is_fault(const Incident& incident) {
  return incident.kind == Incident::Kind::uncaught_error || incident.kind == Incident::Kind::crash ||
         incident.kind == Incident::Kind::not_responding;
}

/// Only by its label, or by its icon if it has none. The audit's prediction would name one for nearly every control.
std::string function_of(const Control& control, const Screen& screen, const audit::Knowledge& knowledge,
                        const Phrasebook& book) {
  const auto is_shown = [&](const std::string& icon) {
    return looks_like_icon(control.element, icon, screen) || is_called_icon(control.element, icon, screen, book);
  };
  const auto by_icon = [&]() -> const audit::Function* {
    for (const audit::Function& one : knowledge.functions) {
      if (std::ranges::any_of(one.icons, is_shown)) return &one;
    }
    return nullptr;
  };
  const audit::Function* function = control.label.empty() ? by_icon() : knowledge.function_called(control.label);
  if (function == nullptr) return "";
  return function->name == "add" && letters_and_digits(control.label).empty() ? "increase" : function->name;
}

}  // namespace

void Tour::appraise(Offer& offer, const Thing& thing) {
  const Screen& screen = walker_.screen();
  const Phrasebook& book = ground_.bench.book;
  const bool is_touch = offer.act.kind == Kind::tap || (offer.act.kind == Kind::fill && !offer.act.text.empty());
  if (!is_touch || !thing.is_control) return;
  const auto [known, is_new] = appraisals_.try_emplace(offer.sort + thing.handle.label);
  auto& [function, is_hazardous] = known->second;
  if (is_new && !is_input(thing.handle.role)) function = function_of(thing.control, screen, ground_.knowledge, book);
  // The walker has the last word. This only saves the way there.
  if (is_new || is_hazardous) offer.hazard = ground_.knowledge.safety.hazard_of(thing.control, screen, book);
  is_hazardous = is_hazardous || !offer.hazard.empty();
  offer.function = function;
  if (thing.control.label.empty() && !function.empty()) offer.label = function;
  if (const auto& worth = Habits::built_in().worth; worth.contains(function)) offer.worth *= worth.at(function) / 100.0;
}

View Tour::look_around(int taken) {
  const int page = atlas_.place(walker_.screen(), view_.page, taken);
  const Kind kind = taken != no_offer ? atlas_[taken].act.kind : Kind::tap;
  scrolls_ =
      page != view_.page ? 0 : scrolls_ + (kind == Kind::scroll_down ? 1 : 0) - (kind == Kind::scroll_up ? 1 : 0);
  return atlas_.observe(walker_.screen(), walker_.things(), {page, scrolls_},
                        [this](Offer& offer, const Thing& thing) { appraise(offer, thing); });
}

Result<bool> Tour::return_to_app() {
  for (int backs = 0; backs < most_backs && walker_.is_outside(); ++backs) TW_TRY(walker_.perform({Kind::back}));
  return !walker_.is_outside();
}

Result<Leg> Tour::begin() {
  TW_TRY(walker_.begin());
  atlas_.begin_episode();
  view_ = {};
  trail_.clear();
  return conclude(Atlas::restart, true);
}

Result<Leg> Tour::restart() {
  TW_LET(is_fresh, walker_.reset());
  if (is_fresh) return begin();
  atlas_[Atlas::restart].hazard = "unsupported";
  return conclude(no_offer, false);
}

Result<Leg> Tour::conclude(int offer, const Result<bool>& done) {
  if (!done && done.error().kind == ErrorKind::interrupted) return std::unexpected(done.error());
  Leg leg{.step = {offer},
          .from = view_.page,
          .to = view_.page,
          .faults = walker_.take_incidents(),
          .control = walker_.last_control(),
          .hazard = walker_.take_hazard(),
          .is_accepted = done.value_or(false)};
  std::erase_if(leg.faults, std::not_fn(is_fault));
  const bool has_died =
      std::ranges::any_of(leg.faults, [](const Incident& one) { return one.kind != Incident::Kind::uncaught_error; });
  const bool has_left = done && !has_died && walker_.is_outside();
  if (has_left && offer != no_offer && offer != Atlas::restart) atlas_[offer].hazard = "left";
  const Result<bool> is_inside = has_left ? return_to_app() : done.has_value();
  leg.is_lost = has_died || !is_inside.value_or(false);
  leg.deeds = walker_.take_deeds();
  for (const Deed& deed : leg.deeds) {
    leg.step.acts.push_back(deed.act);
    if (deed.act.kind == Kind::type && offer != no_offer && atlas_[offer].function != "search")
      atlas_.note_typed(deed.act.text);
  }
  if (!leg.is_lost) {
    if (leg.is_done() && !has_left) leg.response = walker_.response();
    View now = look_around(offer);
    const std::size_t digest = digest_of(walker_.screen());
    leg.has_changed = std::exchange(digest_, digest) != digest;
    for (const auto& [id, element] : now.offers) {
      if (!view_.has(id)) leg.revealed.push_back(id);
    }
    if (offer != no_offer && !has_left) atlas_.learn(offer, view_, now);
    std::tie(leg.to, leg.has_news) = std::pair(now.page, now.has_news);
    view_ = std::move(now);
  }
  const Offer* own = offer != no_offer ? &atlas_[offer] : nullptr;
  leg.step.leaves_mark = own == nullptr || own->is_setting() || own->act.kind == Kind::fill ||
                         own->act.kind == Kind::type || Habits::built_in().answers.contains(own->function) ||
                         (leg.has_changed && leg.from == leg.to);
  if (leg.is_done()) trail_.push_back(leg.step);
  return leg;
}

std::string Tour::word_off_page() {
  std::vector<std::string> words;
  for (const Thing& thing : walker_.things()) {
    const std::string word = thing.control.label.substr(0, thing.control.label.find(' '));
    if (thing.is_data && !letters_and_digits(word).empty())
      words.push_back(first_characters(word, has_cjk(word) ? 2 : 12));
  }
  return words.empty() ? "e" : words[random_() % words.size()];
}

std::vector<Act> Tour::acts_for(int offer) {
  Act act = atlas_[offer].act;
  // A link that pages share has other neighbours on each.
  if (const Thing* thing =
          view_.has(offer) ? thing_for(view_.offers.at(offer), walker_.things(), walker_.screen()) : nullptr;
      thing != nullptr && thing->handle.label == act.on.label && thing->handle.role == act.on.role)
    act.on = thing->handle;
  if (act.kind == Kind::open && act.text == address_within(walker_.screen().system_ui().foreground) &&
      act.text.contains('#'))
    return {{Kind::reload}};
  if (act.kind != Kind::type) return {act};
  const std::vector<std::string> which = split(act.text, ' ');
  const auto& texts = Habits::built_in().texts;
  const auto nth = static_cast<std::size_t>(act.text.empty() ? 0 : act.text.back() - '0');
  act.text = which.size() == 2 && texts.contains(which[0]) && nth < texts.at(which[0]).size() ? texts.at(which[0])[nth]
                                                                                              : word_off_page();
  return {act, {.kind = Kind::key, .text = std::string(name_of(Key::enter))}};
}

Result<bool> Tour::perform_all(std::span<const Act> acts) {
  for (const Act& act : acts) {
    TW_LET(is_done, walker_.perform(act));
    if (!is_done || walker_.is_outside()) return false;
  }
  return true;
}

Result<bool> Tour::fill_in(const Act& act, const Deadline& end) {
  const Likeness form = likeness_of(walker_.screen());
  bool has_turned = false;
  int calls = 0;
  // A further page of the form is an offer of its own, so that all else on it gets its turn.
  const auto goes_on = [&] {
    const Likeness now = likeness_of(walker_.screen());
    has_turned = walker_.screen().knows_whole_page() && (now.route != form.route || now.title != form.title);
    return !has_turned && !end.passed() && ++calls <= 2 * most_form_acts;
  };
  TW_LET(is_taken, walker_.fill(act.text.empty(), static_cast<unsigned>(random_()), goes_on));
  if (act.text.empty() || has_turned) return is_taken || has_turned;
  return walker_.perform({Kind::tap, act.on});
}

/// What has been entered or chosen stays.
Result<bool> Tour::fill_again(const std::vector<Act>& recipe) {
  const Handle chosen = trail_.empty() ? Handle() : trail_.back().acts.front().on;
  bool is_done = false;
  for (const Act& act : recipe) {
    const Thing* thing = act.has_target() ? find_thing(act.on, walker_.things()) : nullptr;
    const Element* element = thing != nullptr ? &walker_.screen()[thing->control.element] : nullptr;
    const bool stays = element != nullptr && is_input(element->role) &&
                       (is_tickable(element->role)
                            ? element->checked == true || (chosen.role == Role::radio && element->role == Role::radio)
                        : act.kind == Kind::choose ? chosen.label == act.on.label
                                                   : !fill::is_blank(*element, fill::Lore::built_in()));
    TW_LET(done, stays ? true : walker_.perform(act));
    is_done = done;
  }
  return is_done;
}

Result<Leg> Tour::take(int offer, const Deadline& end) {
  if (offer == Atlas::restart) return restart();
  if (atlas_[offer].act.kind != Kind::fill) return conclude(offer, perform_all(acts_for(offer)));
  // A copy, since the atlas grows meanwhile.
  const Offer own = atlas_[offer];
  const bool sends = own.act.text.empty();
  // Now and then it gets other values.
  const bool is_known = sends && recipes_.contains(own.sort) && random_() % 6 != 0;
  TW_LET(leg, conclude(offer, is_known ? fill_again(recipes_.at(own.sort)) : fill_in(own.act, end)));
  const bool is_plain = leg.is_done() && leg.step.acts.back().kind == Kind::tap && leg.deeds.size() <= longest_recipe;
  if (sends && !is_known && leg.is_accepted && leg.faults.empty() && is_plain &&
      leg.deeds.size() > recipes_[own.sort].size())
    recipes_[own.sort] = leg.step.acts;
  if (is_known && !leg.has_changed) recipes_.erase(own.sort);
  return std::move(leg);
}

Result<Leg> Tour::play(const Step& step) {
  return conclude(step.offer < atlas_.size() && view_.has(step.offer) ? step.offer : no_offer, perform_all(step.acts));
}

}  // namespace tapwright::explore
