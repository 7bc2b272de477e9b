#pragma once

#include <atomic>
#include <random>

#include "crates/solve/greedy_search.h"
#include "crates/solve/strategy.h"

namespace nudge::crates {

// Greedy searches from the two ends in turn, each of them a leg that heads for the best position of
// the other end. What is hard to find by pushing, such as the order of the last crates, is often
// easy by pulling, and each leg leaves the next a shorter way. When the legs no longer get closer,
// a new race starts from the two ends.
//
// It never calls a level unsolvable.
class Relay final : public Strategy {
 public:
  // The relays of all threads number their races from `races`, so no two run the same one. A leg
  // ends when it has taken `bytesForLeg`.
  Relay(DeadlockLearner& forward, DeadlockLearner& backward, MeetingPlace& place,
        std::atomic<std::uint32_t>& races, std::size_t bytesForLeg);

  Status advance() override;
  std::size_t bytes() const override;

 private:
  struct End {
    DeadlockLearner& deadlocks;
    std::optional<GreedySearch> leg;  // Kept until the next, for the other end to meet.
    Branch best;
  };

  void startRace();
  void startLeg();
  void stopLeg();
  std::size_t stallLimit() const;
  void probeLine();
  void handOver();
  GreedySearch::Style randomStyle();
  std::vector<Spot> cratesAfter(SearchMode mode, std::span<const MacroMove> pushes) const;
  End& end(SearchMode mode) { return ends_[indexOf(mode)]; }

  MeetingPlace& place_;
  std::atomic<std::uint32_t>& races_;
  std::size_t bytesForLeg_;
  std::array<End, 2> ends_;
  SearchState state_;

  std::minstd_rand random_;
  std::uint32_t race_ = 0;
  GreedySearch::Style style_;
  SearchMode running_ = SearchMode::Push;
  std::uint32_t legs_ = 0;
  std::uint32_t failures_ = 0;  // Legs in a row that got no closer.

  // Once a leg has stopped: the nodes up to its best, how many of them are taken to be open, and
  // how many are not proved lost.
  std::vector<SearchTree::Index> line_;
  std::size_t open_ = 0;
  std::size_t unproved_ = 0;
};

}  // namespace nudge::crates
