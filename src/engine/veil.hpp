#pragma once

#include "model/sight.hpp"
#include "record/concealment.hpp"

namespace tapwright {

/// Both must outlive it.
inline Veil veil_of(const Secrets& secrets, TextReader& reader) {
  return {[&](const std::string& text) { return secrets.veiled(text); },
          [&](const Screen& screen) { return concealed_frame(screen, secrets, reader); }};
}

}  // namespace tapwright
