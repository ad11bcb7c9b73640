#include "device/folder/folder_device.hpp"

#include <algorithm>
#include <tuple>

#include "base/image_file.hpp"
#include "base/text.hpp"

namespace tapwright::folder {
namespace {

using Version = std::tuple<std::filesystem::file_time_type, Path, std::uintmax_t>;

class FolderDevice final : public Device {
 public:
  explicit FolderDevice(Path folder) : folder_(std::move(folder)) {}

  std::string description() const override { return "pictures in " + folder_.string(); }
  bool takes_input() const override { return false; }
  TreeAccess tree_access() const override { return TreeAccess::none; }
  Result<Tree> read_tree() override {
    return error(ErrorKind::unsupported, "a picture has no view tree, so pixels are used");
  }
  Status perform(const Input& /*input*/) override {
    return error(ErrorKind::unsupported, "a folder of pictures can only be looked at");
  }

  Result<Image> capture() override {
    std::error_code failure;
    std::vector<Version> versions;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, failure)) {
      std::error_code ignored;
      if (is_picture(entry))
        versions.emplace_back(entry.last_write_time(ignored), entry.path(), entry.file_size(ignored));
    }
    if (failure) return error(ErrorKind::device, "cannot read {}: {}", folder_.string(), failure.message());
    if (versions.empty()) return error(ErrorKind::unsupported, "{} holds no picture", folder_.string());
    const Version newest = std::ranges::max(versions);
    if (newest == shown_) return picture_;
    const Path& path = std::get<Path>(newest);
    auto image = load_image(path);
    // It may still be being written, and until then the one before it stands.
    if (!image && !picture_.empty()) return picture_;
    if (!image) return error(ErrorKind::unsupported, "{}", image.error().message);
    shown_ = newest;
    return picture_ = *image;
  }

 private:
  Path folder_;
  Version shown_;
  Image picture_;
};

}  // namespace

Result<std::unique_ptr<Device>> open(const Path& folder) {
  std::error_code ignored;
  if (!std::filesystem::is_directory(folder, ignored))
    return error(ErrorKind::input, "{} is not a folder", in_quotes(folder.string()));
  return std::make_unique<FolderDevice>(folder);
}

}  // namespace tapwright::folder
