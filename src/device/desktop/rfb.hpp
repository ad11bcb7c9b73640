#pragma once

#include <functional>
#include <memory>
#include <string>

#include "base/compression.hpp"
#include "base/image.hpp"

namespace tapwright::desktop {

// The protocol of VNC (RFC 6143), apart from its connection.

/// Gives exactly that many bytes of what the server sends.
using ByteSource = std::function<Result<std::string>(std::size_t)>;

/// What VNC authentication answers to a 16-byte challenge. Only a password's first eight bytes count.
std::string answer_challenge(std::string_view challenge, std::string_view password);

/// Asks for the pixel format and the encodings that `Framebuffer` reads.
std::string format_request();
std::string update_request(Size size, bool incremental);

/// Hands the server a clipboard of at most 60 kB of UTF-8, or takes it back if the text is empty.
std::string clipboard_messages(const std::string& text);

/// The remote screen, kept up to date by the server's messages.
class Framebuffer {
 public:
  static Result<Framebuffer> of(Size size);

  /// Reads one message. Returns the area that it drew, which is empty for a bell or a clipboard.
  Result<Box> apply_message(const ByteSource& read);
  /// Whether the server has said that it knows the extension for Unicode clipboards.
  bool takes_unicode_clipboard() const { return takes_unicode_clipboard_; }
  Size size() const;
  Image picture() const;

 private:
  Framebuffer() = default;
  Status resize(Size size);
  Result<Box> apply_rectangle(const ByteSource& read);

  std::shared_ptr<cv::Mat> pixels_;
  Inflater inflater_;
  bool takes_unicode_clipboard_ = false;
};

}  // namespace tapwright::desktop
