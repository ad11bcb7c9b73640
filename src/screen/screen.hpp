#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/image.hpp"
#include "screen/element.hpp"
#include "screen/phrase.hpp"
#include "vision/text_reader.hpp"
#include "vision/vision.hpp"

namespace tapwright {

/// One moment of a device's screen: its frame, and the elements fused from its tree and its pixels.
///
/// Text that the tree lists but the frame does not show is left out. Elements that are scrolled away or covered are
/// kept and marked as such, so that they can be scrolled to and named in a failure; nothing may treat them as shown.
class Screen {
 public:
  Screen() = default;
  /// The frame may be empty where there is a tree. Nothing is read from pixels yet.
  Screen(Image frame, std::optional<Tree> tree, SystemUi system_ui = {});

  /// Adds what is drawn in whatever the tree does not explain: the whole frame, or a web page's canvases and pictures.
  Status read_pixels(Vision vision);
  /// Names a web page's icons by their looks. Elsewhere `read_pixels` does that.
  Status read_icons(Vision vision);
  /// Whether `read_pixels` could add anything.
  bool has_unread_pixels() const { return !unread_regions().empty(); }

  const Image& frame() const { return frame_; }
  const std::optional<Tree>& tree() const { return tree_; }
  /// Whether what is scrolled out of view is known too.
  bool knows_whole_page() const { return tree_ && tree_->whole_page; }
  /// Whether there is a tree, and no large part of the screen that it cannot see into.
  bool lists_controls() const;
  /// The app captures as black, as a secure window does, so only a tree can tell what it shows.
  bool is_blacked_out() const { return blacked_out_; }
  const SystemUi& system_ui() const { return system_ui_; }
  Box bounds() const;
  /// Without the system's bars and the keyboard.
  Box clear_area() const;

  /// Each element's id is its index. Those from the tree come first, in reading order.
  std::span<const Element> elements() const { return elements_; }
  const Element& operator[](int id) const { return elements_.at(static_cast<std::size_t>(id)); }
  std::span<const Phrase> phrases() const { return phrases_; }

  /// True also for the element itself.
  bool is_within(int id, int ancestor) const;

 private:
  std::vector<Box> unread_regions() const;
  void add(Element element);
  void add_from_pixels(Element thing);
  /// The smallest element that it lies in; null if there is none.
  const Element* holder_of(const Element& thing) const;
  bool tree_has(const Element& thing) const;
  bool belongs_to_app(const Element& thing) const;
  Status read_whole_frame(Vision vision);
  void relate();

  Image frame_;
  std::optional<Tree> tree_;
  SystemUi system_ui_;
  bool blacked_out_ = false;
  std::vector<Element> elements_;
  std::vector<Phrase> phrases_;
  bool pixels_read_ = false;
  bool icons_read_ = false;
};

/// Whether it is one thing to a person: a control stands for the words and icon in it.
bool stands_by_itself(const Element& element, const Screen& screen);

}  // namespace tapwright
