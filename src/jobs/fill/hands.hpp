#pragma once

#include "engine/engine.hpp"
#include "jobs/audit/prober.hpp"
#include "jobs/fill/sheet.hpp"

namespace tapwright::fill {

/// Is told of an action on an element of the current screen, and may forbid it. A key has no element.
using ActionHook = std::function<Status(const Intent& action, const Element* element)>;

/// Does to a form what the filler has decided on, through the engine's own actions.
class Hands {
 public:
  /// All must outlive it.
  Hands(Engine& engine, Sheet& sheet, const Lore& lore, ActionHook before_action = {});
  Hands(const Hands&) = delete;
  Hands& operator=(const Hands&) = delete;
  /// Gives back the incidents that sending has taken.
  ~Hands() { watcher_.put_back(incidents_); }

  /// Waits for the screen to rest, and finds the fields on it again.
  Status look();
  /// Until it can be tapped. False if it is gone, or stays out of reach.
  Attempt<bool> reach(Field& field);
  /// The same for any other element of the current screen. Returns its id on the screen that is current then.
  Attempt<int> reach(Element element);
  /// Where only what is in view is known. False at the page's end.
  Result<bool> scroll(Direction direction);

  Attempt<> type(const Field& field, const std::string& value);
  Attempt<> tap(int element);
  /// Opens it, and takes what is wanted or else whatever there is, through all its levels. Returns what was taken.
  Attempt<std::string> pick(Field& field, const Texts& wanted);
  /// So that a form which checks a field when it is left does so.
  Status leave();
  /// Taps, and watches for as long as the app is at work.
  Attempt<audit::Response> send(int button);
  /// A crash or an error page.
  std::optional<audit::Judgement> symptom_of(audit::Response response) const;

  /// What has been done since the last call.
  std::vector<Part> take_parts() { return std::exchange(parts_, {}); }

 private:
  Attempt<> act(const Intent& action, const Element& element, std::string understood);
  Status announce(const Intent& action, const Element* element) const;
  Status press(Key key);
  Attempt<bool> move_towards(const Element& element);
  Attempt<std::string> pick_from_popup(const Field& field, const Texts& wanted);

  Engine& engine_;
  Watcher& watcher_;
  Sheet& sheet_;
  const Lore& lore_;
  audit::Prober prober_;
  ActionHook before_action_;
  std::vector<Part> parts_;
  std::vector<Incident> incidents_;
};

}  // namespace tapwright::fill
