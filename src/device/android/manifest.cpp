#include "device/android/manifest.hpp"

#include <algorithm>

#include "base/bytes.hpp"
#include "base/text.hpp"

namespace tapwright::android {
namespace {

// The chunks of the platform's ResourceTypes.h.
constexpr std::size_t string_pool = 0x0001;
constexpr std::size_t document = 0x0003;
constexpr std::size_t start_element = 0x0102;
constexpr std::size_t resource_map = 0x0180;
constexpr std::size_t in_utf8 = 0x100;
constexpr std::size_t name_resource = 0x01010003;
constexpr std::size_t attribute_size = 20;
constexpr std::size_t longest_name = 1024;

/// What lies beyond the end reads as zero.
template <std::unsigned_integral T = std::uint32_t>
std::size_t number(std::string_view bytes, std::size_t at) {
  return at + sizeof(T) <= bytes.size() ? little_endian<T>(bytes, at) : 0;
}

class Manifest {
 public:
  void take(std::string_view chunk) {
    const std::size_t type = number<std::uint16_t>(chunk, 0);
    const std::string_view body = chunk.substr(std::min(number<std::uint16_t>(chunk, 2), chunk.size()));
    if (type == string_pool && pool_.empty()) pool_ = chunk;
    if (type == resource_map) resources_ = body;
    if (type != start_element) return;
    const std::string tag = text(number(body, 4));
    if (tag == "manifest") package = attribute(body, "package");
    const std::string name = tag == "activity" || tag == "activity-alias" ? attribute(body, "name") : "";
    if (name.empty()) return;
    const std::string prefix = name.starts_with('.') ? package : name.contains('.') ? "" : package + ".";
    activities.push_back(std::format("{}/{}{}", package, prefix, name));
  }

  std::string package;
  std::vector<std::string> activities;

 private:
  std::string text(std::size_t index) const {
    if (index >= number(pool_, 8)) return "";
    std::size_t at = number(pool_, 20) + number(pool_, number<std::uint16_t>(pool_, 2) + (4 * index));
    if ((number(pool_, 16) & in_utf8) != 0) {
      // Its length in characters and then in bytes, each in one byte or two.
      for (int i = 0; i < 2; ++i) at += number<std::uint8_t>(pool_, at) >= 0x80 ? 2 : 1;
      const std::string_view rest = pool_.substr(std::min(at, pool_.size()), longest_name);
      return std::string(rest.substr(0, rest.find('\0')));
    }
    std::u32string units;
    for (std::size_t i = 1; i <= std::min(number<std::uint16_t>(pool_, at), longest_name); ++i)
      units += static_cast<char32_t>(number<std::uint16_t>(pool_, at + (2 * i)));
    return to_utf8(units);
  }

  std::string attribute(std::string_view element, std::string_view wanted) const {
    const std::size_t stride = std::max(number<std::uint16_t>(element, 10), attribute_size);
    std::size_t at = number<std::uint16_t>(element, 8);
    for (std::size_t left = number<std::uint16_t>(element, 12); left > 0 && at < element.size(); --left, at += stride) {
      const std::size_t name = number(element, at + 4);
      // A shrunk app keeps only the ids of its attributes' names.
      if (text(name) == wanted || (wanted == "name" && number(resources_, 4 * name) == name_resource))
        return text(number(element, at + 16));
    }
    return "";
  }

  std::string_view pool_;
  std::string_view resources_;
};

}  // namespace

Result<std::vector<std::string>> parse_activities(std::string_view manifest) {
  constexpr std::size_t header_size = 8;
  Manifest read;
  std::size_t at = number<std::uint16_t>(manifest, 0) == document ? header_size : manifest.size();
  while (at < manifest.size()) {
    const std::size_t size = number(manifest, at + 4);
    if (size < header_size || size > manifest.size() - at) return error(ErrorKind::input, "its manifest is damaged");
    read.take(manifest.substr(at, size));
    at += size;
  }
  if (read.package.empty()) return error(ErrorKind::input, "its manifest names no package");
  return read.activities;
}

}  // namespace tapwright::android
