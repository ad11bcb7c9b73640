#include "app/studio/documents.hpp"

#include <mutex>

#include <unistd.h>

#include "base/charset.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"

namespace tapwright::studio {
namespace {

constexpr std::size_t largest_document = 4 * megabyte;

/// Held from the check of a version to the change.
std::mutex changing;

Result<std::optional<std::string>> bytes_of(const Path& path) {
  if (std::error_code ignored; !std::filesystem::exists(path, ignored)) return std::nullopt;
  return read_file(path, largest_document);
}

std::string version_of(const std::optional<std::string>& bytes) { return bytes ? sha256(*bytes) : ""; }

std::string in_manner_of(const std::string& earlier, const std::string& text) {
  const bool is_plain =
      decode_text(earlier).value_or("") == replace_all(replace_all(earlier, "\r\n", "\n"), "\r", "\n");
  return (is_plain ? "" : "\xEF\xBB\xBF") + (earlier.contains('\r') ? replace_all(text, "\n", "\r\n") : text);
}

}  // namespace

Result<Document> read_document(const Path& path) {
  TW_LET(bytes, bytes_of(path));
  const auto text = decode_text(bytes.value_or(""));
  if (!text) return error(ErrorKind::input, "{} {}", path.filename().string(), text.error().message);
  return Document{*text, version_of(bytes)};
}

Result<std::optional<std::string>> write_document(const Path& path, const Document& edited) {
  const std::scoped_lock lock(changing);
  TW_LET(earlier, bytes_of(path));
  if (version_of(earlier) != edited.version) return std::nullopt;
  if (earlier && ::access(path.c_str(), W_OK) != 0)
    return error(ErrorKind::io, "{} is read-only", path.filename().string());
  const std::string bytes = in_manner_of(earlier.value_or(""), edited.text);
  if (bytes.size() > largest_document)
    return error(ErrorKind::input, "a file may have {} MB", largest_document / megabyte);
  TW_TRY(make_folder(path.parent_path()));
  TW_TRY(write_file(path, bytes));
  return version_of(bytes);
}

Result<bool> remove_document(const Path& path, const std::string& version) {
  const std::scoped_lock lock(changing);
  TW_LET(bytes, bytes_of(path));
  if (version_of(bytes) != version) return false;
  std::error_code failure;
  std::filesystem::remove(path, failure);
  if (failure) return error(ErrorKind::io, "cannot remove {}: {}", path.filename().string(), failure.message());
  return true;
}

}  // namespace tapwright::studio
