#pragma once

#include "base/files.hpp"

namespace tapwright::studio {

/// A text file as it was at one moment.
struct Document {
  std::string text;
  /// Differs whenever its bytes do. Empty if there is no such file.
  std::string version;
};

Result<Document> read_document(const Path& path);

/// Only if the file is still at that version: nothing if it is not, and otherwise the new one. Line ends stay as they
/// were. A file that was not plain UTF-8 becomes UTF-8 with a byte-order mark, which every editor knows.
Result<std::optional<std::string>> write_document(const Path& path, const Document& edited);

/// The same for removing it. False if it has changed.
Result<bool> remove_document(const Path& path, const std::string& version);

}  // namespace tapwright::studio
