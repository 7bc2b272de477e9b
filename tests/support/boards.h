#pragma once

#include <random>
#include <string>
#include <string_view>

#include "crates/formats/board_reader.h"
#include "crates/game/crate_game.h"
#include "crates/game/crate_setup.h"

namespace nudge::test {

using Random = std::mt19937;

inline int below(Random& random, int limit) { return static_cast<int>(random() % limit); }

// Rows are separated by '|'.
crates::Position positionFrom(std::string_view rows, Tiling tiling = Tiling::Square,
                              PlayMode mode = PlayMode::Forward);
crates::Position positionFrom(const crates::Board& board, PlayMode mode = PlayMode::Forward);
std::unique_ptr<Game> gameFrom(std::string_view rows);

// Throws if a move is illegal.
crates::Position afterLegalMoves(const crates::Position& position, MoveSpan moves);

// The rows joined by '|', with '-' for floor.
std::string pictureOf(const std::vector<std::string>& rows);
inline std::string pictureOf(const crates::Board& board) { return pictureOf(board.rows()); }

struct BoardRecipe {
  Tiling tiling = Tiling::Square;
  int largestSide = 9;
  int mostCrates = 3;
  int pushers = 1;
};

// Playable, open at its edges, and with anything from no walls to many.
crates::Board randomBoard(Random& random, const BoardRecipe& recipe);

// Legal moves from the start of `game`, chosen at random.
Moves randomMoves(Random& random, const Game& game, int attempts);

struct SolvedBoard {
  crates::Board board;
  std::string solution;
};

// A random board, with goals wherever random play left the crates.
SolvedBoard randomSolvedBoard(Random& random, const BoardRecipe& recipe);

// Up to two keys, each with a door, on bare floor.
void addLocks(Random& random, crates::Board& board);

inline std::vector<std::string> rowsOf(const Game& game) {
  return game.notation().describePosition().rows;
}

}  // namespace nudge::test
