#include "jobs/explore/atlas.hpp"

#include <algorithm>
#include <queue>

#include "base/json.hpp"
#include "base/text.hpp"
#include "jobs/audit/change.hpp"
#include "jobs/explore/habits.hpp"

namespace tapwright::explore {
namespace {

using Kind = Act::Kind;

// What keeps an endless app from taking endless memory.
constexpr std::size_t most_pages = 1000;
constexpr std::size_t most_offers = 40'000;
constexpr std::size_t most_addresses = 20'000;
constexpr std::size_t most_reveals = 1500;
constexpr std::size_t most_typed = 200;
constexpr int own_entries = 4;

bool is_jump(const Offer& offer) { return offer.act.kind == Kind::open || offer.act.kind == Kind::restart; }
bool is_return(const Offer& offer) {
  return offer.act.kind == Kind::back || offer.act.kind == Kind::key ||
         (offer.act.kind == Kind::tap && Habits::built_in().returns.contains(offer.function));
}

double cost_of(const Offer& offer, bool by_hand) {
  if (offer.act.kind == Kind::restart) return by_hand ? 100 : 7;
  if (offer.act.kind == Kind::open) return by_hand ? 20 : 2.5;
  // Where it leads depends on how one came.
  if (by_hand && is_return(offer)) return 4;
  // Of the entries of a list, those less used are taken, and so other data is seen.
  const double own = offer.act.kind == Kind::fill                                  ? 6
                     : offer.act.kind == Kind::tap || offer.act.kind == Kind::back ? 1
                                                                                   : 3;
  return own + (offer.has_crashed ? 8 : 0) + (by_hand ? 0 : 0.01 * std::min(offer.tries, 30));
}

Json json_of(const Offer& offer) {
  Json reveals = Json::array();
  for (const auto& [id, edge] : offer.reveals) reveals.push_back(id);
  return {{"key", offer.key},
          {"act", to_json(offer.act)},
          {"page", offer.page},
          {"label", offer.label},
          {"function", offer.function},
          {"sort", offer.sort},
          {"family", offer.family},
          {"leads_to", offer.leads_to},
          {"worth", offer.worth},
          {"data", offer.is_data},
          {"guess", offer.is_guess},
          {"tries", offer.tries},
          {"round", offer.round},
          {"effect", offer.has_effect},
          {"crashed", offer.has_crashed},
          {"reveals", std::move(reveals)}};
}

/// Its hazard is found anew, since other things may be allowed now.
Offer offer_in(const Json& json, int offers) {
  const auto text = [&](std::string_view key) { return string_at(json, key); };
  Offer offer{.key = text("key"),
              .act = act_in(member(json, "act")),
              .page = integer_at(json, "page"),
              .label = text("label"),
              .function = text("function"),
              .sort = text("sort"),
              .family = text("family"),
              .leads_to = text("leads_to"),
              .worth = number_at(json, "worth"),
              .is_data = flag_at(json, "data"),
              .is_guess = flag_at(json, "guess"),
              .tries = integer_at(json, "tries"),
              .round = integer_at(json, "round"),
              .has_effect = flag_at(json, "effect"),
              .has_crashed = flag_at(json, "crashed")};
  for (const Json& id : member(json, "reveals")) {
    if (id.is_number_integer() && id >= 0 && id < offers) offer.reveals.try_emplace(id.get<int>());
  }
  return offer;
}

}  // namespace

Atlas::Atlas() { add({.key = "restart", .act = {Kind::restart}, .worth = 0}); }

Result<Atlas> Atlas::from_json(const Json& json) {
  const Json& offers = member(json, "offers");
  if (!offers.is_array() || offers.empty() || string_at(offers.front(), "key") != "restart")
    return error(ErrorKind::input, "it has no graph");
  Atlas atlas;
  atlas.offers_.clear();
  atlas.jumps_.clear();
  for (const Json& offer : offers) atlas.add(offer_in(offer, static_cast<int>(offers.size())));
  for (const Json& page : member(json, "pages")) {
    atlas.pages_.push_back({string_at(page, "route"),
                            string_at(page, "title"),
                            {std::from_range, strings_at(page, "parts")},
                            {std::from_range, strings_at(page, "sources")},
                            {std::from_range, strings_at(page, "lists")},
                            {std::from_range, strings_at(page, "skeleton")}});
  }
  return atlas;
}

void Atlas::for_each_part(const std::function<void(std::string_view list, Json part)>& take) const {
  for (const Likeness& page : pages_) {
    take("pages", {{"route", page.route},
                   {"title", page.title},
                   {"parts", page.parts},
                   {"sources", page.sources},
                   {"lists", page.lists},
                   {"skeleton", page.skeleton}});
  }
  for (const Offer& offer : offers_) take("offers", json_of(offer));
}

bool Atlas::has_been_at(const std::string& address) const { return addresses_.contains(audit::shape_of(address)); }

int Atlas::add(Offer offer) {
  const int id = size();
  ids_[offer.key] = id;
  ++family_sizes_[offer.family];
  sorts_.insert(offer.sort);
  if (is_jump(offer)) jumps_.push_back(id);
  offers_.push_back(std::move(offer));
  return id;
}

int Atlas::place(const Screen& screen, int previous, int taken) {
  const Offer* cause = taken != no_offer ? &(*this)[taken] : nullptr;
  const bool was_scrolled =
      cause != nullptr && cause->act.kind >= Kind::scroll_down && cause->act.kind <= Kind::scroll_to_end;
  const Glance last = std::exchange(last_glance_, glance_at(screen));
  if (previous >= 0 && (was_scrolled || is_overlay_between(last, last_glance_))) return previous;
  Likeness now = likeness_of(screen);
  if (cause != nullptr && (cause->is_data || cause->function == "next" || cause->function == "previous"))
    now.sources.insert(cause->family);
  if (cause != nullptr && cause->act.has_target() && !cause->family.ends_with("|apart"))
    now.lists.insert(cause->family);
  const int known = recognise(now, pages_, previous);
  if (known >= 0 && known != previous) pages_[static_cast<std::size_t>(known)].sources.merge(now.sources);
  if (known >= 0 || pages_.size() == most_pages) return known >= 0 ? known : static_cast<int>(most_pages) - 1;
  pages_.push_back(std::move(now));
  has_new_page_ = true;
  return static_cast<int>(pages_.size()) - 1;
}

View Atlas::observe(const Screen& screen, std::span<const Thing> things, Whereabouts where, const Appraisal& appraise) {
  View view{.page = where.page, .has_news = has_new_page_};
  for (Listed& listed : offers_on(screen, things, where)) {
    Offer& offer = listed.offer;
    const auto known = ids_.find(offer.key);
    int id = known != ids_.end() ? known->second : no_offer;
    if (id == no_offer) {
      const auto shows = [&](const std::string& text) {
        return offer.act.on.label.starts_with(text) || offer.act.on.context.starts_with(text);
      };
      offer.is_own = offer.act.kind == Kind::tap && !is_input(offer.act.on.role) && std::ranges::any_of(typed_, shows);
      const int room = offer.family_size + (offer.is_own ? own_entries : 0);
      if (offers_.size() >= most_offers || (offer.family_size > 0 && family_sizes_[offer.family] >= room)) continue;
      if (listed.thing != nullptr) appraise(offer, *listed.thing);
      view.has_news = view.has_news || (!offer.is_guess && !sorts_.contains(offer.sort));
      id = add(std::move(offer));
      view.fresh.push_back(id);
    }
    view.offers.try_emplace(id, listed.thing != nullptr ? listed.thing->control.element : no_node);
  }
  const std::string address = address_within(screen.system_ui().foreground);
  if (addresses_.size() < most_addresses)
    addresses_.insert({audit::shape_of(address), audit::shape_of(address.substr(0, address.find('?')))});
  if (std::exchange(has_new_page_, false) && address.starts_with('/') && !ids_.contains("open|" + address)) {
    Offer jump{.key = "open|" + address, .act = {.kind = Kind::open, .text = address}, .page = where.page, .worth = 0};
    for (const auto& [id, element] : view.offers) jump.reveals.try_emplace(id);
    add(std::move(jump));
  }
  return view;
}

void Atlas::learn(int taken, const View& before, const View& after) {
  Offer& offer = (*this)[taken];
  const bool may_need_more = offer.function == "next" && after.has(taken) && before.page == after.page;
  for (auto&& [id, edge] : offer.reveals) {
    if (after.has(id)) {
      edge = {};
    } else if ((!before.has(id) && !may_need_more) || is_jump(offer)) {
      edge = {edge.misses + 1, episode_};
    }
  }
  for (const auto& [id, element] : after.offers) {
    if ((is_jump(offer) || !before.has(id)) && offer.reveals.size() < most_reveals) offer.reveals.try_emplace(id);
  }
  if (is_return(offer) || is_jump(offer)) return;
  // Whatever closes what has come up is likely to bring back what has gone.
  for (const auto& [id, element] : after.offers) {
    Offer& way_back = (*this)[id];
    if (before.has(id) || !is_return(way_back)) continue;
    way_back.reveals.clear();
    for (const auto& [gone, its_element] : before.offers) {
      if (!after.has(gone)) way_back.reveals[gone] = {1, episode_};
    }
  }
}

void Atlas::note_typed(const std::string& text) {
  const std::string gist = gist_of(text);
  if (typed_.size() < most_typed && letters_and_digits(gist).size() > 3) typed_.insert(gist);
}

void Atlas::forgive_misses() {
  for (Offer& offer : offers_) {
    for (auto&& [id, edge] : offer.reveals) edge.misses = std::min(edge.misses, 1);
  }
}

bool Atlas::is_open(const Edge& edge) const { return edge.misses < 2 || (edge.misses < 4 && edge.episode != episode_); }

std::vector<Route> Atlas::routes_from(const View& view, bool by_hand) const {
  std::vector<Route> routes(offers_.size());
  // By the length of the way to having taken it.
  using Entry = std::pair<double, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  const auto reach = [&](int id, Route route) {
    Route& own = routes[static_cast<std::size_t>(id)];
    if (own.first != no_offer && own.length <= route.length) return;
    own = route;
    if ((*this)[id].hazard.empty() && !(*this)[id].reveals.empty())
      queue.emplace(route.length + cost_of((*this)[id], by_hand), id);
  };
  for (const int id : jumps_) reach(id, {0, id});
  for (const auto& [id, element] : view.offers) reach(id, {0, id});
  while (!queue.empty()) {
    const auto [length, id] = queue.top();
    queue.pop();
    for (const auto& [next, edge] : (*this)[id].reveals) {
      if (is_open(edge)) reach(next, {length + (0.4 * edge.misses), routes[static_cast<std::size_t>(id)].first});
    }
  }
  return routes;
}

}  // namespace tapwright::explore
