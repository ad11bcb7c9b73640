#pragma once

#include <deque>

#include "forms/form_model.hpp"
#include "jobs/fill/wishes.hpp"

namespace tapwright::fill {

/// One thing to fill in.
struct Field {
  enum class Sort { typed, picked, radio, box, counted };

  Sort sort = Sort::typed;
  std::string label;
  forms::Business business = forms::Business::none;
  Wishes wishes;
  /// Radio buttons or checkboxes that answer one question have the place of the first of them.
  std::size_t set = 0;
  /// The field whose value it has to repeat.
  std::optional<std::size_t> repeats;
  bool is_required = false;
  bool is_agreement = false;
  /// Which of the form's pages it came up on.
  int page = 0;

  /// As it was last seen. Its id holds only if it is present.
  Element element;
  bool is_present = true;

  /// It is waiting for its turn, or for another try.
  bool is_due = true;
  /// What has been entered, the latest last.
  Texts tried;
  /// What the form has against that.
  std::string complaint;
  /// The last complaint that was acted on, and how many there have been.
  std::string heeded;
  int complaints = 0;
  /// Why it could not be entered.
  std::string trouble;

  /// Such as "email" or "agreement".
  std::string intent() const;
};

/// The fields of a form, followed from look to look as the page scrolls, grows and complains.
class Sheet {
 public:
  /// The lore must outlive it.
  explicit Sheet(const Lore& lore) : lore_(&lore) {}

  /// Finds the known fields again.
  void follow(const Screen& screen);
  /// The same, and adds those that are new.
  void update(const Screen& screen, const forms::Understanding& understanding);
  /// Later fields are another page's, however like these they look.
  void turn_page();
  int page() const { return page_; }

  /// In the order that they came up.
  std::deque<Field> fields;

 private:
  void add(const Element& element, const Screen& screen, const forms::Understanding& understanding);
  void link(Field& field, const Screen& screen) const;

  const Lore* lore_;
  int page_ = 0;
};

/// Whether it shows no value of its own.
bool is_blank(const Element& element, const Lore& lore);

}  // namespace tapwright::fill
