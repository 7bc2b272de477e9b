#pragma once

#include <type_traits>

namespace nudge {

// Brings `seen` up to date, and says whether it was not.
template <class T>
bool changed(T& seen, const std::type_identity_t<T>& now) {
  if (seen == now) return false;
  seen = now;
  return true;
}

}  // namespace nudge
