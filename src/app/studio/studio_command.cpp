#include "app/region_routes.hpp"
#include "app/studio/routes.hpp"
#include "base/text.hpp"
#include "device/discover.hpp"
#include "resources/page_style.hpp"
#include "resources/studio_script.hpp"
#include "resources/studio_style.hpp"

namespace tapwright {
namespace {

using namespace studio;

Result<Json> attached_devices(const Json& /*request*/) {
  Json all = Json::array();
  for (const KnownDevice& one : discover_devices().devices)
    all.push_back({{"name", one.address}, {"state", one.state}, {"model", one.model}, {"remedy", one.remedy}});
  return all;
}

class Studio {
 public:
  explicit Studio(const Project& project) : project_(project) {
    add_file_routes(routes_, project, library_);
    add_result_routes(routes_, project);
    add_icon_routes(routes_, project, screen_);
    routes_.insert({{"project", [this](const Json&) { return overview(); }},
                    {"devices", attached_devices},
                    {"values", std::bind_front(&Studio::set_value, this)},
                    {"tasks", [this](const Json&) { return tasks_.list(); }},
                    {"task", std::bind_front(&Tasks::show, &tasks_)},
                    {"task/start", std::bind_front(&Studio::start_task, this)},
                    {"task/cancel", std::bind_front(&Tasks::cancel, &tasks_)},
                    {"live/connect", std::bind_front(&Studio::connect, this)},
                    {"live/step", std::bind_front(&LiveScreen::perform, &screen_)},
                    {"live/aim", std::bind_front(&LiveScreen::aim, &screen_)},
                    {"live/record", std::bind_front(&LiveScreen::record, &screen_)},
                    {"watch", std::bind_front(&Studio::watch, this)}});
    for (const auto& [path, method] :
         {std::pair("live/stop", &LiveScreen::stop), {"live/disconnect", &LiveScreen::disconnect}}) {
      routes_[path] = [act = std::bind_front(method, &screen_)](const Json&) {
        act();
        return Json::object();
      };
    }
  }

  Result<LocalServer::Reply> answer(const LocalServer::Request& request) {
    constexpr std::string_view files = "files/";
    if (request.path.starts_with("watch/")) return answer_picker(request);
    if (request.method != "POST") {
      if (request.path.empty())
        return LocalServer::page("Tapwright", std::format("{}{}", resources::page_style, resources::studio_style),
                                 resources::studio_script);
      if (request.path == "live/picture") return screen_.picture();
      if (request.path.starts_with(files)) return result_file(request.path.substr(files.size()), project_);
    }
    const auto route = routes_.find(request.path);
    if (route == routes_.end() || request.method != "POST")
      return LocalServer::Reply{"There is no such page.", "text/plain", 404};
    const Json given = parse_json(request.body);
    if (!given.is_object()) return error(ErrorKind::input, "the request is not a JSON object");
    TW_LET(reply, route->second(given));
    return LocalServer::Reply{to_text(reply)};
  }

 private:
  Result<Json> overview() {
    TW_LET(settings, project_.settings());
    TW_LET(all, library_.list());
    all.update({{"name", project_.root().filename().string()},
                {"folder", project_.root().string()},
                {"devices", Json::array()},
                {"live", screen_.about()}});
    for (const NamedDevice& device : settings.devices) all["devices"].push_back(device.name);
    return std::move(all);
  }

  Result<Json> set_value(const Json& request) {
    const std::string name = string_at(request, "name");
    if (name.empty() || name.contains('='))
      return error(ErrorKind::input, "{} cannot be a variable's name", in_quotes(name));
    values_.set(name, string_at(request, "value"));
    return Json::object();
  }

  Result<Json> start_task(const Json& request) {
    const std::scoped_lock lock(claiming_);
    return tasks_.start(request);
  }

  Result<Json> connect(const Json& request) {
    const std::scoped_lock lock(claiming_);
    const DeviceChoice choice = flag_at(request, "again") ? screen_.choice() : DeviceChoice::in(request);
    TW_LET(settings, project_.settings(choice));
    TW_TRY(tasks_.check_free(settings.devices));
    // As in a run, a case's functions may lie beside it.
    TW_LET(file, project_.resolve(string_at(request, "path")));
    if (file != project_.root())
      settings.functions.folders.insert(settings.functions.folders.begin(), file.parent_path());
    return screen_.connect(settings, choice);
  }

  /// Opens the screen that the region picker shows; with no address, only closes the last.
  Result<Json> watch(const Json& request) {
    const std::scoped_lock lock(picking_);
    picker_.reset();
    const std::string address = trim(string_at(request, "watch"));
    if (address.empty()) return Json::object();
    TW_TRY(project_.admit(address));
    TW_LET(file, project_.resolve(string_at(request, "roi")));
    if (file.extension() != ".json") return error(ErrorKind::input, "the file of regions ends in .json");
    TW_LET(settings, project_.settings());
    TW_LET(device, open_device(settings.for_watching(address), clock_));
    picker_ = std::make_unique<RegionRoutes>(std::move(device), file);
    return Json::object();
  }

  Result<LocalServer::Reply> answer_picker(const LocalServer::Request& request) {
    const std::scoped_lock lock(picking_);
    return picker_ ? picker_->answer(request) : error(ErrorKind::input, "no screen is being watched");
  }

  const Project& project_;
  SystemClock clock_;
  live::Values values_;
  Library library_{project_, values_};
  LiveScreen screen_{project_, values_};
  Tasks tasks_{project_, library_, screen_, values_};
  /// A device that is still being opened looks free.
  std::mutex claiming_;
  std::mutex picking_;
  std::unique_ptr<RegionRoutes> picker_;
  Routes routes_;
};

}  // namespace

Result<ExitStatus> studio_command(const Arguments& arguments) {
  TW_LET(project, Project::enter(arguments));
  TW_LET(settings, project.settings());
  if (const auto out = project.resolve(settings.out_folder()); !out)
    return error(ErrorKind::input, "the studio could not show results: {}; give another folder with --out",
                 out.error().message);
  Studio studio(project);
  TW_LET(server, LocalServer::start(arguments.port, std::bind_front(&Studio::answer, &studio)));
  server->serve("to work on " + project.root().string(), settings.json);
  return ExitStatus::passed;
}

}  // namespace tapwright
