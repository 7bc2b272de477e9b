#include "support/rail_levels.h"

#include "base/text.h"
#include "rails/generate/themes.h"
#include "rails/notation/codes.h"
#include "rails/rules/simulation.h"
#include "rails/solve/solver.h"
#include "search/budget.h"

namespace nudge::test {
namespace {

using namespace rails;

bool winsWithSemaphores(const Level& level, Layout& layout, std::span<const Cell> candidates) {
  if (wins(level, layout)) return true;
  if (level.semaphoresIn(layout) == level.board().semaphores) return false;
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    if (level.whyNoSemaphore(layout, candidates[index]) != Why::None) continue;
    layout.semaphores.push_back(candidates[index]);
    const bool won = winsWithSemaphores(level, layout, candidates.subspan(index + 1));
    layout.semaphores.pop_back();
    if (won) return true;
  }
  return false;
}

bool winsWithPieces(const Level& level, Layout layout, std::span<const Cell> cells,
                    std::uint32_t more) {
  if (more == 0) return winsWithSemaphores(level, layout, level.cells());
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (!level.isBuildable(cells[index])) continue;
    for (const Piece piece : kPlainPieces | kJunctions) {
      layout.pieces[cells[index]] = piece;
      if (winsWithPieces(level, layout, cells.subspan(index + 1), more - 1)) return true;
    }
    layout.pieces[cells[index]] = Piece::None;
  }
  return false;
}

}  // namespace

Board railBoard(std::string_view tiles, std::string_view cars, std::uint32_t pieces,
                std::uint32_t semaphores) {
  const auto rows = split(tiles, '|');
  Board board({static_cast<int>(words(rows[0]).size()), static_cast<int>(rows.size())});
  for (const Point p : pointsOf(board.size)) {
    const std::string numbers = replaceAll(words(rows[p.y]).at(p.x), "/", ":") + ":0:0";
    const auto number = [&](std::size_t index) {
      return *parseNumber<int>(split(numbers, ':')[index]);
    };
    board[p] = tileOfCode(number(0)).value();
    board[p].device = static_cast<Device>(number(1));
    board[p].number = number(2);
  }
  for (const std::string_view car : words(cars)) {
    const auto kind = static_cast<CarKind>(std::string_view("PFD").find(car.back()));
    board.cars.push_back({*parsePoint(car.substr(0, car.size() - 2)),
                          *directionOfLetter(car[car.size() - 2]), kind, board.countOf(kind)});
  }
  board.pieces = pieces;
  board.semaphores = semaphores;
  return board;
}

// Track at random hardly ever wins, so most of it comes from a solution of the open board.
Board smallRailBoard(Dice& dice, std::size_t emptyCells) {
  for (;;) {
    Board board({dice.between(4, 5), dice.between(3, 4)});
    addEngine(board, dice, CarKind::Passenger);
    addCar(board, dice, CarKind::Passenger);
    for (int count = dice.between(1, 3); count > 0; --count)
      dice.pick(themes().all()).add(board, dice);
    board.pieces = board.size.area();
    if (findFault(board)) continue;
    const Level open(board);
    Budget unlimited;
    const SolveResult result = solve(open, Constraints(open), {}, unlimited);
    if (result.verdict != Verdict::Found && !dice.oneIn(100)) continue;

    std::vector<Cell> empty(open.cells().begin(), open.cells().end());
    std::erase_if(empty, [&](Cell cell) { return !open.isBuildable(cell); });
    dice.shuffle(empty);
    for (const Cell cell : std::span(empty).subspan(std::min(emptyCells, empty.size()))) {
      Piece piece = result.verdict == Verdict::Found ? result.layout.pieces[cell] : Piece::None;
      if (piece == Piece::None || dice.oneIn(12))
        piece = static_cast<Piece>(dice.below(kPieceCount));
      board[open.grid().pointOf(cell)] =
          piece == Piece::None ? Tile{Ground::Tree} : Tile::rail(piece);
    }
    board.pieces = static_cast<std::uint32_t>(emptyCells - dice.below(2));
    if (dice.oneIn(8)) ++board.semaphores;
    return board;
  }
}

std::optional<std::uint32_t> plainRailSolve(const Level& level) {
  for (std::uint32_t pieces = 0; pieces <= level.board().pieces; ++pieces) {
    if (winsWithPieces(level, level.bare(), level.cells(), pieces)) return pieces;
  }
  return std::nullopt;
}

}  // namespace nudge::test
