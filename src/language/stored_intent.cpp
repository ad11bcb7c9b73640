#include "language/stored_intent.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"
#include "language/intent_fields.hpp"

namespace tapwright {
namespace {

using stored::alternatives;
using stored::fields;

template <class T, template <class...> class Template>
constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
constexpr bool is_a<Template<Arguments...>, Template> = true;

/// Words are stored under their form, or else their origin.
constexpr std::array word_keys{"words", "name", "quoted", "bracketed", "typed"};
constexpr std::size_t forms = 3;

template <class T>
Json write(const T& value);

template <class T>
Json write_members(const T& value) {
  Json json = Json::object();
  const T defaults{};
  const auto add = [&](const auto& field) {
    const auto& own = value.*field.member;
    using Value = std::remove_cvref_t<decltype(own)>;
    const Json written = write(own);
    // A reader should not have to know that a key press is Enter unless it says otherwise.
    const bool is_telling = std::is_same_v<Value, Key> || std::is_same_v<Value, Direction> ||
                            std::is_same_v<Value, Property> || std::is_same_v<Value, Placement> ||
                            std::is_same_v<Value, int> || is_a<Value, std::variant>;
    if (!is_telling && written == write(defaults.*field.member)) return;
    if (field.name.empty()) json.update(written);
    if (!field.name.empty()) json[field.name] = written;
  };
  std::apply([&](const auto&... field) { (add(field), ...); }, fields<T>);
  return json;
}

template <class T>
Json write(const T& value) {
  if constexpr (std::is_same_v<T, Words>) {
    const auto origin = static_cast<std::size_t>(value.origin);
    return {{word_keys.at(origin > 0 ? forms - 1 + origin : static_cast<std::size_t>(value.form)), value.text}};
  } else if constexpr (std::is_enum_v<T>) {
    return name_of(value);
  } else if constexpr (std::is_same_v<T, Duration>) {
    return value.count();
  } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
    return value;
  } else if constexpr (is_a<T, std::optional>) {
    return value ? write(*value) : Json();
  } else if constexpr (is_a<T, std::vector>) {
    Json list = Json::array();
    for (const auto& one : value) list.push_back(write(one));
    return list;
  } else if constexpr (is_a<T, std::variant>) {
    return {{alternatives<T>.at(value.index()), std::visit([](const auto& one) { return write(one); }, value)}};
  } else {
    return write_members(value);
  }
}

template <class T>
Status read(const YamlNode& node, T& into);

template <class Value>
std::vector<std::string_view> keys_of(std::string_view name) {
  if constexpr (is_a<Value, std::variant>) return {alternatives<Value>.begin(), alternatives<Value>.end()};
  if (name.empty()) return {word_keys.begin(), word_keys.end()};
  return {name};
}

template <class Variant, std::size_t Index = 0>
Status read_alternative(const YamlNode& entry, Variant& into) {
  if constexpr (Index < std::variant_size_v<Variant>) {
    return entry.key == alternatives<Variant>[Index] ? read(entry, into.template emplace<Index>())
                                                     : read_alternative<Variant, Index + 1>(entry, into);
  } else {
    return entry.fault(in_quotes(entry.key) + " is not known here");
  }
}

Status read_words(const YamlNode& entry, Words& into) {
  const auto key = static_cast<std::size_t>(std::ranges::find(word_keys, entry.key) - word_keys.begin());
  into.form = static_cast<Words::Form>(std::min(key, forms - 1));
  into.origin = static_cast<Words::Origin>(key < forms ? 0 : key + 1 - forms);
  return read(entry, into.text);
}

template <class Value>
Status read_member(const YamlNode& owner, std::string_view name, Value& into) {
  const std::vector<std::string_view> keys = keys_of<Value>(name);
  const YamlNode* given = nullptr;
  for (const YamlNode& entry : owner.children) {
    if (!std::ranges::contains(keys, entry.key)) continue;
    if (given != nullptr) return entry.fault(std::format("{} and {} exclude each other", given->key, entry.key));
    given = &entry;
  }
  if constexpr (is_a<Value, std::variant>) {
    return given != nullptr ? read_alternative(*given, into)
                            : owner.fault(std::format("{} or the like is missing", keys[0]));
  } else if constexpr (std::is_same_v<Value, std::optional<Words>>) {
    if (given != nullptr && name.empty()) return read_words(*given, into.emplace());
  }
  if constexpr (!is_a<Value, std::variant>) return given != nullptr ? read(*given, into) : Status();
}

template <class T>
Status read_members(const YamlNode& node, T& into) {
  return std::apply(
      [&](const auto&... field) {
        std::vector<std::string_view> keys;
        (keys.append_range(keys_of<std::remove_cvref_t<decltype(into.*field.member)>>(field.name)), ...);
        Status done = status_of(node.entries(keys));
        if (keys.empty() && !node.children.empty()) done = node.fault(in_quotes(node.key) + " takes nothing");
        std::ignore = (done && ... && (done = read_member(node, field.name, into.*field.member)));
        return done;
      },
      fields<T>);
}

template <class T>
Status read_scalar(const YamlNode& node, T& into) {
  TW_LET(text, node.as_text());
  if constexpr (std::is_enum_v<T>) {
    TW_TRY(node.read_name(into));
  } else if constexpr (std::is_same_v<T, bool>) {
    TW_LET(flag, node.as_flag());
    into = flag;
  } else if constexpr (std::is_same_v<T, std::string>) {
    into = text;
  } else {
    if (!to_integer(text)) return node.fault(in_quotes(node.key) + " needs a whole number");
    into = T(*to_integer(text));
  }
  return {};
}

template <class T>
Status read(const YamlNode& node, T& into) {
  if constexpr (std::is_same_v<T, Words>) {
    TW_LET(entries, node.entries(keys_of<Words>("")));
    return entries.size() == 1 ? read_words(entries.front(), into) : node.fault("words are written {quoted: \"…\"}");
  } else if constexpr (std::is_scalar_v<T> || std::is_same_v<T, std::string> || std::is_same_v<T, Duration>) {
    return read_scalar(node, into);
  } else if constexpr (is_a<T, std::optional>) {
    return read(node, into.emplace());
  } else if constexpr (is_a<T, std::vector>) {
    if (node.shape != YamlNode::Shape::list) return node.fault(in_quotes(node.key) + " needs a list");
    for (const YamlNode& child : node.children) TW_TRY(read(child, into.emplace_back()));
    return {};
  } else {
    return read_members(node, into);
  }
}

/// What the grammar never makes, and the engine could not carry out.
bool is_incomplete(const Intent& intent) {
  const auto* branch = std::get_if<intent::Branch>(&intent);
  const auto* expect = branch != nullptr ? &branch->condition : std::get_if<intent::Expect>(&intent);
  const auto lacks_name = [](const Claim& claim) {
    return std::holds_alternative<predicate::NamesPage>(claim.predicate) && !claim.target.words;
  };
  return expect != nullptr &&
         ((branch == nullptr && expect->claims.empty()) || std::ranges::any_of(expect->claims, lacks_name));
}

}  // namespace

Json stored_form(const Intent& intent) { return write(intent); }

std::vector<std::string_view> intent_names() { return keys_of<Intent>(""); }

Result<Intent> read_intent(const YamlNode& entry) {
  Intent intent;
  TW_TRY(read_alternative(entry, intent));
  if (is_incomplete(intent)) return entry.fault("it does not say what is expected");
  return intent;
}

}  // namespace tapwright
