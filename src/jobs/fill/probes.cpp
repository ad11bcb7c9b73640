#include "jobs/fill/probes.hpp"

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "jobs/audit/navigator.hpp"

namespace tapwright::fill {
namespace {

constexpr int longest_probe = 2000;

/// One past each limit that the form has stated.
Texts beyond(const Wishes& wishes, const std::string& right) {
  Texts values;
  const auto of_length = [&](int length) {
    std::u32string text = to_code_points(right);
    for (std::size_t i = 0; std::cmp_less(text.size(), length); ++i) text += text[i];
    return to_utf8(text.substr(0, static_cast<std::size_t>(length)));
  };
  if (wishes.demands.shortest > 1 && wishes.demands.shortest < longest_probe)
    values.push_back(of_length(wishes.demands.shortest - 1));
  if (wishes.demands.longest > 0 && wishes.demands.longest < longest_probe)
    values.push_back(of_length(wishes.demands.longest + 1));
  if (right.find_first_not_of("0123456789.-") != std::string::npos) return values;
  if (wishes.least) values.push_back(std::format("{:.15g}", *wishes.least - 1));
  if (wishes.most) values.push_back(std::format("{:.15g}", *wishes.most + 1));
  return values;
}

}  // namespace

std::vector<Probe> probes_for(const std::deque<Field>& fields, const Lore& lore) {
  std::vector<Probe> probes;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const Field& field = fields[i];
    const std::string right = field.tried.empty() ? field.element.value : field.tried.back();
    if (field.sort != Field::Sort::typed || right.empty() || field.wishes.kind() == Value::code) continue;
    const auto add = [&](const Texts& values, Probe::Kind kind, bool is_wrong = true) {
      for (const std::string& value : values) probes.push_back({{i, value}, field.label, kind, is_wrong});
    };
    if (!lore.says(Wording::optional, field.label + " " + field.element.hint))
      add({""}, Probe::Kind::empty, field.is_required || field.repeats);
    if (field.repeats) {
      add({"x" + right}, Probe::Kind::malformed);
      continue;
    }
    add(beyond(field.wishes, right), Probe::Kind::boundary);
    if (lore.malformed.contains(field.wishes.kind()))
      add(lore.malformed.at(field.wishes.kind()), Probe::Kind::malformed);
  }
  return probes;
}

Attempt<> try_probe(Probe& probe, Engine& engine, const forms::FormModel& model, const Lore& lore,
                    FillOptions options) {
  const Duration timeout = engine.options().timeout;
  audit::Prober prober(engine.watcher(), audit::Knowledge::built_in(), timeout);
  TW_LET(is_there, audit::Navigator(engine.watcher(), prober, timeout).go_to({}));
  if (!is_there)
    return stop(Verdict::undecided, "the form could not be opened again", "With --app, the app can be restarted.");
  options.spoiling = probe.spoiling;
  const Filling filling = fill_form(engine, model, lore, options);
  TW_TRY(check_interrupt());
  const bool was_entered = probe.spoiling.field < filling.fields.size() &&
                           filling.fields[probe.spoiling.field].label == probe.label &&
                           !filling.fields[probe.spoiling.field].tried.empty();
  probe.seen = !was_entered              ? "the field did not come up again"
               : filling.refusal.empty() ? filling.outcome.reason
                                         : filling.refusal;
  if (was_entered && !filling.refusal.empty()) probe.fate = Probe::Fate::refused;
  if (was_entered && filling.outcome.passed() && options.submit) probe.fate = Probe::Fate::accepted;
  return {};
}

}  // namespace tapwright::fill
