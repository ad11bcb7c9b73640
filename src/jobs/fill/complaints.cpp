#include "jobs/fill/complaints.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "vision/colours.hpp"

namespace tapwright::fill {
namespace {

constexpr std::size_t longest_message = 300;

bool is_styled_as_error(const Element& text, const Screen& screen) {
  static const Regex style = Regex::compile("error|invalid|danger").value();
  return style.find(text.keywords) || (text.parent != no_node && style.find(screen[text.parent].keywords)) ||
         (text.visible() && has_colour(screen.frame(), text.seen, Colour::red));
}

/// The one whose label it has most of.
Field* named_in(const std::string& words, Sheet& sheet, const Lore& lore) {
  const std::string said = letters_and_digits(words);
  std::pair<std::size_t, Field*> best(0, nullptr);
  for (Field& field : sheet.fields) {
    std::size_t length = field.is_agreement && lore.says(Wording::agreement, words) ? 3 : 0;
    for (const std::string& name : {letters_and_digits(field.label), letters_and_digits(field.element.hint)})
      length = std::max(length, name.size() > 2 && said.contains(name) ? name.size() : 0);
    for (const auto& [kind, sign] : lore.named)
      length = std::max<std::size_t>(
          length,
          kind == field.wishes.kind() && kind != Value::number && kind != Value::username && sign.find(words) ? 2 : 0);
    if (field.repeats && length == 0 && lore.says(Wording::repeats, words)) length = 1;
    if (field.page == sheet.page() && length > best.first) best = {length, &field};
  }
  return best.second;
}

/// A message stands under its field or beside it, unless the tree has it with another.
Field* nearest_to(const Element& text, const Screen& screen, Sheet& sheet) {
  std::vector<Field*> near;
  for (int id = text.id; near.empty() && id != no_node; id = screen[id].parent) {
    for (Field& field : sheet.fields) {
      if (field.is_present && (!screen.tree() || screen.is_within(field.element.id, id))) near.push_back(&field);
    }
  }
  const auto distance = [&](const Field* field) {
    const Box box = field->element.box;
    return (gap_between(box, text.box) + 1) * (box.top >= text.box.bottom ? 5 : 1);
  };
  if (near.empty()) return nullptr;
  Field* nearest = std::ranges::min(near, {}, distance);
  const bool is_alone = std::ranges::all_of(near, [&](const Field* field) { return field->set == nearest->set; });
  const bool is_summary =
      std::ranges::all_of(near, [&](const Field* field) { return field->element.box.top >= text.box.bottom; });
  return is_alone || (!is_summary && distance(nearest) < 6 * nearest->element.box.height()) ? nearest : nullptr;
}

void tell(Field& field, const std::string& words) {
  if (!field.complaint.contains(words)) field.complaint = trim(field.complaint + " " + words);
}

}  // namespace

void Listener::note(const Screen& screen, const Sheet& sheet) {
  int filled_to = std::numeric_limits<int>::min();
  for (const Field& field : sheet.fields) {
    if (field.is_present && !field.tried.empty())
      filled_to = std::max(filled_to, field.element.box.bottom + field.element.box.height());
  }
  for (const Element* text : news_on(screen)) {
    if (text->box.top > filled_to) known_.insert(letters_and_digits(text->text));
  }
}

std::vector<const Element*> Listener::news_on(const Screen& screen) const {
  std::multiset<std::string> seen;
  std::vector<const Element*> news;
  for (const Element& text : screen.elements()) {
    const std::string words = letters_and_digits(text.text);
    if (words.empty() || (!screen.knows_whole_page() && !text.visible())) continue;
    seen.insert(words);
    if (seen.count(words) > known_.count(words)) news.push_back(&text);
  }
  return news;
}

bool Listener::is_complaint(const Element& text, const Screen& screen, const Sheet& sheet) const {
  const auto is_own = [&](const Field& field) {
    return (field.is_present && screen.is_within(text.id, field.element.id)) ||
           letters_and_digits(field.label) == letters_and_digits(text.words);
  };
  if (length_in_code_points(text.words) > longest_message || std::ranges::any_of(sheet.fields, is_own) ||
      (text.control != no_node && screen[text.control].role == Role::button))
    return false;
  return lore_->says(Wording::complaints, text.words) || lore_->says(Wording::refusals, text.words) ||
         (std::ranges::any_of(to_code_points(text.words), is_letter) && !lore_->says(Wording::praise, text.words) &&
          !lore_->says(Wording::successes, text.words) && is_styled_as_error(text, screen));
}

Texts Listener::hear(const Screen& screen, Sheet& sheet, bool was_sent) const {
  for (Field& field : sheet.fields) field.complaint = field.is_present ? field.element.demands.complaint : "";
  Texts loose;
  for (const Element* text : news_on(screen)) {
    if (!is_complaint(*text, screen, sheet)) continue;
    const bool is_apart = text->notice || (text->card != no_node && screen[text->card].role == Role::dialog &&
                                           std::ranges::none_of(sheet.fields, [&](const Field& field) {
                                             return field.is_present && screen.is_within(field.element.id, text->card);
                                           }));
    Field* field = is_apart ? nullptr : nearest_to(*text, screen, sheet);
    if (field == nullptr) field = named_in(text->words, sheet, *lore_);
    field != nullptr ? tell(*field, collapse_spaces(text->words)) : loose.push_back(collapse_spaces(text->words));
  }
  // What is only marked has its reason in a message that names no field, if anywhere.
  for (Field& field : sheet.fields) {
    if (field.is_present && field.element.demands.refused && field.complaint.empty())
      field.complaint = loose.empty() ? "it is marked as wrong" : join(loose, " ");
    if (!was_sent && field.tried.empty()) field.complaint.clear();
  }
  return loose;
}

std::string Listener::success_on(const Screen& screen) const {
  for (const Element* text : news_on(screen)) {
    if (text->on_page() && length_in_code_points(text->words) <= longest_message &&
        lore_->says(Wording::successes, text->words) && !lore_->says(Wording::complaints, text->words) &&
        !lore_->says(Wording::refusals, text->words) && !text->words.contains('?') && !text->words.contains("？"))
      return collapse_spaces(text->words);
  }
  return "";
}

}  // namespace tapwright::fill
