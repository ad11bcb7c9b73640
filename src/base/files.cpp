#include "base/files.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "base/charset.hpp"
#include "base/interrupt.hpp"
#include "base/process.hpp"
#include "base/text.hpp"

namespace tapwright {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view owner_mark = ".tapwright-owner";

/// An owner locks its mark for as long as it lives, so a mark that can be locked has lost its owner.
void remove_abandoned(const Path& parent, std::string_view prefix) {
  std::error_code ignored;
  for (fs::directory_iterator entry(parent, ignored); entry != fs::directory_iterator(); entry.increment(ignored)) {
    if (!entry->path().filename().string().starts_with(prefix) || entry->is_symlink(ignored)) continue;
    const Descriptor mark(::open((entry->path() / owner_mark).c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW));
    struct stat info{};
    if (mark.is_open() && ::fstat(mark.number(), &info) == 0 && info.st_uid == ::geteuid() && info.st_size > 0 &&
        ::flock(mark.number(), LOCK_EX | LOCK_NB) == 0) {
      fs::remove_all(entry->path(), ignored);
    }
  }
}

}  // namespace

Result<std::string> read_file(const Path& path, std::size_t limit) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) return error(ErrorKind::input, "{} is a folder, not a file", path.string());
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) return error(ErrorKind::input, "cannot read {}: {}", path.string(), last_system_error());
  std::string bytes;
  while (file.read_some(bytes, Duration(100)) != Descriptor::Read::closed) {
    TW_TRY(check_interrupt());
    if (bytes.size() > limit) {
      return error(ErrorKind::input, "{} is larger than the limit of {} MB", path.string(), limit / megabyte);
    }
  }
  return bytes;
}

Result<std::string> read_text_file(const Path& path, std::size_t limit) {
  TW_LET(bytes, read_file(path, limit));
  auto text = decode_text(bytes);
  if (!text) return error(ErrorKind::input, "{} {}", path.string(), text.error().message);
  return text;
}

Status write_file(const Path& path, std::string_view bytes) {
  static std::atomic<unsigned> writes;
  const Path part = std::format("{}.{}-{}.part", path.string(), ::getpid(), ++writes);
  const Descriptor file(::open(part.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (struct stat earlier{}; file.is_open() && ::stat(path.c_str(), &earlier) == 0)
    ::fchmod(file.number(), earlier.st_mode & 0777);
  if (file.is_open() && file.write_all(bytes) && ::rename(part.c_str(), path.c_str()) == 0) return {};
  const std::string cause = last_system_error();
  ::unlink(part.c_str());
  return error(ErrorKind::io, "cannot write {}: {}", path.string(), cause);
}

Status make_folder(const Path& path) {
  std::error_code failure;
  if (!path.empty()) fs::create_directories(path, failure);
  if (failure) return error(ErrorKind::io, "cannot make the folder {}: {}", path.string(), failure.message());
  return {};
}

std::vector<Path> entries_of(const Path& folder) {
  std::vector<Path> paths;
  std::error_code failure;
  for (fs::directory_iterator entry(folder, failure); !failure && entry != fs::end(entry); entry.increment(failure))
    paths.push_back(entry->path());
  std::ranges::sort(paths);
  return paths;
}

Result<Path> make_new_folder(const Path& path) {
  TW_TRY(make_folder(path.parent_path()));
  for (int attempt = 1;; ++attempt) {
    Path candidate = attempt == 1 ? path : Path(std::format("{}-{}", path.string(), attempt));
    if (::mkdir(candidate.c_str(), 0777) == 0) return candidate;
    if (errno != EEXIST) {
      return error(ErrorKind::io, "cannot make the folder {}: {}", candidate.string(), last_system_error());
    }
  }
}

std::string as_file_name(std::string_view text) {
  std::u32string name;
  for (const char32_t c : to_code_points(text)) {
    const bool is_plain = is_letter(c) || is_digit(c) || c == U'_';
    if (name.size() < 48 && (is_plain || (!name.empty() && name.back() != U'-'))) name += is_plain ? c : U'-';
  }
  if (name.ends_with(U'-')) name.pop_back();
  return name.empty() ? "case" : to_utf8(name);
}

Path cache_folder() {
  if (const auto own = environment_variable("TAPWRIGHT_CACHE")) return *own;
  const Path home = environment_variable("HOME").value_or(".");
  return Path(environment_variable("XDG_CACHE_HOME").value_or(home / ".cache")) / "tapwright";
}

Path executable_path() {
  std::error_code ignored;
#ifdef __APPLE__
  std::array<char, 4096> path{};
  auto size = static_cast<std::uint32_t>(path.size());
  _NSGetExecutablePath(path.data(), &size);
  return fs::canonical(path.data(), ignored);
#else
  return fs::canonical("/proc/self/exe", ignored);
#endif
}

Result<TemporaryFolder> TemporaryFolder::make(std::string_view purpose, std::size_t longest_path) {
  std::error_code failure;
  Path parent = fs::temp_directory_path(failure);
  if (failure) return error(ErrorKind::io, "the temporary folder (TMPDIR) is unusable: {}", failure.message());
  const std::string prefix = std::format("tapwright-{}-", purpose);
  if ((parent / (prefix + "XXXXXX")).string().size() > longest_path) parent = "/tmp";
  remove_abandoned(parent, prefix);
  std::string name = (parent / (prefix + "XXXXXX")).string();
  if (::mkdtemp(name.data()) == nullptr) {
    return error(ErrorKind::io, "cannot make a folder in {}: {}", parent.string(), last_system_error());
  }
  // The mark counts only once it has content, which it gets after it is locked.
  TemporaryFolder folder(name,
                         Descriptor(::open((Path(name) / owner_mark).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600)));
  ::flock(folder.lock_.number(), LOCK_EX);
  if (!folder.lock_.write_all("\n")) return error(ErrorKind::io, "cannot write in {}: {}", name, last_system_error());
  return folder;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  if (!path_.empty()) fs::remove_all(path_, ignored);
}

}  // namespace tapwright
