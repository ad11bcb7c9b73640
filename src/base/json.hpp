#pragma once
// A heavy header, for source files. Other headers name the type through base/json_fwd.hpp.

#include <string>

#include <nlohmann/json.hpp>

#include "base/geometry.hpp"
#include "base/json_fwd.hpp"

namespace tapwright {

/// Discarded (`is_discarded()`) if the text is not JSON.
Json parse_json(std::string_view text);

/// On one line. Malformed UTF-8 becomes U+FFFD rather than an exception.
std::string to_text(const Json& json);

// Readers for JSON from outside: a member that is absent or of another type reads as null, empty, zero or false.
const Json& member(const Json& object, std::string_view key);
std::string string_at(const Json& object, std::string_view key);
std::vector<std::string> strings_at(const Json& object, std::string_view key);
double number_at(const Json& object, std::string_view key);
int integer_at(const Json& object, std::string_view key, int fallback = 0);
bool flag_at(const Json& object, std::string_view key);
/// From `[left, top, right, bottom]`.
Box box_at(const Json& object, std::string_view key);

void to_json(Json& json, const Box& box);
void to_json(Json& json, const Point& point);

}  // namespace tapwright
