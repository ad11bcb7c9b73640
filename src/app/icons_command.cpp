#include <iostream>

#include "app/commands.hpp"
#include "app/viewer.hpp"
#include "base/image_file.hpp"
#include "base/json.hpp"
#include "locate/icons.hpp"
#include "report/markup.hpp"
#include "vision/pixels.hpp"

namespace tapwright {
namespace {

void print_file(const Path& path, const Settings& settings) {
  std::cout << (settings.json ? to_text({{"file", path.string()}}) : printable(path.string())) << '\n';
}

}  // namespace

Result<ExitStatus> add_icon_command(const Path& image, const std::string& meaning, const Settings& settings) {
  TW_LET(icon, load_image(image));
  TW_LET(path, add_own_icon(icon, meaning, settings.icons));
  print_file(path, settings);
  return ExitStatus::passed;
}

Result<ExitStatus> collect_icons_command(const std::vector<std::string>& images, const Settings& settings) {
  Viewer viewer(settings);
  int count = 0;
  for (const std::string& image : images.empty() ? std::vector<std::string>(1) : images) {
    TW_LET(screen, viewer.view(image, {}));
    for (const Image& icon : unknown_icons(screen)) {
      TW_LET(path, add_own_icon(icon, unknown_icons_folder, settings.out_folder()));
      print_file(path, settings);
      ++count;
    }
  }
  std::cerr << std::format("Unknown icons: {}. Give one a meaning with: tapwright icons add FILE MEANING\n", count);
  return ExitStatus::passed;
}

}  // namespace tapwright
