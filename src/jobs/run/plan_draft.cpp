#include "jobs/run/plan_draft.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"

namespace tapwright {
namespace {

using Lines = std::vector<std::string>;

std::string as_yaml(const std::string& text) {
  static const Regex plain = Regex::compile(R"(^(?!null$)[\p{L}\p{N}](?:[\w ./-]*[\w/])?\z)").value();
  return plain.find(text) ? text : to_text(text);
}

bool is_remark(const std::string& line) { return trim(line).empty() || trim(line).starts_with('#'); }

/// Takes an entry's lines out, and returns where they were: the end, if there are none.
std::ptrdiff_t cut_entry(Lines& lines, const std::string& key, Lines& cut) {
  const auto first = std::ranges::find_if(lines, [&](const std::string& line) {
    return line.starts_with(key) && trim(line.substr(key.size())).starts_with(':');
  });
  if (first == lines.end()) return std::ssize(lines);
  auto end = std::find_if(first + 1, lines.end(), [](const std::string& line) {
    return !is_remark(line) && !std::string_view(" \t-]").contains(line.front());
  });
  while (is_remark(end[-1])) --end;
  cut.assign(first, end);
  const auto rest = lines.erase(first, end);
  return rest - lines.begin();
}

void set_text(Lines& lines, const std::string& key, const std::string& value) {
  Lines cut;
  const std::ptrdiff_t place = cut_entry(lines, key, cut);
  if (!value.empty()) lines.insert(lines.begin() + place, key + ": " + as_yaml(value));
}

/// A case that stays keeps its line, and the comments above it.
void set_cases(Lines& lines, const std::vector<std::string>& cases) {
  Lines cut;
  const std::ptrdiff_t place = cut_entry(lines, "cases", cut);
  std::map<std::string, Lines> kept;
  Lines above;
  for (const std::string& line : cut) {
    if (is_remark(line)) above.push_back(line);
    const auto item = parse_yaml(line, "");
    if (!trim(line).starts_with('-') || !item || item->children.size() != 1) continue;
    above.push_back("  " + trim(line));
    kept[item->children.front().text] = std::exchange(above, {});
  }
  Lines entry{cases.empty() ? "cases: []" : "cases:"};
  for (const std::string& name : cases)
    entry.append_range(kept.contains(name) ? kept[name] : Lines{"  - " + as_yaml(name)});
  lines.insert_range(lines.begin() + place, entry);
}

}  // namespace

Result<PlanDraft> PlanDraft::of(const std::string& text, const std::string& source) {
  TW_LET(document, parse_yaml(text, source));
  TW_LET(entries, document.entries());
  PlanDraft draft;
  for (const YamlNode& entry : entries) {
    if (entry.key == "name") draft.name = entry.text;
    if (entry.key == "retries") draft.retries = entry.text;
    if (entry.key != "cases" || entry.shape == YamlNode::Shape::nothing) continue;
    TW_LET(names, entry.as_list());
    draft.cases = names;
  }
  return draft;
}

Result<std::string> PlanDraft::written_into(const std::string& text, const std::string& source) const {
  TW_LET(earlier, of(text, source));
  Lines lines = split(text, '\n');
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  if (name != earlier.name) set_text(lines, "name", name);
  if (retries != earlier.retries) set_text(lines, "retries", retries);
  if (cases != earlier.cases) set_cases(lines, cases);
  std::string written = join(lines, "\n") + "\n";
  if (of(written, source).value_or(earlier) != *this)
    return error(ErrorKind::input, "{} is laid out in a way that cannot be changed by a form; edit it as text", source);
  return written;
}

}  // namespace tapwright
