#include "record/album.hpp"

#include <ranges>

#include "record/pictures.hpp"

namespace tapwright {
namespace {

bool are_one(const Image& first, const Image& second) { return &first.pixels() == &second.pixels(); }

}  // namespace

Result<std::string> Album::store(const Image& picture, const Lettering& lettering) {
  if (picture.empty()) return "";
  if (are_one(picture, last_picture_)) return last_name_;
  TW_LET(name, store_picture(picture, folder_, pool_));
  stored_.try_emplace(name, lettering);
  last_picture_ = picture;
  return last_name_ = name;
}

Result<Album::Renamed> Album::repaint(const Secrets& secrets, TextReader& reader) {
  Renamed renamed;
  for (const auto& [name, lettering] : std::map(stored_)) {
    TW_LET(picture, load_picture(folder_, name));
    const Image painted = concealed(picture, lettering, secrets, reader);
    if (are_one(painted, picture)) continue;
    TW_LET(new_name, store(painted, lettering));
    renamed[name] = std::move(new_name);
  }
  // One that was painted before may come out as it was, or as another one's new form.
  for (const std::string& kept : renamed | std::views::values | std::ranges::to<std::vector>()) renamed.erase(kept);
  last_picture_ = {};
  return renamed;
}

Status Album::discard(const Renamed& renamed) {
  for (const std::string& name : renamed | std::views::keys) {
    stored_.erase(name);
    std::error_code failure;
    if (!pool_.empty()) std::filesystem::remove(pool_ / Path(name).filename(), failure);
    if (!failure) std::filesystem::remove(folder_ / name, failure);
    if (failure)
      return error(ErrorKind::io, "cannot delete {}, which shows a secret: {}", (folder_ / name).string(),
                   failure.message());
  }
  return {};
}

}  // namespace tapwright
