#pragma once

#include "rails/rules/run.h"
#include "rails/solve/partial_layout.h"

namespace nudge::rails {

// Something that the partial layout leaves open, and that the run depends on.
struct ChoicePoint {
  enum class Kind : std::uint8_t {
    None,
    Exit,       // Which way a car leaves the cell that it is about to enter.
    Semaphore,  // Whether there is one on that cell.
    Junction,   // Whether the cell under a car is a junction, and opens the semaphore beside it.
    Anchor,     // Which junction a semaphore that never opens is joined to.
  };

  explicit operator bool() const { return kind != Kind::None; }

  Kind kind = Kind::None;
  Cell cell = Cell::None;
  Direction way{};  // The car's heading, or the side that the semaphore is on.
  std::uint8_t car = 0;
};

// Whether every piece that the cell may hold treats a car with that heading alike.
inline bool isSettled(PieceSet pieces, Direction heading) {
  const std::optional<Direction> exit = exitOf(pieces.first(), heading);
  return exit ? pieces.isWithin(piecesTurning(heading, *exit))
              : !pieces.meets(piecesWith(opposite(heading)));
}

// What has to be known before each half of a tick, and before a win counts.
ChoicePoint choiceBeforeReacting(const Level& level, const PartialLayout& partial, const Run& run);
ChoicePoint choiceBeforeAdvancing(const Level& level, const PartialLayout& partial, const Run& run);
ChoicePoint choiceBeforeWinning(const Level& level, const PartialLayout& partial);

// The decisions that can be made at a choice point. Every solution agrees with one of them.
struct Alternatives {
  static constexpr std::size_t kMost = 7;

  Alternatives(const Level& level, const PartialLayout& partial, const ChoicePoint& choice,
               std::uint32_t tick);
  const Decision* begin() const { return decisions.data(); }
  const Decision* end() const { return decisions.data() + count; }

  std::array<Decision, kMost> decisions;
  std::size_t count = 0;
};

}  // namespace nudge::rails
