#pragma once

#include <map>
#include <span>

#include "base/files.hpp"
#include "forms/intention.hpp"
#include "jobs/patterns.hpp"

namespace tapwright::fill {

using forms::Value;
using Texts = std::vector<std::string>;

struct Locale {
  std::map<std::string, Texts> facts;
  std::map<Value, Texts> values;
};

/// The lists of patterns in data/fill.yaml, which says what each is for.
enum class Wording {
  limits,
  characters,
  capitals,
  example,
  date_format,
  repeats,
  former,
  codes,
  sends_code,
  agreement,
  required,
  optional,
  unchosen,
  submits,
  goes_on,
  never_submits,
  complaints,
  refusals,
  successes,
  praise,
  step_fills,
  step_counts,
  step_totals,
  total,
  subtotal
};

/// data/fill.yaml, with a project's own files added.
struct Lore {
  static Result<Lore> load(std::span<const Path> extra_files = {});
  static const Lore& built_in();

  bool says(Wording wording, const std::string& text) const;
  /// A named group of the first of those patterns that is found in the text; empty if none is.
  std::string part(Wording wording, const std::string& text, const std::string& group) const;

  std::map<std::string, Locale> locales;
  std::map<Value, Texts> values;
  std::map<Value, Texts> malformed;
  std::vector<std::pair<Value, Regex>> declared;
  std::vector<std::pair<Value, Regex>> named;
  std::map<Wording, std::vector<Regex>> wordings;
};

}  // namespace tapwright::fill

namespace tapwright {
template <>
inline constexpr auto enum_names<fill::Wording> =
    std::array{"limits",      "characters",    "capitals",   "example",  "date_format", "repeats",  "former",
               "codes",       "sends_code",    "agreement",  "required", "optional",    "unchosen", "submits",
               "goes_on",     "never_submits", "complaints", "refusals", "successes",   "praise",   "step_fills",
               "step_counts", "step_totals",   "total",      "subtotal"};
}  // namespace tapwright
