#include <gmock/gmock.h>
#include <opencv2/imgproc.hpp>

#include "base/bytes.hpp"
#include "base/image_file.hpp"
#include "base/json.hpp"
#include "base/scan.hpp"
#include "program.hpp"
#include "rigs/model_server.hpp"

namespace tapwright {
namespace {

using testing::HasSubstr;

class Pictures : public ProgramTest {
 protected:
  Pictures() {
    cv::Mat pixels(1600, 720, CV_8UC3, cv::Scalar::all(255));
    cv::putText(pixels, "Checkout", {80, 400}, cv::FONT_HERSHEY_DUPLEX, 1.2, cv::Scalar::all(0), 2, cv::LINE_AA);
    const std::vector<cv::Point> scribble{{500, 800}, {514, 846}, {520, 812}, {546, 822},
                                          {500, 840}, {544, 800}, {530, 846}};
    cv::polylines(pixels, scribble, false, cv::Scalar::all(0), 3, cv::LINE_AA);
    shot = Image(pixels);
    write("shot.png", shot.encode(ImageFormat::png));
  }

  Image shot;
};

TEST_F(Pictures, LocateAnswersEachQueryInOrderAndMarksWhatItFound) {
  const Finished finished = run({"locate", "--json", "--marks", "marks.png", "shot.png", "Refund", "Checkout", ""});
  const auto lines = lines_of(finished.out);
  ASSERT_EQ(lines.size(), 3U) << finished.err;
  EXPECT_TRUE(parse_json(lines[0]).at("box").is_null());
  EXPECT_TRUE(box_at(parse_json(lines[1]), "box").contains({160, 390}));
  EXPECT_GT(cv::norm(load_image(path("marks.png")).value().pixels(), shot.pixels()), 0);
}

TEST_F(Pictures, ADeclaredSecretIsNotInAMarkedPictureNorToldToAModel) {
  write("tapwright.yaml", "secrets: [TOKEN]");
  ASSERT_EQ(run({"see", "--marks", "plain.png", "shot.png"}, {{"TOKEN", "Marmalade"}}).status, 0);
  ASSERT_EQ(run({"see", "--marks", "seen.png", "shot.png"}, {{"TOKEN", "Checkout"}}).status, 0);
  const rigs::ModelServer server({rigs::says(R"({"mark": null})")});
  const Finished located =
      run({"locate", "--marks", "located.png", "shot.png", "whatever gets me my money back"},
          {{"TOKEN", "Checkout"}, {"TAPWRIGHT_MODEL_URL", server.url()}, {"TAPWRIGHT_MODEL", "scripted"}});
  ASSERT_EQ(located.status, 0) << located.err;
  ASSERT_FALSE(server.requests().empty());
  EXPECT_FALSE(to_text(server.requests().front().body).contains("Checkout"));
  EXPECT_THAT(run({"see", "plain.png"}).out, HasSubstr("heckout"));
  for (const char* file : {"seen.png", "located.png"})
    EXPECT_THAT(run({"see", file}).out, testing::Not(HasSubstr("heckout"))) << file;
}

TEST_F(Pictures, AnUnknownIconIsCollectedLabelledAndThenFound) {
  const std::string file = string_at(parse_json(run({"icons", "collect", "--json", "shot.png"}).out), "file");
  EXPECT_EQ(run({"icons", "add", file, "lucky draw"}).status, 0);
  EXPECT_TRUE(
      box_at(parse_json(run({"locate", "--json", "shot.png", "the lucky draw icon"}).out), "box").contains({522, 822}));
  EXPECT_EQ(run({"icons", "collect", "--json", "shot.png"}).out, "");
}

TEST_F(Pictures, ABrokenPictureOrTreeGetsOneClearLine) {
  const std::string png = shot.encode(ImageFormat::png);
  const std::string jpeg = shot.encode(ImageFormat::jpeg);
  write("cut.png", png.substr(0, png.size() / 2));
  write("cut.jpg", jpeg.substr(0, jpeg.size() / 2));
  write("huge.png",
        std::string(png).replace(16, 8, as_big_endian<std::uint32_t>(60'000) + as_big_endian<std::uint32_t>(60'000)));
  write("words.png", "not a picture");
  write("cut.xml", "<hierarchy><node bounds=\"[0,0][1,1]\">");
  using Arguments = std::vector<std::string>;
  for (const auto& [arguments, cause] :
       {std::pair(Arguments{"see", "cut.png"}, "cut.png is cut short"),
        {{"locate", "cut.jpg", "x"}, "cut.jpg is cut short"},
        {{"see", "huge.png"}, "60000×60000, which is too large"},
        {{"see", "words.png"}, "is not a whole PNG"},
        {{"locate", "--tree", "cut.xml", "shot.png", "x"}, "cut.xml is not whole XML"}}) {
    const Finished finished = run(arguments);
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr(cause));
    EXPECT_EQ(lines_of(finished.err).size(), 1U) << finished.err;
  }
}

}  // namespace
}  // namespace tapwright
