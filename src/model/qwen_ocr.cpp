#include "model/qwen_ocr.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "vision/crop.hpp"

namespace tapwright {
namespace {

/// The server refuses a picture that is very thin.
Image padded(const cv::Mat& pixels) {
  const int least = std::max(32, std::max(pixels.cols, pixels.rows) / 100);
  cv::Mat larger;
  cv::copyMakeBorder(pixels.clone(), larger, 0, std::max(0, least - pixels.rows), 0, std::max(0, least - pixels.cols),
                     cv::BORDER_REPLICATE);
  return Image(larger);
}

/// From four corners.
Box box_around(const Json& corners) {
  const auto is_coordinate = [](const Json& one) { return one.is_number() && std::abs(one.get<double>()) < 1e6; };
  if (!corners.is_array() || corners.size() != 8 || !std::ranges::all_of(corners, is_coordinate)) return {};
  const auto n = corners.get<std::vector<int>>();
  return {std::min({n[0], n[2], n[4], n[6]}), std::min({n[1], n[3], n[5], n[7]}), std::max({n[0], n[2], n[4], n[6]}),
          std::max({n[1], n[3], n[5], n[7]})};
}

}  // namespace

Result<std::vector<TextLine>> QwenOcr::read(const Image& image, Box region) {
  region = intersection(region, Box::of(image.size()));
  if (region.empty()) return {};
  const Image sent = padded(crop(image, region));
  const Json picture{{"image", "data:image/png;base64," + to_base64(sent.encode(ImageFormat::png))}};
  const Json body{{"model", model_},
                  {"input", {{"messages", Json::array({{{"role", "user"}, {"content", Json::array({picture})}}})}}},
                  {"parameters", {{"ocr_options", {{"task", "advanced_recognition"}}}}}};
  const std::string& base = client_.endpoint().url;
  const std::string origin = base.substr(0, base.find('/', base.find("//") + 2));
  TW_LET(text, client_.post(origin + "/api/v1/services/aigc/multimodal-generation/generation", to_text(body),
                            {{"ocr", model_}, sent}));
  const Json response = parse_json(text);
  const Json& choices = member(member(response, "output"), "choices");
  // Text that is missing would count as absent.
  if (!choices.is_array() || choices.empty() || string_at(choices.front(), "finish_reason") == "length")
    return error(ErrorKind::unsupported, "{} did not read the whole picture", model_);
  std::vector<TextLine> lines;
  bool has_boxes = false;
  for (const Json& part : member(member(choices.front(), "message"), "content")) {
    has_boxes = has_boxes || member(part, "ocr_result").is_object();
    for (const Json& line : member(member(part, "ocr_result"), "words_info")) {
      const Box box = intersection(box_around(member(line, "location")).shifted({region.left, region.top}), region);
      if (!box.empty() && !string_at(line, "text").empty()) lines.push_back({string_at(line, "text"), box});
    }
  }
  if (!has_boxes)
    return error(ErrorKind::unsupported, "{} gave no boxes; use a version that has advanced_recognition", model_);
  sort_in_reading_order(lines);
  return lines;
}

}  // namespace tapwright
