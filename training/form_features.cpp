// For train_forms.py: reads screens as the product does, and writes what the form model sees of them. Each line of its
// input is JSON with `address` and `viewport`, or `image` and perhaps `tree`; `pixels` leaves the tree out. It answers
// with a line of JSON, followed by the features as 32-bit floats.
#include <iostream>
#include <map>

#include "base/image_file.hpp"
#include "base/json.hpp"
#include "device/native/view_tree.hpp"
#include "device/open.hpp"
#include "forms/features.hpp"
#include "screen/element_json.hpp"
#include "vision/pp_ocr.hpp"
#include "vision/weights.hpp"

namespace tapwright {
namespace {

class Reader {
 public:
  Status answer(const Json& wish) {
    TW_LET(screen, wish.contains("address") ? visit(wish) : load(wish));
    if (!screen.knows_whole_page()) TW_TRY(screen.read_pixels({ocr_, &icons_}));
    const std::vector<const Element*> atoms = forms::atoms_of(screen);
    TW_LET(features, forms::features_of(atoms, screen, encoder_));
    Json elements = Json::array();
    for (const Element* atom : atoms) {
      elements.push_back(to_json(*atom));
      elements.back().update({{"box", atom->box}, {"text", forms::own_words(*atom)}, {"keywords", atom->keywords}});
    }
    std::cout << to_text({{"elements", std::move(elements)}, {"width", features.shape.back()}}) << '\n';
    for (const std::byte byte : std::as_bytes(std::span(features.values))) std::cout.put(static_cast<char>(byte));
    std::cout.flush();
    return {};
  }

 private:
  Result<Screen> visit(const Json& wish) {
    const DeviceOptions options{.address = string_at(wish, "address"), .viewport = string_at(wish, "viewport")};
    std::unique_ptr<Device>& browser = browsers_[options.viewport];
    if (browser) TW_TRY(browser->perform(input::Open{options.address}));
    if (!browser) TW_TRY(open_device(options, clock_).transform([&](auto opened) { browser = std::move(opened); }));
    const Deadline deadline(clock_, Duration(10'000));
    while (browser->activity().value_or(Activity()).loading && !deadline.passed()) clock_.sleep(Duration(10));
    clock_.sleep(Duration(integer_at(wish, "wait_ms")));
    TW_LET(frame, browser->capture());
    if (flag_at(wish, "pixels")) return Screen(frame, std::nullopt);
    return browser->read_tree().transform([&](Tree tree) { return Screen(frame, std::move(tree)); });
  }

  static Result<Screen> load(const Json& wish) {
    TW_LET(image, load_image(string_at(wish, "image")));
    if (string_at(wish, "tree").empty() || flag_at(wish, "pixels")) return Screen(image, std::nullopt);
    TW_LET(text, read_text_file(string_at(wish, "tree"), 64 * megabyte));
    return native::parse_view_tree(text, image.size()).transform([&](Tree tree) {
      return Screen(image, std::move(tree));
    });
  }

  SystemClock clock_;
  PpOcr ocr_{default_weights_folder()};
  IconReader icons_{default_models_folder(), {}};
  TextEncoder encoder_{default_models_folder()};
  std::map<std::string, std::unique_ptr<Device>> browsers_;
};

}  // namespace
}  // namespace tapwright

int main() try {
  std::ios::sync_with_stdio(false);
  tapwright::Reader reader;
  for (std::string line; std::getline(std::cin, line);) {
    if (const tapwright::Status done = reader.answer(tapwright::parse_json(line)); !done)
      std::cout << tapwright::to_text({{"problem", done.error().message}}) << '\n' << std::flush;
  }
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
