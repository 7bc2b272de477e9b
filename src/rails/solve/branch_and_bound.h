#pragma once

#include <deque>

#include "rails/solve/choice_point.h"
#include "rails/solve/lookahead.h"
#include "search/budget.h"
#include "search/trace.h"

namespace nudge::rails {

// Which open cell is decided next.
enum class BranchingRule : std::uint8_t {
  Earliest,  // The cell that the run is waiting for.
  Farthest,  // The cell ahead of the car that will then have farthest to go, whenever that is.
};

// A part of the search tree that is still to be done.
struct Branch {
  std::vector<Decision> decisions;
  std::uint32_t leastPieces = 0;
  std::uint32_t toGo = 0;
  Trace::NodeId traced = Trace::NodeId::None;
};

// Depth-first branch and bound, on one thread.
class BranchAndBound {
 public:
  struct TurnResult {
    std::optional<Layout> solution;
    std::vector<Branch> unfinished;
    std::uint64_t nodes = 0;
    bool ranOut = false;       // The budget ended.
    bool skippedSome = false;  // Runs that were too long to follow.
  };

  BranchAndBound(const Level& level, const Constraints& constraints, Budget& budget, Trace* trace);

  const Layout& layout() const { return partial_.layout(); }
  // Ends with the first solution, or after about that many nodes.
  TurnResult explore(const Branch& branch, BranchingRule rule, std::uint32_t mostPieces,
                     std::uint64_t nodes);

 private:
  // A run, as far as the partial layout says what happens.
  struct Node {
    explicit Node(const Level& level) : run(level), loop(run) {}

    Run run;
    CycleDetector loop;
    std::uint32_t tick = 1;
    bool hasReacted = false;
    bool isWon = false;

    ChoicePoint choice;  // None for a solution.
    Decision decision;   // The one that led to this node.
    std::uint32_t leastPieces = 0;
    std::uint32_t toGo = 0;
    Trace::NodeId traced = Trace::NodeId::None;
  };

  PruneReason examine(Node& node);
  PruneReason runOn(Node& node);
  PruneReason reactIn(Node& node) const;
  ChoicePoint choose(const ChoicePoint& waitedFor) const;
  void descend(const Node& node, std::size_t depth);
  void record(const Node& parent, Node& child, Piece before, PruneReason reason);
  bool isDone() const { return result_.solution || result_.ranOut || result_.nodes >= allowance_; }

  const Level& level_;
  Budget& budget_;
  std::uint64_t workOfNode_;
  Trace* trace_;
  PartialLayout partial_;
  Lookahead lookahead_;
  const Node start_;
  std::deque<std::vector<Node>> children_;  // By depth.

  BranchingRule rule_ = BranchingRule::Earliest;
  std::uint32_t mostPieces_ = 0;
  std::uint64_t allowance_ = 0;
  TurnResult result_;
};

}  // namespace nudge::rails
