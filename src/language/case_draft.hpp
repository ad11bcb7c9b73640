#pragma once

#include "language/case_file.hpp"

namespace tapwright {

/// A case file as a form shows it.
struct CaseDraft {
  /// Empty if the file gives none.
  std::string title;
  std::string priority;
  /// All its other lines, as they stand.
  std::string body;
  /// What the file has before each of the two, such as "用例名称：".
  std::string title_key;
  std::string priority_key;

  static CaseDraft of(const std::string& text, const Phrasebook& book);

  /// The lines that come before the body.
  std::string heading() const;
  std::string text() const;
};

}  // namespace tapwright
