#include "model/trial.hpp"

#include <opencv2/imgproc.hpp>

#include "base/json.hpp"
#include "base/text.hpp"
#include "vision/crop.hpp"

namespace tapwright {
namespace {

constexpr Size card_size{448, 672};
/// Far from the diagonal and the corner, so that no two conventions agree on it.
constexpr Box wanted{260, 130, 420, 200};
constexpr std::string_view description = "the button that says \"Tulip\"";

Screen test_card() {
  cv::Mat pixels(card_size.height, card_size.width, CV_8UC3, cv::Scalar::all(255));
  Tree tree{.nodes = {{.box = Box::of(card_size), .seen = Box::of(card_size)}}};
  for (const auto& [label, box] :
       {std::pair("Maple", Box{30, 40, 190, 110}), {"Tulip", wanted}, {"Cedar", {140, 520, 300, 590}}}) {
    cv::rectangle(pixels, to_rect(box), {200, 110, 30}, cv::FILLED);
    cv::putText(pixels, label, {box.left + 32, box.bottom - 24}, cv::FONT_HERSHEY_DUPLEX, 1.1, cv::Scalar::all(255), 2,
                cv::LINE_AA);
    tree.nodes.push_back({.role = Role::button, .parent = 0, .box = box, .seen = box, .text = label});
  }
  return {Image(pixels), std::move(tree)};
}

}  // namespace

Result<std::string> try_marks(ModelTier& tier, const Phrasebook& book) {
  const Screen card = test_card();
  TW_LET(spot, Advisor(tier, book, {}).pick(std::string(description), Sight(card), {}));
  if (spot && wanted.contains(spot->point)) return "it picks the right one of three buttons";
  return error(ErrorKind::device, "it answers, but picked {} of three buttons", spot ? "the wrong one" : "none");
}

Result<std::string> try_coordinates(ModelTier& tier) {
  const Convention expected = *tier.client.endpoint().convention;
  const Prompt& prompt = tier.prompts.at("point");
  const char* blind = "it takes no pictures, and works from the list of elements";
  if (!tier.client.endpoint().sees_pictures) return blind;
  TW_LET(completion,
         tier.client.ask({"point",
                          replace_all(prompt.instructions, "{coordinates}", how_to_give_a_place(expected, card_size)),
                          to_text({{"wanted", description}}), test_card().frame(), prompt.schema}));
  if (!tier.client.endpoint().sees_pictures) return blind;
  const Checked<Json> answer = answer_in(completion.content);
  if (!answer) return error(ErrorKind::device, "of its answer, {}", answer.error());
  for (const Convention convention :
       {expected, Convention::pixels, Convention::thousandths, Convention::thousandths_yx}) {
    const Checked<Point> point = place_in(*answer, convention, card_size, card_size);
    if (!point || !wanted.contains(*point)) continue;
    if (convention == expected) return std::format("it gives them as {}", name_of(convention));
    return error(ErrorKind::device, "it gives them as {0}, not as {1}; set `coordinates: {0}` under `model`",
                 name_of(convention), name_of(expected));
  }
  return error(ErrorKind::device, "{} is not on the button by any convention; set `vision: false` under `model`",
               to_text(*answer));
}

}  // namespace tapwright
