#pragma once

#include "crates/assist/runs.h"
#include "crates/state/search_tree.h"
#include "search/budget.h"

namespace nudge::crates {

// Pulls the crates off their goals in every way, breadth first by how often the pusher changes
// crates. Each position that it reaches is a level, which takes just that many changes to solve.
class ReverseSearch {
 public:
  static constexpr int kMostCrates = 8;

  struct Limits {
    int changes;
    std::size_t positions;
  };

  // `floor` is all of a piece, and has bare floor, up to kMostCrates goals and no pieces. If there
  // is a `finish`, the pusher has to be able to end there.
  ReverseSearch(const Board& floor, std::optional<Point> finish, const Limits& limits,
                Budget& budget);

  std::size_t positions() const { return tree_.size(); }
  // The positions, best first: by changes, then by crates off the goals, then by pushes.
  std::vector<SearchTree::Index> ranking(std::size_t count) const;
  int changesOf(SearchTree::Index node) const { return records_[node].changes; }
  // Higher is better; it compares across boards too.
  int meritOf(SearchTree::Index node) const;

  // The crates' cells, and the cells that the pusher can walk to.
  std::vector<Point> cratesOf(SearchTree::Index node) const;
  std::vector<Point> roomOf(SearchTree::Index node) const;
  // In the cells of a grid like the board's.
  std::vector<Run> solutionOf(SearchTree::Index node) const;

 private:
  struct Record {
    int changes = 0;
    int pushes = 0;
    // A bit for each crate that some macro move has brought to this position. That macro move has
    // also tried every place that the crate could go on to.
    unsigned exhausted = 0;
  };

  void expand(SearchTree::Index node, SearchState& state, MacroMoveGenerator& generator);
  Point pointOf(Spot spot) const { return level_.grid().pointOf(maze_.cellOf(spot)); }

  Level level_;
  Maze maze_;
  WorkMeter& meter_;
  SearchTree tree_{maze_, SearchMode::Pull};
  SpotMap<Distance> anywhere_{maze_.size()};
  std::vector<Record> records_;
};

}  // namespace nudge::crates
