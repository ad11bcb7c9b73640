#pragma once

#include <string>
#include <vector>

#include "base/exchange.hpp"
#include "base/image.hpp"
#include "model/endpoint.hpp"
#include "model/reply.hpp"

namespace tapwright {

/// What one case may spend. A request that is sent again counts again.
struct Budget {
  int calls = 100;
  int tokens = 500'000;
  /// Spent waiting for the model.
  Duration time{600'000};
};

struct Question {
  std::string role;
  /// Only Tapwright's and the user's own words.
  std::string instructions;
  std::string prompt;
  /// Already of the size that `size_to_send` gives, or empty.
  Image picture;
  /// The answer's JSON Schema.
  std::string schema;
};

struct Asked {
  Exchange exchange;
  Image picture;
};

/// Asks one model, tries again where that can help, and keeps account. Its errors are `unsupported` unless interrupted.
class ModelClient {
 public:
  /// The clock must outlive it.
  ModelClient(Endpoint endpoint, Budget budget, Clock& clock)
      : endpoint_(std::move(endpoint)), budget_(budget), clock_(clock) {}

  Result<Completion> ask(const Question& question);
  /// To another of the same server's routes. Gives the response's body.
  Result<std::string> post(const std::string& url, const std::string& body, const Asked& account);

  /// It changes as the server refuses pictures or extras.
  const Endpoint& endpoint() const { return endpoint_; }
  Size size_to_send(Size screen) const;
  void renew_budget() { spent_ = nothing; }
  /// Notes why the last reply was not taken.
  void refuse_last(const std::string& why) { asked_.back().exchange.problem = why; }
  /// Since the last time.
  std::vector<Asked> take_asked() { return std::exchange(asked_, {}); }

 private:
  static constexpr Budget nothing{0, 0, Duration(0)};
  struct Response {
    HttpResponse http;
    Completion completion;
  };

  Status check_budget() const;
  /// An error only if no response came.
  Result<Response> send_once(const std::string& url, const std::string& body, Asked account);
  /// Until it succeeds, or trying again is of no use.
  Result<Response> send(const std::string& url, const std::string& body, const Asked& account);
  bool may_pass(const Response& response) const;
  std::string body_for(const Question& question) const;
  /// Leaves out from now on whatever the server has refused. False if there is nothing to leave out.
  bool do_without(const Response& response, bool had_picture);
  std::unexpected<Error> failure(const Response& response) const;

  Endpoint endpoint_;
  Budget budget_;
  Budget spent_ = nothing;
  Clock& clock_;
  bool sets_temperature_ = true;
  std::vector<Asked> asked_;
};

}  // namespace tapwright
