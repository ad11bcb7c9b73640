#include "report/html.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

#include "base/encoding.hpp"
#include "base/image.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "record/plan_journal.hpp"
#include "report/junit.hpp"
#include "report/markup.hpp"
#include "report/summary.hpp"
#include "resources/audit_script.hpp"
#include "resources/explore_script.hpp"
#include "resources/report_script.hpp"
#include "resources/report_style.hpp"
#include "resources/summary_script.hpp"

namespace tapwright {
namespace {

constexpr std::size_t picture_budget = 3 * megabyte;

using Names = std::vector<std::string>;

/// By name. A picture that is missing, or that lies outside the folder, is left out.
std::map<std::string, std::string> load_pictures(const Names& names, const Path& folder) {
  std::map<std::string, std::string> pictures;
  for (const std::string& name : names) {
    if (name.empty() || name.contains("..") || name.starts_with('/') || pictures.contains(name)) continue;
    if (auto bytes = read_file(folder / name, 64 * megabyte)) pictures[name] = std::move(*bytes);
  }
  return pictures;
}

/// A picture's size in WebP is roughly half that in JPEG, and grows with its area to the power of 0.7.
std::string shrunk_by(const Image& image, double share_of_bytes) {
  const double scale = std::min(1.0, std::pow(share_of_bytes * 2, 1 / 1.4));
  return image.shrunk_to(std::max(160, static_cast<int>(image.size().width * scale))).encode(ImageFormat::webp, 55);
}

/// Those that are `sharp` are never made smaller.
Json embed_pictures(const Names& names, const Names& sharp, const Path& folder) {
  const auto pictures = load_pictures(names, folder);
  std::size_t total = 0;
  for (const auto& [name, bytes] : pictures) total += bytes.size();
  Json addresses = Json::object();
  for (const auto& [name, bytes] : pictures) {
    if (total <= picture_budget || std::ranges::contains(sharp, name)) {
      addresses[name] = "data:image/jpeg;base64," + to_base64(bytes);
    } else if (const auto image = Image::decode(bytes)) {
      addresses[name] = "data:image/webp;base64," +
                        to_base64(shrunk_by(*image, static_cast<double>(picture_budget) / static_cast<double>(total)));
    }
  }
  return addresses;
}

Json embed_pictures(const CaseRecord& record) {
  Names names;
  Names at_stop;  // which is what a reader zooms in on
  const StepRecord* stop = record.stopped_at();
  for (const StepRecord& step : record.steps) {
    for (const PartRecord& part : step.parts) {
      names.insert(names.end(), {part.before, part.after});
      if (&step == stop) at_stop.insert(at_stop.end(), {part.before, part.after});
    }
    for (const Exchange& exchange : step.exchanges) names.push_back(exchange.picture);
  }
  return embed_pictures(names, at_stop, record.folder);
}

Result<Path> write_page(const Path& folder, const std::string& html) {
  Path path = std::filesystem::absolute(folder / report_file_name).lexically_normal();
  TW_TRY(write_file(path, html));
  return path;
}

std::string page(const std::string& title, const std::string& plain, const Json& data, std::string_view script) {
  // With no "<" in the data, nothing in it can end its element; and the policy runs no script but our own.
  return std::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-{}'">
<title>{}</title>
<style>{}</style>
</head>
<body>
<noscript><pre>{}</pre></noscript>
<script type="application/json" id="run">{}</script>
<script>{}</script>
</body>
</html>
)",
                     sha256_base64(script), escape_markup(title), resources::report_style, escape_markup(plain),
                     replace_all(to_text(data), "<", "\\u003c"), script);
}

/// `names` are its pictures, but for those of its findings.
template <class Record>
Result<Path> write_findings(const Record& record, Names names, std::string_view script) {
  std::string plain;
  for (const Finding& finding : record.findings) {
    names.insert(names.end(), {finding.before, finding.after});
    plain += std::format("[{}] {}: {}\n", name_of(finding.kind), finding.label, finding.seen);
  }
  Json data = to_json(record);
  data["pictures"] = embed_pictures(names, {}, record.folder);
  for (Json& finding : data["findings"]) {
    const std::string file = string_at(finding, "case");
    if (file.starts_with("cases/") && !file.contains(".."))
      finding["steps"] = read_file(record.folder / file, megabyte).value_or("");
  }
  return write_page(record.folder,
                    page(std::format("{}: {}", name_of(record.verdict()), record.address), plain, data, script));
}

}  // namespace

std::string html_report(const CaseRecord& record) {
  Json data = to_json(record);
  for (Json& step : data["steps"]) step.erase("script");
  data.update({{"verdict", name_of(record.verdict())},
               {"stopped_at", stopped_at_json(record)},
               {"ms", record.time().count()},
               {"pictures", embed_pictures(record)}});
  return page(std::format("{}: {}", name_of(record.verdict()), record.title), plain_account(record), data,
              resources::report_script);
}

std::string html_summary(const PlanRecord& plan) {
  Json data = to_json(plan);
  Json own = Json::array();
  std::string plain;
  for (const Task* task : plan.own_tasks()) {
    own.push_back(std::move(data["tasks"][static_cast<std::size_t>(task - plan.tasks.data())]));
    own.back().update({{"verdict", name_of(task->verdict())}, {"reason", task->reason()}, {"flaky", task->is_flaky()}});
    plain += std::format("[{}] {} {} {}\n", task->is_flaky() ? "flaky" : name_of(task->verdict()), task->title,
                         task->device, task->reason());
  }
  data.update({{"verdict", name_of(plan.verdict())}, {"tasks", std::move(own)}});
  return page(std::format("{}: {}", name_of(plan.verdict()), plan.name), plain, data, resources::summary_script);
}

Result<Path> write_report(const CaseRecord& record) { return write_page(record.folder, html_report(record)); }

Result<Path> write_report(const AuditRecord& record) {
  return write_findings(record, Names(std::from_range, std::views::transform(record.views, &AuditView::picture)),
                        resources::audit_script);
}

Result<Path> write_report(const ExploreRecord& record) {
  return write_findings(
      record, Names(std::from_range, record.pages | std::views::values | std::views::transform(&PageRecord::picture)),
      resources::explore_script);
}

Result<Path> write_summary(const PlanRecord& plan) {
  TW_TRY(write_file(plan.folder / junit_file_name, junit_xml({&plan, 1})));
  return write_page(plan.folder, html_summary(plan));
}

}  // namespace tapwright
