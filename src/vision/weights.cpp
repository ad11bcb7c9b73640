#include "vision/weights.hpp"

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "base/process.hpp"
#include "resources/weights_manifest.hpp"

namespace tapwright {

Path default_weights_folder() {
  if (const auto folder = environment_variable("TAPWRIGHT_WEIGHTS")) return *folder;
  return executable_path().parent_path().parent_path() / "share" / "tapwright" / "weights";
}

std::vector<Weights> listed_weights() {
  const Json manifest = parse_json(resources::weights_manifest);
  std::vector<Weights> all;
  for (const auto& [entry, listed] : member(manifest, "files").items())
    all.push_back({entry, string_at(listed, "name"), string_at(listed, "sha256"), string_at(listed, "url")});
  return all;
}

Result<std::string> load_weights(const Path& folder, std::string_view entry) {
  const Json manifest = parse_json(resources::weights_manifest);
  const Json& listed = member(member(manifest, "files"), entry);
  const Path path = folder / string_at(listed, "name");
  auto bytes = read_file(path, 512 * megabyte);
  if (!bytes) {
    return error(
        ErrorKind::missing,
        "{}; run `tapwright models fetch`, download it from {}, or point TAPWRIGHT_WEIGHTS at a folder that has it",
        bytes.error().message, string_at(listed, "url"));
  }
  if (sha256(*bytes) != string_at(listed, "sha256")) {
    return error(ErrorKind::missing, "{} is damaged: its SHA-256 is wrong; download it again from {}", path.string(),
                 string_at(listed, "url"));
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
