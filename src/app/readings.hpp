#pragma once

#include "base/json_fwd.hpp"
#include "jobs/run/prepare.hpp"

namespace tapwright {

/// How a step is read, as docs/formats.md has it for `check`.
Json describe_step(const PreparedStep& step, const Secrets& secrets, const Phrasebook& book);

/// Reading a case needs no values, so with these each variable stands for itself.
Variables unvalued();

}  // namespace tapwright
