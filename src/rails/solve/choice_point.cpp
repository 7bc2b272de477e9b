#include "rails/solve/choice_point.h"

namespace nudge::rails {
namespace {

using Kind = ChoicePoint::Kind;
using Signal = Decision::Signal;

constexpr PieceSet junctionsWith(Direction side) { return kJunctions & piecesWith(side); }

// The plain pieces on which a semaphore could hold this car, and be joined to a junction.
PieceSet signalPieces(const Level& level, const PartialLayout& partial, Cell cell,
                      Direction heading, std::uint8_t car) {
  PieceSet joined;
  for (const Direction side : kWays) {
    if (partial[level.next(cell, side)].meets(junctionsWith(opposite(side))))
      joined = joined | piecesWith(side);
  }
  const bool mustPass = level.cars()[car].isNumbered();
  return joined & kPlainPieces & partial[cell] &
         (mustPass ? piecesWith(opposite(heading)) : PieceSet::all());
}

}  // namespace

ChoicePoint choiceBeforeReacting(const Level& level, const PartialLayout& partial, const Run& run) {
  const Layout& layout = partial.layout();
  for (std::size_t index = 0; index < layout.semaphores.size(); ++index) {
    if ((run.opened >> index & 1) != 0) continue;
    const Cell semaphore = layout.semaphores[index];
    for (const Direction side : kWays) {
      const Cell cell = level.next(semaphore, side);
      const PieceSet opening = junctionsWith(opposite(side));
      if (!hasSide(layout.pieces[semaphore], side) || !partial[cell].meets(opening) ||
          partial[cell].isWithin(opening))
        continue;
      for (std::uint8_t car = 0; car < level.cars().size(); ++car) {
        const CarState& state = run.cars[car];
        if (state.at == cell && state.isFresh() && state.heading != opposite(side))
          return {Kind::Junction, cell, opposite(side), car};
      }
    }
  }
  return {};
}

ChoicePoint choiceBeforeAdvancing(const Level& level, const PartialLayout& partial,
                                  const Run& run) {
  for (std::uint8_t car = 0; car < level.cars().size(); ++car) {
    const CarState& state = run.cars[car];
    if (!state.isRunning() || state.dwell > 0) continue;
    const Cell ahead = level.next(state.at, state.heading);
    if (!isSettled(partial[ahead], state.heading)) return {Kind::Exit, ahead, state.heading, car};
    if (partial.couldGetSemaphore(ahead) &&
        !signalPieces(level, partial, ahead, state.heading, car).empty())
      return {Kind::Semaphore, ahead, state.heading, car};
  }
  return {};
}

ChoicePoint choiceBeforeWinning(const Level& level, const PartialLayout& partial) {
  const Layout& layout = partial.layout();
  for (const Cell cell : layout.semaphores) {
    if (level.isLoose(layout, cell)) return {Kind::Anchor, cell};
  }
  return {};
}

Alternatives::Alternatives(const Level& level, const PartialLayout& partial,
                           const ChoicePoint& choice, std::uint32_t tick) {
  const auto add = [&](Cell cell, PieceSet pieces, Signal semaphore = Signal::Undecided) {
    if (partial[cell].meets(pieces))
      decisions[count++] = {cell, partial[cell] & pieces, semaphore, tick};
  };
  const auto [kind, cell, way, car] = choice;
  if (kind == Kind::Exit) {
    for (const Direction out : kWays) add(cell, piecesTurning(way, out));
    // For a decoy the cell may stay empty, or get a piece for somebody else later on.
    if (!level.cars()[car].isNumbered()) add(cell, PieceSet::all() - piecesWith(opposite(way)));
  } else if (kind == Kind::Semaphore) {
    add(cell, PieceSet::all(), Signal::No);
    for (const Piece piece : signalPieces(level, partial, cell, way, car))
      add(cell, PieceSet::of(piece), Signal::Yes);
  } else if (kind == Kind::Junction) {
    add(cell, junctionsWith(way));
    add(cell, PieceSet::all() - junctionsWith(way));
  } else {
    for (const Direction side : kWays) {
      if (hasSide(partial.layout().pieces[cell], side))
        add(level.next(cell, side), junctionsWith(opposite(side)));
    }
  }
}

}  // namespace nudge::rails
