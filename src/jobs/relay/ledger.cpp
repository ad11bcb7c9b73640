#include "jobs/relay/ledger.hpp"

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace tapwright::relay {

constexpr int ledger_version = 1;

Result<Ledger> Ledger::load(const Path& file) {
  if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return Ledger();
  TW_LET(text, read_file(file, megabyte));
  const Json json = parse_json(text);
  if (integer_at(json, "version") > ledger_version)
    return error(ErrorKind::input, "{} is from a newer Tapwright; start with --again to go on without it",
                 file.string());
  const auto stage = from_name<Stage>(string_at(json, "stage"));
  if (!stage)
    return error(ErrorKind::input,
                 "{} is damaged, so it is not known what was done; start with --again to go on without it",
                 file.string());
  Ledger ledger{*stage, string_at(json, "prompt"),
                from_name<Verdict>(string_at(json, "verdict")).value_or(Verdict::undecided)};
  for (const auto& [name, value] : member(json, "values").items())
    ledger.values[name] = string_at(json["values"], name);
  return ledger;
}

Status Ledger::save(const Path& file) const {
  TW_TRY(make_folder(file.parent_path()));
  return write_file(file, to_text({{"version", ledger_version},
                                   {"stage", name_of(stage)},
                                   {"prompt", prompt},
                                   {"verdict", name_of(verdict)},
                                   {"values", values}}));
}

bool Ledger::is_about(const std::string& content) const {
  return stage != Stage::clear && prompt == sha256(letters_and_digits(content));
}

void Ledger::begin(const std::string& content) {
  stage = Stage::begun;
  prompt = sha256(letters_and_digits(content));
}

}  // namespace tapwright::relay
