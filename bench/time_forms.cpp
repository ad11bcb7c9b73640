// Times the form model on each picture, on one thread and with none of the picture's words known yet, beside OCR.
#include <algorithm>
#include <iostream>

#include "base/clock.hpp"
#include "base/image_file.hpp"
#include "forms/form_model.hpp"
#include "vision/pp_ocr.hpp"
#include "vision/weights.hpp"

namespace tapwright {
namespace {

Status time_all(std::span<char*> paths) {
  PpOcr ocr(default_weights_folder());
  IconReader icons(default_models_folder());
  const SystemClock clock;
  std::vector<Duration> times;
  Duration reading{0};
  for (const char* path : paths) {
    TW_LET(image, load_image(path));
    TextEncoder encoder(default_models_folder());
    TW_LET(model, forms::FormModel::load(default_models_folder(), encoder));
    TW_TRY(encoder.embed("loaded"));
    Screen screen(image, std::nullopt);
    const Instant start = clock.now();
    TW_TRY(screen.read_pixels({ocr, &icons}));
    const Instant middle = clock.now();
    TW_TRY(model.understand(screen));
    times.push_back(clock.now() - middle);
    reading += middle - start;
  }
  if (times.empty()) return error(ErrorKind::input, "give some screenshots");
  std::ranges::sort(times);
  const Duration all = std::ranges::fold_left(times, Duration(0), std::plus());
  std::cout << std::format("{} pages: median {} ms, longest {} ms, {:.2f} of the time that reading them took\n",
                           times.size(), times[times.size() / 2].count(), times.back().count(),
                           static_cast<double>(all.count()) / static_cast<double>(reading.count()));
  return {};
}

}  // namespace
}  // namespace tapwright

int main(int argc, char** argv) try {
  const tapwright::Status done = tapwright::time_all({argv + 1, argv + argc});
  if (!done) std::cerr << done.error().message << '\n';
  return done ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
