#include "base/http.hpp"

#include <memory>
#include <optional>

#include <curl/curl.h>

#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "base/process.hpp"

namespace tapwright {
namespace {

constexpr std::size_t largest_body = 256 * megabyte;

std::size_t keep(const char* bytes, std::size_t /*one*/, std::size_t count, void* into) {
  std::string& body = *static_cast<std::string*>(into);
  if (body.size() + count > largest_body) return 0;
  body.append(bytes, count);
  return count;
}

/// Nothing if the user interrupted it.
std::optional<CURLcode> transfer(CURL* handle, Duration grace) {
  const std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> all(curl_multi_init(), curl_multi_cleanup);
  curl_multi_add_handle(all.get(), handle);
  const SystemClock clock;
  std::optional<Deadline> given_up;
  int running = 1;
  while (curl_multi_perform(all.get(), &running) == CURLM_OK && running > 0) {
    if (!given_up && !check_interrupt()) given_up.emplace(clock, grace);
    if (given_up && given_up->passed()) break;
    curl_multi_poll(all.get(), nullptr, 0, 50, nullptr);
  }
  int queued = 0;
  const CURLMsg* done = curl_multi_info_read(all.get(), &queued);
  const auto result = done != nullptr ? std::optional(done->data.result) : std::nullopt;
  curl_multi_remove_handle(all.get(), handle);
  return result;
}

/// The library knows only those of the toolchain, which an installed program does not have. Empty if none is found.
std::string trusted_certificates() {
  if (std::string own = environment_variable("SSL_CERT_FILE").value_or(""); !own.empty()) return own;
  for (const char* file : {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
                           "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"}) {
    if (std::error_code ignored; std::filesystem::exists(file, ignored)) return file;
  }
  return "";
}

std::unexpected<Error> explain(CURLcode failure, bool sent, Duration timeout) {
  const ErrorKind kind = sent ? ErrorKind::uncertain : ErrorKind::device;
  switch (failure) {
    case CURLE_URL_MALFORMAT:
    case CURLE_UNSUPPORTED_PROTOCOL: return error(ErrorKind::input, "is not an http or https address");
    case CURLE_COULDNT_CONNECT: return error(kind, "is not listening");
    case CURLE_COULDNT_RESOLVE_HOST: return error(kind, "is not a known host");
    case CURLE_OPERATION_TIMEDOUT: return error(kind, "did not answer in {} s", timeout / std::chrono::seconds(1));
    case CURLE_WRITE_ERROR: return error(kind, "sent more than {} MB", largest_body / megabyte);
    case CURLE_GOT_NOTHING:
    case CURLE_RECV_ERROR: return error(kind, "closed the connection without an answer");
    default: return error(kind, "could not be reached: {}", curl_easy_strerror(failure));
  }
}

}  // namespace

Result<HttpResponse> fetch(const HttpRequest& request) {
  TW_TRY(check_interrupt());
  [[maybe_unused]] static const CURLcode ready = curl_global_init(CURL_GLOBAL_DEFAULT);
  const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(
      curl_slist_append(curl_slist_append(nullptr, "Content-Type: application/json; charset=utf-8"), "Expect:"),
      curl_slist_free_all);
  for (const std::string& header : request.headers) curl_slist_append(headers.get(), header.c_str());
  // A connection of its own: on one that is reused, libcurl sends a request again if no answer comes.
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> owner(curl_easy_init(), curl_easy_cleanup);
  CURL* handle = owner.get();
  HttpResponse response;
  curl_easy_setopt(handle, CURLOPT_URL, request.url.c_str());
  curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
  if (const std::string trusted = trusted_certificates(); !trusted.empty())
    curl_easy_setopt(handle, CURLOPT_CAINFO, trusted.c_str());
  curl_easy_setopt(handle, CURLOPT_CUSTOMREQUEST, request.method.c_str());
  curl_easy_setopt(handle, CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(handle, CURLOPT_TIMEOUT_MS, static_cast<long>(request.timeout.count()));
  curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, 15L);
  curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, keep);
  curl_easy_setopt(handle, CURLOPT_WRITEDATA, &response.body);
  if (is_loopback(request.url) || !request.proxy.empty())
    curl_easy_setopt(handle, CURLOPT_PROXY, request.proxy.c_str());
  if (!request.proxy.empty()) curl_easy_setopt(handle, CURLOPT_NOPROXY, "");
  curl_easy_setopt(handle, CURLOPT_FOLLOWLOCATION, request.follows_redirects ? 1L : 0L);
  if (!request.body.empty()) curl_easy_setopt(handle, CURLOPT_POSTFIELDS, request.body.c_str());

  const std::optional<CURLcode> result = transfer(handle, request.grace);
  if (!result) return error(ErrorKind::interrupted, "the run was interrupted");
  long number = 0;
  curl_easy_getinfo(handle, CURLINFO_REQUEST_SIZE, &number);
  if (*result != CURLE_OK) return explain(*result, number > 0, request.timeout);
  curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &number);
  response.status = static_cast<int>(number);
  curl_off_t seconds = 0;
  curl_easy_getinfo(handle, CURLINFO_RETRY_AFTER, &seconds);
  response.retry_after = std::chrono::seconds(seconds);
  return response;
}

bool is_loopback(std::string_view url) {
  const std::string plain = without_credentials(std::string(url));
  std::string host = plain.substr(std::min(plain.find("//") + 2, plain.size()));
  host.resize(std::min(host.find_first_of(host.starts_with('[') ? "]" : ":/"), host.size()));
  return host == "localhost" || host == "[::1" ||
         (host.starts_with("127.") && host.find_first_not_of("0123456789.") == std::string::npos);
}

std::string without_credentials(const std::string& url) {
  const std::size_t scheme = url.find("://");
  if (scheme == std::string::npos) return url;
  const std::size_t host = scheme + 3;
  const std::size_t at = url.substr(0, url.find('/', host)).rfind('@');
  return at == std::string::npos || at < host ? url : url.substr(0, host) + url.substr(at + 1);
}

}  // namespace tapwright
