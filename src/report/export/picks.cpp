#include "report/export/picks.hpp"

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "language/quoting.hpp"

namespace tapwright {
namespace {

std::unexpected<Error> beyond_others() { return error(ErrorKind::unsupported, "it takes Tapwright's own sight"); }

bool is_expressible(const Target& target) {
  const bool has_pattern = !target.content || *target.content == Content::value ||
                           (*target.content >= Content::number && *target.content <= Content::percentage);
  const bool is_described = target.kind == Kind::icon || target.kind == Kind::backdrop || target.kind == Kind::column;
  return has_pattern && !is_described && !target.colour && target.reference == Reference::none && target != Target();
}

}  // namespace

Result<Json> pick_of(const Target& target) {
  if (!is_expressible(target)) return beyond_others();
  Json pick = Json::object();
  if (target.words) pick[target.partial ? "part" : "text"] = target.words->text;
  if (target.kind != Kind::any) pick["kind"] = name_of(target.kind);
  if (target.content > Content::value) pick["content"] = name_of(*target.content);
  if (target.ordinal) pick["nth"] = *target.ordinal;
  if (target.region) pick["region"] = name_of(*target.region);
  if (target.checked) pick["checked"] = *target.checked;
  for (const auto& [name, is_so] : {std::pair("focused", target.focused),
                                    {"selected", target.selected},
                                    {"disabled", target.disabled},
                                    {"every", target.every}}) {
    if (is_so) pick[name] = true;
  }
  for (const auto& [placement, anchor] : target.relations) {
    TW_LET(other, pick_of(anchor));
    std::string place(name_of(placement));
    if (placement == Placement::inside && pick.contains(place)) place = name_of(Placement::row_of);
    if (placement == Placement::between || pick.contains(place)) return beyond_others();
    pick[place] = std::move(other);
  }
  return pick;
}

std::string apps_words(const std::string& text) {
  // What a script holds may be escaped already, and a secret's stand-in is a variable.
  return replace_all(literal(replace_all(text, "$${", "${")), "$${secret", "${secret");
}

Result<Json> pick_of(Target target, const Landmark* found) {
  if (found == nullptr) return pick_of(target);
  const bool is_tapped = found->role == Role::icon || found->role == Role::button || found->role == Role::link;
  // Those words were not on it: they said what it looked like.
  if (found->label.empty() && is_tapped && target.words && !letters_and_digits(target.words->text).empty())
    return beyond_others();
  if (!found->label.empty()) {
    const bool is_reworded =
        !target.words || found->loose || target.words->form != Words::Form::quoted || target.kind == Kind::icon;
    if (is_reworded) target.words = Words{apps_words(found->label)};
    target.partial = target.partial && !is_reworded;
    target.colour.reset();
    target.content.reset();
    if (target.kind == Kind::icon) target.kind = Kind::any;
  }
  if (is_input(found->role)) target.kind = from_name<Kind>(name_of(found->role)).value_or(target.kind);
  if (!is_input(found->role) && target.words && !is_container(target.kind)) target.kind = Kind::any;
  return pick_of(target);
}

Result<Json> claim_of(const Claim& claim, const std::string& page) {
  Target target = claim.target;
  if (std::holds_alternative<predicate::NamesPage>(claim.predicate)) {
    const bool is_literal = target.words && target.words->form == Words::Form::quoted;
    if (!is_literal && (page.empty() || claim.negated)) return beyond_others();
    if (!is_literal) target = {.words = Words{apps_words(page)}};
  }
  TW_LET(pick, pick_of(target));
  TW_LET(test,
         std::visit(
             Overloaded{
                 [](const predicate::Shown&) -> Result<Json> { return Json::object(); },
                 [](const predicate::NamesPage&) -> Result<Json> { return Json{{"heads", true}}; },
                 [](const predicate::Reads& reads) -> Result<Json> {
                   if (reads.comparison)
                     return Json{{"amount", reads.value.text}, {"compared", name_of(*reads.comparison)}};
                   return Json{{reads.whole ? "reads" : "contains", reads.value.text}};
                 },
                 [](const predicate::Counts& counts) -> Result<Json> {
                   return Json{{"count", counts.number}, {"compared", name_of(counts.comparison)}};
                 },
                 [](const predicate::Is& state) -> Result<Json> { return Json{{"is", name_of(state.property)}}; },
                 [](const predicate::Precedes& precedes) -> Result<Json> {
                   return pick_of(precedes.other).transform([](const Json& other) { return Json{{"before", other}}; });
                 },
                 [](const auto&) -> Result<Json> { return beyond_others(); }},
             claim.predicate));
  pick.update(test);
  if (pick.value("compared", "") == name_of(Comparison::exactly)) pick.erase("compared");
  if (claim.negated) pick["not"] = true;
  return std::move(pick);
}

}  // namespace tapwright
