#pragma once

#include <map>
#include <mutex>
#include <string>

#include "language/variables.hpp"

namespace tapwright::live {

/// Values for `${NAME}` that a user has given on the way, and that are never written down. Thread-safe.
class Values {
 public:
  void set(const std::string& name, const std::string& value) {
    const std::scoped_lock lock(mutex_);
    values_[name] = value;
  }

  std::map<std::string, std::string> all() const {
    const std::scoped_lock lock(mutex_);
    return values_;
  }

  /// For a name that `others` lack. It must not outlive this.
  Variables behind(Variables others) const {
    return [this, others = std::move(others)](const std::string& name) {
      const std::scoped_lock lock(mutex_);
      return others(name).or_else(
          [&] { return values_.contains(name) ? std::optional(values_.at(name)) : std::nullopt; });
    };
  }

 private:
  mutable std::mutex mutex_;
  std::map<std::string, std::string> values_;
};

}  // namespace tapwright::live
