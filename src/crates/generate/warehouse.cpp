#include "crates/generate/warehouse.h"

#include <algorithm>

#include "crates/edit/walls.h"
#include "crates/generate/construction_log.h"
#include "crates/generate/hall.h"
#include "crates/generate/ideas.h"
#include "crates/generate/restricted_search.h"
#include "crates/notation/move_text.h"
#include "crates/solve/optimiser.h"
#include "crates/state/course.h"
#include "grid/square_ways.h"

namespace nudge::crates {
namespace {

struct WarehouseGrade {
  Size goalArea;
  int corners;
  int doorstops;
};

// With the doorstops, that makes 6 to 12 crates.
constexpr std::array<WarehouseGrade, Recipe::kHardest> kWarehouseGrades{
    {{{5, 1}, 0, 1}, {{3, 2}, 1, 1}, {{4, 2}, 2, 1}, {{3, 3}, 1, 2}, {{5, 2}, 2, 2}}};
constexpr Size kLargestWarehouse{21, 17};

// Lays halls end to end, each from where the last one left off.
class HallChain {
 public:
  explicit HallChain(Construction* steps) : log_(board_, steps) {}

  const Board& board() const { return board_; }
  // Of the latest hall.
  const std::vector<Point>& cells() const { return latest_; }

  // Returns false if the hall would touch an earlier one anywhere but at its entrance.
  bool add(const Hall& hall, bool isMirrored) {
    const Direction aside = isMirrored ? opposite(clockwise(heading_)) : clockwise(heading_);
    const auto placed = [&](Point p) {
      return at_ + offsetOf(heading_) * p.x + offsetOf(aside) * p.y;
    };
    const Point joint = at_ - offsetOf(heading_);
    const Region before(latest_);
    latest_.clear();
    for (const auto& [p, tile] : hall.cells) {
      const Point cell = latest_.emplace_back(placed(p));
      bounds_ = bounds_.including(cell);
      if (!board_.points().grownBy(-1).contains(cell)) return false;
      for (const Point near : Area{cell, {1, 1}}.grownBy(1)) {
        const bool isAtJoint = before.contains(near) && (near == joint || cell == at_);
        if (!board_[near].isWall() && !isAtJoint) return false;
      }
    }
    for (const auto& [p, tile] : hall.cells) board_[placed(p)] = tile;
    log_.note(0, std::string(hall.name), Layout(board_), latest_);
    at_ = placed(hall.exit);
    heading_ = hall.onward == Direction::Right ? heading_ : aside;
    return bounds_.size.width + 2 <= kLargestWarehouse.width &&
           bounds_.size.height + 2 <= kLargestWarehouse.height;
  }

 private:
  Board board_ =
      solidRock(Tiling::Square, {2 * kLargestWarehouse.width, 2 * kLargestWarehouse.height});
  ConstructionLog log_;
  Point at_{kLargestWarehouse.width, kLargestWarehouse.height};
  Direction heading_ = Direction::Right;
  std::vector<Point> latest_;
  Area bounds_;
};

// One more crate from the store to `goal`, with the doorstops home again and the way back open.
std::optional<Moves> haul(const Position& position, Cell goal, const std::vector<Cell>& doorstops,
                          std::vector<Cell>& inStore, Budget& budget) {
  const RestrictedSearch search(position, budget);
  const Maze& maze = search.maze();
  const Spot store = maze.spotOf(position.level().pushers().front());
  for (const Cell chosen : inStore) {
    const auto allows = [&](const SearchState&, Push push, std::optional<Push>) {
      const Cell from = maze.cellOf(push.from);
      return !position.hasCrate(from) || from == chosen || std::ranges::count(doorstops, from) > 0;
    };
    const auto isDone = [&](const SearchState& state) {
      const auto isFilled = [&](Cell cell) { return state.hasCrate(maze.spotOf(cell)); };
      return isFilled(goal) && std::ranges::all_of(doorstops, isFilled) &&
             (inStore.size() == 1 || state.reaches(store));
    };
    const RestrictedSearch::Result result = search.run(allows, isDone);
    if (result.verdict != Verdict::Found) continue;
    std::erase(inStore, Cell(chosen));
    return movesOf(maze, courseOf(maze, result.pushes), budget.meter());
  }
  return std::nullopt;
}

// Takes the nearest crate to the farthest goal, again and again.
std::optional<Moves> haulAll(Position position, Budget& budget) {
  const Level& level = position.level();
  const Maze maze = Maze::of(position).value();
  const SearchProblem forward(maze, SearchMode::Push, budget.meter());
  SearchState walks = forward.emptyState();
  walks.measureWalks(maze.pushers().front());

  std::vector<Cell> doorstops;
  std::vector<Cell> inStore;
  std::vector<Cell> goals;
  for (const Spot spot : walks.nearestFirst()) {
    const Cell cell = maze.cellOf(spot);
    if (level.isGoal(cell) && position.hasCrate(cell)) {
      doorstops.push_back(cell);
    } else if (level.isGoal(cell) || position.hasCrate(cell)) {
      std::vector<Cell>& list = level.isGoal(cell) ? goals : inStore;
      list.insert(list.begin(), cell);
    }
  }

  Moves solution;
  for (const Cell goal : goals) {
    const std::optional<Moves> moves = haul(position, goal, doorstops, inStore, budget);
    if (!moves) return std::nullopt;
    position = after(position, *moves);
    solution.insert(solution.end(), moves->begin(), moves->end());
  }
  return solution;
}

std::optional<Board> layOut(const WarehouseGrade& grade, Dice& dice, Construction* steps) {
  std::vector<Hall> halls;
  halls.reserve(grade.doorstops + grade.corners + 1);
  for (int count = 0; count < grade.doorstops; ++count) halls.push_back(cornerWithDoorstop(dice));
  for (int count = 0; count < grade.corners; ++count) halls.push_back(corner(dice));
  dice.shuffle(halls);
  halls.push_back(goalRoomFor(grade.goalArea, dice));

  if (steps != nullptr) steps->clear();
  HallChain chain(steps);
  chain.add(storeFor(grade.goalArea.area(), dice), false);
  for (const Hall& hall : halls) {
    if (!chain.add(passageOf(dice.between(1, 3)), false) || !chain.add(hall, dice.oneIn(2)))
      return std::nullopt;
  }
  return normalized(chain.board());
}

}  // namespace

std::optional<LevelRecord> generateWarehouse(const Recipe& recipe,
                                             const GeneratorContext& context) {
  Dice dice = recipe.dice();
  Budget& budget = context.budget;
  while (!budget.exhausted()) {
    const std::optional<Board> board =
        layOut(kWarehouseGrades[recipe.difficulty - 1], dice, context.construction);
    if (!board) continue;
    const Position start(std::make_shared<const Level>(*board, PlayMode::Forward));
    const std::optional<Moves> moves = hasDoorstop(start) ? haulAll(start, budget) : std::nullopt;
    if (!moves) continue;
    context.report(0.5F);
    const Moves shorter = tidied(start, *moves, budget);
    if (budget.exhausted()) break;
    return LevelRecord{.games = {{"Solution", writeMoves(start, shorter)}},
                       .setup = std::make_shared<CrateSetup>(*board)};
  }
  return std::nullopt;
}

}  // namespace nudge::crates
