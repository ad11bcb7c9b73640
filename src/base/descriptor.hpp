#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "base/clock.hpp"
#include "base/error.hpp"

namespace tapwright {

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }

  Status write_all(std::string_view bytes) const;

  enum class Read { data, nothing_yet, closed };
  /// Appends what has arrived to `buffer`, waiting at most `wait` for the first byte.
  Read read_some(std::string& buffer, Duration wait) const;

 private:
  int number_ = -1;
};

struct Pipe {
  Descriptor read_end;
  Descriptor write_end;
};

/// Child processes inherit neither end unless they are given it.
Result<Pipe> make_pipe();

/// The words for `errno`.
std::string last_system_error();

}  // namespace tapwright
