#pragma once

#include <map>
#include <string>

#include "vision/text_reader.hpp"

namespace tapwright {

/// Never reads the same pixels twice: a region seen before is remembered, wherever it has moved to, and in one
/// that has changed since the last call only the band that changed is read again.
class CachedReader final : public TextReader {
 public:
  explicit CachedReader(TextReader& reader) : reader_(reader) {}

  Result<std::vector<TextLine>> read(const Image& image, Box region) override;

 private:
  Result<std::vector<TextLine>> read_changes(const Image& image, Box region);

  TextReader& reader_;
  /// By fingerprint, with boxes relative to the region.
  std::map<std::string, std::vector<TextLine>> known_;
  Image last_image_;
  Box last_region_;
  std::vector<TextLine> last_lines_;
};

}  // namespace tapwright
