#include "record/pictures.hpp"

#include "base/encoding.hpp"

namespace tapwright {
namespace {

constexpr int widest_picture = 1280;

/// As a hard link to the pool's copy, so that each run's folder is whole by itself and a picture is stored once.
Status write_once(const Path& path, std::string_view bytes, const Path& pool) {
  if (pool.empty()) return write_file(path, bytes);
  const Path shared = pool / path.filename();
  std::error_code failure;
  std::filesystem::create_hard_link(shared, path, failure);
  if (!failure) return {};
  TW_TRY(write_file(path, bytes));
  std::filesystem::create_hard_link(path, shared, failure);
  return {};
}

}  // namespace

Result<std::string> store_picture(const Image& picture, const Path& folder, const Path& pool) {
  if (picture.empty()) return "";
  const std::string bytes = picture.shrunk_to(widest_picture).encode(ImageFormat::jpeg, 72);
  std::string name = std::format("{}/{}.jpg", pictures_folder, sha256(bytes).substr(0, 16));
  if (std::error_code ignored; std::filesystem::exists(folder / name, ignored)) return name;
  TW_TRY(make_folder(folder / pictures_folder));
  TW_TRY(write_once(folder / name, bytes, pool));
  return name;
}

Result<Image> load_picture(const Path& folder, const std::string& name) {
  return read_file(folder / name, 64 * megabyte).and_then(Image::decode);
}

}  // namespace tapwright
