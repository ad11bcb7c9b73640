#include "jobs/fill/hands.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "engine/actor.hpp"

namespace tapwright::fill {
namespace {

using Elements = std::vector<const Element*>;

constexpr int most_moves = 12;
constexpr int most_levels = 5;
constexpr std::size_t fewest_days = 28;

bool is_wanted(const std::string& words, const std::string& wanted) {
  const std::string own = letters_and_digits(words);
  const std::string other = letters_and_digits(wanted);
  // 北京 is 北京市.
  return !own.empty() && (own == other || (has_cjk(own) && own.size() >= 6 && other.size() >= 6 &&
                                           (other.starts_with(own) || own.starts_with(other))));
}

/// Words that do nothing when tapped, which closes what has been laid over the page.
const Element* idle_words(const Screen& screen, const Sheet& sheet) {
  const auto found = std::ranges::find_if(screen.elements(), [&](const Element& text) {
    const auto labels_it = [&](const Field& field) { return field.element.any_label().contains(text.words); };
    return text.role == Role::text && text.visible() && text.control == no_node &&
           length_in_code_points(text.words) > 3 && std::ranges::none_of(sheet.fields, labels_it);
  });
  return found != screen.elements().end() ? &*found : nullptr;
}

/// In a calendar, one of the last days, so that it is not past.
const Element* day_among(Elements texts, int nth) {
  std::erase_if(texts, [](const Element* text) {
    return text->words.size() > 2 || text->words.find_first_not_of("0123456789") != std::string::npos;
  });
  if (texts.size() < fewest_days) return nullptr;
  return texts[texts.size() - static_cast<std::size_t>(std::max(1, 3 - nth))];
}

const Element* option_among(Elements texts, const Texts& wanted, const Screen& screen) {
  for (const std::string& one : wanted) {
    const auto found = std::ranges::find_if(texts, [&](const Element* text) { return is_wanted(text->words, one); });
    if (found != texts.end()) return *found;
  }
  const auto is_listed = [&](const Element* text) {
    return text->row != no_node || (text->control != no_node && screen[text->control].role == Role::option);
  };
  if (std::ranges::any_of(texts, is_listed)) std::erase_if(texts, std::not_fn(is_listed));
  return texts.empty() ? nullptr : texts.front();
}

}  // namespace

Hands::Hands(Engine& engine, Sheet& sheet, const Lore& lore, ActionHook before_action)
    : engine_(engine),
      watcher_(engine.watcher()),
      sheet_(sheet),
      lore_(lore),
      prober_(watcher_, audit::Knowledge::built_in(), engine.options().timeout),
      before_action_(std::move(before_action)) {}

Status Hands::announce(const Intent& action, const Element* element) const {
  return before_action_ ? before_action_(action, element) : Status();
}

Status Hands::press(Key key) {
  return announce(intent::PressKey{.key = key}, nullptr).and_then([&] {
    return prober_.perform(input::Keystroke{key});
  });
}

Status Hands::look() {
  TW_TRY(prober_.settle());
  sheet_.follow(watcher_.screen());
  return {};
}

Result<bool> Hands::scroll(Direction direction) {
  if (watcher_.screen().knows_whole_page()) return false;
  TW_LET(hid, watcher_.hide_keyboard());
  Deadline deadline(watcher_.clock(), engine_.options().timeout);
  Scroller scroller(watcher_, deadline);
  const Pane pane = scroller.main_pane(direction);
  TW_LET(moved, hid ? true : scroller.scroll(pane, direction, pane.area.height() / 2));
  return look().transform([&] { return moved; });
}

Attempt<bool> Hands::move_towards(const Element& element) {
  if (element.on_page()) {
    Deadline deadline(watcher_.clock(), engine_.options().timeout);
    TW_LET(moved, Scroller(watcher_, deadline).reveal(element.id));
    sheet_.follow(watcher_.screen());
    return moved;
  }
  // A calendar or a list of suggestions has been left open.
  const Element* words = idle_words(watcher_.screen(), sheet_);
  if (words != nullptr) TW_TRY(announce(intent::Tap{}, words));
  TW_TRY(words != nullptr ? prober_.perform(input::Press{words->tap_point()}) : press(Key::escape));
  sheet_.follow(watcher_.screen());
  return true;
}

Attempt<bool> Hands::reach(Field& field) {
  for (int moves = 0, covered = 0; moves < most_moves && covered < 2; ++moves) {
    if (field.is_present && field.element.visible()) return true;
    const auto last = std::ranges::find_last_if(sheet_.fields, &Field::is_present);
    const bool is_below = !last.empty() && last.front().set < field.set;
    covered += field.is_present && !field.element.on_page() ? 1 : 0;
    TW_LET(moved, field.is_present ? move_towards(Element(field.element))
                                   : Attempt<bool>(scroll(is_below ? Direction::down : Direction::up)));
    if (!moved) break;
  }
  return field.is_present && field.element.visible();
}

Attempt<int> Hands::reach(Element element) {
  for (int moves = 0; !element.visible() && moves < most_moves; ++moves) {
    const auto is_alike = [&](const Element& other) {
      return std::tie(other.role, other.words, other.name) == std::tie(element.role, element.words, element.name);
    };
    const auto nth = std::ranges::count_if(watcher_.screen().elements() | std::views::take(element.id), is_alike);
    TW_LET(moved, move_towards(element));
    auto heirs = watcher_.screen().elements() | std::views::filter(is_alike) | std::views::drop(nth);
    if (!moved || heirs.empty()) break;
    element = Element(heirs.front());
  }
  if (!element.visible()) return stop(Verdict::undecided, in_quotes(element.words) + " could not be brought into view");
  return element.id;
}

Attempt<> Hands::act(const Intent& action, const Element& element, std::string understood) {
  TW_TRY(announce(action, &element));
  Deadline deadline(watcher_.clock(), engine_.options().timeout);
  SinceAction since;
  Part& part = parts_.emplace_back(Part{.understood = std::move(understood)});
  const Found found{.element = element, .box = element.seen, .description = describe(element, watcher_.screen())};
  Attempt<> done = Actor(watcher_, deadline, engine_.secrets(), since, part).act_on(action, found);
  if (done || !done.error().fatal) TW_TRY(look());
  part.after = watcher_.current();
  return done;
}

Attempt<> Hands::type(const Field& field, const std::string& value) {
  Element element = field.element;
  if (field.wishes.kind() == Value::password) engine_.secrets().add(value);
  element.password = field.wishes.kind() == Value::password && (element.password || element.source == Source::pixels);
  // A field may reshape what it is given, and what it then holds is for the form to judge.
  const intent::Type action{.text = {value}, .replace = true, .read_back = element.source == Source::pixels};
  TW_TRY(act(action, element, value.empty() ? "empty it" : "type " + in_quotes(value)));
  if (!action.read_back && field.is_present)
    parts_.back().evidence = std::format("{} holds {}", in_quotes(field.label), in_quotes(field.element.value));
  return {};
}

Attempt<> Hands::tap(int element) { return act(intent::Tap{}, Element(watcher_.screen()[element]), "tap it"); }

Status Hands::leave() {
  if (std::ranges::none_of(sheet_.fields, [](const Field& field) { return field.is_present && field.element.focused; }))
    return {};
  const Status left = watcher_.screen().knows_whole_page() ? press(Key::tab) : status_of(watcher_.hide_keyboard());
  return left.and_then([&] { return look(); });
}

Attempt<std::string> Hands::pick(Field& field, const Texts& wanted) {
  Texts options = field.element.choices;
  if (options.empty()) return pick_from_popup(field, wanted);
  std::erase_if(options, [&](const std::string& option) {
    return lore_.says(Wording::unchosen, option) || std::ranges::contains(field.tried, option) ||
           option == field.element.value;
  });
  for (const std::string& one : wanted | std::views::reverse)
    std::ranges::stable_partition(options, [&](const std::string& option) { return is_wanted(option, one); });
  std::ranges::stable_partition(
      options, [&](const std::string& option) { return option.size() > 3 && field.complaint.contains(option); });
  if (options.empty()) return "";
  // Noted first, so that one which cannot be chosen is not tried again.
  field.tried.push_back(options.front());
  TW_TRY(act(intent::Choose{.option = {.words = Words{options.front()}}}, Element(field.element),
             "choose " + in_quotes(options.front())));
  field.tried.pop_back();
  return options.front();
}

Attempt<std::string> Hands::pick_from_popup(const Field& field, const Texts& wanted) {
  const Phrasebook& book = watcher_.scene().book;
  const std::shared_ptr<const Screen> closed = watcher_.current();
  std::shared_ptr<const Screen> last = closed;
  Texts taken;
  TW_TRY(tap(field.element.id));
  const auto came_since = [&](const Screen& earlier) {
    Elements texts = audit::worded(audit::Change(earlier, watcher_.screen()).came);
    std::erase_if(texts, [&](const Element* text) {
      return !text->on_page() || (text->control != no_node && !watcher_.screen()[text->control].enabled);
    });
    return texts;
  };
  const auto is_listed_as = [&](WordList list) {
    return [&book, list](const Element* text) { return book.lists(list, fold(text->words)); };
  };
  for (int level = 0; level < most_levels; ++level) {
    Elements texts = came_since(*last);
    std::erase_if(texts, [&](const Element* text) {
      return is_listed_as(WordList::dismiss)(text) || is_listed_as(WordList::accept)(text) ||
             lore_.says(Wording::unchosen, text->words) || text->words == field.label ||
             std::ranges::contains(taken, text->words) || std::ranges::contains(field.tried, text->words);
    });
    const bool is_shut = level > 0 && (came_since(*closed).size() < 3 || texts.size() < 2);
    const bool is_date = field.wishes.kind() == Value::date || field.wishes.kind() == Value::birthday;
    const Element* day = is_date ? day_among(texts, field.wishes.nth) : nullptr;
    const Element* option = day != nullptr ? day : option_among(texts, wanted, watcher_.screen());
    if (is_shut || option == nullptr) break;
    taken.push_back(option->words);
    TW_LET(id, reach(*option));
    last = watcher_.current();
    TW_TRY(tap(id));
  }
  const Elements left = came_since(*closed);
  if (const auto confirm = std::ranges::find_if(left, is_listed_as(WordList::accept));
      confirm != left.end() && (*confirm)->visible())
    TW_TRY(tap((*confirm)->id));
  if (field.is_present && !field.element.on_page()) TW_TRY(press(Key::escape).and_then([&] { return look(); }));
  return field.is_present && !is_blank(field.element, lore_) && !field.element.value.empty() ? field.element.value
                                                                                             : join(taken, " ");
}

Attempt<audit::Response> Hands::send(int button) {
  const Element& element = watcher_.screen()[button];
  TW_TRY(announce(intent::Tap{}, &element));
  incidents_.append_range(watcher_.take_incidents());
  Part& part = parts_.emplace_back(Part{.understood = "send the form",
                                        .evidence = describe(element, watcher_.screen()),
                                        .before = watcher_.current(),
                                        .mark = {element.seen, element.tap_point()}});
  TW_LET(response, prober_.tap({.element = button}, {}, {}, audit::Patience::long_suffering));
  incidents_.append_range(response.incidents);
  // "Sending…" is a response, but no answer.
  Deadline deadline(watcher_.clock(), engine_.options().timeout);
  TW_TRY(watcher_.settle(Calm::brief, deadline).and_then([&] { return look(); }));
  response.glimpses.assign_range(watcher_.glimpses());
  response.after = watcher_.current();
  part.after = watcher_.current();
  return std::move(response);
}

std::optional<audit::Judgement> Hands::symptom_of(audit::Response response) const {
  // The next page's scripts may have faults of their own.
  std::erase_if(response.incidents, [](const Incident& one) { return one.kind == Incident::Kind::uncaught_error; });
  auto symptom = audit::find_symptom({{},
                                      {},
                                      response,
                                      audit::Change(*response.before, *response.after),
                                      {},
                                      audit::Knowledge::built_in(),
                                      watcher_.scene().book});
  return symptom && (symptom->fault == Fault::crash || symptom->fault == Fault::error) ? symptom : std::nullopt;
}

}  // namespace tapwright::fill
