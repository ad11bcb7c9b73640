#include "device/android/logcat.hpp"

#include <algorithm>
#include <map>

#include "base/scan.hpp"
#include "base/text.hpp"

namespace tapwright::android {
namespace {

constexpr std::size_t longest_message = 4000;
constexpr std::size_t native_name_length = 15;

struct Line {
  std::string_view pid;
  std::string tag;
  std::string_view message;
};

std::optional<Line> parse_line(std::string_view text) {
  const std::size_t colon = text.find(": ");
  const std::vector<std::string_view> words = words_of(text.substr(0, colon));
  if (colon == std::string_view::npos || words.size() < 6 || !to_integer(words[2])) return std::nullopt;
  return Line{words[2], std::string(words[5]), text.substr(colon + 2)};
}

std::optional<Fault> opened_by(const Line& line) {
  const std::string_view message = line.message;
  if (line.tag == "AndroidRuntime" && message.starts_with("FATAL EXCEPTION")) return Fault{{Incident::Kind::crash}};
  if (line.tag == "libc" && message.starts_with("Fatal signal")) {
    const std::string_view name = message.substr(message.rfind('(') + 1);
    return Fault{{Incident::Kind::crash, std::string(message)}, std::string(name.substr(0, name.find(')')))};
  }
  if (line.tag == "ActivityManager" && message.starts_with("ANR in ")) {
    return Fault{{Incident::Kind::not_responding, std::string(message)}, std::string(word_after(message, "ANR in "))};
  }
  return std::nullopt;
}

void extend(Fault& fault, const Line& line) {
  if (line.tag == "AndroidRuntime" && line.message.starts_with("Process: ")) {
    fault.process = word_after(line.message, "Process: ");
    return;
  }
  if (const std::string_view name = word_after(line.message, ">>> "); line.tag == "DEBUG" && !name.empty()) {
    fault.process = name;
  }
  const bool tells = line.tag == "AndroidRuntime" || line.message.starts_with("Reason:") ||
                     line.message.starts_with("Abort message") || line.message.contains(" pc 0");
  std::string& message = fault.incident.message;
  if (tells && message.size() < longest_message) message.append(message.empty() ? "" : "\n").append(line.message);
}

}  // namespace

bool Fault::is_of(std::string_view package) const {
  const std::string_view main = std::string_view(process).substr(0, process.find(':'));
  return main == package || (process.size() == native_name_length && !main.empty() && package.ends_with(main));
}

std::vector<Fault> parse_faults(std::string_view log) {
  std::vector<Fault> faults;
  // Processes write at the same time, so each carries on with its own. A tombstone comes from yet another.
  std::map<std::string, std::size_t> open;
  for (const std::string_view text : lines_of(log)) {
    const std::optional<Line> line = parse_line(text);
    if (!line) continue;
    const bool native = line->tag == "libc" || line->tag == "DEBUG";
    const std::string writer = native ? "native" : line->tag + std::string(line->pid);
    if (std::optional<Fault> fault = opened_by(*line)) {
      fault->first_line = text;
      open[writer] = faults.size();
      faults.push_back(std::move(*fault));
    } else if (open.contains(writer)) {
      extend(faults[open[writer]], *line);
    }
  }
  return faults;
}

}  // namespace tapwright::android
