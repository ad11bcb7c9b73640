#include "record/audit_record.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"
#include "record/pictures.hpp"

namespace tapwright {
namespace {

Size size_in(const Json& json) { return {integer_at(json, "width"), integer_at(json, "height")}; }

Json to_json(const AuditView& view) {
  return {{"page", view.page},       {"title", view.title},        {"address", view.address},
          {"picture", view.picture}, {"width", view.screen.width}, {"height", view.screen.height}};
}

Json to_json(const ControlRecord& control) {
  return {{"view", control.view},
          {"box", control.box},
          {"label", control.label},
          {"function", control.function},
          {"expected", control.expected},
          {"seen", control.seen},
          {"outcome", name_of(control.standing)},
          {"finding", control.finding < 0 ? Json() : Json(control.finding)},
          {"hazard", control.hazard},
          {"decided_by", name_of(control.decided_by)},
          {"model_calls", control.model_calls},
          {"restored", control.is_restored},
          {"ms", control.time.count()}};
}

void apply(const Json& event, AuditRecord& record) {
  const std::string name = string_at(event, "event");
  const auto text = [&](std::string_view key) { return string_at(event, key); };
  if (name == "audit_started") {
    std::tie(record.address, record.device, record.started_at, record.program_version) =
        std::tuple(text("on"), text("device"), text("started_at"), text("tapwright"));
  } else if (name == "view") {
    record.views.push_back(
        {integer_at(event, "page"), text("title"), text("address"), text("picture"), size_in(event)});
  } else if (name == "finding") {
    record.findings.push_back(finding_in(event));
  } else if (name == "control") {
    record.controls.push_back(
        {integer_at(event, "view"), box_at(event, "box"), text("label"), text("function"), text("expected"),
         text("seen"), from_name<Standing>(text("outcome")).value_or(Standing::unjudged),
         integer_at(event, "finding", -1), text("hazard"), from_name<Tier>(text("decided_by")).value_or(Tier::local),
         integer_at(event, "model_calls"), flag_at(event, "restored"), Duration(integer_at(event, "ms"))});
  } else if (name == "audit_ended") {
    record.problem = text("problem");
  }
}

}  // namespace

int AuditRecord::count(Standing standing) const {
  return static_cast<int>(std::ranges::count(controls, standing, &ControlRecord::standing));
}

Verdict AuditRecord::verdict() const {
  if (!std::ranges::all_of(findings, &Finding::is_accepted)) return Verdict::fail;
  return problem.empty() ? Verdict::pass : Verdict::undecided;
}

Json to_json(const Finding& finding) {
  return {{"kind", name_of(finding.kind)},   {"label", finding.label},    {"page", finding.page},
          {"expected", finding.expected},    {"seen", finding.seen},      {"before", finding.before},
          {"after", finding.after},          {"case", finding.case_file}, {"width", finding.screen.width},
          {"height", finding.screen.height}, {"box", finding.box},        {"accepted", finding.is_accepted}};
}

Finding finding_in(const Json& event) {
  const auto text = [&](std::string_view key) { return string_at(event, key); };
  return {from_name<Fault>(text("kind")).value_or(Fault::error),
          text("label"),
          text("page"),
          text("expected"),
          text("seen"),
          text("before"),
          text("after"),
          text("case"),
          size_in(event),
          box_at(event, "box"),
          flag_at(event, "accepted")};
}

std::string heading_of(const Finding& finding) {
  return std::format("# {}: {}\n# Expected: {}\n# Seen: {}\n", name_of(finding.kind), in_quotes(finding.label),
                     collapse_spaces(finding.expected), collapse_spaces(finding.seen));
}

Json to_json(const AuditRecord& record) {
  Json json{{"verdict", name_of(record.verdict())},
            {"checked", std::ssize(record.controls) - record.count(Standing::skipped)},
            {"problem", record.problem},
            {"on", record.address},
            {"device", record.device},
            {"started_at", record.started_at},
            {"tapwright", record.program_version},
            {"findings", Json::array()},
            {"controls", Json::array()},
            {"views", Json::array()}};
  for (const Standing standing : {Standing::fine, Standing::faulty, Standing::unjudged, Standing::skipped})
    json[std::string(name_of(standing))] = record.count(standing);
  for (const Finding& finding : record.findings) json["findings"].push_back(to_json(finding));
  for (const ControlRecord& control : record.controls) json["controls"].push_back(to_json(control));
  for (const AuditView& view : record.views) json["views"].push_back(to_json(view));
  return json;
}

Result<AuditJournal> AuditJournal::start(const AuditRecord& header, const Secrets& secrets) {
  AuditJournal journal(header.folder, secrets);
  TW_LET(file, JournalFile::start(header.folder / audit_file_name));
  journal.file_ = std::move(file);
  TW_TRY(journal.append(event_named("audit_started", {{"version", audit_version},
                                                      {"on", header.address},
                                                      {"device", header.device},
                                                      {"started_at", header.started_at},
                                                      {"tapwright", header.program_version}})));
  return journal;
}

Status AuditJournal::append(Json event) {
  for (const char* prose : {"on", "title", "address", "label", "page", "expected", "seen", "problem"}) {
    if (member(event, prose).is_string()) event[prose] = secrets_->masked(string_at(event, prose));
  }
  apply(event, record_);
  return file_.append(event);
}

Result<int> AuditJournal::add_view(AuditView view, const Image& picture) {
  TW_LET(name, store_picture(picture, record_.folder));
  std::tie(view.picture, view.screen) = std::pair(name, picture.size());
  TW_TRY(append(event_named("view", to_json(view))));
  return static_cast<int>(record_.views.size()) - 1;
}

Result<int> AuditJournal::add_finding(Finding finding, const Image& before, const Image& after,
                                      const std::vector<std::string>& steps) {
  TW_LET(first, store_picture(before, record_.folder));
  TW_LET(second, store_picture(after, record_.folder));
  std::tie(finding.before, finding.after, finding.screen) = std::tuple(first, second, before.size());
  finding.case_file = std::format("cases/{}-{}.txt", record_.findings.size() + 1, name_of(finding.kind));
  std::string text;
  for (std::size_t i = 0; i < steps.size(); ++i) text += std::format("{}. {}\n", i + 1, collapse_spaces(steps[i]));
  TW_TRY(make_folder(record_.folder / "cases"));
  TW_TRY(
      write_file(record_.folder / finding.case_file, secrets_->masked(heading_of(finding)) + secrets_->veiled(text)));
  TW_TRY(append(event_named("finding", to_json(finding))));
  return static_cast<int>(record_.findings.size()) - 1;
}

Status AuditJournal::add_control(const ControlRecord& control) {
  return append(event_named("control", to_json(control)));
}

Status AuditJournal::end(const std::string& problem) {
  return append(event_named("audit_ended", {{"problem", problem}}));
}

Result<AuditRecord> read_audit(const Path& folder) {
  TW_LET(events, read_journal(folder / audit_file_name, {"audit's journal", "audit_started", audit_version}));
  AuditRecord record{.folder = folder};
  for (const Json& event : events) apply(event, record);
  return record;
}

}  // namespace tapwright
