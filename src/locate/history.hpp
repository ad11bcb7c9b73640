#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "language/intent.hpp"
#include "screen/screen.hpp"

namespace tapwright {

/// The texts of a page, folded, by which it is known again.
using PageSignature = std::set<std::string>;

/// Without what is covered.
PageSignature signature_of(const Screen& screen);

/// The share of the two that they have in common, from 0 to 1.
double overlap(const PageSignature& a, const PageSignature& b);

/// What the run has done and seen, as far as it gives words such as "the menu", "still" and "increases" their meaning.
class History {
 public:
  void begin_action(std::shared_ptr<const Screen> before);
  /// The label of what the action is done to.
  void touch(std::string label) { touched_ = std::move(label); }
  void observe(const Screen& screen);
  /// The words that were scrolled to, which say what the steps are about until the next action.
  void attend_to(std::string words) { attended_ = std::move(words); }
  const std::string& attended() const { return attended_; }
  void name_page(std::string_view name, const Screen& screen);

  /// Null before the first action.
  const Screen* before() const { return before_.get(); }
  const std::string& touched() const { return touched_; }
  /// Whether the last action brought it up.
  bool is_new(const Element& text) const;
  /// Whether it is among the texts that were last laid over or folded out of a page.
  bool was_opened(const Element& text) const;
  std::size_t opened_count() const { return opened_.size(); }
  /// Whether a dialog or popup has been made out before, so that its absence now means something.
  bool has_shown(Kind kind) const {
    return (kind == Kind::dialog && had_dialog_) || (kind == Kind::popup && (had_dialog_ || !opened_.empty()));
  }
  /// Whether the last action led to another page.
  bool has_turned_to(const Screen& screen) const;
  /// Whether the run was on this page before the one that it has just left.
  bool has_returned_to(const Screen& screen) const;
  const PageSignature* page_named(std::string_view name) const;

 private:
  std::shared_ptr<const Screen> before_;
  /// Its texts, the covered ones too.
  PageSignature texts_before_;
  std::vector<PageSignature> visited_;
  std::string touched_;
  std::string attended_;
  PageSignature opened_;
  std::map<std::string, PageSignature> named_pages_;
  bool had_dialog_ = false;
};

}  // namespace tapwright
