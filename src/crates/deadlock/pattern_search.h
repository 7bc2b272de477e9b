#pragma once

#include "crates/deadlock/detector.h"
#include "crates/deadlock/push_lister.h"
#include "crates/state/position_pool.h"

namespace nudge::crates {

// Finds deadlock patterns. It proves positions lost in an easier game, in which a crate vanishes as
// soon as it could be taken to a target. That leaves few crates to try, so it sees much further
// than a DeadlockDetector.
class PatternSearch {
 public:
  using Crates = std::vector<Spot>;  // Spot::Wall for one that is off the board.

  PatternSearch(const SearchProblem& problem, DeadlockDetector& detector);

  // The crates, less all that the position is still lost without. Nothing if it finds no proof.
  std::optional<Crates> patternIn(std::span<const Spot> crates, Spot pusher);

  std::size_t bytes() const { return unproved_.bytes(); }

 private:
  enum class Outcome : std::uint8_t { Lost, Open, TooHard };

  Outcome search(Crates& crates, Spot pusher, std::uint64_t work);
  std::size_t removeDeliverableCrates(Spot pusher);
  void addPositionsAfter(std::size_t misplaced);

  struct Waiting {
    std::size_t misplaced;
    PositionPool::Index crates;
    Spot pusher;
    bool operator<(const Waiting& other) const {
      return std::tie(other.misplaced, other.crates) < std::tie(misplaced, crates);
    }
  };

  const SearchProblem& problem_;
  SearchState state_;
  MacroMoveGenerator generator_;
  PushLister lister_;
  DeadlockDetector& detector_;
  std::uint64_t stopAt_ = 0;
  std::vector<Waiting> heap_;
  PositionPool pool_{state_.crates().size()};
  Crates fewest_;  // What was left where the last search got furthest.
  KeyTable seen_;
  KeyTable unproved_;
};

}  // namespace nudge::crates
