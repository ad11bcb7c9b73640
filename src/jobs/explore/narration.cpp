#include "jobs/explore/narration.hpp"

#include "language/paraphrase.hpp"
#include "language/quoting.hpp"
#include "locate/single_out.hpp"

namespace tapwright::explore {

using Kind = Act::Kind;

std::string name_for(const Thing& thing, Kind kind, const Scene& scene) {
  Control control = thing.control;
  if (kind == Kind::type || kind == Kind::choose) {
    if (const auto field = single_out(control.element, Purpose::type, scene)) return paraphrase(*field);
  }
  // A plain row is tapped by its words.
  for (const Element* part :
       thing.is_control ? std::vector<const Element*>() : parts_of(control.element, scene.screen)) {
    if (part->text.empty() || part->words != control.label) continue;
    control = as_control(*part, scene.screen);
    break;
  }
  const std::string tap = step_for(control, scene.screen, scene.book);
  return tap.substr(tap.find(' ') + 1);
}

std::string words_for(const Act& act, const std::string& target) {
  switch (act.kind) {
    case Kind::tap: return "Tap " + target;
    case Kind::double_tap: return "Double tap " + target;
    case Kind::long_press: return "Long press " + target;
    case Kind::hover: return "Hover over " + target;
    case Kind::swipe: return "Swipe left on " + target;
    case Kind::choose: return std::format("Select {} from {}", quotation(act.text), target);
    case Kind::key: return "Press " + act.text;
    case Kind::scroll_down: return "Scroll down";
    case Kind::scroll_up: return "Scroll up";
    case Kind::scroll_to_end: return "Scroll to the bottom of the page";
    case Kind::back: return "Go back";
    case Kind::open: return "Open " + quotation(act.text);
    case Kind::reload: return "Refresh the page";
    case Kind::restart: return "Restart the app";
    case Kind::type:
    case Kind::fill: break;
  }
  // No password is written down, so the case makes one up again.
  if (act.kind == Kind::fill || act.is_secret) return "Fill in the form";
  return act.text.empty() ? "Clear " + target : std::format("Fill in {} with {}", target, quotation(act.text));
}

}  // namespace tapwright::explore
