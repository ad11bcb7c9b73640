#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace Ort {
struct Session;
}

namespace tapwright {

struct Tensor {
  std::vector<std::int64_t> shape;
  std::vector<float> values;
};

/// A neural network with one input and one output, on ONNX Runtime.
class Network {
 public:
  /// `threads` is for one run, and several threads may run it at once.
  static Result<Network> load(const std::string& onnx, int threads = useful_threads());
  static int useful_threads();

  Result<Tensor> run(Tensor input) const;
  /// Empty if the file has no such entry.
  std::string metadata(const char* key) const;

 private:
  std::shared_ptr<Ort::Session> session_;
  std::string input_name_;
  std::string output_name_;
};

}  // namespace tapwright
