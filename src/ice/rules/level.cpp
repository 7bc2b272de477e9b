#include "ice/rules/level.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace nudge::ice {
namespace {

std::optional<Problem> findToggleProblem(const Board& board, const Board::Toggle& toggle) {
  const std::string where = fmt::format("row {}, column {}", toggle.at.y + 1, toggle.at.x + 1);
  if (toggle.side) {
    if (board.edge(toggle.at, *toggle.side) <= Edge::Solid) return std::nullopt;
    return Problem{toggle.line, "the toggled edge at " + where + " is neither open nor solid"};
  }
  const Ground ground = board[toggle.at].ground;
  if (ground == Ground::Floor || ground == Ground::Water || ground == Ground::Nest)
    return std::nullopt;
  return Problem{toggle.line, "the toggled cell at " + where + " is not floor, water or a nest"};
}

std::size_t itemsEver(const Board& board) {
  return board.items.size() + board.swaps.size() + board.imports.size() + (board.recursion ? 1 : 0);
}

Size sizeOfWorld(const Board& board) {
  Size size = board.size;
  for (const Board::Entrance& entrance : board.entrances) {
    const Size inner = entrance.leadsTo ? sizeOfWorld(entrance.leadsTo->board) : Size();
    size = {std::max(size.width, inner.width), std::max(size.height, inner.height)};
  }
  return size;
}

// A sublevel needs room for the item that is brought along.
std::optional<Problem> findSublevelProblem(const Board::Entrance& entrance) {
  Board board = entrance.leadsTo->board;
  board.imports.resize(1);
  const std::optional<Problem> problem = findProblem(board);
  if (!problem) return std::nullopt;
  return Problem{entrance.line,
                 fmt::format("in the sublevel {}, {}", entrance.name, problem->cause)};
}

}  // namespace

std::optional<Problem> findProblem(const Board& board) {
  for (const Board::Toggle& toggle : board.toggles) {
    if (auto problem = findToggleProblem(board, toggle)) return problem;
  }
  std::vector<Point> waysIn;
  for (const Board::Entrance& entrance : board.entrances) {
    if (!entrance.leadsTo) continue;
    // A solution names only the cell that it enters by.
    if (std::ranges::count(waysIn, entrance.at) > 0)
      return Problem{entrance.line, "that cell already leads to a sublevel"};
    waysIn.push_back(entrance.at);
    if (auto problem = findSublevelProblem(entrance)) return problem;
  }
  if (board.critters.empty()) return Problem{0, "the level has no penguin or seal"};
  if (board.entrances.empty() &&
      std::ranges::count(board.tiles, Ground::Nest, &Tile::ground) == 0 &&
      std::ranges::count(board.critters, Species::Seal, &Board::Critter::species) == 0)
    return Problem{0, "the level has no nest, seal or entrance, so there is nothing to do"};
  const std::size_t flips = board.toggles.size() + std::ranges::count(board.edges, Edge::Cracked) +
                            std::ranges::count(board.tiles, Ground::Cracked, &Tile::ground);
  for (const auto& [count, most, what] :
       {std::tuple(board.critters.size(), State::kMostCritters, "critters"),
        std::tuple(itemsEver(board), State::kMostItems, "items and offers"),
        std::tuple(flips, State::kMostFlips, "cracks and toggles"),
        std::tuple(waysIn.size(), State::kMostSublevels, "sublevels"),
        std::tuple(board.swaps.size(), State::kMostSwaps, "swaps"),
        std::tuple(board.imports.size(), State::kMostImports, "imports")}) {
    if (count > most)
      return Problem{0, fmt::format("there are more {} than the limit of {}", what, most)};
  }
  for (const Board::Critter& critter : board.critters) {
    if (std::ranges::count(board.critters, critter.at, &Board::Critter::at) > 1)
      return Problem{0, fmt::format("two critters are at row {}, column {}", critter.at.y + 1,
                                    critter.at.x + 1)};
  }
  return std::nullopt;
}

Level::Level(Board board, const Level& outer, std::string_view name) : Level(std::move(board)) {
  path_ = outer.path_.empty() ? std::string(name) : fmt::format("{} {}", outer.path_, name);
  gridSize_ = outer.gridSize_;
}

