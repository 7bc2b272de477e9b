#pragma once

#include "crates/assist/runs.h"
#include "crates/generate/construction_log.h"
#include "crates/generate/floor_plan.h"

namespace nudge::crates {

// A way in which one section of a dungeon depends on another.
enum class Dependency : std::uint8_t {
  ThroughDoor,  // A crate has its goal in a later section.
  WayBack,      // A crate has its goal in an earlier section, so the pusher has to return.
  WaitingKey,   // A key lies in an early section, in a closet that a later key opens.
};
inline constexpr std::array<std::string_view, 3> kDependencyNames{"through-door", "way-back",
                                                                  "waiting-key"};

// A dungeon whose sections have been built, and the way through it.
struct Dungeon {
  FloorPlan plan;
  Board board;
  std::vector<std::vector<Run>> stages;  // One for each section.

  Position start() const;
  // The moves of the first so many stages. Nothing if something has got in their way.
  std::optional<Moves> movesOfStages(std::size_t count) const;
};

// Returns whether it found a place for it. If not, the dungeon is as it was.
bool addDependency(Dungeon& dungeon, Dependency dependency, Dice& dice, const ConstructionLog& log);

}  // namespace nudge::crates
