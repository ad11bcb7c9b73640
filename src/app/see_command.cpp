#include <iostream>

#include "app/commands.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "device/native/view_tree.hpp"
#include "engine/watcher.hpp"
#include "report/markup.hpp"
#include "vision/pp_ocr.hpp"
#include "vision/weights.hpp"

namespace tapwright {
namespace {

Result<Screen> see_picture(const Path& path, const Path& tree_path) {
  TW_LET(bytes, read_file(path, 256 * megabyte));
  auto image = Image::decode(bytes);
  if (!image) return error(ErrorKind::input, "{} {}", path.string(), image.error().message);
  if (tree_path.empty()) return Screen(std::move(*image), std::nullopt);
  TW_LET(text, read_text_file(tree_path, 64 * megabyte));
  auto tree = native::parse_view_tree(text, image->size());
  if (!tree) return error(ErrorKind::input, "{} {}", tree_path.string(), tree.error().message);
  return Screen(std::move(*image), std::move(*tree));
}

Result<Screen> see_device(const Settings& settings, TextReader& reader) {
  if (settings.device.address.empty()) return error(ErrorKind::input, "give a picture, or a device with --on");
  SystemClock clock;
  TW_LET(book, Phrasebook::load());
  TW_LET(device, open_device(settings.device, clock));
  Watcher watcher(*device, reader, book, clock, settings.pixels);
  TW_TRY(watcher.look());
  Deadline deadline(clock, settings.timeout);
  while (!watcher.is_settled(Calm::brief) && !deadline.passed()) TW_TRY(watcher.look_again());
  TW_TRY(watcher.consult_tree(deadline));
  for (const Incident& incident : watcher.take_incidents())
    std::cerr << "tapwright: " << printable(incident.message) << '\n';
  return watcher.screen();
}

Json to_json(const Element& element) {
  const bool own_words = !element.text.empty() || is_control(element.role) || element.role == Role::heading;
  Json json{{"id", element.id},
            {"role", name_of(element.role)},
            {"text", own_words ? element.words : ""},
            {"box", element.seen},
            {"source", name_of(element.source)}};
  for (const auto& [key, text] : {std::pair("label", element.any_label()),
                                  {"name", element.name},
                                  {"hint", element.hint},
                                  {"value", element.value}}) {
    if (!text.empty()) json[key] = collapse_spaces(text);
  }
  if (element.checked) json["checked"] = *element.checked;
  if (!element.enabled) json["enabled"] = false;
  if (element.selected) json["selected"] = true;
  if (element.focused) json["focused"] = true;
  for (const auto& [key, id] : {std::pair("parent", element.parent), {"row", element.row}, {"card", element.card}}) {
    if (id != no_node && id != element.id) json[key] = id;
  }
  return json;
}

void print(const Screen& screen, const Element& element) {
  std::size_t depth = 0;
  for (int id = element.parent; id != no_node; id = screen[id].parent) ++depth;
  Json details = to_json(element);
  const std::string text = string_at(details, "text");
  for (const char* shown : {"id", "role", "text", "box", "source", "parent", "row", "card"}) details.erase(shown);
  std::cout << printable(std::format("{:4} {}{}{} {}{}\n", element.id, std::string(depth, ' '), name_of(element.role),
                                     text.empty() ? "" : " " + in_quotes(text), to_text(element.seen),
                                     details.empty() ? "" : " " + to_text(details)));
}

}  // namespace

Result<ExitStatus> see_command(const Path& image, const Path& tree, const Settings& settings) {
  if (image.empty() && !tree.empty()) return error(ErrorKind::input, "--tree needs the picture that it belongs to");
  PpOcr reader(default_weights_folder());
  TW_LET(screen, image.empty() ? see_device(settings, reader) : see_picture(image, settings.pixels ? Path() : tree));
  TW_TRY(screen.read_pixels(reader));
  Json elements = Json::array();
  for (const Element& element : screen.elements()) {
    if (!element.visible()) continue;
    elements.push_back(to_json(element));
    if (!settings.json) print(screen, element);
  }
  const Size size = screen.frame().size();
  const std::string& foreground = screen.system_ui().foreground;
  Json seen{{"size", Point{size.width, size.height}}, {"elements", std::move(elements)}};
  if (!foreground.empty()) seen["foreground"] = foreground;
  if (settings.json) std::cout << to_text(seen) << '\n';
  if (!settings.json && !foreground.empty()) std::cout << printable(std::format("in front: {}\n", foreground));
  return ExitStatus::passed;
}

}  // namespace tapwright
