#include "record/explore_record.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "record/pictures.hpp"

namespace tapwright {
namespace {

constexpr int thumbnail_width = 200;

Json to_json(int id, const PageRecord& page) {
  return {{"id", id},
          {"title", page.title},
          {"address", page.address},
          {"picture", page.picture},
          {"ms", page.found_at.count()}};
}

Json to_json(const Sample& sample) {
  return {{"ms", sample.time.count()},   {"actions", sample.actions},
          {"pages", sample.pages},       {"known", sample.known},
          {"tried", sample.tried},       {"model_calls", sample.model_calls},
          {"code_run", sample.code_run}, {"code_loaded", sample.code_loaded}};
}

Json to_json(const FunctionRecord& function) {
  return {{"name", function.name},
          {"page", function.page},
          {"state", name_of(function.state)},
          {"case", function.case_file}};
}

Json to_json(const SuspectRecord& suspect) {
  return {{"kind", name_of(suspect.kind)}, {"label", suspect.label},          {"page", suspect.page},
          {"seen", suspect.seen},          {"incident", suspect.is_incident}, {"state", name_of(suspect.state)}};
}

void apply(const Json& event, ExploreRecord& record) {
  const std::string name = string_at(event, "event");
  const auto text = [&](std::string_view key) { return string_at(event, key); };
  const auto count = [&](std::string_view key) { return integer_at(event, key); };
  const auto large = [&](std::string_view key) {
    return static_cast<std::int64_t>(std::clamp(number_at(event, key), 0.0, 1e15));
  };
  if (name == "explore_started") {
    std::tie(record.address, record.device, record.strategy, record.started_at, record.program_version) =
        std::tuple(text("on"), text("device"), text("strategy"), text("started_at"), text("tapwright"));
    record.seed = static_cast<unsigned>(large("seed"));
    std::tie(record.is_exhausted, record.problem) = std::pair(false, "it was cut short");
  } else if (name == "page") {
    record.pages[count("id")] = {text("title"), text("address"), text("picture"), Duration(large("ms"))};
  } else if (name == "transition") {
    record.transitions[{count("from"), count("to")}] = text("label");
  } else if (name == "sample") {
    record.samples.push_back({Duration(large("ms")), count("actions"), count("pages"), count("known"), count("tried"),
                              count("model_calls"), large("code_run"), large("code_loaded")});
  } else if (name == "skipped") {
    record.skipped.emplace(text("label"), text("hazard"));
  } else if (name == "activity") {
    record.activities[text("name")] = flag_at(event, "reached");
  } else if (name == "function") {
    const auto known = std::ranges::find(record.functions, text("name"), &FunctionRecord::name);
    (known != record.functions.end() ? *known : record.functions.emplace_back()) =
        FunctionRecord{text("name"), count("page"),
                       from_name<FunctionRecord::State>(text("state")).value_or(FunctionRecord::State()), text("case")};
  } else if (name == "suspect") {
    record.suspects[text("signature")] =
        SuspectRecord{from_name<Fault>(text("kind")).value_or(Fault::error),
                      text("label"),
                      text("page"),
                      text("seen"),
                      flag_at(event, "incident"),
                      from_name<SuspectRecord::State>(text("state")).value_or(SuspectRecord::State())};
  } else if (name == "finding") {
    record.findings.push_back(finding_in(event));
  } else if (name == "explore_ended") {
    std::tie(record.is_exhausted, record.problem) = std::pair(flag_at(event, "exhausted"), text("problem"));
  }
}

}  // namespace

Verdict ExploreRecord::verdict() const {
  if (!std::ranges::all_of(findings, &Finding::is_accepted)) return Verdict::fail;
  const bool has_loose_crash = std::ranges::any_of(suspects, [](const auto& one) {
    return one.second.is_incident && one.second.state != SuspectRecord::State::confirmed;
  });
  return problem.empty() && !has_loose_crash ? Verdict::pass : Verdict::undecided;
}

Json to_json(const ExploreRecord& record) {
  Json json = to_json(record.latest());
  json.update({{"verdict", name_of(record.verdict())},
               {"pages", record.pages.size()},
               {"exhausted", record.is_exhausted},
               {"problem", record.problem},
               {"on", record.address},
               {"device", record.device},
               {"strategy", record.strategy},
               {"seed", record.seed},
               {"started_at", record.started_at},
               {"tapwright", record.program_version}});
  for (const char* list :
       {"findings", "unconfirmed", "functions", "skipped", "activities", "map", "transitions", "samples"})
    json[list] = Json::array();
  for (const Finding& finding : record.findings) json["findings"].push_back(to_json(finding));
  for (const auto& [signature, suspect] : record.suspects) {
    // A doubt of the oracle's that a replay has cleared is no news.
    if (suspect.state == SuspectRecord::State::open ||
        (suspect.is_incident && suspect.state != SuspectRecord::State::confirmed))
      json["unconfirmed"].push_back(to_json(suspect));
  }
  for (const FunctionRecord& function : record.functions) json["functions"].push_back(to_json(function));
  for (const auto& [label, hazard] : record.skipped) json["skipped"].push_back({{"label", label}, {"hazard", hazard}});
  for (const auto& [name, is_reached] : record.activities)
    json["activities"].push_back({{"name", name}, {"reached", is_reached}});
  for (const auto& [id, page] : record.pages) json["map"].push_back(to_json(id, page));
  for (const auto& [ends, label] : record.transitions)
    json["transitions"].push_back({{"from", ends.first}, {"to", ends.second}, {"label", label}});
  for (const Sample& sample : record.samples) json["samples"].push_back(to_json(sample));
  return json;
}

Result<ExploreJournal> ExploreJournal::start(const ExploreRecord& header, const Secrets& secrets) {
  const Path path = header.folder / explore_file_name;
  std::error_code ignored;
  const bool goes_on = std::filesystem::exists(path, ignored);
  TW_LET(earlier, goes_on ? read_exploration(header.folder) : ExploreRecord{.folder = header.folder});
  TW_LET(text, goes_on ? read_file(path, 256 * megabyte) : "");
  TW_LET(file, JournalFile::start(path, text.substr(0, text.rfind('\n') + 1)));  // without a line that was cut short
  ExploreJournal journal(std::move(earlier), secrets);
  journal.file_ = std::move(file);
  TW_TRY(journal.append("explore_started", {{"version", explore_version},
                                            {"on", header.address},
                                            {"device", header.device},
                                            {"strategy", header.strategy},
                                            {"seed", header.seed},
                                            {"started_at", header.started_at},
                                            {"tapwright", header.program_version}}));
  return journal;
}

Status ExploreJournal::append(std::string_view name, Json body) {
  for (const char* prose : {"on", "title", "address", "name", "label", "page", "expected", "seen", "problem"}) {
    if (member(body, prose).is_string()) body[prose] = secrets_->masked(string_at(body, prose));
  }
  const Json event = event_named(name, body);
  apply(event, record_);
  return file_.append(event);
}

Status ExploreJournal::add_page(int id, PageRecord page, const Image& picture) {
  const int width = picture.size().width > picture.size().height ? 2 * thumbnail_width : thumbnail_width;
  TW_LET(name, store_picture(picture.empty() ? picture : picture.shrunk_to(width), record_.folder));
  page.picture = name;
  return append("page", to_json(id, page));
}

Status ExploreJournal::add_sample(const Sample& sample) { return append("sample", to_json(sample)); }

Status ExploreJournal::add_transition(int from, int to, const std::string& label) {
  if (record_.transitions.contains({from, to})) return {};
  return append("transition", {{"from", from}, {"to", to}, {"label", label}});
}

Status ExploreJournal::add_skipped(const std::string& label, const std::string& hazard) {
  if (record_.skipped.contains({secrets_->masked(label), hazard})) return {};
  return append("skipped", {{"label", label}, {"hazard", hazard}});
}

Status ExploreJournal::set_activity(const std::string& name, bool is_reached) {
  const auto known = record_.activities.find(name);
  if (known != record_.activities.end() && (known->second || !is_reached)) return {};
  return append("activity", {{"name", name}, {"reached", is_reached}});
}

Status ExploreJournal::set_function(const FunctionRecord& function) {
  const auto known = std::ranges::find(record_.functions, secrets_->masked(function.name), &FunctionRecord::name);
  if (known != record_.functions.end() && known->state == function.state && function.case_file.empty()) return {};
  return append("function", to_json(function));
}

Status ExploreJournal::set_suspect(const std::string& signature, const SuspectRecord& suspect) {
  Json body = to_json(suspect);
  body["signature"] = signature;
  return append("suspect", std::move(body));
}

Status ExploreJournal::add_finding(Finding finding, const Image& before, const Image& after, const std::string& steps) {
  TW_LET(first, store_picture(before, record_.folder));
  TW_LET(second, store_picture(after, record_.folder));
  std::tie(finding.before, finding.after) = std::pair(first, second);
  finding.case_file = std::format("cases/{}-{}.txt", record_.findings.size() + 1, name_of(finding.kind));
  TW_TRY(make_folder(record_.folder / "cases"));
  TW_TRY(
      write_file(record_.folder / finding.case_file, secrets_->masked(heading_of(finding)) + secrets_->veiled(steps)));
  return append("finding", to_json(finding));
}

Status ExploreJournal::end(bool is_exhausted, const std::string& problem) {
  return append("explore_ended", {{"exhausted", is_exhausted}, {"problem", problem}});
}

Result<ExploreRecord> read_exploration(const Path& folder) {
  TW_LET(events,
         read_journal(folder / explore_file_name, {"journal of an exploration", "explore_started", explore_version}));
  ExploreRecord record{.folder = folder};
  for (const Json& event : events) apply(event, record);
  return record;
}

}  // namespace tapwright
