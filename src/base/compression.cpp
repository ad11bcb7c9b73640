#include "base/compression.hpp"

#define ZLIB_CONST
#include <zlib.h>

namespace tapwright {

Inflater::Inflater()
    : stream_(new z_stream{}, [](z_stream* stream) {
        inflateEnd(stream);
        delete stream;
      }) {
  constexpr int either_header = 32;
  inflateInit2(stream_.get(), MAX_WBITS + either_header);
}

Result<std::string> Inflater::feed(std::string_view piece, std::size_t limit) {
  constexpr uInt stride = 1 << 18;
  stream_->next_in = reinterpret_cast<const Bytef*>(piece.data());
  stream_->avail_in = static_cast<uInt>(piece.size());
  std::string bytes;
  for (bool has_more = !finished_; has_more; has_more = !finished_ && stream_->avail_out == 0) {
    bytes.resize(bytes.size() + stride);
    stream_->next_out = reinterpret_cast<Bytef*>(&bytes[bytes.size() - stride]);
    stream_->avail_out = stride;
    const int result = inflate(stream_.get(), Z_SYNC_FLUSH);
    bytes.resize(bytes.size() - stream_->avail_out);
    finished_ = result == Z_STREAM_END;
    if (!finished_ && result != Z_OK && result != Z_BUF_ERROR) return error(ErrorKind::input, "is damaged");
    if (bytes.size() > limit) return error(ErrorKind::input, "unpacks to more than {} bytes", limit);
  }
  return bytes;
}

Result<std::string> gunzip(std::string_view packed, std::size_t limit) {
  Inflater inflater;
  auto bytes = inflater.feed(packed, limit);
  if (bytes && !inflater.finished()) return error(ErrorKind::input, "is cut short");
  return bytes;
}

}  // namespace tapwright
