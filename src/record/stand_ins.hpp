#pragma once
// A script holds a stand-in such as ${secret1} for each secret that its case spells out.

#include <map>

#include "record/script.hpp"

namespace tapwright {

/// By the stand-in, with its braces.
using StandIns = std::map<std::string, std::string>;

/// In order, each as often as it stands there.
std::vector<std::string> stand_ins_in(std::string_view text);

/// Numbers them from 1, and drops whatever has one that its step's own words could not give a value.
void settle_stand_ins(Script& script);

/// The values that turn what a script's step says into the case's words; nothing if there are none such.
std::optional<StandIns> match_stand_ins(std::string_view says, std::string_view written);

void fill_stand_ins(ScriptStep& step, const StandIns& values);

}  // namespace tapwright
