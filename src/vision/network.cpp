#include "vision/network.hpp"

#include <algorithm>
#include <thread>

#include <onnxruntime_cxx_api.h>

namespace tapwright {

int Network::useful_threads() { return static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 4U)); }

Result<Network> Network::load(const std::string& onnx, int threads) {
  try {
    static const Ort::Env environment(ORT_LOGGING_LEVEL_ERROR, "tapwright");
    Ort::SessionOptions options;
    options.SetIntraOpNumThreads(threads);
    // Idle threads would otherwise spin, on cores that the app under test needs.
    options.AddConfigEntry("session.intra_op.allow_spinning", "0");
    options.DisableMemPattern();  // every input has another shape
    Network network;
    network.session_ = std::make_shared<Ort::Session>(environment, onnx.data(), onnx.size(), options);
    const Ort::AllocatorWithDefaultOptions allocator;
    network.input_name_ = network.session_->GetInputNameAllocated(0, allocator).get();
    network.output_name_ = network.session_->GetOutputNameAllocated(0, allocator).get();
    return network;
  } catch (const Ort::Exception& failure) {
    return error(ErrorKind::missing, "a neural network could not be loaded: {}", failure.what());
  }
}

Result<Tensor> Network::run(Tensor input) const {
  try {
    const auto memory = Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault);
    const auto value = Ort::Value::CreateTensor<float>(memory, input.values.data(), input.values.size(),
                                                       input.shape.data(), input.shape.size());
    const char* input_name = input_name_.c_str();
    const char* output_name = output_name_.c_str();
    const auto outputs = session_->Run({}, &input_name, &value, 1, &output_name, 1);
    const auto info = outputs.front().GetTensorTypeAndShapeInfo();
    const auto* values = outputs.front().GetTensorData<float>();
    return Tensor{info.GetShape(), {values, values + info.GetElementCount()}};
  } catch (const Ort::Exception& failure) {
    return error(ErrorKind::unsupported, "a neural network failed: {}", failure.what());
  }
}

std::string Network::metadata(const char* key) const {
  const Ort::AllocatorWithDefaultOptions allocator;
  const auto value = session_->GetModelMetadata().LookupCustomMetadataMapAllocated(key, allocator);
  return value ? value.get() : "";
}

}  // namespace tapwright
