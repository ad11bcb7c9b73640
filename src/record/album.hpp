#pragma once

#include <map>
#include <string>

#include "base/files.hpp"
#include "record/concealment.hpp"

namespace tapwright {

/// The pictures of one trace. It remembers their words, since any of those may yet turn out to be a secret.
class Album {
 public:
  /// From a picture's old name to its new one, which is empty if it could not be kept.
  using Renamed = std::map<std::string, std::string>;

  /// Runs that have the same `pool`, a folder, share their equal pictures.
  Album(Path folder, Path pool) : folder_(std::move(folder)), pool_(std::move(pool)) {}

  /// Once, however often it is given. Returns its name in the trace.
  Result<std::string> store(const Image& picture, const Lettering& lettering);
  /// Stores a painted copy of each that shows a secret.
  Result<Renamed> repaint(const Secrets& secrets, TextReader& reader);
  /// Deletes the originals, once nothing refers to them.
  Status discard(const Renamed& renamed);

 private:
  Path folder_;
  Path pool_;
  std::map<std::string, Lettering> stored_;
  Image last_picture_;
  std::string last_name_;
};

}  // namespace tapwright
