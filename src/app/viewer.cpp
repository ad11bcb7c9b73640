#include "app/viewer.hpp"

#include <iostream>

#include "base/image_file.hpp"
#include "device/native/view_tree.hpp"
#include "engine/watcher.hpp"
#include "record/concealment.hpp"
#include "report/markup.hpp"

namespace tapwright {
namespace {

Result<Screen> load_screen(const Path& path, const Path& tree_path) {
  TW_LET(image, load_image(path));
  if (tree_path.empty()) return Screen(std::move(image), std::nullopt);
  TW_LET(text, read_text_file(tree_path, 64 * megabyte));
  auto tree = native::parse_view_tree(text, image.size());
  if (!tree) return error(ErrorKind::input, "{} {}", tree_path.string(), tree.error().message);
  return Screen(std::move(image), std::move(*tree));
}

}  // namespace

std::vector<NumberedBox> marks_for(const Screen& screen) {
  std::vector<NumberedBox> marks;
  for (const Element& element : screen.elements()) {
    if (element.visible() && stands_by_itself(element, screen)) marks.push_back({element.id, element.seen});
  }
  return marks;
}

Viewer::Viewer(const Settings& settings, ModelTier* model)
    : settings_(settings),
      remote_ocr_(model != nullptr && !settings.model.ocr.empty()
                      ? std::make_optional<QwenOcr>(model->client, settings.model.ocr)
                      : std::nullopt),
      reader_(remote_ocr_ ? static_cast<TextReader&>(*remote_ocr_) : ocr_),
      icons_(default_models_folder(), settings.icons) {}

Result<Screen> Viewer::view_device() {
  if (settings_.device.address.empty()) return error(ErrorKind::input, "give a picture, or a device with --on");
  SystemClock clock;
  TW_LET(book, Phrasebook::load());
  TW_LET(device, open_device(settings_.device, clock));
  Watcher watcher(*device, vision(), book, clock, settings_.pixels);
  TW_TRY(watcher.look());
  Deadline deadline(clock, settings_.timeout);
  while (!watcher.is_settled(Calm::brief) && !deadline.passed()) TW_TRY(watcher.look_again());
  TW_TRY(watcher.consult_tree(deadline));
  for (const Incident& incident : watcher.take_incidents())
    std::cerr << "tapwright: " << printable(incident.message) << '\n';
  return watcher.screen();
}

Result<Screen> Viewer::view(const Path& image, const Path& tree) {
  if (image.empty() && !tree.empty()) return error(ErrorKind::input, "--tree needs the picture that it belongs to");
  TW_LET(screen, image.empty() ? view_device() : load_screen(image, settings_.pixels ? Path() : tree));
  TW_TRY(screen.read_pixels(vision()));
  TW_TRY(screen.read_icons(vision()));
  return std::move(screen);
}

Status Viewer::write_marked(const Screen& screen, std::span<const NumberedBox> marks, const Path& file) {
  TW_LET(secrets, settings_.declared_secrets());
  const Image shown = concealed_frame(screen, secrets, reader_);
  if (shown.empty())
    return error(ErrorKind::missing, "{} was not written: the picture could not be read for secrets", file.string());
  return write_file(file, draw_marks(shown, marks).encode(ImageFormat::png));
}

}  // namespace tapwright
