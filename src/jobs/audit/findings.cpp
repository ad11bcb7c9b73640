#include "jobs/audit/findings.hpp"

#include <ranges>

#include "base/text.hpp"
#include "language/quoting.hpp"
#include "locate/pages.hpp"

namespace tapwright::audit {

std::string name_of_page(const Screen& screen) {
  const std::string title = title_of(screen);
  const std::string& address = screen.system_ui().foreground;
  // The host and port differ from one test server to the next.
  return title.empty() ? address.substr(app_of(address).size()) : title;
}

ControlRecord record_of(const Control& control, const Prediction& prediction, const Screen& screen) {
  return {.box = control.element != no_node ? screen[control.element].seen : Box(),
          .label = control.label.empty() ? prediction.function : control.label,
          .function = prediction.explained.empty() ? prediction.function : prediction.explained,
          .expected = prediction.expected};
}

std::string step_that_checks(const Judgement& judgement, const std::string& expected) {
  if (!judgement.missing.empty()) return "The page shows " + quotation(judgement.missing);
  if (judgement.decided_by == Tier::model) return std::format("llm_assert({})", quotation(expected));
  const bool is_evident =
      judgement.fault == Fault::no_response || judgement.fault == Fault::blank || !judgement.symptom.empty();
  return is_evident ? "The app responds without an error" : "The response is what a user would expect";
}

Result<int> report_finding(const ControlRecord& record, const Judgement& judgement, const Control& control,
                           const Response& response, std::vector<std::string> way, const Phrasebook& book,
                           const AuditKit& kit) {
  Finding finding{.kind = judgement.fault,
                  .label = record.label,
                  .page = name_of_page(*response.before),
                  .expected = record.expected,
                  .seen = judgement.seen,
                  .box = record.box};
  finding.is_accepted = kit.baseline.has(finding);
  if (control.element != no_node) way.push_back(step_for(control, *response.before, book));
  way.push_back(step_that_checks(judgement, record.expected));
  for (std::string& step : way) step = literal(std::move(step));
  way.insert_range(way.begin(), std::views::transform(kit.setup, &CaseStep::text));
  return kit.journal.add_finding(std::move(finding), kit.picture_of(*response.before), kit.picture_of(*response.after),
                                 way);
}

Status audit_recording(const Response& response, std::optional<Point> tap, const Phrasebook& book,
                       const AuditKit& kit) {
  const Screen& before = *response.before;
  TW_TRY(kit.journal.add_view({.page = 1, .title = title_of(before)}, kit.picture_of(before)));
  for (const Control& control : tap ? std::vector{control_at(*tap, before)} : controls_of(before)) {
    Prediction prediction = predict(control, before, kit.knowledge, book);
    TW_TRY(kit.counsel.predict(control, before, prediction));
    ControlRecord record = record_of(control, prediction, before);
    if (record.box.empty() && tap) record.box = Box{tap->x, tap->y, tap->x, tap->y}.grown(before.bounds().width() / 40);
    record.seen = "it was not tapped";
    if (response.after) {
      const Change change(before, *response.after);
      const Restless nothing;
      const Evidence evidence{control, prediction, response, change, nothing, kit.knowledge, book};
      TW_LET(judgement, kit.counsel.verify(evidence, judge(evidence, carried_on({}, control, before, kit.knowledge))));
      std::tie(record.standing, record.seen, record.decided_by) =
          std::tie(judgement.standing, judgement.seen, judgement.decided_by);
      TW_LET(finding, judgement.standing == Standing::faulty
                          ? report_finding(record, judgement, control, response, {}, book, kit)
                          : -1);
      record.finding = finding;
    }
    record.model_calls = kit.counsel.take_calls();
    TW_TRY(kit.journal.add_control(record));
  }
  return {};
}

}  // namespace tapwright::audit
