#pragma once

#include "library/campaign/marks.h"
#include "ui/widgets/gui.h"

namespace nudge::ui {

// The chapters take the puzzles in turn, so they make a table: a road for each puzzle, and a stage
// for each round. The finale has the last stage to itself, and all roads bend towards it.
std::size_t roadCount();
std::size_t stageCount();

// One cell of that table.
struct MapPlot {
  std::size_t road;
  std::size_t stage;
  Rect rect;
  bool runsAcross;
  const CampaignMarks* marks;  // Null until they are known.

  // Null beside the finale.
  const Chapter* chapter() const;
  // The ground, and the road through it. Both come to life as their chapter is played.
  void drawLand(Gui& gui) const;
  // `glow` is a disc behind its picture.
  void drawChapter(Gui& gui, std::optional<Color> glow, bool isNext) const;
};

}  // namespace nudge::ui
