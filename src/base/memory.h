#pragma once

namespace nudge {

// Has the allocator keep some freed memory for reuse. Every hover runs a search, and faulting its
// tables in afresh each time costs as much as the search does.
void keepFreedMemory();

}  // namespace nudge
