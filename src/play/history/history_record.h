#pragma once

#include <vector>

#include "play/history/timeline.h"

namespace nudge {

// A history as it is saved. It shares its stretches with the timeline, and so is cheap to make.
struct HistoryRecord {
  struct WrittenLine {
    LineLabel label;  // Lines that two windows have saved may have the same number.
    WrittenMoves moves;
    friend bool operator==(const WrittenLine&, const WrittenLine&) = default;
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

  std::vector<WrittenLine> lines;
  std::size_t present = 0;  // An index into them.
  std::size_t cursor = 0;
  std::vector<Known> known;  // If there are none, they are worked out from the lines.

  friend bool operator==(const HistoryRecord&, const HistoryRecord&) = default;
};

HistoryRecord recordOf(const Timeline& timeline);

// Replays the record through the rules, and keeps as much of it as is legal.
Timeline restoreTimeline(std::unique_ptr<Game> start, const HistoryRecord& record);

}  // namespace nudge
