#pragma once

#include "model/client.hpp"
#include "vision/text_reader.hpp"

namespace tapwright {

/// Qwen-VL-OCR through DashScope's own route, which is the only one that gives boxes. The client must outlive it.
class QwenOcr final : public TextReader {
 public:
  QwenOcr(ModelClient& client, std::string model) : client_(client), model_(std::move(model)) {}

  Result<std::vector<TextLine>> read(const Image& image, Box region) override;

 private:
  ModelClient& client_;
  std::string model_;
};

}  // namespace tapwright
