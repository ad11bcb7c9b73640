#pragma once

#include <memory>
#include <string>

#include "base/error.hpp"

struct z_stream_s;  // NOLINT(readability-identifier-naming): zlib's

namespace tapwright {

/// Unpacks a zlib or gzip stream that arrives in pieces.
class Inflater {
 public:
  Inflater();

  /// What this piece adds. More than `limit` bytes is an error; what follows the stream's end is ignored.
  Result<std::string> feed(std::string_view piece, std::size_t limit);
  bool finished() const { return finished_; }

 private:
  std::unique_ptr<z_stream_s, void (*)(z_stream_s*)> stream_;
  bool finished_ = false;
};

/// A whole gzip file. An error's message can follow its name.
Result<std::string> gunzip(std::string_view packed, std::size_t limit);

}  // namespace tapwright
