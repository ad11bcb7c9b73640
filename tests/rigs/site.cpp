#include "rigs/site.hpp"

#include <httplib.h>

namespace tapwright::rigs {
namespace {

constexpr const char* page_start = R"(<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>body { font: 16px/1.4 sans-serif } button, input, select { font: inherit; padding: 6px; margin: 4px }</style>
<script>
  const note = (text) => top === self ? localStorage.notes = (localStorage.notes ?? "") + text + ";" : top.postMessage({note: text}, "*");
  addEventListener("message", (event) => event.data.note && note(event.data.note));
  let telling = Promise.resolve();
const tell = (text) => telling = telling.then(() => fetch("/tell", {method: "POST", body: text}));
function toast(text, ms = 1000) {
    const box = document.createElement("div");
    box.style = "position: fixed; bottom: 90px; left: 60px; padding: 12px; background: #222; color: #fff; pointer-events: none";
    box.textContent = text;
    document.body.append(box);
    setTimeout(() => box.remove(), ms);
  }
</script><body>)";

}  // namespace

Site::Site(const Pages& pages, const std::string& folder)
    : server_(std::make_unique<httplib::Server>()), port_(server_->bind_to_any_port("127.0.0.1")) {
  Pages all = pages;
  all["/notes"] = "<textarea id=all></textarea><script>all.value = localStorage.notes ?? ''</script>";
  for (auto [path, html] : all) {
    for (std::size_t at = html.find("{port}"); at != std::string::npos; at = html.find("{port}")) {
      html.replace(at, 6, std::to_string(port_));
    }
    if (!html.starts_with("<!doctype")) html.insert(0, page_start);
    server_->Get(path, [html](const httplib::Request& request, httplib::Response& response) {
      if (request.has_param("wait")) {
        std::this_thread::sleep_for(std::chrono::milliseconds(std::stoi(request.get_param_value("wait"))));
      }
      response.set_content(html, "text/html; charset=utf-8");
    });
  }
  server_->Get(R"(/wait/(\d+))", [](const httplib::Request& request, httplib::Response& response) {
    std::this_thread::sleep_for(std::chrono::milliseconds(std::stoi(request.matches[1])));
    response.set_content("done", "text/plain");
  });
  server_->Get("/visits", [this](const httplib::Request&, httplib::Response& response) {
    const std::scoped_lock lock(mutex_);
    response.set_content(std::to_string(++visits_), "text/plain");
  });
  server_->Post("/tell", [this](const httplib::Request& request, httplib::Response&) {
    const std::scoped_lock lock(mutex_);
    told_ += request.body + ";";
  });
  if (!folder.empty()) server_->set_mount_point("/", folder);
  server_->set_keep_alive_max_count(1);  // or stopping would wait for the browser's idle connections
  server_->set_keep_alive_timeout(1);
  thread_ = std::thread([this] { server_->listen_after_bind(); });
  server_->wait_until_ready();
}

Site::~Site() {
  server_->stop();
  thread_.join();
}

std::string Site::told() const {
  const std::scoped_lock lock(mutex_);
  return told_;
}

std::string Site::url(const std::string& path) const { return "http://127.0.0.1:" + std::to_string(port_) + path; }

}  // namespace tapwright::rigs
