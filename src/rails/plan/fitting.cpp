#include "rails/plan/fitting.h"

#include <algorithm>

#include "rails/rules/layout_change.h"

namespace nudge::rails {
namespace {

// What speaks for a piece, in falling order of weight.
constexpr int kKeepsJoints = 1024;
constexpr int kLooseJunction = -256;
constexpr int kFollowsStroke = 128;
constexpr int kKeepsRoute = 64;
constexpr int kJunction = -32;
constexpr int kMeetsNeighbour = 12;
constexpr int kOffTheGround = -6;
constexpr int kUnchanged = 2;
constexpr int kStraight = 1;

}  // namespace

bool isMet(const Level& level, const Layout& layout, Cell cell, Direction side) {
  const Cell neighbour = level.next(cell, side);
  return hasSide(layout.pieces[neighbour], opposite(side)) || level[neighbour].admits(side);
}

Fitter::Fitter(const Position& position)
    : position_(position), level_(*position.level), routes_(forecast(level_, position.layout)) {}

int Fitter::meritOf(Piece piece, const Layout& layout, Cell cell, std::optional<Direction> from,
                    std::optional<Direction> to) const {
  const Piece old = layout.pieces[cell];
  int merit = (isJunction(piece) ? kJunction : 0) + (piece == old ? kUnchanged : 0) +
              (piece <= Piece::UpDown ? kStraight : 0);
  bool keepsJoints = true;
  for (const Direction side : kWays) {
    const bool met = isMet(level_, layout, cell, side);
    keepsJoints = keepsJoints && (!met || !hasSide(old, side) || hasSide(piece, side));
    if (!hasSide(piece, side)) continue;
    if (met) merit += kMeetsNeighbour;
    if (met || side == from || side == to) continue;
    if (isJunction(piece) && !(isJunction(old) && hasSide(old, side))) merit += kLooseJunction;
    if (!level_.isBuildable(level_.next(cell, side))) merit += kOffTheGround;
  }
  if (keepsJoints) merit += kKeepsJoints;
  if (from && to && exitOf(piece, opposite(*from)) == to) merit += kFollowsStroke;
  const auto isTurnedAside = [&](const Passage& passage) {
    return passage.cell == cell && exitOf(piece, passage.in) != passage.out;
  };
  const auto isChanged = [&](const Route& route) {
    return std::ranges::any_of(route, isTurnedAside);
  };
  return merit + (isJunction(piece) && std::ranges::any_of(routes_, isChanged) ? -kKeepsRoute : 0);
}

Piece Fitter::fit(const Layout& layout, Cell cell, std::optional<Direction> from,
                  std::optional<Direction> to) const {
  PieceSet fitting = kPlainPieces | kJunctions;
  for (const std::optional<Direction> side : {from, to})
    fitting = side ? fitting & piecesWith(*side) : fitting;
  std::pair best(INT_MIN, Piece::None);
  for (const Piece piece : fitting) {
    if (const int merit = meritOf(piece, layout, cell, from, to); merit > best.first)
      best = {merit, piece};
  }
  return best.second;
}

// The first cell is fitted last, when it can be seen what there is for it to join.
Layout Fitter::along(std::span<const Point> path) const {
  Layout layout = position_.layout;
  for (std::size_t step = 1; step <= path.size(); ++step) {
    const std::size_t at = step % path.size();
    const Cell cell = level_.grid().cellAt(path[at]);
    if (!level_.isBuildable(cell)) continue;
    layout.pieces[cell] =
        fit(layout, cell, at > 0 ? wayBetween(path[at], path[at - 1]) : std::nullopt,
            at + 1 < path.size() ? wayBetween(path[at], path[at + 1]) : std::nullopt);
  }
  return layout;
}

void dropLooseSemaphores(const Level& level, Layout& layout) {
  std::erase_if(layout.semaphores, [&](Cell cell) { return level.isLoose(layout, cell); });
}

Answer answerFor(const Position& position, const Layout& wanted) {
  const Level& level = *position.level;
  if (level.piecesIn(wanted) <= level.board().pieces)
    return Answer::success(movesBetween(level, position.layout, wanted));
  const std::uint32_t left = position.piecesLeft();
  if (left == 0) return Answer::impossible({Why::NoPiecesLeft});
  return Answer::impossible({left == 1 ? Why::OnePieceLeft : Why::TooFewPieces,
                             level.piecesIn(wanted) - level.piecesIn(position.layout), left});
}

}  // namespace nudge::rails
