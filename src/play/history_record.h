#pragma once

#include <string>
#include <vector>

#include "play/timeline.h"

namespace nudge {

// A history in the puzzle's own notation, which outlives any change to how moves are packed.
struct HistoryRecord {
  struct Attempt {
    std::string moves;
    std::vector<std::size_t> planLengths;
    std::vector<Help> helps;  // One for each plan, where they are known.
    bool hinted = false;
    friend bool operator==(const Attempt&, const Attempt&) = default;
  };

  // Its cells are counted from the first mover, if there is one, and on hexagons in half cells
  // across. So they are the same wherever in its file the level lies.
  struct Known {
    Point from;
    Point to;
    std::uint64_t context = 0;
    MoveNumber number;
    friend bool operator==(const Known&, const Known&) = default;
  };

  std::vector<Attempt> attempts;
  std::size_t attemptIndex = 0;
  std::size_t cursor = 0;
  std::vector<Known> known;  // If there are none, they are worked out from the attempts.

  friend bool operator==(const HistoryRecord&, const HistoryRecord&) = default;
};

HistoryRecord recordOf(const Timeline& timeline);

// Replays the record through the rules, and keeps as much of it as is legal.
Timeline restoreTimeline(std::unique_ptr<Game> start, const HistoryRecord& record);

}  // namespace nudge
