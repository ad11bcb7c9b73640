#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "language/intent.hpp"
#include "locate/scene.hpp"

namespace tapwright {

/// What a case has spoken of so far, by which "it", "the same" and `[name]` are understood.
class Discourse {
 public:
  /// The intent with everything that points back replaced by what it points to.
  Result<Intent> resolve(Intent intent, const Scene& scene) const;

  /// Of an intent that was resolved and carried out.
  void note(Intent intent, int step, bool in_dialog = false);
  /// What the sentence was about does not carry over into the next.
  void end_sentence() { topic_.reset(); }
  void begin_step() { acted_on_.reset(); }
  void remember(const std::string& name, std::string value) { values_[name] = std::move(value); }
  void adopt_values(const Discourse& other) { values_ = other.values_; }
  /// With the value of each `[name]`.
  std::string filled_in(std::string text) const;

  Result<std::vector<Intent>> repeated(const intent::Repeat& repeat) const;
  /// Null before the first.
  const Intent* last_action() const;

 private:
  struct Done {
    int step = 0;
    Intent intent;
    bool in_dialog = false;
  };

  Status resolve_words(Words& words, const Target* subject, const Phrasebook& book) const;
  Status resolve_target(Target& target, const Scene& scene) const;
  std::optional<Target> referent(const Target& pointer, const Scene& scene) const;
  Result<std::vector<Intent>> repeated_for(const Words& other) const;
  Result<std::vector<Intent>> reopened() const;
  bool is_about_row_acted_on(const Claim& claim, const Scene& scene) const;
  Status resolve_claim(Claim& claim, const Scene& scene) const;

  /// The latest first.
  std::deque<Target> mentions_;
  std::optional<Target> topic_;
  /// What placed the target of the last action.
  std::optional<Target> acted_on_;
  std::optional<Claim> last_claim_;
  std::vector<Done> done_;
  std::map<std::string, std::string> values_;
};

}  // namespace tapwright
