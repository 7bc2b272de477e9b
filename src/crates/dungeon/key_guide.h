#pragma once

#include "crates/assist/hop_search.h"
#include "crates/solve/deadlocks.h"

namespace nudge::crates {

// Leads a HopSearch through a dungeon. Keys and locked doors stand in its maze as crates that
// cannot be pushed, and vanish when the pusher gets next to the key.
class KeyGuide final : public Guide {
 public:
  // Null if the floor is too large or does not balance.
  static std::unique_ptr<KeyGuide> of(const Position& position);
  KeyGuide(const Position& position, Maze withLocks, Maze unlocked);

  const Site& site() const { return site_; }
  // While this is on, only the crates of one chamber are moved: the first that needs it. That can
  // miss solutions, but keeps the chambers' possibilities from multiplying.
  void keepToOneChamber(bool keep) { keepsToOneChamber_ = keep; }
  Yard start() const;
  bool isWon(const Yard& yard) const { return site_.quest().allPlaced(yard); }

  const SpotMap<Distance>& groundFor(CrateIndex crate) const override;
  bool settle(Yard& yard) override;
  bool admits(const Yard& yard, const Hop& last) override;
  int estimate(const Yard& yard) override;
  int change(CrateIndex crate, Spot from, Spot to) const override;

 private:
  bool isRealCrate(CrateIndex crate) const { return crate < unlocked_.crates().size(); }
  bool isKeyAt(const Yard& yard, Spot spot) const {
    return yard.hasCrate(spot) && !isRealCrate(yard.crateAt(spot));
  }
  void chooseChamber(const Yard& yard);
  int costAt(CrateIndex crate, Spot spot) const;

  Site site_;
  // With every door open the level is easier, so what is lost there is lost.
  Maze unlocked_;
  Quest unlockedQuest_{unlocked_, Flow::Push};
  DeadlockDetector detector_{unlockedQuest_};
  Yard unlockedYard_{unlocked_};
  SpotMap<Distance> nowhere_;
  std::vector<Spot> keys_;
  // The floor between doors, numbered by its distance from the pusher's start.
  SpotMap<std::uint32_t> chambers_;
  std::uint32_t chamber_ = 0;
  bool keepsToOneChamber_ = false;
};

}  // namespace nudge::crates
