#include "vision/weights.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "base/process.hpp"
#include "resources/weights_manifest.hpp"

namespace tapwright {

Path default_weights_folder() {
  if (const auto folder = environment_variable("TAPWRIGHT_WEIGHTS")) return *folder;
  return executable_path().parent_path().parent_path() / "share" / "tapwright" / "weights";
}

Result<std::vector<Weights>> listed_weights(const Path& folder) {
  const Path own = folder / "weights.json";
  std::error_code unreadable;
  TW_LET(text, std::filesystem::exists(own, unreadable) ? read_text_file(own, megabyte)
                                                        : std::string(resources::weights_manifest));
  const Json manifest = parse_json(text);
  if (manifest.is_discarded()) return error(ErrorKind::input, "{} is not JSON", own.string());
  std::vector<Weights> all;
  for (const char* entry : {"detector", "recognizer"}) {
    const Json& listed = member(member(manifest, "files"), entry);
    Weights weights{entry, string_at(listed, "name"), string_at(listed, "sha256"), string_at(listed, "url")};
    if (weights.file.empty() || Path(weights.file).has_parent_path() || weights.sha256.empty() || weights.url.empty()) {
      return error(ErrorKind::input, "{}: files.{} needs a name with no folder in it, a sha256 and a url", own.string(),
                   entry);
    }
    all.push_back(std::move(weights));
  }
  return all;
}

Result<std::string> load_weights(const Path& folder, std::string_view entry) {
  TW_LET(all, listed_weights(folder));
  const auto listed = std::ranges::find(all, entry, &Weights::entry);
  if (listed == all.end()) return error(ErrorKind::missing, "no weights are listed as {}", entry);
  const Path path = folder / listed->file;
  auto bytes = read_file(path, 512 * megabyte);
  if (!bytes) {
    return error(
        ErrorKind::missing,
        "{}; run `tapwright models fetch`, download it from {}, or point TAPWRIGHT_WEIGHTS at a folder that has it",
        bytes.error().message, listed->url);
  }
  if (sha256(*bytes) != listed->sha256) {
    return error(ErrorKind::missing, "{} is damaged: its SHA-256 is wrong; download it again from {}", path.string(),
                 listed->url);
  }
  return bytes;
}

Path default_models_folder() {
  return executable_path().parent_path().parent_path() / "share" / "tapwright" / "models";
}

Result<std::string> load_model(const Path& folder, std::string_view name) {
  return read_file(folder / name, 64 * megabyte).transform_error([](const Error& failure) {
    return Error{ErrorKind::missing, failure.message + "; install Tapwright again"};
  });
}

}  // namespace tapwright
