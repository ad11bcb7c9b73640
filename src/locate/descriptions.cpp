#include "locate/descriptions.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "language/gist.hpp"
#include "locate/content.hpp"
#include "locate/history.hpp"
#include "locate/paraphrases.hpp"

namespace tapwright {
namespace {

/// Apps do not say what they mean by these, and testers do not tell them apart.
std::vector<Kind> kinds_like(Kind kind) {
  switch (kind) {
    case Kind::dialog: return {Kind::popup};
    case Kind::table: return {Kind::list};
    case Kind::list: return {Kind::popup};
    case Kind::card: return {Kind::row, Kind::popup};
    case Kind::row: return {Kind::card, Kind::option, Kind::tab};
    case Kind::option: return {Kind::radio, Kind::row, Kind::button};
    case Kind::tab: return {Kind::button};
    case Kind::button: return {Kind::icon};
    case Kind::icon: return {Kind::image};
    case Kind::radio: return {Kind::checkbox};
    default: return {};
  }
}

bool is_pressed(Kind kind) { return kind == Kind::icon || kind == Kind::button; }

bool is_description(const Target& target, const Scene& scene) {
  if (!target.words || target.words->form != Words::Form::plain || target.partial) return false;
  const Gist gist = gist_of(target.words->text, scene.book);
  const bool is_label = scene.vocabulary.knows(target.words->text) && target.kind != Kind::row &&
                        target.kind != Kind::list && target.kind != Kind::table;
  return !gist.is_negated && !gist.has_number && !is_label &&
         !scene.book.mentions(WordList::barriers, target.words->text);
}

/// The longest stretch of the words that names an icon; none if they do so whole.
std::string icon_name_in(const std::string& words, const Phrasebook& book) {
  if (words.empty() || !book.icons_called(words).empty()) return "";
  const std::u32string all = to_code_points(simplified(fold(words)));
  const auto is_boundary = [&](std::size_t at) {
    return at == 0 || at == all.size() || !is_word_part(all[at - 1]) || !is_word_part(all[at]);
  };
  for (std::size_t length = all.size() - 1; length > 0; --length) {
    for (std::size_t start = all.size() - length + 1; start-- > 0;) {
      const std::string part = to_utf8(all.substr(start, length));
      if (is_boundary(start) && is_boundary(start + length) && !book.icons_called(part).empty()) return part;
    }
  }
  return "";
}

}  // namespace

std::vector<Target> plainer_forms(const Target& target, const Scene& scene) {
  std::vector<Target> forms;
  const bool is_placed = target.ordinal || target.region || !target.relations.empty();
  if (!target.words && (is_placed || is_container(target.kind)) && target.kind != Kind::any) {
    for (const Kind kind : kinds_like(target.kind)) {
      if (is_placed || target.kind != Kind::row) forms.emplace_back(target).kind = kind;
    }
  }
  // The plus of "+ New" is an icon.
  if (target.words && target.kind != Kind::text && target.words->text.starts_with('+') &&
      !letters_and_digits(target.words->text).empty() && !has_content(target.words->text, Content::number))
    forms.emplace_back(target).words->text = trim(target.words->text.substr(1));
  if (!is_description(target, scene)) return forms;
  const std::string name = is_pressed(target.kind) ? icon_name_in(target.words->text, scene.book) : "";
  if (!name.empty()) {
    forms.emplace_back(target).words->text = name;
    forms.back().kind = Kind::icon;
  }
  const bool is_unnamed_sort = is_container(target.kind) || is_input(target.kind) || target.kind == Kind::image ||
                               target.content || (is_pressed(target.kind) && (is_placed || target.colour));
  if (!is_unnamed_sort || target.kind == Kind::column) return forms;
  Target bare = target;
  bare.words.reset();
  if (bare.content && bare.kind == Kind::any) bare.kind = Kind::text;
  forms.push_back(bare);
  if (target.kind == Kind::icon) forms.emplace_back(bare).kind = Kind::checkbox;
  if (target.kind == Kind::button) forms.emplace_back(bare).kind = Kind::icon;
  if (!is_container(target.kind) || target.kind == Kind::row) return forms;
  for (const Kind kind : kinds_like(target.kind)) {
    if (kind != Kind::row) forms.emplace_back(bare).kind = kind;
  }
  return forms;
}

bool fits_description(const Target& target, const Target& plainer, const Candidates& found, Purpose purpose,
                      const Scene& scene) {
  if (found.empty()) return false;
  if (plainer.words && target.words->form == Words::Form::quoted)
    return scene.screen[found.front().element].control != no_node;
  if (plainer.words || !target.words) return true;
  // "Three expenses" are the rows of the list, but "an expense" is no particular one.
  if (plainer.kind == Kind::row) return plainer.ordinal || plainer.every || purpose == Purpose::exist;
  if (found.size() != 1) return false;
  const Element& thing = scene.screen[found.front().element];
  const std::string& description = target.words->text;
  // An icon in the right place will do, unless it is known to be another.
  if (is_pressed(target.kind)) {
    const bool is_beside = !target.relations.empty() && target.relations.front().placement > Placement::row_of;
    const bool is_unlisted = scene.book.icons_called(description).empty();
    const bool has_words = !letters_and_digits(thing.words).empty();
    return purpose == Purpose::tap && !has_words && (is_unlisted || (thing.icon.empty() && is_beside));
  }
  if (is_input(thing.role)) {
    const std::string label = thing.any_label().empty() ? thing.hint + thing.name : thing.any_label();
    return label.empty() || !plainer.relations.empty() || is_about(description, label, scene.book);
  }
  if (plainer.content) return plainer.relations.size() + (plainer.region ? 1 : 0) > 0 && purpose == Purpose::tap;
  if (purpose != Purpose::exist || plainer.kind == Kind::list || plainer.kind == Kind::table) return true;
  const bool was_asked_for = scene.history != nullptr && is_about(description, scene.history->touched(), scene.book);
  return was_asked_for || std::ranges::any_of(scene.screen.elements(), [&](const Element& text) {
           return !text.text.empty() && scene.screen.is_within(text.id, thing.id) &&
                  is_about(description, text.words, scene.book);
         });
}

}  // namespace tapwright
