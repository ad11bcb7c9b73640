#pragma once

#include <string>
#include <vector>

#include "base/clock.hpp"
#include "base/error.hpp"

namespace tapwright {

struct HttpRequest {
  std::string method = "GET";
  /// It may carry a user and password.
  std::string url;
  /// JSON, if there is any.
  std::string body;
  Duration timeout{30'000};
  /// How long the answer is still waited for after Ctrl-C, where it names something that must be released.
  Duration grace{0};
  /// Such as "Authorization: Bearer …".
  std::vector<std::string> headers;
  /// Instead of the environment's, and for loopback too.
  std::string proxy;
  bool follows_redirects = false;
};

struct HttpResponse {
  int status = 0;
  std::string body;
  /// Zero unless the server says how long to wait.
  Duration retry_after{0};
};

/// Sends it once. Any status is a response. An error is `uncertain` if the server may have got the request, and its
/// message can follow the server's name. Proxies come from the environment, and are never used for loopback.
Result<HttpResponse> fetch(const HttpRequest& request);

bool is_loopback(std::string_view url);
std::string without_credentials(const std::string& url);

}  // namespace tapwright
