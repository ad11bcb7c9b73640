#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/names.hpp"

namespace tapwright {

/// A part of a YAML file that a person wrote. Every error names the file and the line.
struct YamlNode {
  enum class Shape { nothing, text, list, map };

  Shape shape = Shape::nothing;
  /// Its name in the map that holds it.
  std::string key;
  std::string text;
  std::vector<YamlNode> children;
  /// Such as "tapwright.yaml:3".
  std::string place;

  Result<std::string> as_text() const;
  /// A single text counts as a list of one.
  Result<std::vector<std::string>> as_list() const;
  Result<bool> as_flag() const;
  /// Adds its entries, which must be texts.
  Status read_map(std::map<std::string, std::string>& into) const;
  Result<int> as_count(int most) const;
  /// One of an enum's names.
  template <class Enum>
  Status read_name(Enum& into) const {
    if (!from_name<Enum>(text)) return fault_among({enum_names<Enum>.begin(), enum_names<Enum>.end()});
    into = *from_name<Enum>(text);
    return {};
  }
  /// A map's entries. If `known_keys` are given, any other is an error that suggests the nearest.
  Result<std::vector<YamlNode>> entries(const std::vector<std::string_view>& known_keys = {}) const;

  std::unexpected<Error> fault(std::string_view message) const;
  std::unexpected<Error> fault_among(const std::vector<std::string>& choices) const;
};

/// `source` names the file in errors.
Result<YamlNode> parse_yaml(const std::string& text, const std::string& source);

}  // namespace tapwright
