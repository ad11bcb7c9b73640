#include "jobs/audit/prediction.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "locate/amounts.hpp"

namespace tapwright::audit {
namespace {

/// In the order of `Effect`.
constexpr std::array<std::string_view, enum_names<Effect>.size()> expectations{
    "something happens",
    "a page about it opens",
    "it becomes the selected one, and its content shows",
    "it flips, and no other does",
    "it becomes the chosen one",
    "it takes the focus",
    "its choices come up",
    "its own section folds out or away",
    "what it belongs to closes, and nothing else",
    "an earlier page comes back",
    "its own entry goes, and no other",
    "its number goes up by one, and totals follow",
    "its number goes down by one, and totals follow",
    "its look changes",
    "the messages stay"};

const Function* function_by_icon(int element, const Screen& screen, const Knowledge& knowledge,
                                 const Phrasebook& book) {
  // A web page's class names are surer than looks, and a phone's ids less so.
  for (const bool by_name : {screen.knows_whole_page(), !screen.knows_whole_page()}) {
    for (const Function& function : knowledge.functions) {
      const auto fits = [&](const std::string& icon) {
        return by_name ? is_called_icon(element, icon, screen, book) : looks_like_icon(element, icon, screen);
      };
      if (std::ranges::any_of(function.icons, fits)) return &function;
    }
  }
  return nullptr;
}

int quantity_beside(const Element& stepper, const Screen& screen) {
  int nearest = no_node;
  double least = 1.5 * std::max(stepper.box.height(), stepper.box.width());
  for (const Element& other : screen.elements()) {
    const std::string figure = trim(reading_of(other));
    const bool is_figure = !figure.empty() && figure.find_first_not_of("0123456789.-") == std::string::npos;
    const bool is_label = other.control != no_node && screen[other.control].role != Role::field &&
                          !screen.is_within(stepper.id, other.control);
    if (!is_figure || is_label || !other.on_page() || !on_same_line(other.box, stepper.box) || !amount_in(figure) ||
        gap_between(other.box, stepper.box) >= least)
      continue;
    least = gap_between(other.box, stepper.box);
    nearest = other.id;
  }
  return nearest;
}

std::optional<Prediction> by_role(const Element& element) {
  switch (element.role) {
    case Role::checkbox:
    case Role::toggle: return Prediction{"toggle", Effect::flip};
    case Role::radio:
      return Prediction{.function = "choose",
                        .effect = Effect::choose,
                        .excuse = element.checked == true ? "it is chosen already" : ""};
    case Role::select: return Prediction{"pick", Effect::offer};
    case Role::slider: return Prediction{.function = "slide", .excuse = "its knob may be where it was tapped"};
    case Role::field:
      return Prediction{.function = "type",
                        .effect = Effect::focus,
                        .excuse = element.focused || element.read_only ? "it needs no focus" : ""};
    default: return std::nullopt;
  }
}

Prediction as(const Function& function) {
  return {.function = function.name, .effect = function.effect, .about = function.about};
}

/// A name for screen readers may be a whole phrase, such as "Change to next month". Its verb says least.
std::optional<Prediction> by_name(const std::string& name, const Knowledge& knowledge, const Phrasebook& book) {
  const std::vector<std::string> words = split(replace_all(fold(name), "_", " "), ' ');
  for (std::size_t skipped = 0; skipped < words.size(); ++skipped) {
    const std::string rest = join(std::span(words).subspan(skipped), " ");
    if (const Function* function = skipped > 0 ? knowledge.function_called(rest) : nullptr)
      return Prediction{function->name};
    for (const IconMeaning* icon : book.icons_called(rest)) {
      const auto has_it = [&](const Function& one) { return std::ranges::contains(one.icons, icon->name); };
      const auto function = std::ranges::find_if(knowledge.functions, has_it);
      return Prediction{function != knowledge.functions.end() ? function->name : icon->name};
    }
  }
  return std::nullopt;
}

/// On a phone, a row is for its one switch, and words with an arrow after them for a list of choices.
std::optional<Prediction> by_parts(const Element& element, const Screen& screen) {
  std::vector<const Element*> parts = parts_of(element.id, screen);
  if (parts.back()->icon == "down") return Prediction{"pick"};
  std::erase_if(parts, [](const Element* part) { return !is_tickable(part->role); });
  if (parts.size() != 1) return std::nullopt;
  return Prediction{parts.front()->role == Role::radio ? "choose" : "toggle"};
}

Prediction by_meaning(const Control& control, const Screen& screen, const Knowledge& knowledge,
                      const Phrasebook& book) {
  const Element& element = screen[control.element];
  const auto is_heading = [&](int id) { return id != no_node && screen[id].header; };
  if (element.address.empty() && (is_heading(element.id) || is_heading(element.parent))) return {"sort"};
  const bool is_bare = !std::ranges::any_of(to_code_points(element.words), is_letter);
  const Function* function = knowledge.function_called(control.label);
  const Function* by_icon = is_bare ? function_by_icon(element.id, screen, knowledge, book) : nullptr;
  // Android calls whatever stands in that corner "Navigate up".
  if (function != nullptr && function->effect == Effect::back && is_bare && !screen.knows_whole_page()) {
    for (const char* look : {"menu", "close"})
      function = looks_like_icon(element.id, look, screen) ? knowledge.function_called(look) : function;
  }
  if (auto own = screen.knows_whole_page() || is_bare ? std::nullopt : by_parts(element, screen)) return *own;
  if (function != nullptr) return as(*function);
  const auto named = is_bare && !screen.knows_whole_page() ? by_name(control.label, knowledge, book) : std::nullopt;
  if (named && (by_icon == nullptr || by_icon->name != named->function)) return *named;
  if (by_icon != nullptr) return as(*by_icon);
  for (const Element* part : is_bare ? parts_of(element.id, screen) : std::vector<const Element*>()) {
    if (!part->icon.empty()) return {.function = part->icon};
  }
  return control.label.empty() ? Prediction{.function = "unknown"} : Prediction{"open", Effect::lead};
}

/// A plus or a minus steps a number only where there is one.
void settle_stepper(const Element& element, const Screen& screen, Prediction& prediction) {
  const bool is_plus = prediction.effect == Effect::increase ||
                       (prediction.function == "add" && letters_and_digits(element.words).empty());
  if (!is_plus && prediction.effect != Effect::decrease) return;
  prediction.quantity = quantity_beside(element, screen);
  if (prediction.quantity == no_node) {
    const bool folds = !is_plus && element.words.empty();
    prediction = folds ? Prediction{"expand", Effect::fold} : Prediction{prediction.function};
  } else if (is_plus) {
    std::tie(prediction.function, prediction.effect) = std::pair("increase", Effect::increase);
  } else if (amount_in(reading_of(screen[prediction.quantity])) <= 1) {
    prediction.excuse = "its number may be at its least";
  }
}

std::string without_fragment(const std::string& address) { return address.substr(0, address.find('#')); }

}  // namespace

const std::string& reading_of(const Element& element) {
  return element.role == Role::field || element.role == Role::select ? element.value : element.text;
}

bool is_selected(int element, const Screen& screen) {
  const int own = screen[element].control != no_node ? screen[element].control : element;
  if (std::ranges::any_of(parts_of(own, screen), &Element::selected)) return true;
  for (int id = screen[own].parent; id != no_node && screen[id].words == screen[own].words; id = screen[id].parent) {
    if (screen[id].selected) return true;
  }
  return false;
}

Prediction predict(const Control& control, const Screen& screen, const Knowledge& knowledge, const Phrasebook& book) {
  if (control.element == no_node) return {.function = "unknown", .expected = std::string(expectations.front())};
  const Element& element = screen[control.element];
  const std::optional<Prediction> of_input = by_role(element);
  Prediction prediction = of_input ? *of_input : by_meaning(control, screen, knowledge, book);
  settle_stepper(element, screen, prediction);
  const bool is_open = prediction.effect == Effect::lead || prediction.effect == Effect::respond;
  if (element.role == Role::tab) prediction.effect = Effect::select;
  if (is_open && element.role != Role::tab && element.expanded) prediction.effect = Effect::fold;
  if (prediction.function == "open" && prediction.effect == Effect::fold) prediction.function = "expand";
  if (is_open && !of_input && element.checked) prediction.effect = Effect::mark;

  const bool is_vague = matches_any(knowledge.vague, simplified(fold(control.label)));
  if (!control.label.empty() && !is_vague) prediction.about.insert(prediction.about.begin(), control.label);
  prediction.expected = expectations.at(static_cast<std::size_t>(prediction.effect));
  if (prediction.effect == Effect::lead && !prediction.about.empty())
    prediction.expected = std::format("a page about {} opens", in_quotes(prediction.about.front()));

  const std::string& here = screen.system_ui().foreground;
  if (!of_input && prediction.effect != Effect::mark && is_selected(element.id, screen))
    prediction.excuse = "it is selected already";
  if (!element.address.empty() && (element.address == here || element.address == without_fragment(here)))
    prediction.excuse = "it leads to this very page";
  if (matches_any(knowledge.dragged, element.keywords)) prediction.excuse = "it is there to be dragged";
  if (!element.enabled) prediction.excuse = "it is disabled";
  return prediction;
}

}  // namespace tapwright::audit
