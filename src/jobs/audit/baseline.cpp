#include "jobs/audit/baseline.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/scan.hpp"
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
    if (!entry.children.empty()) TW_TRY(entry.as_text());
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

std::string entry_for(const Finding& one, const std::string& indent) {
  return std::format("{0}- kind: {1}\n{0}  label: {2}\n{0}  page: {3}\n{0}  note: {4}", indent, name_of(one.kind),
                     to_text(one.label), to_text(one.page), to_text(one.seen));
}

}  // namespace

Result<Baseline> Baseline::load(const Path& file) {
  TW_LET(text, read_text_file(file, 16 * megabyte));
  return parse(text, file.string());
}

Result<Baseline> Baseline::parse(const std::string& text, const std::string& source) {
  TW_LET(document, parse_yaml(text, source));
  TW_LET(entries, document.entries({"version", "accepted"}));
  Baseline baseline;
  baseline.lines_ = split(text.substr(0, text.find_last_not_of('\n') + 1), '\n');
  for (const YamlNode& entry : entries) {
    if (entry.key == "version" && entry.as_count(1000).value_or(1000) > baseline_version)
      return entry.fault(std::format("this Tapwright reads baselines up to version {}", baseline_version));
    if (entry.key == "accepted" && entry.shape != YamlNode::Shape::list && entry.shape != YamlNode::Shape::nothing)
      return entry.fault("“accepted” needs a list, with a dash before each finding");
    for (const YamlNode& node : entry.children) {
      TW_LET(finding, read_finding(node));
      baseline.accepted_.push_back(std::move(finding));
      baseline.starts_.push_back(
          static_cast<std::size_t>(to_integer(node.place.substr(source.size() + 1)).value_or(1) - 1));
    }
  }
  return baseline;
}

bool Baseline::has(const Finding& finding) const {
  return std::ranges::any_of(accepted_, [&](const Finding& entry) { return accepts(entry, finding); });
}

Status Baseline::write(const Path& file, const std::vector<std::string>& lines) const {
  const auto facts = [](const Finding& one) { return std::tie(one.kind, one.label, one.page, one.seen); };
  std::string text = join(lines, "\n") + "\n";
  const auto kept = parse(text, file.string());
  if (kept && !lines_.empty() && std::ranges::equal(kept->accepted_, accepted_, {}, facts, facts))
    return write_file(file, text);
  text = std::format("version: {}\naccepted:\n", baseline_version);
  for (const Finding& one : accepted_) text += entry_for(one, "  ") + "\n";
  return write_file(file, text);
}

Status Baseline::save(const Path& file, const std::vector<Finding>& findings) {
  std::vector<std::string> lines = lines_;
  const std::string first = starts_.empty() ? "  -" : lines.at(starts_.front());
  for (const Finding& finding : findings) {
    if (has(finding)) continue;
    accepted_.push_back(finding);
    lines.push_back(entry_for(finding, first.substr(0, first.find_first_not_of(' '))));
  }
  return write(file, lines);
}

Status Baseline::withdraw(const Path& file, const Finding& finding) {
  std::vector<std::string> lines = lines_;
  for (std::size_t i = starts_.size(); i-- > 0;) {
    if (!accepts(accepted_[i], finding)) continue;
    if (accepted_[i].page.empty() && !finding.page.empty())
      return error(ErrorKind::input, "{}:{} accepts it on every page; take it out there", file.string(),
                   starts_[i] + 1);
    accepted_.erase(accepted_.begin() + static_cast<std::ptrdiff_t>(i));
    const std::size_t end = std::min(lines.size(), i + 1 < starts_.size() ? starts_[i + 1] : lines.size());
    for (std::size_t line = end; line-- > starts_[i];) {
      const bool is_own = line == starts_[i] || (lines[line].starts_with(' ') && !trim(lines[line]).starts_with('#'));
      if (is_own) lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(line));
    }
  }
  return write(file, lines);
}

}  // namespace tapwright::audit
