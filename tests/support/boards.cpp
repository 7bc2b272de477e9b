#include "support/boards.h"

#include <algorithm>

#include "base/text.h"
#include "search/budget.h"

namespace nudge::test {

using crates::Board;

crates::Position positionFrom(const Board& board, PlayMode mode) {
  return crates::Position(std::make_shared<const crates::Level>(board, mode));
}

crates::Position positionFrom(std::string_view rows, Tiling tiling, PlayMode mode) {
  return positionFrom(crates::parseBoard(rows, tiling), mode);
}

std::unique_ptr<Game> gameFrom(std::string_view rows) {
  return std::make_unique<crates::CrateGame>(positionFrom(rows));
}

crates::Position afterLegalMoves(const crates::Position& position, MoveSpan moves) {
  if (!areLegal(position, moves)) throw std::logic_error("an illegal move");
  return after(position, moves);
}

std::string pictureOf(const std::vector<std::string>& rows) {
  return replaceAll(join(rows, "|"), " ", "-");
}

Board randomBoard(Random& random, const BoardRecipe& recipe) {
  Board board(recipe.tiling, {3 + below(random, recipe.largestSide - 2),
                              3 + below(random, recipe.largestSide - 2)});
  const int wallPercent = below(random, 38);
  for (const Point p : board.points()) {
    if (below(random, 100) < wallPercent) board[p] = crates::kWall;
  }
  const auto pick = [&](auto suits) -> crates::Tile& {
    while (true) {
      crates::Tile& tile = board[static_cast<std::size_t>(below(random, board.size().area()))];
      if (!suits(tile)) continue;
      if (tile.isWall()) tile = crates::kFloor;
      return tile;
    }
  };
  const auto isEmpty = [](crates::Tile tile) { return tile.piece == crates::Piece::None; };
  for (int i = 0; i < recipe.pushers; ++i) pick(isEmpty).piece = crates::Piece::Pusher;
  const int roomForCrates = board.size().area() - recipe.pushers;
  for (int i = std::min(1 + below(random, recipe.mostCrates), roomForCrates); i > 0; --i) {
    pick(isEmpty).piece = crates::Piece::Crate;
    pick([](crates::Tile tile) { return !tile.isGoal(); }).ground = crates::Ground::Goal;
  }
  return board;
}

Moves randomMoves(Random& random, const Game& game, int attempts) {
  const auto played = game.clone();
  const Grid& grid = game.grid();
  Moves moves;
  for (int i = 0; i < attempts; ++i) {
    const Point anywhere{below(random, grid.size().width), below(random, grid.size().height)};
    const Direction direction = grid.directions()[random() % grid.directions().size()];
    const Request request =
        below(random, 4) == 0
            ? played->planner().requestFor(query::GoTo{grid.cellAt(anywhere)}, {}).value()
            : played->planner().requestFor(query::Step{direction}, {}).value();
    Budget unlimited;
    const Answer answer = request.search(unlimited, nullptr);
    played->applyAll(answer.moves);
    moves.insert(moves.end(), answer.moves.begin(), answer.moves.end());
  }
  return moves;
}

SolvedBoard randomSolvedBoard(Random& random, const BoardRecipe& recipe) {
  while (true) {
    Board board = randomBoard(random, recipe);
    int tag = below(random, 2) * 3;
    for (const Point p : board.crates())
      board[p].crateTag = static_cast<crates::Tag>(tag > 0 ? tag-- : 0);
    const auto putGoalsUnder = [&board](const Board& position) {
      for (const Point p : board.goals())
        board[p] = {crates::Ground::Floor, board[p].piece, {}, board[p].crateTag};
      for (const Point p : position.crates())
        board[p] = {crates::Ground::Goal, board[p].piece, position[p].crateTag, board[p].crateTag};
    };
    putGoalsUnder(Board(board));
    crates::CrateGame game(positionFrom(board));
    const Moves moves = randomMoves(random, game, 60);
    const std::string solution = game.notation().write(moves);
    game.applyAll(moves);
    putGoalsUnder(game.position().toBoard());
    if (game.score().pushes > 0) return {board, solution};
  }
}

void addLocks(Random& random, Board& board) {
  std::vector<Point> bare;
  for (const Point p : board.points()) {
    if (board[p].isBareFloor())
      bare.insert(bare.begin() + below(random, static_cast<int>(bare.size()) + 1), p);
  }
  for (std::size_t i = 0; i < std::min<std::size_t>(bare.size() / 2 * 2, 4); ++i) {
    board[bare[i]] = {.ground = i % 2 == 0 ? crates::Ground::Key : crates::Ground::Door,
                      .lock = static_cast<crates::Lock>(1 + i / 2)};
  }
}

}  // namespace nudge::test
