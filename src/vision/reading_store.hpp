#pragma once

#include <functional>

#include "base/files.hpp"
#include "vision/text_reader.hpp"

namespace tapwright {

/// What OCR made of some pixels, kept on disk, so that the tests read each picture once between them. It holds a
/// screen's text unmasked, so it keeps nothing unless it is given a folder.
class ReadingStore {
 public:
  using Lines = std::vector<TextLine>;

  explicit ReadingStore(Path folder = {}) : folder_(std::move(folder)) {}
  /// In the folder that TAPWRIGHT_TEST_READINGS names.
  static ReadingStore of_tests();

  /// `key` must cover all that the reading depends on. Threads and processes may share a folder.
  Result<Lines> recall_or(const std::function<std::string()>& key, const std::function<Result<Lines>()>& read) const;

 private:
  Path folder_;
};

}  // namespace tapwright
