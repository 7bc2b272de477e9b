#include "base/memory.h"

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace nudge {

void keepFreedMemory() {
#ifdef M_TRIM_THRESHOLD
  // Enough for a push across the largest board. The block is the largest that the allocator allows.
  constexpr int kLargestKeptBlock = 32 << 20;
  constexpr int kKeptBytes = 96 << 20;
  mallopt(M_MMAP_THRESHOLD, kLargestKeptBlock);
  mallopt(M_TRIM_THRESHOLD, kKeptBytes);
#endif
}

}  // namespace nudge
