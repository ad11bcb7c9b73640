#include "base/zip.hpp"

#include <array>

#include <zip.h>

namespace tapwright {

Zip::Zip(zip* archive) : archive_(archive, zip_discard) {}

Result<Zip> Zip::open(std::string_view bytes) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  zip_t* archive = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
  if (archive != nullptr) return Zip(archive);
  zip_source_free(source);
  return error(ErrorKind::input, "is damaged or cut short");
}

Result<std::optional<std::string>> Zip::read(const std::string& name, std::size_t limit) const {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen(archive_.get(), name.c_str(), ZIP_FL_NOCASE),
                                                               zip_fclose);
  if (!file) return std::nullopt;
  std::string bytes;
  std::array<char, 1 << 16> buffer{};
  while (const zip_int64_t length = zip_fread(file.get(), buffer.data(), buffer.size())) {
    if (length < 0) return error(ErrorKind::input, "is damaged: {} cannot be unpacked", name);
    bytes.append(buffer.data(), static_cast<std::size_t>(length));
    if (bytes.size() > limit)
      return error(ErrorKind::input, "is too large: {} unpacks to more than the limit of {} MB", name, limit >> 20);
  }
  return bytes;
}

}  // namespace tapwright
