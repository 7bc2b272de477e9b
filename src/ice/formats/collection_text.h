#pragma once

#include "play/collection.h"

// A file of ice levels. All that the published format has no place for is in comments, so a file of
// one level is in that format.
namespace nudge::ice {

Collection readLevels(std::string_view text);
std::string writeLevels(const Collection& collection);

}  // namespace nudge::ice
