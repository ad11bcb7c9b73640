#include "app/region_routes.hpp"

#include "base/json.hpp"
#include "jobs/relay/regions.hpp"

namespace tapwright {

Result<LocalServer::Reply> RegionRoutes::answer(const LocalServer::Request& request) {
  const std::scoped_lock lock(mutex_);
  TW_LET(frame, device_->capture());
  if (request.path.ends_with("picture")) return LocalServer::Reply{frame.encode(ImageFormat::jpeg), "image/jpeg"};
  if (request.method == "POST") {
    const Json given = parse_json(request.body);
    const Box box = box_at(given, "box");
    TW_LET(area,
           relay::Area::between(string_at(given, "name"), {box.left, box.top}, {box.right, box.bottom}, frame.size()));
    TW_TRY(relay::save_area(file_, area));
  }
  Json regions = Json::array();
  for (const relay::Area& area : relay::load_areas(file_).value_or(std::vector<relay::Area>()))
    regions.push_back({{"name", area.name}, {"box", area.on(frame.size())}});
  return LocalServer::Reply{to_text({{"regions", regions}})};
}

}  // namespace tapwright
