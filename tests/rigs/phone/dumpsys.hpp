#pragma once

#include "rigs/phone/handset.hpp"

// What Android's services print of themselves, in the shapes of Android 6 and Android 14.
namespace tapwright::rigs {

/// Boxes are multiplied by `scale`.
std::string dump_windows(Handset& handset, double scale);
std::string dump_input_method(Handset& handset, const std::string& id);
std::string dump_display();
std::string resumed_activity(const Handset& handset);

/// The lines that logcat has for one of `Handset::take_faults`.
std::string log_fault(const std::string& fault, int pid);

inline constexpr std::string_view main_display_id = "4619827259835644672";

}  // namespace tapwright::rigs
