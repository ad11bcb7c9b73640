#include "engine/purpose.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/wanted.hpp"
#include "language/gist.hpp"
#include "locate/history.hpp"
#include "locate/search.hpp"

namespace tapwright {
namespace {

bool does_the_same(const std::string& verb, const std::string& label, const Phrasebook& book) {
  const auto icons = book.icons_called(label);
  const Gist own = gist_of(verb, book);
  return (!own.terms.empty() && std::ranges::includes(gist_of(label, book).terms, own.terms)) ||
         std::ranges::any_of(book.icons_called(verb),
                             [&](const IconMeaning* icon) { return std::ranges::contains(icons, icon); });
}

}  // namespace

bool may_be_purpose(const Intent& intent) {
  const auto* tap = std::get_if<intent::Tap>(&intent);
  return (tap != nullptr && tap->is_goal) || std::holds_alternative<intent::Operate>(intent);
}

bool is_purpose(std::span<const Intent> readings, Scene scene) {
  const Screen& screen = scene.screen;
  const History& history = *scene.history;
  const auto content = [](const Element& e) { return std::tie(e.text, e.value, e.checked, e.selected, e.box); };
  if (std::ranges::equal(history.before()->elements(), screen.elements(), {}, content, content)) return false;
  const auto* tap = std::get_if<intent::Tap>(&readings.front());
  const std::optional<Words> words =
      tap != nullptr ? tap->target.words : std::get<intent::Operate>(readings.front()).verb;
  if (words && does_the_same(words->text, history.touched(), scene.book)) return true;
  bool is_shown = false;
  for (const Intent& reading : readings) {
    for (const Wanted& wanted : wanted_by(reading, scene.book)) {
      const Candidates found = search(wanted.target, wanted.purpose, scene).found;
      if (std::ranges::any_of(
              found, [&](const Candidate& one) { return screen[one.element].control != no_node || !screen.tree(); }))
        return false;
      is_shown = is_shown || !found.empty();
    }
  }
  // A label that is named in so many words has to be there.
  const auto* operate = std::get_if<intent::Operate>(&readings.front());
  const bool has_own_object = operate != nullptr && operate->object && operate->object->words &&
                              !search(*operate->object, Purpose::anchor, scene).found.empty() &&
                              !history.has_turned_to(screen);
  return is_shown || ((!words || words->form == Words::Form::plain) && !has_own_object);
}

}  // namespace tapwright
