#include "jobs/relay/console.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "screen/screen.hpp"
#include "vision/pixels.hpp"

namespace tapwright::relay {
namespace {

using namespace std::chrono_literals;

/// Buttons may be the last thing to be drawn, so a message that has none is given longer.
constexpr Duration stillness = 350ms;
constexpr Duration stillness_without_buttons = 1200ms;
/// After a press, frames are taken without a pause for this long, to catch the gap before the same words come again.
constexpr Duration close_watch = 500ms;
/// A countdown changes less of a message than this.
constexpr double least_change = 0.08;

/// OCR may read the same words a little differently once the pointer has moved or the window has lost the focus.
bool is_same(const Dialog& a, const Dialog& b) {
  return letters_and_digits(a.content) == letters_and_digits(b.content) &&
         letters_and_digits(a.title) == letters_and_digits(b.title);
}

}  // namespace

Result<std::vector<TextLine>> Console::lines_in(const Image& frame, Box area) {
  if (pixels_only_ || device_.tree_access() != TreeAccess::live) return reader_.read(frame, area);
  TW_LET(tree, device_.read_tree());
  const Screen screen(frame, std::move(tree));
  if (!screen.lists_controls()) return reader_.read(frame, area);
  std::vector<TextLine> lines;
  for (const Element& text : screen.elements()) {
    if (!text.visible() || trim(text.text).empty()) continue;
    if (text.joined && !lines.empty()) {
      lines.back() = {lines.back().text + text.text, hull(lines.back().box, text.seen)};
    } else {
      lines.push_back({text.text, text.seen});
    }
  }
  for (TextLine& line : lines) line.text = collapse_spaces(line.text);
  return lines;
}

Result<bool> Console::was_taken(const Image& frame) {
  TW_LET(now, device_.activity());
  const bool has_rewritten = now.rewrites != std::exchange(activity_, now).rewrites;
  if (!pressed_ || !showing_) {
    is_restless_ = showing_ && (is_restless_ || has_rewritten);
    return false;
  }
  return changed_share(pressed_->before, frame, showing_->dialog.words) > least_change ||
         (has_rewritten && !is_restless_);
}

Status Console::watch_closely() {
  while (pressed_ && clock_.now() < pressed_->at + close_watch) {
    TW_LET(frame, device_.capture());
    TW_LET(taken, was_taken(frame));
    if (!taken) continue;
    showing_.reset();
    seen_.reset();
    pressed_.reset();
    last_frame_ = {};
  }
  return {};
}

Status Console::press(const TextLine& button) {
  TW_LET(before, device_.capture());
  TW_TRY(device_.perform(input::Press{button.box.center()}));
  pressed_ = Press{clock_.now(), before};
  return watch_closely();
}

Result<std::optional<Prompt>> Console::look(const Wording& wording, const Knows& knows) {
  const Instant now = clock_.now();
  const Result<Image> frame = device_.capture();
  // A folder may have no picture yet.
  if (!frame && frame.error().kind == ErrorKind::unsupported) return std::nullopt;
  TW_TRY(status_of(frame));
  TW_LET(taken, was_taken(*frame));
  if (taken) {
    showing_.reset();
    pressed_.reset();
  }
  // While a prompt's own pixels stay, a clock or a log beside it is not worth reading.
  const bool is_sure = seen_ && seen_->is_evident && knows(seen_->content);
  const Box changed = is_sure ? changed_region(last_frame_, *frame, seen_->box.grown(seen_->box.height() / 4))
                              : changed_region(last_frame_, *frame);
  if (!changed.empty() || last_frame_.size() != frame->size()) {
    TW_LET(dialog, find_prompt(*frame, areas_, [&](Box area) { return lines_in(*frame, area); }, wording, knows));
    const bool is_as_it_was = dialog && seen_
                                  ? is_same(*dialog, *seen_) && dialog->buttons.size() == seen_->buttons.size() &&
                                        gap_between(dialog->box, seen_->box) == 0 &&
                                        std::abs(dialog->box.top - seen_->box.top) < 3
                                  : dialog.has_value() == seen_.has_value();
    if (!is_as_it_was || last_frame_.empty()) seen_since_ = now;
    seen_ = std::move(dialog);
    last_frame_ = *frame;
  }
  const bool is_still =
      now - seen_since_ >= (seen_ && seen_->buttons.empty() && can_press() ? stillness_without_buttons : stillness);
  is_clear_ = !seen_ && is_still;
  if (!seen_ && (is_still || pressed_ || !can_press())) showing_.reset();
  if (!showing_) pressed_.reset();
  if (!seen_ || !is_still) return std::nullopt;
  const bool is_new = !showing_ || !is_same(showing_->dialog, *seen_);
  showing_ = Prompt{is_new ? ++serial_ : serial_, *seen_, *frame};
  if (is_new) pressed_.reset();
  return is_new ? showing_ : std::nullopt;
}

}  // namespace tapwright::relay
