#pragma once

#include "ui/debugger/search_story.h"
#include "ui/shell/puzzle_view.h"
#include "ui/widgets/gui.h"

namespace nudge::ui {

// Shows on the board where a replayed search has got to, and says in a legend what that means.
class SearchMarks {
 public:
  // All that it is given has to outlast it.
  SearchMarks(const Grid& grid, const SearchTree& tree, const SearchReplay& replay,
              const SearchStory& story)
      : grid_(grid), tree_(tree), replay_(replay), story_(story) {}

  // Call when the replay has moved.
  void follow();
  // A walk that is stepped over spreads by itself. Returns whether it still does.
  bool spread(float seconds);
  bool isSpreading() const { return spread_ < 1; }

  void drawUnderPieces(const Scene& scene, const PuzzleView& view, const Game& origin) const;
  void drawOverPieces(const Scene& scene) const;
  void drawLegend(Gui& gui, Rect rect) const;

 private:
  using NodeId = Trace::NodeId;
  using Phase = SearchReplay::Phase;
  static constexpr std::uint32_t kUnreached = UINT32_MAX;

  const Trace& trace() const { return tree_.trace(); }
  std::size_t wavesShown() const;
  void drawCosts(const Scene& scene) const;
  void drawWaves(const Scene& scene) const;
  void drawFigures(const Scene& scene) const;
  void drawSides(const Scene& scene) const;
  void drawVerdicts(const Scene& scene) const;

  const Grid& grid_;
  const SearchTree& tree_;
  const SearchReplay& replay_;
  const SearchStory& story_;
  CellMap<std::uint32_t> costs_;  // The least with which each cell has been reached.
  CellMap<bool> isQueued_;
  std::uint32_t highestCost_ = 1;
  float spread_ = 1;  // From 0 to 1.
};

}  // namespace nudge::ui
