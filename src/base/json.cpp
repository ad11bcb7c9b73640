#include "base/json.hpp"

#include <algorithm>
#include <cmath>

namespace tapwright {
namespace {

int rounded(const Json& number, int fallback) {
  constexpr double largest = 1e9;  // leaves room to subtract one coordinate from another
  return number.is_number() ? static_cast<int>(std::lround(std::clamp(number.get<double>(), -largest, largest)))
                            : fallback;
}

}  // namespace

Json parse_json(std::string_view text) { return Json::parse(text, nullptr, false); }

std::string to_text(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

const Json& member(const Json& object, std::string_view key) {
  static const Json null;
  if (!object.is_object()) return null;
  const auto found = object.find(key);
  return found != object.end() ? *found : null;
}

std::string string_at(const Json& object, std::string_view key) {
  const Json& value = member(object, key);
  return value.is_string() ? value.get<std::string>() : "";
}

std::vector<std::string> strings_at(const Json& object, std::string_view key) {
  std::vector<std::string> strings;
  for (const Json& item : member(object, key)) {
    if (item.is_string()) strings.push_back(item.get<std::string>());
  }
  return strings;
}

double number_at(const Json& object, std::string_view key) {
  const Json& value = member(object, key);
  return value.is_number() ? value.get<double>() : 0;
}

int integer_at(const Json& object, std::string_view key, int fallback) {
  return rounded(member(object, key), fallback);
}

bool flag_at(const Json& object, std::string_view key) {
  const Json& value = member(object, key);
  return value.is_boolean() && value.get<bool>();
}

Box box_at(const Json& object, std::string_view key) {
  const Json& value = member(object, key);
  if (!value.is_array() || value.size() != 4) return {};
  return {rounded(value[0], 0), rounded(value[1], 0), rounded(value[2], 0), rounded(value[3], 0)};
}

void to_json(Json& json, const Box& box) { json = Json::array({box.left, box.top, box.right, box.bottom}); }

void to_json(Json& json, const Point& point) { json = Json::array({point.x, point.y}); }

}  // namespace tapwright
