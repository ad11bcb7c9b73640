#pragma once

#include "app/studio/library.hpp"
#include "app/studio/live_screen.hpp"
#include "app/studio/tasks.hpp"

namespace tapwright::studio {

/// By its path. Each takes a POST with JSON, on any thread.
using Routes = std::map<std::string, std::function<Result<Json>(const Json& request)>>;

// What they are given must outlive the routes.
void add_file_routes(Routes& routes, const Project& project, Library& library);
void add_result_routes(Routes& routes, const Project& project);
void add_icon_routes(Routes& routes, const Project& project, LiveScreen& screen);

/// A report, picture or case. A report that a killed run left unwritten is written now.
Result<LocalServer::Reply> result_file(const std::string& name, const Project& project);

}  // namespace tapwright::studio
