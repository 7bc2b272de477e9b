#pragma once

#include <future>
#include <new>

namespace nudge {

// A search takes as much memory as it can get, so running out is one of its ordinary ends. All that
// `work` holds has been freed by the time that `fallback` is returned in place of its result.
template <class Work, class Result>
Result unlessOutOfMemory(Work work, Result fallback) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return fallback;
  }
}

// For std::async. Without room for another thread, the work waits until its result is asked for.
inline constexpr std::launch kOnThreadIfPossible = std::launch::async | std::launch::deferred;

}  // namespace nudge
