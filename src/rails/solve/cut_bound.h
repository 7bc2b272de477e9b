#pragma once

#include <memory>

#include "rails/rules/level.h"

namespace nudge::rails {

// A numbered car at the first cell where its way is not settled.
struct RouteEnd {
  Cell cell;
  Direction heading;  // As it arrives there.
  std::uint8_t car;
  Flags stops;  // The stops that it has still to call at.
};

// A lower bound on the pieces that are still to be laid.
//
// Flood out from a car over all the track that there is. Unless that gets it home, one of the empty
// cells at the flood's edge needs a piece. Count one, treat them all as track, and go on. Floods
// start from every car, stop and engine, and take turns. No cell is in two of the cuts, so the
// counts add up, although the cars share rails.
class CutBound {
 public:
  static std::unique_ptr<CutBound> make(const Level& level);
  virtual ~CutBound() = default;

  // What the cell may now hold.
  virtual void allow(Cell cell, PieceSet pieces) = 0;
  // Nothing if some car can no longer get where it must. It stops counting above `enough`.
  virtual std::optional<std::uint32_t> piecesNeeded(std::span<const RouteEnd> routeEnds,
                                                    std::uint32_t enough) = 0;
};

}  // namespace nudge::rails
