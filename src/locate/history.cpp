#include "locate/history.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tapwright {
namespace {

constexpr double same_page = 0.5;
constexpr std::size_t most_pages = 200;

PageSignature all_texts(const Screen& screen) {
  PageSignature texts;
  for (const Element& element : screen.elements()) {
    if (!element.text.empty()) texts.insert(fold(element.words));
  }
  return texts;
}

}  // namespace

PageSignature signature_of(const Screen& screen) {
  PageSignature texts;
  for (const Element& element : screen.elements()) {
    if (!element.text.empty() && element.on_page()) texts.insert(fold(element.words));
  }
  return texts;
}

double overlap(const PageSignature& a, const PageSignature& b) {
  const auto shared = std::ranges::count_if(a, [&](const std::string& text) { return b.contains(text); });
  return a.empty() && b.empty() ? 1 : 2.0 * static_cast<double>(shared) / static_cast<double>(a.size() + b.size());
}

void History::begin_action(std::shared_ptr<const Screen> before) {
  if (before_) observe(*before);
  before_ = std::move(before);
  texts_before_ = all_texts(*before_);
  touched_.clear();
  attended_.clear();
  PageSignature page = signature_of(*before_);
  if (!visited_.empty() && overlap(visited_.back(), page) >= same_page) visited_.pop_back();
  if (visited_.size() < most_pages) visited_.push_back(std::move(page));
}

void History::observe(const Screen& screen) {
  const auto is_dialog = [](const Element& element) { return element.role == Role::dialog && element.visible(); };
  had_dialog_ = had_dialog_ || std::ranges::any_of(screen.elements(), is_dialog);
  if (!before_) return;
  PageSignature fresh;
  for (const Element& text : screen.elements()) {
    if (!text.text.empty() && text.on_page() && !text.notice && is_new(text)) fresh.insert(fold(text.words));
  }
  const PageSignature now = all_texts(screen);
  const auto kept = std::ranges::count_if(texts_before_, [&](const std::string& text) { return now.contains(text); });
  if (fresh.size() > 1 && kept * 10 >= std::ssize(texts_before_) * 8) opened_ = std::move(fresh);
}

void History::name_page(std::string_view name, const Screen& screen) {
  named_pages_[fold(name)] = signature_of(screen);
}

bool History::is_new(const Element& text) const { return before_ && !texts_before_.contains(fold(text.words)); }

bool History::was_opened(const Element& text) const { return opened_.contains(fold(text.words)); }

bool History::has_turned_to(const Screen& screen) const {
  constexpr double mostly_kept = 0.75;
  return before_ && overlap(signature_of(*before_), signature_of(screen)) < mostly_kept;
}

bool History::has_returned_to(const Screen& screen) const {
  const PageSignature now = signature_of(screen);
  return has_turned_to(screen) &&
         std::ranges::any_of(std::span(visited_).first(visited_.size() - 1),
                             [&](const PageSignature& page) { return overlap(page, now) >= same_page; });
}

const PageSignature* History::page_named(std::string_view name) const {
  const auto found = named_pages_.find(fold(name));
  return found != named_pages_.end() ? &found->second : nullptr;
}

}  // namespace tapwright
