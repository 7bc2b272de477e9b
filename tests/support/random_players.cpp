#include "support/random_players.h"

#include "base/dice.h"
#include "ice/game/ice_setup.h"
#include "ice/rules/actions.h"
#include "ice/solve/deadlock_tests.h"
#include "rails/game/rail_setup.h"
#include "rails/rules/simulation.h"

namespace nudge::test {
namespace {

std::vector<ice::State> statesAfterOneMove(const ice::Level& level, const ice::State& state) {
  std::vector<ice::Action> actions = offersIn(level, state);
  for (std::uint8_t critter = 0; critter < state.critterCount; ++critter) {
    for (const Direction way : kWays) actions.push_back({ice::Action::Kind::Slide, critter, way});
  }
  std::vector<ice::State> states;
  for (const ice::Action action : actions) {
    ice::State next = state;
    if (perform(level, next, action).accepted() &&
        (level.isWon(next) || !ice::DeadlockTests(level).isLost(next)))
      states.push_back(next);
  }
  return states;
}

// Those that take the car on over the cell ahead of it, and keep what is there.
std::vector<rails::Piece> piecesFor(const rails::CarState& car, const rails::Level& level,
                                    const rails::Layout& layout) {
  const Cell cell = level.next(car.at, car.heading);
  std::vector<rails::Piece> pieces;
  if (!level.isBuildable(cell)) return pieces;
  const rails::Piece laid = layout.pieces[cell];
  for (const rails::Piece piece :
       laid == rails::Piece::None ? rails::kPlainPieces : extensionsOf(laid)) {
    const std::optional<Direction> exit = exitOf(piece, car.heading);
    if (!exit) continue;
    const Cell beyond = level.next(cell, *exit);
    if (level.isBuildable(beyond) || exitOf(level[beyond].piece, *exit) ||
        level[beyond].admits(*exit))
      pieces.push_back(piece);
  }
  return pieces;
}

bool laysAWinningTrack(const rails::Level& level, Dice& dice) {
  for (rails::Layout layout = level.bare(); level.piecesIn(layout) <= level.board().pieces;) {
    const rails::Simulation run = simulate(level, layout);
    if (run.ending.fate != rails::Fate::Derailed) return run.ending.fate == rails::Fate::Won;
    const rails::CarState& car = run.states.back().cars[run.ending.car];
    const std::vector<rails::Piece> pieces = piecesFor(car, level, layout);
    if (pieces.empty()) return false;
    rails::Piece& laid = layout.pieces[level.next(car.at, car.heading)];
    if (const rails::Piece before = std::exchange(laid, dice.pick(pieces)); before == laid)
      return false;
  }
  return false;
}

}  // namespace

bool randomSliderWins(const Setup& ice, std::uint32_t seed) {
  const ice::Level level(ice::asIce(ice).board());
  Dice dice(seed);
  ice::State state = level.start();
  for (int move = 0, sinceRestart = 0; move < 60 && !level.isWon(state); ++move) {
    const std::vector<ice::State> next = statesAfterOneMove(level, state);
    const bool restarts = next.empty() || sinceRestart == 20;
    state = restarts ? level.start() : dice.pick(next);
    sinceRestart = restarts ? 0 : sinceRestart + 1;
  }
  return level.isWon(state);
}

bool randomTrackLayerWins(const Setup& rails, std::uint32_t seed) {
  const rails::Level level(rails::asRails(rails).board());
  Dice dice(seed);
  for (int tries = 0; tries < 30; ++tries) {
    if (laysAWinningTrack(level, dice)) return true;
  }
  return false;
}

}  // namespace nudge::test
