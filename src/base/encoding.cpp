#include "base/encoding.hpp"

#include <format>
#include <memory>

#include <openssl/evp.h>
#include <openssl/sha.h>

namespace tapwright {
namespace {

const unsigned char* as_unsigned(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

std::string digest_of(std::string_view bytes) {
  std::string digest(SHA256_DIGEST_LENGTH, '\0');
  SHA256(as_unsigned(bytes), bytes.size(), reinterpret_cast<unsigned char*>(digest.data()));
  return digest;
}

}  // namespace

std::string to_base64(std::string_view bytes) {
  std::string text((((bytes.size() + 2) / 3) * 4) + 1, '\0');
  const int length = EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()), as_unsigned(bytes),
                                     static_cast<int>(bytes.size()));
  text.resize(static_cast<std::size_t>(length));
  return text;
}

Result<std::string> from_base64(std::string_view text) {
  const std::unique_ptr<EVP_ENCODE_CTX, decltype(&EVP_ENCODE_CTX_free)> context(EVP_ENCODE_CTX_new(),
                                                                                EVP_ENCODE_CTX_free);
  EVP_DecodeInit(context.get());
  std::string bytes(text.size() + 3, '\0');
  auto* out = reinterpret_cast<unsigned char*>(bytes.data());
  int length = 0;
  int tail = 0;
  if (EVP_DecodeUpdate(context.get(), out, &length, as_unsigned(text), static_cast<int>(text.size())) < 0 ||
      EVP_DecodeFinal(context.get(), out + length, &tail) < 0) {
    return error(ErrorKind::input, "the data is not valid base64");
  }
  bytes.resize(static_cast<std::size_t>(length) + static_cast<std::size_t>(tail));
  return bytes;
}

std::string sha256(std::string_view bytes) {
  std::string hex;
  for (const unsigned char byte : digest_of(bytes)) hex += std::format("{:02x}", byte);
  return hex;
}

std::string sha256_base64(std::string_view bytes) { return to_base64(digest_of(bytes)); }

}  // namespace tapwright
