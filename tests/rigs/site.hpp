#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

namespace httplib {
class Server;
}

namespace tapwright::rigs {

/// A web server on loopback. `/wait/MS`, and any page asked for with `?wait=MS`, answers after that many milliseconds.
/// `/visits` says how often it has been asked.
class Site {
 public:
  /// By path, as the content of a phone-sized page unless it starts with a doctype. In it `{port}` is the server's
  /// port, and `note(text)` adds to the notes that `/notes` lists. `tell(text)` sends it here at once.
  using Pages = std::map<std::string, std::string>;

  /// Whatever is not among the pages is looked for in `folder`.
  explicit Site(const Pages& pages, const std::string& folder = "");
  Site(const Site&) = delete;
  Site& operator=(const Site&) = delete;
  ~Site();

  std::string url(const std::string& path = "/") const;
  /// Each followed by ";".
  std::string told() const;

 private:
  mutable std::mutex mutex_;
  std::string told_;
  int visits_ = 0;
  std::unique_ptr<httplib::Server> server_;
  int port_ = 0;
  std::thread thread_;
};

}  // namespace tapwright::rigs
