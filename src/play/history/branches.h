#pragma once

#include "play/history/timeline.h"

namespace nudge {

// A line, as seen from the present one.
struct Branch {
  LineNumber line;
  std::size_t fork = 0;  // How many moves the two have in common.
  bool isBookmark = false;
  // Apart from walking, it has nothing that another line has not. Such lines stay out of the way.
  bool isMinor = false;
};

// One for each line, the present one included, in the history's order.
std::vector<Branch> branchesOf(const Timeline& timeline);

// The end of the line that "Switch line" goes to. Where lines fork at the cursor, it is one of
// those, and otherwise it takes them all in turn.
std::optional<Moment> nextLine(const History& history, std::span<const Branch> branches);
// The next bookmark after the cursor on the present line, or else the first one there or anywhere.
std::optional<Moment> nextBookmark(const History& history);

}  // namespace nudge
