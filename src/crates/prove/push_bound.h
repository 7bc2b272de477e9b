#pragma once

#include <list>

#include "crates/deadlock/clearing_search.h"
#include "search/budget.h"

namespace nudge::crates {

// A lower bound on the pushes of any solution, which rises the longer it is worked on. It is the
// minimum matching, and the waste that cannot be avoided on top of that.
//
// Clearing the board by pushes shows what it takes to get the crates out of where they start.
// Clearing it by pulls shows what it takes to pack them. To add the two up, the pulls are charged
// for just the pushes that their result rests on, and the forward search for all others.
class PushBound {
 public:
  // The maze has to suit a Potential.
  PushBound(const Maze& maze, WorkMeter& meter);

  // Goes on until the bound is `enough`, there is nothing left to try, or the budget ends. It drops
  // a search that outgrows its part of the `bytes`.
  void raise(std::uint32_t enough, std::size_t bytes, Budget& budget);

  std::uint32_t pushes() const { return potential_.leastPushes() + waste_; }
  // The pushes without waste, and the others that its searches have had to make. A solution that
  // keeps to these often meets the bound.
  const SpotMap<Ways>& frugalPushes() const { return frugal_; }
  std::size_t searchesFinished() const { return finished_; }
  bool isDone() const { return searches_.empty(); }

 private:
  struct Search {
    Search(const SearchProblem& problem, const Potential& potential, const SpotMap<Ways>& charged,
           int besides);
    // Until it has shown `enough` waste, is done, or the budget or the `bytes` have run out.
    void run(int enough, std::size_t bytes, Budget& budget);
    bool canGoOn(std::size_t bytes) const {
      return clearing.status() == ClearingSearch::Status::Searching &&
             clearing.bytes() + detector.bytes() <= bytes;
    }

    DeadlockDetector detector;
    ClearingSearch clearing;
    int wasteBesides;  // On the pushes that it is not charged for.
  };

  void shareOut(int wasteOfPulls, Budget& budget);

  const Maze& maze_;
  SearchProblem forward_;
  SearchProblem backward_;
  Potential potential_{forward_};
  Pushes wasteful_;
  std::list<Search> searches_;  // They take turns.
  int waste_ = 0;
  std::size_t finished_ = 0;
  SpotMap<Ways> frugal_;
};

}  // namespace nudge::crates
