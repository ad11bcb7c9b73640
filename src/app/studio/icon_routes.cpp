// Giving meanings to the icons that runs could not name.
#include <algorithm>
#include <set>

#include "app/studio/routes.hpp"
#include "base/image_file.hpp"
#include "locate/icons.hpp"

namespace tapwright::studio {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_unknown = 300;

std::vector<Path> entries_but_links(const Path& folder) {
  std::vector<Path> paths = entries_of(folder);
  std::erase_if(paths, [](const Path& path) {
    std::error_code ignored;
    return fs::is_symlink(path, ignored);
  });
  return paths;
}

/// They lie in the output folder, in a run's, or in that of a plan's run of a case.
void gather_unknown(const Path& folder, int depth, std::vector<Path>& into) {
  into.append_range(entries_but_links(folder / unknown_icons_folder));
  if (depth == 2 || (depth == 1 && !folder.filename().string().contains(".plan"))) return;
  for (const Path& inner : entries_but_links(folder)) gather_unknown(inner, depth + 1, into);
}

Result<Json> list(const Project& project, const Json& /*request*/) {
  TW_LET(settings, project.settings());
  Json all{{"known", Json::array()}, {"unknown", Json::array()}};
  // A picture is named by its content.
  std::set<Path> seen;
  for (const Path& meaning : entries_but_links(settings.icons)) {
    for (const Path& file : entries_but_links(meaning)) {
      if (!is_picture(file)) continue;
      seen.insert(file.filename());
      all["known"].push_back({{"meaning", meaning.filename().string()}, {"file", project.name_of(file)}});
    }
  }
  std::vector<Path> unknown;
  gather_unknown(settings.out_folder(), 0, unknown);
  for (const Path& file : unknown) {
    if (is_picture(file) && all["unknown"].size() < most_unknown && seen.insert(file.filename()).second)
      all["unknown"].push_back(project.name_of(file));
  }
  return all;
}

Result<Json> label(const Project& project, const Json& request) {
  TW_LET(settings, project.settings());
  TW_LET(file, project.resolve(string_at(request, "file")));
  TW_LET(icon, load_image(file));
  TW_LET(own, add_own_icon(icon, string_at(request, "meaning"), settings.icons));
  // One that a user put there has a name of its own, and would be listed as unknown still.
  if (std::error_code ignored; file.parent_path().filename() == unknown_icons_folder)
    fs::rename(file, file.parent_path() / own.filename(), ignored);
  return Json::object();
}

/// It becomes an unknown one again, so that nothing is lost.
Result<Json> forget(const Project& project, const Json& request) {
  TW_LET(settings, project.settings());
  TW_LET(file, project.resolve(string_at(request, "file")));
  if (file.parent_path().parent_path() != settings.icons)
    return error(ErrorKind::input, "that is not one of the project's icons");
  TW_LET(icon, load_image(file));
  TW_TRY(add_own_icon(icon, std::string(unknown_icons_folder), settings.out_folder()));
  std::error_code failure;
  if (!fs::remove(file, failure))
    return error(ErrorKind::io, "cannot remove {}: {}", project.name_of(file), failure.message());
  fs::remove(file.parent_path(), failure);
  return Json::object();
}

Result<Json> collect(const Project& project, LiveScreen& screen, const Json& /*request*/) {
  TW_LET(settings, project.settings());
  TW_LET(icons, screen.unknown_icons());
  for (const Image& icon : icons) TW_TRY(add_own_icon(icon, std::string(unknown_icons_folder), settings.out_folder()));
  return Json{{"count", icons.size()}};
}

}  // namespace

void add_icon_routes(Routes& routes, const Project& project, LiveScreen& screen) {
  routes["icons"] = std::bind_front(list, std::cref(project));
  routes["icons/label"] = std::bind_front(label, std::cref(project));
  routes["icons/forget"] = std::bind_front(forget, std::cref(project));
  routes["icons/collect"] = std::bind_front(collect, std::cref(project), std::ref(screen));
}

}  // namespace tapwright::studio
