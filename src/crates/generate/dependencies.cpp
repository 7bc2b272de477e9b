#include "crates/generate/dependencies.h"

#include <fmt/core.h>

#include <algorithm>

#include "crates/plan/keys.h"
#include "crates/plan/push_planner.h"
#include "crates/plan/reach.h"
#include "search/budget.h"

namespace nudge::crates {
namespace {

constexpr std::size_t kGoalsToTry = 3;

bool canBeWon(const Dungeon& dungeon) {
  const std::optional<Moves> moves = dungeon.movesOfStages(dungeon.stages.size());
  return moves && after(dungeon.start(), *moves).solved();
}

Layout insideOfSection(Dungeon& dungeon, std::size_t section) {
  return Layout(dungeon.board).within(Region(insideOf(dungeon.plan.sections[section])));
}

// Whether a crate already has to cross from one section to the next, somewhere between the
// gateway's two. A second transfer there could cancel out the first.
bool isCrossed(const Dungeon& dungeon, const FloorPlan::Gateway& gateway) {
  int surplus = 0;
  for (std::size_t section = 0; section < gateway.to; ++section) {
    for (const Point p : dungeon.plan.sections[section])
      surplus += static_cast<int>(dungeon.board[p].hasCrate()) -
                 static_cast<int>(dungeon.board[p].isGoal());
    if (section >= gateway.from && surplus != 0) return true;
  }
  return false;
}

// A crate's journey to another section, which is made at the end of a stage.
struct CrateTransfer {
  std::size_t from;
  std::size_t to;
  std::size_t stage;
};

// The dungeon with a crate there and a goal for it, in as snug a place as will do.
std::optional<Dungeon> withTransfer(Dungeon dungeon, const CrateTransfer& transfer, Point crate) {
  // Until its goal is known, the crate stands on one, to keep the level in balance.
  dungeon.board[crate] = {Ground::Goal, Piece::Crate};
  const std::optional<Moves> before = dungeon.movesOfStages(transfer.stage + 1);
  if (!before) return std::nullopt;
  Position position = after(dungeon.start(), *before);
  collectKeys(position);
  dungeon.board[crate].ground = Ground::Floor;

  const Grid& grid = position.grid();
  const Layout whole(dungeon.board);
  const Layout there = insideOfSection(dungeon, transfer.to);
  std::vector<Cell> goals = reachOf(position, grid.cellAt(crate));
  std::erase_if(goals, [&](Cell cell) {
    const Tile* tile = there.find(grid.pointOf(cell));
    return tile == nullptr || !tile->isBareFloor();
  });
  std::ranges::sort(goals, {},
                    [&](Cell cell) { return std::pair(whole.waysFrom(grid.pointOf(cell)), cell); });
  goals.resize(std::min(goals.size(), kGoalsToTry));

  for (const Cell goal : goals) {
    Dungeon changed = dungeon;
    changed.board[grid.pointOf(goal)].ground = Ground::Goal;
    Run& run = changed.stages[transfer.stage].emplace_back(Run{grid.cellAt(crate)});
    Budget unlimited;
    for (const Move move : planPush(position, {run.crate, goal}, unlimited).moves) {
      if (Step(move).movesCrate()) run.pushes.push_back(Step(move).direction());
    }
    if (!run.pushes.empty() && canBeWon(changed)) return changed;
  }
  return std::nullopt;
}

// Transfers that are made before the later section is packed come first, as they may have to be.
std::vector<CrateTransfer> possibleTransfers(const Dungeon& dungeon, Dependency dependency,
                                             Dice& dice) {
  std::vector<FloorPlan::Gateway> gateways = dungeon.plan.gateways;
  dice.shuffle(gateways);
  std::vector<CrateTransfer> transfers;
  for (const std::size_t early : {1, 0}) {
    for (const FloorPlan::Gateway& gateway : gateways) {
      if (isCrossed(dungeon, gateway)) continue;
      CrateTransfer& transfer =
          transfers.emplace_back(CrateTransfer{gateway.from, gateway.to, gateway.to - early});
      if (dependency == Dependency::WayBack) std::swap(transfer.from, transfer.to);
    }
  }
  return transfers;
}

bool addTransfer(Dungeon& dungeon, Dependency dependency, Dice& dice, const ConstructionLog& log) {
  for (const CrateTransfer& transfer : possibleTransfers(dungeon, dependency, dice)) {
    std::vector<Point> places = insideOfSection(dungeon, transfer.from).floor();
    dice.shuffle(places);
    for (const Point crate : places) {
      std::optional<Dungeon> changed = dungeon.board[crate].isBareFloor()
                                           ? withTransfer(dungeon, transfer, crate)
                                           : std::nullopt;
      if (!changed) continue;
      dungeon = std::move(*changed);
      log.note(
          0,
          fmt::format("A crate in section {}, for section {}", transfer.from + 1, transfer.to + 1),
          Layout(dungeon.board), {crate});
      return true;
    }
  }
  return false;
}

// Two cells of rock, a door and the closet behind it, that would touch the floor only at the door.
std::vector<std::pair<Point, Point>> placesForCloset(Dungeon& dungeon, std::size_t section) {
  const Layout whole(dungeon.board);
  const Layout inside = insideOfSection(dungeon, section);
  std::vector<std::pair<Point, Point>> places;
  for (const Point door : inside.points()) {
    if (inside.isFloor(door) || inside.waysFrom(door) != 1 || whole.waysFrom(door) != 1) continue;
    for (const Point closet : inside.neighbours(door)) {
      if (!inside.isFloor(closet) && whole.waysFrom(closet) == 0) places.emplace_back(door, closet);
    }
  }
  return places;
}

// The key that a section hides moves to the closet, and the closet's key takes its place.
bool addWaitingKey(Dungeon& dungeon, Dice& dice, const ConstructionLog& log) {
  const auto lock = static_cast<Lock>(dungeon.plan.sections.size());
  std::vector<Point> keys = dungeon.board.keys();
  dice.shuffle(keys);
  for (const Point key : keys) {
    const std::size_t hiddenIn = indexOf(dungeon.board[key].lock) - 1;
    if (hiddenIn == 0) continue;
    auto places = placesForCloset(dungeon, dice.below(hiddenIn));
    dice.shuffle(places);
    for (const auto& [door, closet] : places) {
      Dungeon changed = dungeon;
      changed.board[closet] = dungeon.board[key];
      changed.board[key].lock = lock;
      changed.board[door] = {.ground = Ground::Door, .lock = lock};
      if (!canBeWon(changed)) continue;
      dungeon = std::move(changed);
      log.note(0, "A key that has to wait", Layout(dungeon.board), {door, closet, key});
      return true;
    }
  }
  return false;
}

}  // namespace

Position Dungeon::start() const {
  return Position(std::make_shared<const Level>(board, PlayMode::Forward));
}

std::optional<Moves> Dungeon::movesOfStages(std::size_t count) const {
  std::vector<Run> runs;
  for (const std::vector<Run>& stage : std::span(stages).first(count))
    runs.insert(runs.end(), stage.begin(), stage.end());
  return movesAlong(start(), runs, Cell::None, Preference::FewestMoves);
}

bool addDependency(Dungeon& dungeon, Dependency dependency, Dice& dice,
                   const ConstructionLog& log) {
  return dependency == Dependency::WaitingKey ? addWaitingKey(dungeon, dice, log)
                                              : addTransfer(dungeon, dependency, dice, log);
}

}  // namespace nudge::crates
