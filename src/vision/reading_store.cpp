#include "vision/reading_store.hpp"

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "base/process.hpp"

namespace tapwright {

ReadingStore ReadingStore::of_tests() {
  return ReadingStore(environment_variable("TAPWRIGHT_TEST_READINGS").value_or(""));
}

Result<ReadingStore::Lines> ReadingStore::recall_or(const std::function<std::string()>& key,
                                                    const std::function<Result<Lines>()>& read) const {
  if (folder_.empty()) return read();
  const Path path = folder_ / sha256(key());
  if (const Json kept = parse_json(read_file(path, megabyte).value_or("")); kept.is_array()) {
    Lines lines;
    for (const Json& line : kept)
      lines.push_back({string_at(line, "text"), box_at(line, "box"), number_at(line, "confidence")});
    return lines;
  }
  TW_LET(lines, read());
  Json kept = Json::array();
  for (const TextLine& line : lines)
    kept.push_back({{"text", line.text}, {"box", line.box}, {"confidence", line.confidence}});
  std::ignore = write_file(path, to_text(kept));  // it can be read again
  return lines;
}

}  // namespace tapwright
