#pragma once

#include <functional>
#include <string>

#include "base/descriptor.hpp"

namespace tapwright {

/// A TCP stream. Every wait ends at Ctrl-C, or when the other side has been silent for too long.
/// An error's message can follow the peer's name.
class Connection {
 public:
  static Result<Connection> open(const std::string& host, int port, Duration patience = Duration(5000));

  explicit Connection(Descriptor socket);

  /// How long a silence is put up with.
  void set_patience(Duration patience) { patience_ = patience; }
  /// Called again and again while there is nothing to read. Its error ends the wait.
  void while_waiting(std::function<Status()> work) { work_ = std::move(work); }

  Status write(std::string_view bytes);
  Result<std::string> read(std::size_t count);
  /// Up to where the other side closes. More than `limit` is an error.
  Result<std::string> read_to_end(std::size_t limit);
  /// Whether a read would get something at once, be it the end.
  bool is_readable(Duration wait = {});

  bool has_ended() const { return ended_; }
  bool timed_out() const { return timed_out_; }
  const Descriptor& socket() const { return socket_; }

 private:
  Status fill();

  Descriptor socket_;
  Duration patience_{20'000};
  std::function<Status()> work_;
  std::string unread_;
  std::size_t taken_ = 0;
  bool ended_ = false;
  bool timed_out_ = false;
};

}  // namespace tapwright
