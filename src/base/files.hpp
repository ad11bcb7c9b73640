#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/descriptor.hpp"
#include "base/error.hpp"

namespace tapwright {

using Path = std::filesystem::path;

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

/// The file's bytes, or an error if there are more than `limit`.
Result<std::string> read_file(const Path& path, std::size_t limit);

/// A file that a person typed, in whichever encoding it was saved, as UTF-8 with LF line ends.
Result<std::string> read_text_file(const Path& path, std::size_t limit);

/// Readers see the old content or the new, never a part.
Status write_file(const Path& path, std::string_view bytes);

Status make_folder(const Path& path);

/// What a folder holds, in order of name. Nothing if it cannot be read.
std::vector<Path> entries_of(const Path& folder);

/// Makes the folder `path`, or `path-2`, `path-3`… if that exists, so that nothing is overwritten.
Result<Path> make_new_folder(const Path& path);

/// Any text as one short name that every file system takes. Different texts may give the same.
std::string as_file_name(std::string_view text);

Path executable_path();

/// Where downloads are kept for this user. It may not exist yet.
Path cache_folder();

/// A private folder that is removed with its owner. One whose process was killed is removed by the next.
class TemporaryFolder {
 public:
  /// In TMPDIR, or in /tmp if the path would otherwise be longer than `longest_path`.
  static Result<TemporaryFolder> make(std::string_view purpose, std::size_t longest_path = 1024);

  TemporaryFolder(TemporaryFolder&& other) noexcept
      : path_(std::exchange(other.path_, {})), lock_(std::move(other.lock_)) {}
  TemporaryFolder& operator=(TemporaryFolder&&) = delete;
  ~TemporaryFolder();

  const Path& path() const { return path_; }

 private:
  TemporaryFolder(Path path, Descriptor lock) : path_(std::move(path)), lock_(std::move(lock)) {}

  Path path_;
  Descriptor lock_;
};

}  // namespace tapwright
