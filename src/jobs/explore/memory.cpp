#include "jobs/explore/memory.hpp"

#include <algorithm>
#include <ranges>

#include "base/json.hpp"
#include "base/text.hpp"
#include "jobs/explore/habits.hpp"

namespace tapwright::explore {
namespace {

using Kind = Act::Kind;
using State = FunctionRecord::State;

constexpr std::size_t most_functions = 1000;
constexpr std::size_t longest_function = 16;
constexpr std::size_t recalled_functions = 30;
constexpr std::size_t recalled_pages = 25;
constexpr std::size_t recalled_steps = 6;

}  // namespace

const Memory::Function* Memory::note_function(const FunctionRecord& record, const Step& step, bool is_continued) {
  auto known = std::ranges::find(functions_, record.name, [](const Function& one) { return one.record.name; });
  if (known == functions_.end() && functions_.size() == most_functions) return nullptr;
  if (known == functions_.end()) known = functions_.insert(known, Function{.record = {record.name, record.page}});
  if (known->record.state == State::failed ||
      (known->record.state == State::finished && !is_continued && record.state != State::failed))
    return nullptr;
  if (!is_continued) known->steps.clear();
  if (known->steps.size() < longest_function) known->steps.push_back(step);
  known->record.state = std::max(known->record.state, record.state);
  return &*known;
}

void Memory::note_step(std::string words, int page) {
  latest_.push_back(std::move(words));
  if (latest_.size() > recalled_steps) latest_.pop_front();
  if (std::exchange(page_, page) != page) ++visits_[page];
}

Json Memory::recall(const ExploreRecord& record) const {
  // What is unfinished matters most, and then what is recent.
  std::vector<const Function*> functions;
  for (const Function& one : functions_ | std::views::reverse) functions.push_back(&one);
  std::ranges::stable_partition(functions, [](const Function* one) { return one->record.state == State::begun; });
  std::vector<std::pair<int, int>> visits(visits_.begin(), visits_.end());
  std::ranges::stable_sort(visits, std::greater(), &std::pair<int, int>::second);

  Json json{{"functions", Json::array()},
            {"functions_in_all", functions_.size()},
            {"visits", Json::array()},
            {"latest_steps", latest_}};
  for (const Function* one : functions | std::views::take(recalled_functions))
    json["functions"].push_back(
        {{"name", one->record.name}, {"state", name_of(one->record.state)}, {"steps", one->steps.size()}});
  for (const auto& [page, count] : visits | std::views::take(recalled_pages))
    json["visits"].push_back({{"page", title_in(record, page)}, {"times", count}});
  return json;
}

Json Memory::to_json() const {
  Json json = Json::array();
  for (const Function& one : functions_)
    json.push_back({{"name", one.record.name}, {"steps", explore::to_json(one.steps)}});
  return json;
}

Memory Memory::from_json(const Json& json, const ExploreRecord& record) {
  Memory memory;
  for (const Json& one : json) {
    const auto known = std::ranges::find(record.functions, string_at(one, "name"), &FunctionRecord::name);
    if (known != record.functions.end()) memory.functions_.push_back({*known, trail_in(member(one, "steps"))});
  }
  return memory;
}

std::string title_in(const ExploreRecord& record, int page) {
  return record.pages.contains(page) ? record.pages.at(page).title : "";
}

std::string function_used(const Offer& offer, const Leg& leg, const ExploreRecord& record) {
  const std::string page = in_quotes(title_in(record, leg.from));
  const Kind kind = offer.act.kind;
  if (!leg.is_done() || (!leg.has_changed && leg.faults.empty()) || Habits::built_in().returns.contains(offer.function))
    return "";
  if (kind == Kind::fill) return offer.act.text.empty() ? "Send the form on " + page : "";
  if (kind == Kind::type)
    return offer.worth < 0.6 ? ""
                             : std::format("{} on {}", offer.function == "search" ? "Search" : "Enter a text", page);
  if (!offer.act.has_target()) return "";
  if (leg.from != leg.to) return "Open " + in_quotes(title_in(record, leg.to));
  if (offer.is_setting())
    return offer.is_data ? "Change an entry on " + page : std::format("Change {} on {}", in_quotes(offer.label), page);
  return offer.function.empty() || kind != Kind::tap ? "" : std::format("Use {} on {}", in_quotes(offer.label), page);
}

}  // namespace tapwright::explore
