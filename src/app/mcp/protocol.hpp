#pragma once

#include <functional>

#include "base/descriptor.hpp"
#include "base/json_fwd.hpp"

namespace tapwright::mcp {

/// Gives a tool's result. Its arguments have been held against its schema. An error becomes a result that says so.
using Caller = std::function<Result<Json>(const std::string& tool, const Json& arguments)>;

/// Speaks JSON-RPC, with or without the handshake, until the input ends or the program is interrupted. `offer` has the
/// `tools` and the `instructions`. Tools are called one at a time on another thread, which a cancellation interrupts.
void serve(const Descriptor& input, const Descriptor& output, const Json& offer, const Caller& call);

}  // namespace tapwright::mcp
