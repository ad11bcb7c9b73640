#pragma once

#include <map>
#include <optional>

#include "base/files.hpp"
#include "vision/network.hpp"
#include "vision/reading_store.hpp"
#include "vision/text_reader.hpp"

namespace tapwright {

/// PP-OCR for screenshots, whose text is upright and sharp. The weights are loaded at the first read.
class PpOcr final : public TextReader {
 public:
  explicit PpOcr(Path weights_folder, ReadingStore store = ReadingStore::of_tests())
      : folder_(std::move(weights_folder)), store_(std::move(store)) {}

  Result<std::vector<TextLine>> read(const Image& image, Box region) override;

 private:
  Status load();
  /// Lines that have no text yet.
  Result<std::vector<TextLine>> detect(const Image& image, Box region) const;
  /// Several lines where the box spans separate words, such as a row of tabs. Boxes are relative to `box`.
  Result<std::vector<TextLine>> recognise(const Image& image, Box box) const;

  /// Each box with its fingerprint.
  using Lines = std::vector<std::pair<Box, std::string>>;
  Status recognise_new(const Image& image, Lines boxes);

  Path folder_;
  ReadingStore store_;
  std::optional<Network> detector_;
  std::optional<Network> recognizer_;
  /// By the recogniser's class; the first is CTC's blank.
  std::vector<std::string> alphabet_;
  /// By fingerprint, so that a line that has only moved is not read again.
  std::map<std::string, std::vector<TextLine>> recognised_;
};

}  // namespace tapwright
