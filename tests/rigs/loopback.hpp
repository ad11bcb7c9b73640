#pragma once

#include "base/descriptor.hpp"

namespace tapwright::rigs {

struct Listener {
  Descriptor socket;
  int port = 0;
};

/// On 127.0.0.1. Port 0 means any that is free. Throws if it is taken.
Listener listen_on(int port);

inline int free_port() { return listen_on(0).port; }

/// Throws if nothing listens there within a minute.
void await_port(int port);

}  // namespace tapwright::rigs
