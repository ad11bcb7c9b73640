#pragma once

#include <optional>

#include "engine/finder.hpp"
#include "record/secrets.hpp"

namespace tapwright {

/// Types into a field and reads the text back.
class Typist {
 public:
  Typist(Watcher& watcher, Deadline& deadline, Secrets& secrets)
      : watcher_(watcher), deadline_(deadline), secrets_(secrets) {}

  /// Without a field, into whatever has the focus where only pixels are known. Returns what showed that it worked.
  Attempt<std::string> type(const intent::Type& type, const std::optional<Found>& field);

  /// Taps the field unless it has the focus, and returns the field that then has it: nothing if the tree has failed.
  Attempt<std::optional<Element>> focus(const Found& field);

 private:
  Attempt<std::string> type_into_field(const intent::Type& type, const Element& field);
  /// Into whatever has the focus.
  Attempt<std::string> type_by_sight(const intent::Type& type, const std::optional<Found>& field);
  Attempt<std::string> read_back_by_sight(const std::string& text, const Screen& before, bool may_mask);
  /// For a field that does not hold what it should.
  Attempt<std::string> explain_loss(const std::string& text, const std::string& expected, const Element& field,
                                    const Screen& before, bool retyped) const;
  /// What the field holds once it holds one of `expected` or has stopped changing; nothing if the field has gone.
  Result<std::optional<Element>> read_back(const Element& field, const std::vector<std::string>& expected);
  std::optional<Element> same_field(const Element& field) const;
  bool may_retype(const Element& field, const Screen& before, std::uint64_t messages_before) const;

  Watcher& watcher_;
  Deadline& deadline_;
  Secrets& secrets_;
};

/// Whether a field that was given `typed` has taken it: it may add separators of its own and change the case, as
/// `138 0013 8000` does, but may not lose or add a letter, digit or sign.
bool reads_back(std::string_view typed, std::string_view held);

}  // namespace tapwright
