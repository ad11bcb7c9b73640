#include "jobs/fill/scribe.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "jobs/fill/buttons.hpp"
#include "jobs/fill/counters.hpp"

namespace tapwright::fill {
namespace {

using Sort = Field::Sort;

constexpr int most_tries = 7;
/// After so many, a field that is not marked as required is left empty for once.
constexpr std::size_t tries_before_none = 4;

std::string locale_of(const Screen& screen) {
  int lead = 0;
  for (const Element& text : screen.elements())
    lead += has_cjk(text.text + text.hint) ? 3 : text.text.size() > 3 ? -1 : 0;
  return lead > 0 ? "zh" : "en";
}

}  // namespace

Scribe::Scribe(Engine& engine, const forms::FormModel& model, const Lore& lore, const FillOptions& options,
               Sheet& sheet, Hands& hands)
    : engine_(engine),
      watcher_(engine.watcher()),
      model_(model),
      lore_(lore),
      options_(options),
      sheet_(sheet),
      hands_(hands),
      person_(lore, options.locale.empty() ? locale_of(watcher_.screen()) : options.locale, options.seed,
              options.today) {}

bool Scribe::is_spoilt(const Field& field) const {
  return options_.spoiling && options_.spoiling->field < sheet_.fields.size() &&
         &sheet_.fields[options_.spoiling->field] == &field;
}

Attempt<bool> Scribe::heed() {
  bool can_mend = false;
  for (Field& field : sheet_.fields) {
    if (field.complaint.empty()) continue;
    // The fault may be the first one's.
    Field& source = field.repeats && sheet_.fields[*field.repeats].tried.size() == field.tried.size()
                        ? sheet_.fields[*field.repeats]
                        : field;
    if (is_spoilt(field) || is_spoilt(source)) {
      refusal = field.complaint;
      return stop(Verdict::undecided, field.complaint);
    }
    field.heeded = field.complaint;
    if (++source.complaints > most_tries || (given_for(source) && !source.tried.empty()) ||
        source.wishes.kind() == Value::code)
      continue;
    source.wishes.heed(field.complaint, lore_);
    source.complaint = field.complaint;
    source.is_due = can_mend = true;
  }
  return can_mend;
}

std::optional<std::string> Scribe::given_for(const Field& field) const {
  const Variables& variables = engine_.options().variables;
  const bool is_former = field.wishes.kind() == Value::password && lore_.says(Wording::former, field.label);
  return variables("profile." + fold(field.label)).or_else([&] {
    return field.sort == Sort::radio || field.sort == Sort::box
               ? std::nullopt
               : variables("profile." + (is_former ? "old_password" : field.intent()));
  });
}

Attempt<> Scribe::take_turn(Field& field) {
  field.is_due = false;
  const std::size_t before = field.tried.size();
  const Attempt<> done = field.sort == Sort::radio || field.sort == Sort::box ? tick(field) : enter(field);
  if (!done && (done.error().fatal || field.wishes.kind() == Value::code)) return done;
  if (!done) field.trouble = done.error().outcome.reason;
  std::vector<Part> parts = hands_.take_parts();
  // Nothing was left to try, so sending the form again would change nothing.
  if (parts.empty() && !field.complaint.empty()) field.complaints = most_tries;
  if (parts.empty()) return {};
  if (!done) parts.back().evidence = done.error().outcome.reason;
  if (!field.complaint.empty()) parts.front().understood += ", since the form says " + in_quotes(field.complaint);
  const std::string what = field.tried.size() > before ? ": " + field.tried.back() : "";
  TW_TRY(options_.on_step(std::format("{} ({}){}", field.label, field.intent(), what), std::move(parts)));
  return {};
}

Attempt<> Scribe::reach(Field& field) {
  TW_LET(is_there, hands_.reach(field));
  return is_there ? Attempt<>() : stop(Verdict::undecided, "it could not be brought into view");
}

Attempt<> Scribe::tick(Field& field) {
  std::vector<Field*> set;
  for (Field& other : sheet_.fields) {
    if (other.set == field.set && other.is_present) set.push_back(&other);
  }
  const auto is_blank_one = [&](const Field* one) { return is_blank(one->element, lore_) && one->tried.empty(); };
  const auto chosen = std::ranges::find_if(
      set, [&](const Field* one) { return given_for(*one).value_or("no") != "no" && given_for(*one) != "false"; });
  const bool is_needed = (field.sort == Sort::radio || field.is_agreement || field.is_required) &&
                         std::ranges::all_of(set, is_blank_one) && !given_for(field);
  const auto next = chosen != set.end() && is_blank_one(*chosen) ? chosen
                    : is_needed || !field.complaint.empty()      ? std::ranges::find_if(set, is_blank_one)
                                                                 : set.end();
  if (next == set.end()) return {};
  TW_TRY(reach(**next));
  TW_TRY(hands_.tap((*next)->element.id));
  (*next)->tried.emplace_back("on");
  if ((*next)->is_present && (*next)->element.source == Source::tree && is_blank((*next)->element, lore_))
    return stop(Verdict::undecided, "it stayed unticked");
  return {};
}

Attempt<> Scribe::enter(Field& field) {
  const bool may_be_hint =
      field.element.value_may_be_hint || field.element.source == Source::pixels || field.sort == Sort::counted;
  const bool is_blank_now = is_blank(field.element, lore_) || may_be_hint || !field.element.demands.complaint.empty();
  const bool must_change = !field.complaint.empty() || is_spoilt(field) || given_for(field) ||
                           (field.repeats && !sheet_.fields[*field.repeats].tried.empty());
  // Any code that is made up would be refused.
  const bool can_do_without = field.wishes.kind() == Value::coupon && !field.is_required;
  if (!must_change && (!is_blank_now || can_do_without)) return {};
  if (!field.is_present && watcher_.screen().knows_whole_page()) return {};
  TW_TRY(reach(field));
  if (field.sort == Sort::counted) return count_up(field);
  if (field.sort == Sort::typed) return type(field);
  TW_LET(taken, hands_.pick(field, given_for(field) ? split(given_for(field).value_or(""), '/') : wanted_by(field)));
  if (!taken.empty()) {
    field.tried.push_back(taken);
    field.trouble.clear();
  }
  const bool is_left_open = field.tried.empty() && field.is_required && is_blank(field.element, lore_);
  return is_left_open ? stop(Verdict::undecided, "nothing was found to pick in it") : Attempt<>();
}

Texts Scribe::wanted_by(const Field& field) const {
  Texts wanted = person_.values(field.wishes.kind(), field.wishes.nth);
  for (const Value kind : {Value::country, Value::region, Value::city}) wanted.append_range(person_.values(kind));
  return wanted;
}

Attempt<> Scribe::count_up(Field& field) {
  TW_LET(understanding, model_.understand(watcher_.screen()));
  const std::vector<Counter> counters = counters_on(watcher_.screen(), understanding);
  const auto own = std::ranges::find(counters, field.element.id, &Counter::number);
  if (own == counters.end() || own->more == no_node ||
      std::ranges::any_of(counters, [](const Counter& one) { return one.count > 0; }))
    return {};
  TW_TRY(hands_.tap(own->more));
  field.tried.push_back(audit::reading_of(field.element));
  return {};
}

Attempt<std::optional<std::string>> Scribe::code_for(Field& field) {
  if (!given_for(field) && options_.code_from.empty()) {
    blocker = in_quotes(field.label) + " needs a captcha or a code that is sent to the user";
    return std::nullopt;
  }
  if (const int button = code_button(field, watcher_.screen(), lore_); button != no_node) TW_TRY(hands_.tap(button));
  TW_LET(code, given_for(field) ? given_for(field).value_or("") : engine_.ask(options_.code_from, field.label));
  TW_TRY(hands_.look());
  TW_TRY(reach(field));
  return code;
}

Attempt<std::optional<std::string>> Scribe::value_for(Field& field) {
  if (options_.spoiling && is_spoilt(field)) return options_.spoiling->value;
  if (field.wishes.kind() == Value::code) return code_for(field);
  if (field.repeats) {
    const Field& first = sheet_.fields[*field.repeats];
    return first.tried.empty() ? first.element.value : first.tried.back();
  }
  if (given_for(field)) return given_for(field);
  // A page that comes back from the server has lost its passwords.
  if (field.complaint.empty() && !field.tried.empty()) return field.tried.back();
  if (field.tried.size() == tries_before_none && !field.is_required && field.wishes.kind() != Value::password)
    return "";
  for (const std::string& value : field.wishes.candidates(person_)) {
    const auto has_it = [&](const Field& other) {
      return other.wishes.kind() == Value::password && !other.tried.empty() && other.tried.back() == value;
    };
    if (!std::ranges::contains(field.tried, value) && std::ranges::none_of(sheet_.fields, has_it)) return value;
  }
  return std::nullopt;
}

Attempt<> Scribe::type(Field& field) {
  TW_LET(value, value_for(field));
  if (!value) return {};
  field.tried.push_back(*value);
  for (Field& other : sheet_.fields)
    other.is_due = other.is_due || (other.repeats && &sheet_.fields[*other.repeats] == &field);
  TW_TRY(hands_.type(field, *value));
  if (!field.is_present || field.element.source == Source::pixels) return {};
  const std::string& held = field.element.value;
  if (is_spoilt(field) && length_in_code_points(held) < length_in_code_points(*value)) {
    refusal = "the field does not take it";
    return error(ErrorKind::input, "{}", refusal);
  }
  if (!value->empty() && is_blank(field.element, lore_) && !field.element.password)
    return stop(Verdict::undecided, "it stayed empty");
  field.trouble.clear();
  return {};
}

}  // namespace tapwright::fill
