#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace nudge {

// The smallest act of any puzzle, packed by that puzzle's rules. Shared code only stores moves and
// hands them back.
enum class Move : std::uint32_t {};

using Moves = std::vector<Move>;
using MoveSpan = std::span<const Move>;

// What a sequence of moves costs. `moves` counts every step, pushes included.
struct Score {
  std::uint32_t moves = 0;
  std::uint32_t pushes = 0;

  friend constexpr bool operator==(Score, Score) = default;
  friend constexpr Score operator+(Score a, Score b) {
    return {a.moves + b.moves, a.pushes + b.pushes};
  }
  friend constexpr Score operator-(Score a, Score b) {
    return {a.moves - b.moves, a.pushes - b.pushes};
  }
};

// Which count to keep lowest; the other breaks ties.
enum class Preference : std::uint8_t { FewestMoves, FewestPushes };

// Orders scores, lowest first.
constexpr std::uint64_t rankOf(Score score, Preference preference) {
  return preference == Preference::FewestMoves ? std::uint64_t{score.moves} << 32 | score.pushes
                                               : std::uint64_t{score.pushes} << 32 | score.moves;
}

}  // namespace nudge
