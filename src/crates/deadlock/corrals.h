#pragma once

#include "crates/deadlock/freezing.h"
#include "crates/state/position_pool.h"
#include "search/key_table.h"

namespace nudge::crates {

// A corral is floor that the pusher is shut out of, and its barrier is the crates that do so. The
// states given to this class have to be explored.
class CorralDetector {
 public:
  explicit CorralDetector(const SearchProblem& problem);

  // Looks for a corral deadlock beside `moved`: even with every other crate gone, the corral can be
  // neither opened nor have its crates put on targets. A closed diagonal is one too. Returns the
  // barrier, or nothing if there is no deadlock or `positionLimit` positions cannot tell.
  std::span<const Spot> deadlockedCorral(const SearchState& state, Spot moved,
                                         std::size_t positionLimit);

  std::size_t bytes() const { return verdicts_.bytes(); }

 private:
  enum class Extent : std::uint8_t { OneRoom, Adjoining };
  struct Trial {
    PositionPool::Index crates;
    Spot pusher;
  };

  bool gather(const SearchState& state, Spot seed, Extent extent);
  bool inCorral(Spot spot) const { return stamps_[spot] == stamp_; }
  bool isClosed(const SearchState& state, std::size_t positionLimit);
  KeyTable::Value tryToOpen(Spot pusher, std::size_t positionLimit);
  void addTrialsAfter();
  bool isNearCorral(Spot spot) const;

  const SearchProblem& problem_;
  const Maze& maze_;
  FreezeFinder freezer_;
  SearchState trial_;
  SpotMap<std::uint64_t> stamps_;
  std::uint64_t stamp_ = 0;
  std::vector<Spot> floor_;
  std::vector<Spot> barrier_;
  KeyTable verdicts_;
  KeyTable tried_;
  std::vector<CrateIndex> members_;
  PositionPool trialCrates_{kParameters.mostCratesInBarrier};
  std::vector<Trial> trials_;
};

}  // namespace nudge::crates
