#include "record/concealment.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "vision/marks.hpp"

namespace tapwright {
namespace {

/// In letters. A label such as "Password" is a piece of many a secret, and one such as "1" is in many a label.
constexpr std::size_t shortest_piece = 10;
constexpr std::size_t shortest_within_words = 4;

/// OCR may get a letter in five wrong, and a narrow field shows only a piece.
bool resembles(std::u32string_view read, std::u32string_view secret) {
  if (secret.size() < shortest_within_words) return !secret.empty() && read == secret;
  for (std::size_t start = 0; start + shortest_piece <= read.size(); ++start) {
    if (secret.contains(read.substr(start, shortest_piece))) return true;
  }
  const auto [shorter, longer] = read.size() < secret.size() ? std::pair(read, secret) : std::pair(secret, read);
  const std::size_t slips = shorter.size() / 5;
  if (shorter.size() < shortest_piece && shorter.size() + slips < secret.size()) return false;
  for (std::size_t start = 0; start + shorter.size() <= longer.size(); ++start) {
    if (edit_distance(longer.substr(start, shorter.size()), shorter) <= slips) return true;
  }
  return false;
}

bool shows_secret(const TextLine& line, const Secrets& secrets) {
  const std::u32string read = to_code_points(letters_and_digits(line.text));
  return std::ranges::any_of(secrets.forms(), [&](const std::string& form) {
    return resembles(read, to_code_points(letters_and_digits(form)));
  });
}

}  // namespace

Lettering lettering_of(const Screen& screen) {
  Lettering lettering{.size = screen.frame().size()};
  for (const Element& element : screen.elements()) {
    // What is covered may show through a dialog's backdrop.
    const Box box = intersection(element.on_page() ? element.seen : element.box, screen.bounds());
    if (box.empty()) continue;
    // A phone shows a password's last character.
    if (element.password && !element.value.empty() && !screen.knows_whole_page()) lettering.passwords.push_back(box);
    for (const std::string* text : {&element.text, &element.value, &element.hint}) {
      if (!element.password && !text->empty()) lettering.lines.push_back({*text, box});
    }
  }
  // Words may be drawn in pieces, as a search's highlight makes them.
  for (const Phrase& phrase : screen.phrases()) {
    std::u32string joined = phrase.text;
    if (std::erase(joined, Phrase::touching) == 0) continue;
    Box box;
    for (const auto& piece : phrase.pieces) box = hull(box, screen[piece.element].seen);
    if (!box.empty()) lettering.lines.push_back({to_utf8(joined), box});
  }
  // A phone's tree has no toasts.
  if (!screen.knows_whole_page() || !screen.lists_controls()) lettering.unlisted = screen.clear_area();
  return lettering;
}

Image concealed(const Image& picture, const Lettering& lettering, const Secrets& secrets, TextReader& reader) {
  if (secrets.count() == 0 || picture.empty()) return picture;
  const Size size = picture.size();
  std::vector<Box> boxes;
  Box unlisted{0, 0, size.width, size.height};
  if (lettering.size.width > 0) {
    boxes = lettering.passwords;
    for (const auto& [text, box] : lettering.lines) {
      if (secrets.is_in(text) || secrets.is_in(fold(text))) boxes.push_back(box);
    }
    const double scale = static_cast<double>(size.width) / lettering.size.width;
    for (Box& box : boxes) box = scaled(box, scale);
    unlisted = scaled(lettering.unlisted, scale);
  }
  if (!unlisted.empty()) {
    const Result<std::vector<TextLine>> lines = reader.read(picture, unlisted);
    if (!lines) return {};
    for (const TextLine& line : *lines) {
      if (shows_secret(line, secrets)) boxes.push_back(line.box);
    }
  }
  return painted_over(picture, boxes);
}

Image concealed_frame(const Screen& screen, const Secrets& secrets, TextReader& reader) {
  return secrets.count() == 0 ? screen.frame() : concealed(screen.frame(), lettering_of(screen), secrets, reader);
}

}  // namespace tapwright
