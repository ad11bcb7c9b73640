#include "jobs/explore/progress.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "jobs/audit/change.hpp"

namespace tapwright::explore {
namespace {

constexpr int graph_version = 1;

/// The names of kinds and roles are no user's.
void mask_all(Json& json, const Secrets& secrets) {
  if (json.is_string()) json = secrets.masked(json.get<std::string>());
  if (!json.is_structured()) return;
  for (auto one = json.begin(); one != json.end(); ++one) {
    if (json.is_array() ||
        (one.key() != "kind" && one.key() != "role" && one.key() != "signature" && one.key() != "incident"))
      mask_all(*one, secrets);
  }
}

}  // namespace

Result<Progress> Progress::load(const Path& file, const ExploreRecord& record) {
  TW_LET(text, read_file(file, 256 * megabyte));
  const Json json = parse_json(text);
  if (const int version = integer_at(json, "version"); version > graph_version) {
    return error(ErrorKind::input, "{} is a graph of version {}, from a newer Tapwright; this one reads up to {}",
                 file.string(), version, graph_version);
  }
  auto atlas = Atlas::from_json(json);
  if (!atlas) return error(ErrorKind::input, "{} is damaged: {}", file.string(), atlas.error().message);
  Progress progress{std::move(*atlas)};
  if (std::error_code ignored; !std::filesystem::equivalent(file.parent_path(), record.folder, ignored)) {
    for (int id = 0; id < progress.atlas.size(); ++id) {
      Offer& offer = progress.atlas[id];
      std::tie(offer.tries, offer.round, offer.has_crashed) = std::tuple(0, 0, false);
    }
    return progress;
  }
  progress.round = std::clamp(integer_at(json, "round"), 1, 1'000'000);
  progress.memory = Memory::from_json(member(json, "functions"), record);
  for (const Json& one : member(json, "suspects")) {
    Suspect suspect = suspect_in(one);
    const auto known = record.suspects.find(suspect.signature);
    if (known == record.suspects.end() || known->second.state != SuspectRecord::State::open) continue;
    suspect.record = known->second;
    progress.suspects.push_back(std::move(suspect));
  }
  return progress;
}

Status Progress::save(const Path& file, const Secrets& secrets) const {
  std::string text = std::format(R"({{"version":{},"round":{})", graph_version, round);
  std::string_view open;
  // Keys hold what the app shows with a "#" for each number.
  Secrets in_keys = secrets;
  for (const std::string& form : secrets.forms()) {
    if (const std::string shape = audit::shape_of(form); letters_and_digits(shape).size() > 3) in_keys.add(shape);
  }
  const auto add = [&](std::string_view list, Json part) {
    if (secrets.count() > 0) mask_all(part, in_keys);
    text += list == open ? "," : std::format(R"({},"{}":[)", open.empty() ? "" : "]", list);
    text += to_text(part);
    open = list;
  };
  atlas.for_each_part(add);
  for (const Json& function : memory.to_json()) add("functions", function);
  for (const Suspect& suspect : suspects) add("suspects", to_json(suspect));
  return write_file(file, text += "]}");
}

}  // namespace tapwright::explore
