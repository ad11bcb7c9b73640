#include <gtest/gtest.h>
#include <opencv2/imgproc.hpp>

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "vision/cached_reader.hpp"
#include "vision/pixels.hpp"
#include "vision/pp_ocr.hpp"
#include "vision/weights.hpp"

namespace tapwright {
namespace {

Image page(const std::vector<std::pair<std::string, cv::Point>>& lines) {
  cv::Mat pixels(800, 640, CV_8UC3, cv::Scalar::all(255));
  for (const auto& [text, at] : lines) {
    cv::putText(pixels, text, at, cv::FONT_HERSHEY_DUPLEX, 1.1, cv::Scalar::all(0), 2, cv::LINE_AA);
  }
  return Image(pixels);
}

std::vector<std::string> texts(const std::vector<TextLine>& lines) {
  std::vector<std::string> all;
  all.reserve(lines.size());
  for (const TextLine& line : lines) all.push_back(line.text);
  return all;
}

class CountingReader final : public TextReader {
 public:
  std::vector<Box> regions;

  Result<std::vector<TextLine>> read(const Image& image, Box region) override {
    regions.push_back(region);
    return ocr_.read(image, region);
  }

 private:
  PpOcr ocr_{default_weights_folder(), ReadingStore()};
};

TEST(PpOcr, ReadsLinesInOrderAndKeepsTabsApart) {
  const Image image = page({{"Total 1280", {40, 400}}, {"Active", {40, 100}}, {"Done", {200, 100}}});
  const auto lines = PpOcr(default_weights_folder(), ReadingStore()).read(image, Box::of(image.size())).value();
  ASSERT_EQ(texts(lines), (std::vector<std::string>{"Active", "Done", "Total 1280"}));
  EXPECT_TRUE(lines[1].box.contains({240, 90}));
  EXPECT_FALSE(lines[1].box.contains({100, 90}));
}

TEST(PpOcr, StoredReadingsAreTheSameAsFreshOnes) {
  const auto folder = TemporaryFolder::make("test").value();
  for (const Image& image : {page({{"Total 1280", {40, 400}}, {"Done", {200, 100}}}),
                             page({{"Total 1286", {40, 400}}, {"Done", {200, 164}}})}) {
    for (const Box region : {Box::of(image.size()), Box{0, 320, 640, 480}}) {
      const auto fresh = PpOcr(default_weights_folder(), ReadingStore()).read(image, region).value();
      ASSERT_FALSE(fresh.empty());
      for (int time = 0; time < 2; ++time)
        EXPECT_EQ(PpOcr(default_weights_folder(), ReadingStore(folder.path())).read(image, region).value(), fresh);
    }
  }
}

TEST(ReadingStore, ReadsOnceUnlessItFailedOrWasDamaged) {
  const auto folder = TemporaryFolder::make("test").value();
  int reads = 0;
  const auto recall = [&] {
    return ReadingStore(folder.path())
        .recall_or([] { return "key"; },
                   [&]() -> Result<ReadingStore::Lines> {
                     if (++reads == 1) return error(ErrorKind::io, "no");
                     return ReadingStore::Lines{{"合计", {1, 2, 3, 4}, 0.75}};
                   });
  };
  EXPECT_FALSE(recall());
  const auto first = recall().value();
  EXPECT_EQ(recall().value(), first);
  EXPECT_EQ(reads, 2);
  ASSERT_TRUE(write_file(folder.path() / sha256("key"), "[{"));
  EXPECT_EQ(recall().value(), first);
  EXPECT_EQ(reads, 3);
}

TEST(PpOcr, MissingOrDamagedWeightsAreAnErrorAndNotABlankScreen) {
  const auto folder = TemporaryFolder::make("test").value();
  const Image image = page({{"Hello", {40, 100}}});
  EXPECT_TRUE(PpOcr(folder.path()).read(image, Box::of(image.size())).error().message.contains("download it"));
  ASSERT_TRUE(write_file(folder.path() / "PP-OCRv6_det_small.onnx", "not a model"));
  EXPECT_TRUE(PpOcr(folder.path()).read(image, Box::of(image.size())).error().message.contains("SHA-256"));
}

TEST(PpOcr, AFolderMayListWeightsOfItsOwn) {
  const auto folder = TemporaryFolder::make("test").value();
  const Image image = page({{"Hello", {40, 100}}});
  const auto read_with = [&](const std::string& manifest) {
    EXPECT_TRUE(write_file(folder.path() / "weights.json", manifest));
    const auto lines = PpOcr(folder.path(), ReadingStore()).read(image, Box::of(image.size()));
    return lines ? lines->at(0).text : lines.error().message;
  };
  const auto shipped = listed_weights(default_weights_folder()).value();
  Json own;
  for (const Weights& weights : shipped) {
    std::filesystem::create_symlink(default_weights_folder() / weights.file, folder.path() / weights.entry);
    own["files"][weights.entry] = {{"name", weights.entry}, {"sha256", weights.sha256}, {"url", weights.url}};
  }
  EXPECT_EQ(read_with(to_text(own)), "Hello");
  EXPECT_TRUE(read_with("{").contains("weights.json is not JSON"));
  own["files"]["recognizer"]["sha256"] = sha256("other weights");
  EXPECT_TRUE(read_with(to_text(own)).contains("recognizer is damaged"));
  own["files"]["detector"]["name"] = "../detector";
  EXPECT_TRUE(read_with(to_text(own)).contains("files.detector needs a name"));
}

TEST(CachedReader, ReadsOnlyWhatChanged) {
  CountingReader counting;
  CachedReader reader(counting);
  const Box all{0, 0, 640, 800};
  const Image first = page({{"Basket", {40, 100}}, {"Total 12", {40, 600}}});
  ASSERT_TRUE(reader.read(first, all));
  const auto second = reader.read(page({{"Basket", {40, 100}}, {"Total 34", {40, 600}}}), all).value();
  EXPECT_EQ(texts(second), (std::vector<std::string>{"Basket", "Total 34"}));
  ASSERT_EQ(counting.regions.size(), 2U);
  EXPECT_LT(counting.regions[1].height(), 120);
  EXPECT_EQ(texts(reader.read(first, all).value()), (std::vector<std::string>{"Basket", "Total 12"}));
  EXPECT_EQ(counting.regions.size(), 2U);
}

TEST(CachedReader, KnowsARegionThatHasMoved) {
  CountingReader counting;
  CachedReader reader(counting);
  const auto high = reader.read(page({{"Banner", {40, 100}}}), {0, 50, 640, 150}).value();
  const auto low = reader.read(page({{"Banner", {40, 400}}}), {0, 350, 640, 450}).value();
  EXPECT_EQ(counting.regions.size(), 1U);
  EXPECT_EQ(low.at(0).box, high.at(0).box.shifted({0, 300}));
}

TEST(Pixels, FindInkAndChanges) {
  const Image blank = page({});
  const Image marked = page({{"X", {100, 100}}});
  EXPECT_TRUE(has_ink(marked, {90, 60, 140, 110}));
  EXPECT_FALSE(has_ink(marked, {200, 200, 300, 300}));
  EXPECT_TRUE(changed_region(blank, page({})).empty());
  EXPECT_EQ(share_inside(changed_region(blank, marked), {90, 60, 140, 110}), 1);
}

}  // namespace
}  // namespace tapwright
