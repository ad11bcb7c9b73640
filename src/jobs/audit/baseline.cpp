#include "jobs/audit/baseline.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"
#include "jobs/audit/change.hpp"

namespace tapwright::audit {
namespace {

constexpr int baseline_version = 1;

Result<Finding> read_finding(const YamlNode& node) {
  Finding finding;
  TW_LET(entries, node.entries({"kind", "label", "page", "note"}));
  for (const YamlNode& entry : entries) {
    if (entry.key == "kind") TW_TRY(entry.read_name(finding.kind));
    if (entry.key == "label") finding.label = entry.text;
    if (entry.key == "page") finding.page = entry.text;
    if (entry.key == "note") finding.seen = entry.text;
  }
  if (!std::ranges::contains(entries, "kind", &YamlNode::key)) return node.fault("the finding needs a `kind`");
  return finding;
}

bool accepts(const Finding& entry, const Finding& finding) {
  const auto plain = [](const std::string& words) { return shape_of(fold(words)); };
  return entry.kind == finding.kind && plain(entry.label) == plain(finding.label) &&
         (entry.page.empty() || plain(entry.page) == plain(finding.page));
}

}  // namespace

Result<Baseline> Baseline::load(const Path& file) {
  TW_LET(text, read_text_file(file, 16 * megabyte));
  TW_LET(document, parse_yaml(text, file.string()));
  TW_LET(entries, document.entries({"version", "accepted"}));
  Baseline baseline;
  for (const YamlNode& entry : entries) {
    if (entry.key == "version" && entry.as_count(1000).value_or(1000) > baseline_version)
      return entry.fault(std::format("this Tapwright reads baselines up to version {}", baseline_version));
    if (entry.key == "accepted" && entry.shape != YamlNode::Shape::list && entry.shape != YamlNode::Shape::nothing)
      return entry.fault("“accepted” needs a list, with a dash before each finding");
    for (const YamlNode& node : entry.children) {
      TW_LET(finding, read_finding(node));
      baseline.accepted_.push_back(std::move(finding));
    }
  }
  return baseline;
}

bool Baseline::has(const Finding& finding) const {
  return std::ranges::any_of(accepted_, [&](const Finding& entry) { return accepts(entry, finding); });
}

void Baseline::forget(const Finding& finding) {
  std::erase_if(accepted_, [&](const Finding& entry) { return accepts(entry, finding); });
}

Status Baseline::save(const Path& file, const std::vector<Finding>& findings) {
  for (const Finding& finding : findings) {
    if (!has(finding)) accepted_.push_back(finding);
  }
  std::string text = std::format("version: {}\naccepted:\n", baseline_version);
  for (const Finding& one : accepted_) {
    text += std::format("  - kind: {}\n    label: {}\n    page: {}\n    note: {}\n", name_of(one.kind),
                        to_text(one.label), to_text(one.page), to_text(one.seen));
  }
  return write_file(file, text);
}

}  // namespace tapwright::audit
