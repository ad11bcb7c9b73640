#include "locate/pages.hpp"

#include <algorithm>
#include <format>

#include "base/text.hpp"
#include "language/gist.hpp"
#include "locate/history.hpp"
#include "locate/paraphrases.hpp"
#include "locate/search.hpp"
#include "locate/sections.hpp"
#include "locate/states.hpp"
#include "locate/text_match.hpp"

namespace tapwright {
namespace {

std::vector<const Element*> titles_of(const Screen& screen) {
  std::vector<const Element*> titles;
  const int height = screen.bounds().height();
  for (const Element& text : screen.elements()) {
    if (text.text.empty() || !text.on_page()) continue;
    const int scrolled = text.scroller != no_node && screen.knows_whole_page() ? screen[text.scroller].room.up : 0;
    const int top = text.box.top + (text.floating ? 0 : scrolled);
    const bool is_heading = enclosing(Role::heading, text.id, screen) != no_node;
    const bool is_plain = text.control == no_node || !is_control(screen[text.control].role);
    const bool heads = is_heading ? top < height * 2 / 5 : is_plain && text.row == no_node && top < height / 5;
    if (heads ||
        (!is_plain && !is_tickable(screen[text.control].role) && state_of(text, Property::selected, screen) == true))
      titles.push_back(&text);
  }
  return titles;
}

/// "Order details" against "Order list".
bool is_near_miss(const std::string& name, const std::string& title, const Phrasebook& book) {
  const Gist own = gist_of(name, book);
  const Gist other = gist_of(title, book);
  const auto is_shared = [&](const std::string& term) { return other.terms.contains(term); };
  return std::ranges::any_of(own.terms, is_shared) && !std::ranges::includes(own.terms, other.terms) &&
         !std::ranges::includes(other.terms, own.terms) && book.mentions(WordList::page_types, title) &&
         book.mentions(WordList::page_types, name);
}

Observation by_description(const Words& name, bool stays, const Scene& scene) {
  const History& history = *scene.history;
  const Screen& screen = scene.screen;
  const std::vector<const Element*> titles = titles_of(screen);
  const bool turned = history.has_turned_to(screen) ||
                      std::ranges::any_of(titles, [&](const Element* title) { return history.is_new(*title); });
  const auto about =
      std::ranges::find_if(titles, [&](const Element* title) { return is_about(name.text, title->words, scene.book); });
  const bool misses = std::ranges::any_of(
      titles, [&](const Element* title) { return is_near_miss(name.text, title->words, scene.book); });
  if (misses || (!turned && !stays)) return {};
  if (about != titles.end()) {
    return {true,
            std::format("{} was taken to describe the page that {} heads", in_quotes(name.text),
                        in_quotes((*about)->words)),
            {(*about)->id, (*about)->box},
            1};
  }
  const bool is_backed =
      scene.book.mentions(WordList::page_types, name.text) || is_about(name.text, history.touched(), scene.book);
  const auto tells_of_error = [&](const std::string& words) { return scene.book.mentions(WordList::errors, words); };
  const bool went_wrong =
      turned && !tells_of_error(name.text) && std::ranges::any_of(titles, tells_of_error, &Element::words);
  if (!is_backed || turned == stays || went_wrong) return {};
  return {true,
          std::format("{} was taken as a description, and the last action {} the page", in_quotes(name.text),
                      turned ? "changed" : "did not leave"),
          {0},
          1};
}

}  // namespace

std::optional<Candidate> title_saying(const Words& name, const Scene& scene) {
  const SoughtText sought(name.text, scene.book);
  for (const Element* title : titles_of(scene.screen)) {
    if (sought.fit_in(title->words) >= Fit::decorated) return Candidate{title->id, title->box};
  }
  return std::nullopt;
}

std::string title_of(const Screen& screen) {
  std::vector<const Element*> titles = titles_of(screen);
  std::erase_if(titles, [](const Element* text) { return letters_and_digits(text->words).empty(); });
  std::ranges::stable_partition(
      titles, [&](const Element* text) { return enclosing(Role::heading, text->id, screen) != no_node; });
  return titles.empty() ? "" : titles.front()->words;
}

bool is_top_title(const Words& name, const Scene& scene) {
  const auto title = title_saying(name, scene);
  if (!title) return false;
  const Element& text = scene.screen[title->element];
  const Box area = scene.screen.clear_area();
  return text.control == no_node && text.row == no_node && text.box.bottom - area.top < area.height() / 12 &&
         (text.floating || !scene.screen.knows_whole_page());
}

Observation judge_page(const Words& name, bool stays, const Scene& scene) {
  const Screen& screen = scene.screen;
  const int grounding = static_cast<int>(length_in_code_points(name.text));
  if (const auto title = title_saying(name, scene))
    return {true, describe(screen[title->element], screen) + " heads the page", *title, grounding};
  const Gist gist = gist_of(name.text, scene.book);
  for (const Element* title : titles_of(screen)) {
    const bool is_heading = enclosing(Role::heading, title->id, screen) != no_node;
    const bool mentions = is_heading && SoughtText(name.text, scene.book).fit_in(title->words) != Fit::none;
    if (mentions || gist_of(title->words, scene.book).terms == gist.terms)
      return {true, describe(*title, screen) + " heads the page", {title->id, title->box}, grounding};
  }
  Observation seen;
  if (const PageSignature* known = scene.history != nullptr ? scene.history->page_named(name.text) : nullptr) {
    const double shared = overlap(*known, signature_of(screen));
    if (shared >= 0.6)
      return {true, std::format("this is the page that was called {} before", in_quotes(name.text)), {0}, grounding};
    if (shared < 0.2 && stays && scene.history->has_turned_to(screen))
      return {
          false, std::format("the last action left the page that was called {}", in_quotes(name.text)), {0}, grounding};
  }
  if (scene.history != nullptr && scene.by_meaning && name.form != Words::Form::quoted)
    seen = by_description(name, stays, scene);
  if (!seen.holds)
    seen.reason = std::format("no title at the top of the page says {}, so it is not known which page this is",
                              in_quotes(name.text));
  return seen;
}

}  // namespace tapwright
