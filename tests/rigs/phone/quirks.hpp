#pragma once

#include <set>

#include "base/names.hpp"

namespace tapwright::rigs {

/// The ways in which the test phone can be awkward. docs/test-phone.md says what each does.
enum class Quirk {
  old,
  slow,
  no_tree,
  web_view,
  stale_dump,
  noisy_capture,
  secure,
  stale_clipboard,
  no_adb_keyboard,
  ui_automator,
  pinyin,
  resized,
  blocked_input,
  locked,
  unauthorized,
  offline,
};

using Quirks = std::set<Quirk>;

}  // namespace tapwright::rigs

template <>
inline constexpr auto tapwright::enum_names<tapwright::rigs::Quirk> =
    std::array{"old",           "slow",    "no-tree",         "web-view",        "stale-dump",
               "noisy-capture", "secure",  "stale-clipboard", "no-adb-keyboard", "ui-automator",
               "pinyin",        "resized", "blocked-input",   "locked",          "unauthorized",
               "offline"};
