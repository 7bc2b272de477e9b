#pragma once

#include "puzzle/answer.h"
#include "search/latest.h"

namespace nudge {

struct SearchResult {
  Answer answer = Answer::outOfMemory();
  std::shared_ptr<const Trace> trace;
  double seconds = 0;
};

enum class Recording : bool { Off, On };

// Most searches end within a part of a frame, and their result is there when this returns. The rest
// start over in the background.
void startSearch(Latest<SearchResult>& result, Search search, Recording recording = Recording::Off);

}  // namespace nudge
