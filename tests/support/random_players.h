#pragma once

#include "puzzle/setup.h"

// What the poker is for crates. A level that one of these wins is no puzzle.
namespace nudge::test {

// It makes 60 moves at random, takes back each that plainly loses, and restarts after 20.
bool randomSliderWins(const Setup& ice, std::uint32_t seed);

// It has 30 tries. In each, it runs the cars, and lays a random piece wherever one derails, but
// none that points at an obstacle or off the board.
bool randomTrackLayerWins(const Setup& rails, std::uint32_t seed);

}  // namespace nudge::test
