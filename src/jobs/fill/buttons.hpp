#pragma once

#include <set>

#include "jobs/fill/sheet.hpp"
#include "language/phrasebook.hpp"

namespace tapwright::fill {

/// The one that sends the sheet's fields, or goes on to its next page; `no_node` if none is likely enough.
int submit_button(const Screen& screen, const forms::Understanding& understanding, const Sheet& sheet, const Lore& lore,
                  const Phrasebook& book);

/// The one that has a code sent for that field, if there is one.
int code_button(const Field& field, const Screen& screen, const Lore& lore);

/// The "OK" of a dialog that holds none of the fields, if one is showing and it does no harm.
int dialog_button(const Screen& screen, const Sheet& sheet, const Phrasebook& book);

/// The same, if that is all the dialog offers.
int notice_button(const Screen& screen, const Sheet& sheet, const Phrasebook& book);

/// The buttons' words, if a dialog is showing that offers a choice.
Texts open_choice(const Screen& screen);

/// A tab just over the fields that is neither selected nor among those, if there is one.
int next_tab(const Screen& screen, const Sheet& sheet, const std::set<std::string>& opened);

}  // namespace tapwright::fill
