#include "rigs/phone/apk.hpp"

#include <zlib.h>

namespace tapwright::rigs {
namespace {

constexpr std::size_t none = 0xffffffff;

std::string numbers(int bytes, std::initializer_list<std::size_t> values) {
  std::string all;
  for (const std::size_t value : values) {
    for (int i = 0; i < bytes; ++i) all += static_cast<char>(value >> (8 * i));
  }
  return all;
}

std::string chunk(std::size_t type, const std::string& header, const std::string& body) {
  return numbers(2, {type, header.size() + 8}) + numbers(4, {header.size() + 8 + body.size()}) + header + body;
}

std::string pool_of(const std::vector<std::string>& texts, bool in_utf8) {
  std::string offsets;
  std::string data;
  for (const std::string& text : texts) {
    offsets += numbers(4, {data.size()});
    data += in_utf8 ? numbers(1, {text.size(), text.size()}) : numbers(2, {text.size()});
    for (const char letter : text + '\0') data += numbers(in_utf8 ? 1 : 2, {static_cast<unsigned char>(letter)});
  }
  data.resize((data.size() + 3) / 4 * 4);
  return chunk(0x0001, numbers(4, {texts.size(), 0, in_utf8 ? 0x100U : 0U, 28 + offsets.size(), 0}), offsets + data);
}

/// With one attribute. All three are indices into the pool.
std::string element(std::size_t tag, std::size_t name, std::size_t value) {
  return chunk(
      0x0102, numbers(4, {1, none}),
      numbers(4, {none, tag}) + numbers(2, {20, 20, 1, 0, 0, 0}) + numbers(4, {none, name, value, 0x03000008, value}));
}

}  // namespace

std::string manifest_with(const std::string& package, const std::vector<std::string>& activities, bool in_utf8) {
  std::vector<std::string> texts{"name", "package", "manifest", "activity", package};
  std::string elements = element(2, 1, 4);
  for (const std::string& name : activities) {
    elements += element(3, 0, texts.size());
    texts.push_back(name);
  }
  return chunk(0x0003, "", pool_of(texts, in_utf8) + elements);
}

std::string apk_with(const std::string& manifest) {
  const std::string name = "AndroidManifest.xml";
  const std::size_t sum = crc32_z(0, reinterpret_cast<const Bytef*>(manifest.data()), manifest.size());
  const std::string facts = numbers(2, {10, 0, 0, 0, 0x21}) + numbers(4, {sum, manifest.size(), manifest.size()}) +
                            numbers(2, {name.size(), 0});
  const std::string entry = numbers(4, {0x04034b50}) + facts + name + manifest;
  const std::string listing =
      numbers(4, {0x02014b50}) + numbers(2, {10}) + facts + numbers(2, {0, 0, 0}) + numbers(4, {0, 0}) + name;
  return entry + listing + numbers(4, {0x06054b50}) + numbers(2, {0, 0, 1, 1}) +
         numbers(4, {listing.size(), entry.size()}) + numbers(2, {0});
}

}  // namespace tapwright::rigs
