#include "jobs/relay/regions.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"

namespace tapwright::relay {
namespace {

constexpr int regions_version = 1;
constexpr int least_side = 8;

Result<Json> read_document(const Path& file) {
  TW_LET(text, read_text_file(file, megabyte));
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& slip) {
    const auto before = std::string_view(text).substr(0, slip.byte - 1);
    return error(ErrorKind::input, "{}:{}: this is not JSON; look for a missing or spare comma, quote or bracket",
                 file.string(), 1 + std::ranges::count(before, '\n'));
  } catch (const Json::out_of_range&) {
    return error(ErrorKind::input, "{} has a number that is too large", file.string());
  }
}

}  // namespace

Result<Area> Area::between(std::string name, Point one, Point other, Size screen) {
  const Box dragged{std::min(one.x, other.x), std::min(one.y, other.y), std::max(one.x, other.x),
                    std::max(one.y, other.y)};
  const Box box = intersection(dragged, Box::of(screen));
  if (box.width() < least_side || box.height() < least_side)
    return error(ErrorKind::input, "the region {} is too small, or lies outside the screen of {}×{}", in_quotes(name),
                 screen.width, screen.height);
  return Area{std::move(name), box, screen};
}

Box Area::on(Size other_screen) const {
  const auto scaled = [](int value, int to, int from) { return static_cast<int>(std::int64_t{value} * to / from); };
  return {scaled(box.left, other_screen.width, screen.width), scaled(box.top, other_screen.height, screen.height),
          scaled(box.right, other_screen.width, screen.width), scaled(box.bottom, other_screen.height, screen.height)};
}

Result<std::vector<Area>> load_areas(const Path& file) {
  TW_LET(document, read_document(file));
  if (integer_at(document, "version") > regions_version)
    return error(ErrorKind::input, "{} is from a newer Tapwright", file.string());
  if (!member(document, "regions").is_array() || document["regions"].empty())
    return error(ErrorKind::input, "{} is not JSON with a list of regions; `tapwright relay roi` makes one",
                 file.string());
  std::vector<Area> areas;
  for (const Json& one : document["regions"]) {
    const Box box = box_at(one, "box");
    auto area = Area::between(string_at(one, "name"), {box.left, box.top}, {box.right, box.bottom},
                              {integer_at(one, "screen_width"), integer_at(one, "screen_height")});
    if (!area) return error(ErrorKind::input, "{}: {}", file.string(), area.error().message);
    areas.push_back(std::move(*area));
  }
  return areas;
}

Status save_area(const Path& file, const Area& area) {
  std::error_code ignored;
  TW_LET(areas, std::filesystem::exists(file, ignored) ? load_areas(file) : std::vector<Area>());
  const auto same = std::ranges::find(areas, area.name, &Area::name);
  (same != areas.end() ? *same : areas.emplace_back()) = area;
  std::vector<std::string> lines;
  lines.reserve(areas.size());
  for (const auto& [name, box, screen] : areas)
    lines.push_back(
        "  " +
        to_text({{"name", name}, {"box", box}, {"screen_width", screen.width}, {"screen_height", screen.height}}));
  return write_file(file,
                    std::format("{{\"version\": {}, \"regions\": [\n{}\n]}}\n", regions_version, join(lines, ",\n")));
}

}  // namespace tapwright::relay
