#pragma once

#include <memory>

#include "app/settings.hpp"
#include "base/yaml.hpp"
#include "model/advisor.hpp"

namespace tapwright {

/// The sections `model` and `functions` of tapwright.yaml, whose paths are relative to `folder`.
Status read_model(const YamlNode& section, const Path& folder, ModelSettings& into);
Status read_functions(const YamlNode& section, const Path& folder, WorkerOptions& into);

/// The environment overrides the file.
void read_model_variables(ModelChoice& into);

/// Null if no model is set up. The clock must outlive it.
Result<std::unique_ptr<ModelTier>> make_model_tier(const ModelSettings& settings, Clock& clock);

}  // namespace tapwright
