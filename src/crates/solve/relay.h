#pragma once

#include <atomic>
#include <random>

#include "crates/solve/gap_repair.h"
#include "crates/solve/greedy_search.h"
#include "crates/solve/strategy.h"

namespace nudge::crates {

// Greedy searches from the two ends in turn, each of them a leg that heads for the best position of
// the other end. What is hard to find by pushing, such as the order of the last crates, is often
// easy by pulling, and each leg leaves the next a shorter way. When the legs no longer get closer,
// a new race starts from the two ends, or else the gap between them is repaired.
//
// It never calls a level unsolvable.
class Relay final : public Strategy {
 public:
  enum class WhenStuck : bool { Restarts, Repairs };

  // The relays of all threads number their races from `races`, so no two run the same one. A leg
  // ends when it has taken `bytesForLeg`.
  Relay(DeadlockLearner& forward, DeadlockLearner& backward, MeetingPlace& place,
        std::atomic<std::uint32_t>& races, std::size_t bytesForLeg, WhenStuck whenStuck);

  Status advance() override;
  std::size_t bytes() const override;

 private:
  struct End {
    DeadlockLearner& deadlocks;
    std::optional<GreedySearch> leg;  // Kept until the next, for the other end to meet.
    Branch best;
  };

  struct Race {
    std::size_t stallLimit = 0;
    std::uint32_t mostFailures = 0;
    // After a failure, the other end's best position may be a dead end. A leg that retreats heads
    // for an earlier one, in a new style.
    bool retreats = false;
    // Pulls know nothing of locks, so a dungeon is best repaired from its start, room by room.
    bool onlyPushes = false;
  };

  void startRace();
  void startLeg();
  void stopLeg();
  void probeLine();
  void handOver();
  GreedySearch::Style randomStyle();
  bool repairGap();
  End& end(SearchMode mode) { return ends_[indexOf(mode)]; }

  MeetingPlace& place_;
  std::atomic<std::uint32_t>& races_;
  std::size_t bytesForLeg_;
  WhenStuck whenStuck_;
  std::array<End, 2> ends_;
  SearchState state_;

  std::minstd_rand random_;
  std::optional<GapRepair> repair_;
  Race race_;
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