Level::Level(Board board) : board_(std::move(board)), gridSize_(sizeOfWorld(board_)) {
  for (const Board::Entrance& entrance : board_.entrances)
    entrance.leadsTo ? sublevels_.push_back(entrance) : exits_.push_back(placeOf(entrance.at));
  for (const Point p : pointsOf(board_.size)) {
    const Tile& tile = board_[p];
    CellInfo& info = cellInfo_[placeOf(p)];
    info = {tile.ground, tile.ground == Ground::Water || tile.sunk,
            tile.ground == Ground::Dust || tile.dusty, true};
    if (tile.ground == Ground::Button) info.button = static_cast<std::uint8_t>(tile.letter - 'A');
    if (tile.ground == Ground::Teleport) info.target = placeOf(tile.target);
    if (tile.ground == Ground::Nest) nests_.push_back({placeOf(p), tile.hue});
    for (const Direction side : kWays) info.edges[indexOf(side)] = board_.edge(p, side);
  }
  for (const Point p : pointsOf(board_.size)) {
    if (board_[p].ground == Ground::Cracked) flipOfFloor(p);
    for (const Direction side : kWays) {
      if (board_.edge(p, side) == Edge::Cracked) flipOfEdge(p, side);
    }
  }
  for (const Board::Toggle& toggle : board_.toggles) {
    const Flip flip = toggle.side ? flipOfEdge(toggle.at, *toggle.side) : flipOfFloor(toggle.at);
    toggles_[toggle.letter - 'A'].push_back({flip, placeOf(toggle.at), toggle.side.has_value()});
  }

  for (const Board::LooseItem& loose : board_.items) start_.addItem(placeOf(loose.at), loose.item);
  for (const Board::Critter& critter : board_.critters) {
    start_.critterSlots[start_.critterCount++] = Critter{
        placeOf(critter.at), start_.takeItem(placeOf(critter.at)), critter.hue, critter.species};
  }
  start_.offers = {.importsPending = !board_.imports.empty(),
                   .canRecur = board_.recursion.has_value()};
}

Flip Level::flipOfFloor(Point p) {
  Flip& flip = cellInfo_[placeOf(p)].floorFlip;
  if (flip == Flip::Fixed) flip = static_cast<Flip>(++flipCount_);
  return flip;
}

Flip Level::flipOfEdge(Point p, Direction side) {
  Flip& flip = cellInfo_[placeOf(p)].edgeFlips[indexOf(side)];
  if (flip == Flip::Fixed) flip = static_cast<Flip>(++flipCount_);
  CellInfo& beyond = cellInfo_[next(placeOf(p), side)];
  if (beyond.onBoard) beyond.edgeFlips[indexOf(opposite(side))] = flip;
  return flip;
}

std::size_t Level::mostItems() const { return itemsEver(board_); }

bool Level::isOnlyAHub() const {
  return !sublevels_.empty() && nests_.empty() && exits_.empty() &&
         std::ranges::count(board_.critters, Species::Seal, &Board::Critter::species) == 0;
}

bool Level::isWon(const State& state) const {
  const auto critters = state.critters();
  if (state.offers.wonSublevels != (1U << sublevels_.size()) - 1) return false;
  if (!exits_.empty())
    return std::ranges::any_of(exits_,
                               [&](Place exit) { return state.critterAt(exit) != nullptr; });
  const auto isFilled = [&](Nest nest) {
    return std::ranges::any_of(critters, [&](const Critter& critter) {
      return critter.at == nest.at && critter.hue == nest.hue &&
             critter.species == Species::Penguin;
    });
  };
  return std::ranges::all_of(nests_, isFilled) &&
         std::ranges::none_of(critters, [](const Critter& critter) {
           return critter.species == Species::Seal && !critter.gone;
         });
}

Board Level::toBoard(const State& state) const {
  Board board = board_;
  for (const Point p : pointsOf(board.size)) {
    Tile& tile = board[p];
    const bool wet = isWet(state, placeOf(p));
    if (tile.ground == Ground::Nest) {
      tile.sunk = wet;
    } else if (wet || tile.ground == Ground::Water) {
      tile.ground = wet ? Ground::Water : Ground::Floor;
    }
    for (const Direction side : kWays) board.edge(p, side) = edgeOf(state, placeOf(p), side);
  }
  board.critters.clear();
  board.items.clear();
  for (const Critter& critter : state.critters()) {
    if (!cellInfo_[critter.at].onBoard) continue;
    board.critters.push_back({pointOf(critter.at), critter.hue, critter.species});
    if (critter.held != Item::None) board.items.push_back({pointOf(critter.at), critter.held});
  }
  for (const LooseItem loose : state.items())
    board.items.push_back({pointOf(loose.at), loose.item});
  board.swaps.clear();
  for (std::size_t index = 0; index < board_.swaps.size(); ++index) {
    if ((state.offers.usedSwaps >> index & 1) == 0) board.swaps.push_back(board_.swaps[index]);
  }
  std::size_t sublevel = 0;
  board.entrances.clear();
  for (const Board::Entrance& entrance : board_.entrances) {
    if (!entrance.leadsTo || !state.hasWon(sublevel++)) board.entrances.push_back(entrance);
  }
  if (!state.offers.importsPending) board.imports.clear();
  if (!state.offers.canRecur) board.recursion.reset();
  return board;
}

}  // namespace nudge::ice
