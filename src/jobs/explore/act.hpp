#pragma once

#include <string>
#include <vector>

#include "base/json_fwd.hpp"
#include "base/names.hpp"
#include "device/tree.hpp"

namespace tapwright::explore {

/// By which a thing is found again on a later look. Its texts are folded, and have "#" for each number.
struct Handle {
  Role role = Role::group;
  std::string label;
  /// The first words of its row or card.
  std::string context;
  /// Its developers' names for it, where it has no label.
  std::string clue;
  /// Among those that are the same in all that, from 0.
  int nth = 0;
  /// Among all of its role, where its words may change; -1 otherwise.
  int slot = -1;

  std::string key() const;
};

/// One thing that a user does, and that a case can say in one step.
struct Act {
  /// Those up to `choose` are done to a thing. `fill` and `restart` are offered, but done as other acts.
  enum class Kind {
    tap,
    double_tap,
    long_press,
    hover,
    swipe,
    type,
    choose,
    key,
    scroll_down,
    scroll_up,
    scroll_to_end,
    back,
    open,
    reload,
    fill,
    restart
  };
  Kind kind = Kind::tap;
  Handle on;
  /// What is typed or chosen, a key's name, or an address.
  std::string text;
  /// It goes into a password field.
  bool is_secret = false;

  bool has_target() const { return kind <= Kind::choose; }
};

inline constexpr int no_offer = -1;

/// The acts that one offer came to.
struct Step {
  int offer = no_offer;
  std::vector<Act> acts;
  /// It may have changed what the app remembers, rather than only where the user is.
  bool leaves_mark = false;
};

using Trail = std::vector<Step>;

// A secret is left out, and reads back as a made-up password.
Json to_json(const Act& act);
Act act_in(const Json& json);
Json to_json(const Trail& trail);
Trail trail_in(const Json& json);

}  // namespace tapwright::explore

namespace tapwright {
template <>
inline constexpr auto enum_names<explore::Act::Kind> =
    std::array{"tap",         "double_tap", "long_press",    "hover", "swipe", "type",   "choose", "key",
               "scroll_down", "scroll_up",  "scroll_to_end", "back",  "open",  "reload", "fill",   "restart"};
}  // namespace tapwright
