#include "vision/icon_reader.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include <opencv2/imgproc.hpp>

#include "base/image_file.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"
#include "vision/crop.hpp"
#include "vision/pixels.hpp"
#include "vision/weights.hpp"

namespace tapwright {
namespace {

constexpr int side = 32;
constexpr std::size_t neighbours = 7;
constexpr double least_likeness = 0.62;
/// An unknown icon of no more pixels than this may only be too blurred, and gets a second look.
constexpr int tiny_side = 20;
/// Glyphs with no meaning are far more varied than any icon, so one of them is always fairly near.
constexpr float handicap_of_others = 0.12F;
/// A project's own picture is of the very icon, so it has to be close, and then it wins.
constexpr double least_own_likeness = 0.92;

/// Cut to its ink, centred in a square and at full strength, as training/icon_samples.py does it.
void normalise(const Image& image, Box box, cv::Mat square) {
  const cv::Mat ink = ink_in(image, box.grown(std::max(2, box.height() / 16)));
  const double strongest = ink.empty() ? 0 : cv::norm(ink, cv::NORM_INF);
  if (strongest == 0) return;
  const cv::Rect used = cv::boundingRect(ink > 0.12 * strongest);
  const double scale = (side - 4.0) / std::max(used.width, used.height);
  const cv::Size size(std::max(1, cvRound(used.width * scale)), std::max(1, cvRound(used.height * scale)));
  cv::Mat cut;
  ink(used).convertTo(cut, CV_32F);
  cv::resize(cut, square(cv::Rect({(side - size.width) / 2, (side - size.height) / 2}, size)), size, 0, 0,
             cv::INTER_AREA);
  square /= std::max(1e-3, cv::norm(square, cv::NORM_INF));
}

/// Enlarged, with sharp edges.
Image sharpened(const Image& image, Box box) {
  cv::Mat ink = ink_in(image, box.grown(2));
  if (ink.empty()) return image;
  const double scale = 2.0 * side / std::max(ink.cols, ink.rows);
  cv::resize(ink, ink, {}, scale, scale, cv::INTER_CUBIC);
  ink = ink > 0.65 * cv::norm(ink, cv::NORM_INF);
  cv::copyMakeBorder(ink, ink, 4, 4, 4, 4, cv::BORDER_CONSTANT);
  cv::cvtColor(ink, ink, cv::COLOR_GRAY2BGR);
  return Image(ink);
}

}  // namespace

Result<std::vector<IconReader::Vector>> IconReader::embed(const Image& image, std::span<const Box> boxes) const {
  constexpr std::size_t area = std::size_t{side} * side;
  Tensor input{{std::ssize(boxes), 1, side, side}, std::vector<float>(boxes.size() * area)};
  for (std::size_t i = 0; i < boxes.size(); ++i)
    normalise(image, boxes[i], cv::Mat(side, side, CV_32F, &input.values[i * area]));
  TW_LET(output, encoder_->run(std::move(input)));
  std::vector<Vector> vectors(boxes.size());
  for (std::size_t i = 0; i < vectors.size(); ++i) {
    const int length = static_cast<int>(vectors[i].size());
    cv::normalize(cv::Mat(1, length, CV_32F, &output.values.at(i * vectors[i].size())),
                  cv::Mat(1, length, CV_32F, vectors[i].data()));
  }
  return vectors;
}

Status IconReader::load() {
  if (encoder_) return {};
  TW_LET(encoder,
         load_model(folder_, "icons.onnx").and_then([](const std::string& onnx) { return Network::load(onnx); }));
  TW_LET(listing, load_model(folder_, "icons.txt"));
  library_.clear();
  for (const std::string_view line : lines_of(listing)) {
    const std::size_t space = line.find(' ');
    Entry& entry = library_.emplace_back(std::string(line.substr(0, space)));
    if (line.size() != space + 1 + (2 * entry.vector.size()))
      return error(ErrorKind::missing, "the icon library is damaged");
    for (std::size_t i = 0; i < entry.vector.size(); ++i) {
      entry.vector[i] = static_cast<float>(
                            static_cast<std::int8_t>(to_integer(line.substr(space + 1 + (2 * i), 2), 16).value_or(0))) /
                        127;
    }
  }
  encoder_ = std::move(encoder);
  const Status own = load_own_icons();
  if (!own) encoder_.reset();
  return own;
}

Status IconReader::load_own_icons() {
  std::error_code ignored;
  for (const auto& meaning : std::filesystem::directory_iterator(own_icons_, ignored)) {
    for (const auto& file : std::filesystem::directory_iterator(meaning, ignored)) {
      if (!is_picture(file.path())) continue;
      TW_LET(picture, load_image(file.path()));
      TW_LET(vectors, embed(picture, std::array{Box::of(picture.size())}));
      library_.push_back({meaning.path().filename().string(), vectors.front(), true});
    }
  }
  return {};
}

IconGuess IconReader::guess(const Vector& vector) const {
  std::vector<std::pair<float, const Entry*>> ranked;
  IconGuess own;
  for (const Entry& entry : library_) {
    const float likeness = std::transform_reduce(vector.begin(), vector.end(), entry.vector.begin(), 0.0F);
    if (entry.is_own && likeness > own.likeness) own = {entry.meaning, likeness};
    if (!entry.is_own) ranked.emplace_back(likeness - (entry.meaning == "other" ? handicap_of_others : 0), &entry);
  }
  if (own.likeness >= least_own_likeness) return own;
  const auto last = ranked.begin() + static_cast<std::ptrdiff_t>(std::min(neighbours, ranked.size()));
  std::ranges::partial_sort(ranked, last, std::greater());
  std::map<std::string_view, double> votes;
  for (auto one = ranked.begin(); one != last; ++one) votes[one->second->meaning] += std::exp(30 * one->first);
  const auto best = std::max_element(ranked.begin(), last, [&](const auto& a, const auto& b) {
    return votes[a.second->meaning] < votes[b.second->meaning];
  });
  if (best == last || best->second->meaning == "other" || best->first < least_likeness) return {};
  return {best->second->meaning, best->first};
}

Result<std::vector<IconGuess>> IconReader::read(const Image& image, std::span<const Box> boxes) {
  std::vector<IconGuess> guesses;
  if (boxes.empty()) return guesses;
  TW_TRY(load());
  TW_LET(vectors, embed(image, boxes));
  for (const Vector& vector : vectors) guesses.push_back(guess(vector));
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    if (!guesses[i].meaning.empty() || std::max(boxes[i].width(), boxes[i].height()) > tiny_side) continue;
    const Image sharp = sharpened(image, boxes[i]);
    TW_LET(again, embed(sharp, std::array{Box::of(sharp.size())}));
    guesses[i] = guess(again.front());
  }
  return guesses;
}

Result<Path> add_own_icon(const Image& icon, const std::string& meaning, const Path& own_icons) {
  const std::string name = collapse_spaces(meaning);
  if (name.empty() || name.size() > 100 || name.starts_with('.') ||
      name.find_first_of("/\\:*?\"<>|") != std::string::npos) {
    return error(ErrorKind::input,
                 "{} cannot be an icon's meaning: give a few plain words, which become a folder's name",
                 in_quotes(meaning));
  }
  const auto [width, height] = icon.size();
  if (!has_ink(icon, Box::of(icon.size()))) return error(ErrorKind::input, "the picture is blank");
  if (std::max(width, height) > 1024 || std::max(width, height) > 4 * std::min(width, height)) {
    return error(ErrorKind::input, "the picture is {}×{}: cut it down to the one icon, with a little margin", width,
                 height);
  }
  const std::string print = fingerprint(icon, Box::of(icon.size()));
  Path path = own_icons / name / (print.substr(print.size() - 12) + ".png");
  TW_TRY(make_folder(path.parent_path()));
  TW_TRY(write_file(path, icon.encode(ImageFormat::png)));
  return path;
}

}  // namespace tapwright
