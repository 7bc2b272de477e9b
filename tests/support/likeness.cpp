#include "support/likeness.h"

#include <algorithm>

#include "crates/game/crate_game.h"
#include "crates/plan/outline.h"
#include "grid/motion.h"
#include "ice/game/ice_game.h"
#include "rails/game/rail_game.h"
#include "rails/rules/simulation.h"
#include "search/budget.h"
#include "support/campaign_levels.h"

namespace nudge::test {
namespace {

struct Placing {
  Motion mirror;
  Motion rotation;
  Point shift;

  Point operator()(Point p) const { return rotation(mirror(p)) + shift; }
  Direction operator()(Direction way) const { return rotation(mirror(way)); }
};

// Tries every placing that takes `anchor` to a cell that `suits`.
template <class Suits, class Wins>
bool anyPlacingWins(const Grid& grid, Point anchor, Suits suits, Wins wins) {
  for (const Motion mirror : {Motion::none(Tiling::Square), Motion::leftToRight(Tiling::Square)}) {
    for (int steps = 0; steps < stepsInFullTurn(Tiling::Square); ++steps) {
      const Motion rotation = Motion::rotation(Tiling::Square, steps);
      for (const Point p : pointsOf(grid.size())) {
        if (suits(grid.cellAt(p)) && wins(Placing{mirror, rotation, p - rotation(mirror(anchor))}))
          return true;
      }
    }
  }
  return false;
}

using Haulage = std::vector<std::pair<Point, Point>>;

bool winsBySending(const Game& from, const Haulage& taps, const Placing& placing) {
  const Grid& grid = from.grid();
  if (!crates::positionOf(from).level().isGoal(grid.cellAt(placing(taps.back().second))))
    return false;
  const std::unique_ptr<Game> game = from.clone();
  for (const auto& [crate, target] : taps) {
    const query::Send send{grid.cellAt(placing(crate)), grid.cellAt(placing(target))};
    if (send.target == Cell::None || !crates::positionOf(*game).hasCrate(send.piece)) return false;
    const std::optional<Request> request = game->planner().requestFor(send, {});
    Budget unlimited;
    const Answer plan = request ? request->search(unlimited, nullptr) : Answer::gaveUp();
    if (!plan.found()) return false;
    game->applyAll(plan.moves);
  }
  return game->solved();
}

bool areAlikeInCrates(const LevelRecord& level, const LevelRecord& other, MoveSpan way) {
  const std::unique_ptr<Game> lender = other.setup->start(PlayMode::Forward);
  Haulage taps;
  for (const crates::CrateRun& run : crateRunsOf(crates::positionOf(*lender), parMovesOf(other)))
    taps.emplace_back(lender->grid().pointOf(run.from), lender->grid().pointOf(run.to));
  const std::unique_ptr<Game> game = level.setup->start(PlayMode::Forward);
  const auto winsFromHere = [&] {
    return anyPlacingWins(
        game->grid(), taps.front().first,
        [&](Cell cell) { return crates::positionOf(*game).hasCrate(cell); },
        [&](const Placing& placing) { return winsBySending(*game, taps, placing); });
  };
  return winsFromHere() || std::ranges::any_of(way, [&](Move move) {
           game->apply(move);
           return !game->isWalk(move) && !game->solved() && winsFromHere();
         });
}

// An offer is taken at no cell.
using Swipes = std::vector<std::pair<Point, ice::Action>>;

bool winsBySwiping(ice::Position position, const Swipes& swipes, const Placing& placing) {
  for (auto [at, action] : swipes) {
    if (action.kind == ice::Action::Kind::Slide) {
      const auto critter = position.critterAt(position.grid.cellAt(placing(at)));
      if (!critter) return false;
      action = {action.kind, *critter, placing(action.direction)};
    } else if (std::ranges::count(offersIn(*position.level, position.state), action.move(),
                                  &ice::Action::move) == 0) {
      return false;
    }
    if (!perform(*position.level, position.state, action).accepted()) return false;
  }
  return position.level->isWon(position.state);
}

bool areAlikeOnIce(const LevelRecord& level, const LevelRecord& other, MoveSpan way) {
  Swipes swipes;
  std::optional<Point> first;
  ice::Position lender = ice::positionOf(*other.setup->start(PlayMode::Forward));
  for (const Move move : parMovesOf(other)) {
    const ice::Action action = ice::Action::of(move);
    const bool isSlide = action.kind == ice::Action::Kind::Slide;
    swipes.emplace_back(isSlide ? pointOf(lender.state.critters()[action.index].at) : Point{},
                        action);
    if (isSlide && !first) first = swipes.back().first;
    play(lender, move);
  }
  ice::Position position = ice::positionOf(*level.setup->start(PlayMode::Forward));
  const auto winsFromHere = [&] {
    return anyPlacingWins(
        position.grid, first.value(),
        [&](Cell cell) { return position.critterAt(cell).has_value(); },
        [&](const Placing& placing) { return winsBySwiping(position, swipes, placing); });
  };
  return winsFromHere() || std::ranges::any_of(way, [&](Move move) {
           play(position, move);
           return !position.level->isWon(position.state) && winsFromHere();
         });
}

rails::Piece placed(rails::Piece piece, const Placing& placing) {
  const rails::Shape shape = shapeOf(piece);
  const rails::PieceSet turning =
      rails::piecesTurning(opposite(placing(shape.toe)), placing(shape.branch));
  return rails::PieceSet::where([&](rails::Piece one) {
           return turning.has(one) && isJunction(one) == isJunction(piece) &&
                  (isPlain(one) || shapeOf(one).toe == placing(shape.toe));
         })
      .first();
}

// The order of laying does not matter, so there is no way along par to look at.
bool areAlikeOnRails(const LevelRecord& level, const LevelRecord& other) {
  const std::unique_ptr<Game> lender = other.setup->start(PlayMode::Forward);
  lender->applyAll(parMovesOf(other));
  const rails::Position& laid = rails::positionOf(*lender);
  std::vector<Cell> cells;
  std::ranges::copy_if(laid.level->cells(), std::back_inserter(cells),
                       [&](Cell cell) { return laid.isLaid(cell); });
  const auto borrower = rails::positionOf(*level.setup->start(PlayMode::Forward)).level;
  const auto wins = [&](const Placing& placing) {
    const auto cellFor = [&](Cell cell) {
      return borrower->grid().cellAt(placing(lender->grid().pointOf(cell)));
    };
    rails::Layout layout = borrower->bare();
    for (const Cell cell : cells) {
      if (!borrower->isBuildable(cellFor(cell))) return false;
      layout.pieces[cellFor(cell)] = placed(laid.layout.pieces[cell], placing);
    }
    std::ranges::transform(laid.layout.semaphores, std::back_inserter(layout.semaphores), cellFor);
    return rails::wins(*borrower, layout);
  };
  return anyPlacingWins(
      borrower->grid(), lender->grid().pointOf(cells.front()),
      [&](Cell cell) { return borrower->isBuildable(cell); }, wins);
}

}  // namespace

bool isWonByTapsOf(const LevelRecord& level, const LevelRecord& other, TapsFrom from) {
  const Moves way = from == TapsFrom::Start ? Moves() : parMovesOf(level);
  const std::string_view puzzle = level.setup->puzzleName();
  return puzzle == "crates" ? areAlikeInCrates(level, other, way)
         : puzzle == "ice"  ? areAlikeOnIce(level, other, way)
                            : areAlikeOnRails(level, other);
}

}  // namespace nudge::test
