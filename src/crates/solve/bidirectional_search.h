#pragma once

#include "crates/deadlock/detector.h"
#include "crates/solve/strategy.h"

namespace nudge::crates {

// Breadth first from both ends, one push at a time and a whole layer at a time. If no other
// strategy shares its Frontiers, it finds the fewest pushes.
class BidirectionalSearch final : public Strategy {
 public:
  BidirectionalSearch(const SearchProblem& forward, const SearchProblem& backward,
                      Frontiers& frontiers);
  ~BidirectionalSearch() override;

  Status advance() override;
  std::size_t bytes() const override { return forward_.bytes() + backward_.bytes(); }
  std::size_t positions() const { return forward_.tree.size() + backward_.tree.size(); }

 private:
  struct Side {
    explicit Side(const SearchProblem& which) : problem(which), tree(which), detector(which) {}
    std::size_t waiting() const { return tree.size() - next; }
    std::size_t bytes() const { return tree.bytes() + detector.bytes(); }

    const SearchProblem& problem;
    SearchTree tree;
    DeadlockDetector detector;
    SearchTree::Index next = 0;
  };

  bool expand(Side& side, SearchTree::Index index);

  Frontiers& frontiers_;
  SearchState state_;
  Side forward_;
  Side backward_;
  Side* side_ = &forward_;
  SearchTree::Index layerEnd_ = 1;
};

}  // namespace nudge::crates
