#include "jobs/explore/guide.hpp"

#include <algorithm>
#include <ranges>

#include "base/json.hpp"
#include "base/text.hpp"
#include "engine/veil.hpp"

namespace tapwright::explore {
namespace {

using Kind = Act::Kind;

constexpr std::size_t most_widgets = 60;
constexpr std::size_t most_activities = 30;
constexpr std::size_t longest_text = 40;

std::string cut(const std::string& text) { return abridged(collapse_spaces(text), longest_text); }

/// The words of its row, or else those just before it.
std::string words_near(const Thing& thing, const Screen& screen) {
  if (!thing.control.context.empty() || !thing.control.label.empty()) return thing.control.context;
  for (int id = thing.control.element - 1; id >= 0; --id) {
    if (!screen[id].text.empty()) return screen[id].words;
  }
  return "";
}

Checked<Step> step_in(const Json& answer, const std::vector<const Thing*>& things, bool knows_whole_page) {
  const auto numbered = [&](const Json& holder) -> const Thing* {
    const int n = integer_at(holder, "widget");
    return n >= 1 && n <= std::ssize(things) ? things[static_cast<std::size_t>(n) - 1] : nullptr;
  };
  if (trim(string_at(answer, "function")).empty()) return std::unexpected("`function` is empty");
  Step step;
  for (const Json& input : member(answer, "inputs")) {
    const Thing* field = numbered(input);
    const Role role = field != nullptr ? field->handle.role : Role::group;
    if (role != Role::field && role != Role::select) return std::unexpected("one of the `inputs` is for no field");
    step.acts.push_back(
        {role == Role::select ? Kind::choose : Kind::type, field->handle, cut(string_at(input, "text"))});
  }
  const std::string operation = string_at(answer, "operation");
  const std::optional<Kind> kind = from_name<Kind>(operation);
  if (operation == "enter") {
    step.acts.push_back({.kind = Kind::key, .text = std::string(name_of(Key::enter))});
  } else if (operation == "scroll" || kind == Kind::back) {
    step.acts.push_back({kind.value_or(knows_whole_page ? Kind::scroll_to_end : Kind::scroll_down)});
  } else if (!kind || *kind > Kind::long_press) {
    return std::unexpected("that is not one of the operations");
  } else if (const Thing* thing = numbered(answer)) {
    step.acts.push_back({*kind, thing->handle});
  } else {
    return std::unexpected("the page has no such `widget`");
  }
  return step;
}

}  // namespace

/// Of a long page, those that were tried least.
std::vector<Guide::Widget> Guide::widgets_of(Tour& tour) const {
  std::vector<Widget> widgets;
  for (const auto& [id, element] : tour.view().offers) {
    const Thing* thing = atlas_[id].act.kind == Kind::tap || atlas_[id].act.kind == Kind::choose
                             ? thing_for(element, tour.walker().things(), tour.walker().screen())
                             : nullptr;
    if (thing != nullptr && thing->is_control && atlas_[id].hazard.empty() &&
        !std::ranges::contains(widgets, thing, &Widget::thing))
      widgets.push_back({thing, id});
  }
  for (const Thing& thing : tour.walker().things()) {
    if (tour.walker().screen()[thing.control.element].password) widgets.push_back({&thing});
  }
  std::ranges::stable_sort(widgets, {}, [&](const Widget& one) {
    return one.offer != no_offer && !is_input(one.thing->handle.role) ? atlas_[one.offer].tries : 0;
  });
  widgets.resize(std::min(widgets.size(), most_widgets));
  std::ranges::sort(widgets, {}, [](const Widget& one) { return one.thing->control.element; });
  return widgets;
}

Json Guide::prompt_for(const std::vector<Widget>& widgets, const Screen& screen, const ExploreRecord& record) const {
  const auto activities =
      record.activities | std::views::keys | std::views::take(most_activities) | std::ranges::to<std::vector>();
  Json data{
      {"app", {{"name", app_of(screen.system_ui().foreground)}, {"pages", activities}}},
      {"page", {{"title", heading_of_page(screen)}, {"address", cut(address_within(screen.system_ui().foreground))}}},
      {"upper", Json::array()},
      {"lower", Json::array()},
      {"phase", !feedback_.empty() ? "feedback"
                : has_started_     ? "test"
                                   : "start"}};
  if (!feedback_.empty()) data["feedback"] = feedback_;
  for (std::size_t i = 0; i < widgets.size(); ++i) {
    const Thing& thing = *widgets[i].thing;
    const Element& element = screen[thing.control.element];
    Json widget{{"n", i + 1},
                {"class", name_of(element.role)},
                {"text", cut(thing.control.label.empty() ? thing.handle.clue : thing.control.label)}};
    if (const std::string near = words_near(thing, screen); !near.empty()) widget["near"] = cut(near);
    if (remembers_ && widgets[i].offer != no_offer) widget["tried"] = atlas_[widgets[i].offer].tries;
    data[element.box.center().y < screen.bounds().center().y ? "upper" : "lower"].push_back(std::move(widget));
  }
  return data;
}

Result<Advice> Guide::advise(Tour& tour, const Memory& memory, const ExploreRecord& record) {
  const Screen& screen = tour.walker().screen();
  const std::vector<Widget> widgets = widgets_of(tour);
  const auto things = widgets | std::views::transform(&Widget::thing) | std::ranges::to<std::vector>();
  Json data = prompt_for(widgets, screen, record);
  if (remembers_) data["memory"] = memory.recall(record);
  has_started_ = true;

  Step step;
  model_.client.renew_budget();
  Advisor advisor(model_, ground_.bench.book, veil_of(ground_.secrets, ground_.bench.vision.text));
  const Result<Json> answer = advisor.consult("explore", data, nullptr, "[]", [&](const Json& given) {
    return step_in(given, things, screen.knows_whole_page()).transform([&](Step read) { step = std::move(read); });
  });
  calls_ += static_cast<int>(model_.client.take_asked().size());
  if (!answer) return std::unexpected(answer.error());

  for (Act& act : step.acts) {
    const Thing* thing = act.has_target() ? find_thing(act.on, tour.walker().things()) : nullptr;
    act.is_secret = act.kind == Kind::type && thing != nullptr && screen[thing->control.element].password;
    if (act.is_secret) ground_.secrets.add(act.text);
  }
  const int chosen = integer_at(*answer, "widget");
  if (step.acts.back().kind == Kind::tap) step.offer = widgets[static_cast<std::size_t>(chosen) - 1].offer;
  return Advice{cut(string_at(*answer, "function")), string_at(*answer, "status") == "finished", std::move(step)};
}

void Guide::note(const Leg& leg) {
  feedback_ = !leg.hazard.empty() ? "that is not allowed here: " + leg.hazard
              : !leg.is_done()    ? "it could not be done"
              : !leg.has_changed  ? "nothing on the page changed"
                                  : "";
}

}  // namespace tapwright::explore
