#pragma once

namespace tapwright {

/// One visitor from several lambdas, for std::visit.
template <class... Visitors>
struct Overloaded : Visitors... {
  using Visitors::operator()...;
};

}  // namespace tapwright
