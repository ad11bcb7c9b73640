#pragma once

#include <optional>
#include <string_view>

#include "language/meaning.hpp"

namespace tapwright {

/// Hands out a meaning's features, and notices any that nobody took: those would be words dropped from the sentence.
class Features {
 public:
  /// Nobody has to take asides, since the reading says that it passed over them, nor marks of how it was read.
  explicit Features(Meaning meaning) : left_(std::move(meaning)) {
    std::erase_if(left_, [](const auto& feature) {
      return feature->key == "aside" || feature->key == "verbless" || feature->key == "tagged";
    });
  }

  bool all_used() const { return left_.empty() && !broken_; }
  bool is_broken() const { return broken_; }
  void reject() { broken_ = true; }
  Meaning rest() const { return left_; }

  std::shared_ptr<const Feature> take(std::string_view key);
  std::optional<Words> words(std::string_view key);
  std::string text(std::string_view key) { return words(key).value_or(Words()).text; }
  std::optional<bool> flag(std::string_view key);
  /// As written, or as a pointer to what was typed.
  std::optional<Words> value(std::string_view key = "value");
  /// Two negations cancel out.
  bool negated();
  std::optional<int> number(std::string_view key);
  std::optional<Duration> duration(std::string_view key);

  template <class Enum>
  std::optional<Enum> choice(std::string_view key) {
    const auto written = words(key);
    const auto chosen = written ? from_name<Enum>(written->text) : std::nullopt;
    if (written && !chosen) reject();
    return chosen;
  }

  /// Rejects the features if there is no value, and gives a stand-in.
  template <class T>
  T required(std::optional<T> given) {
    if (!given) reject();
    return std::move(given).value_or(T());
  }

  /// Takes a scope too, such as "in the dialog," before the verb.
  std::optional<Target> target(std::string_view key, bool scoped = true);
  Target required_target(std::string_view key, bool scoped = true) { return required(target(key, scoped)); }
  void apply_scope(Target& target);

 private:
  Target nested_target(const Meaning& meaning);
  void add_place(const Meaning& meaning, Target& target);

  Meaning left_;
  Meaning scopes_;
  bool broken_ = false;
};

}  // namespace tapwright
