#include "support/plain_search.h"

#include <algorithm>
#include <queue>
#include <set>

namespace nudge::test {

using crates::Position;
using crates::Step;

CellMap<int> plainWalkingDistances(const Position& position, Cell origin, Cell crate, Cell pusher) {
  CellMap<int> distances(position.grid().cellCount(), -1);
  distances[pusher] = 0;
  std::vector<Cell> queue{pusher};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const Direction direction : position.grid().directions()) {
      const Cell next = position.grid().next(queue[head], direction);
      if (next == crate || !(position.isFree(next) || next == origin) || distances[next] >= 0)
        continue;
      distances[next] = distances[queue[head]] + 1;
      queue.push_back(next);
    }
  }
  return distances;
}

std::map<Cell, Score> plainPushCosts(const Position& position, Cell crate, Preference preference) {
  struct State {
    Position position;
    Cell crate;
  };
  std::multimap<std::uint64_t, State> open{{0, {position, crate}}};
  std::set<std::pair<Cell, Cell>> closed;
  std::map<Cell, Score> costs;
  while (!open.empty()) {
    const State state = std::move(open.extract(open.begin()).mapped());
    if (!closed.emplace(state.crate, state.position.pusher()).second) continue;
    costs.try_emplace(state.crate, state.position.score() - position.score());
    for (const Direction direction : position.grid().directions()) {
      for (const Step step :
           {Step(Step::Kind::Walk, direction), Step(position.crateStepKind(), direction)}) {
        if (state.position.objectionTo(step)) continue;
        const crates::Effect effect = effectOf(position.grid(), state.position.pusher(), step);
        if (step.movesCrate() && effect.crateFrom != state.crate) continue;
        State next{state.position, step.movesCrate() ? effect.crateTo : state.crate};
        next.position.apply(step);
        open.emplace(rankOf(next.position.score(), preference), next);
      }
    }
  }
  return costs;
}

std::vector<std::size_t> plainKeyOf(const Position& position) {
  std::vector<std::size_t> key{indexOf(position.pusher())};
  for (const Point p : pointsOf(position.grid().size())) {
    const Cell cell = position.grid().cellAt(p);
    if (position.hasKey(cell)) key.insert(key.end(), {indexOf(cell), SIZE_MAX, 0});
    if (position.hasCrate(cell) || position.hasIdlePusher(cell)) {
      key.insert(key.end(), {indexOf(cell), position.hasCrate(cell),
                             static_cast<std::size_t>(position.crateTag(cell))});
    }
  }
  return key;
}

std::vector<PlainPosition> plainPositions(const PlainPosition& start, const std::set<Cell>& fixed) {
  std::vector<PlainPosition> found;
  std::set<std::vector<std::size_t>> seen;
  const auto add = [&](PlainPosition next) {
    std::vector<std::size_t> key = plainKeyOf(next.position);
    for (const Cell cell : next.tracked) key.push_back(indexOf(cell));
    if (seen.insert(key).second) found.push_back(std::move(next));
  };
  add(start);
  for (std::size_t i = 0; i < found.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
    for (const Direction direction : start.position.grid().directions()) {
      const Position& position = found[i].position;
      const Step step = position.stepToward(direction);
      if (position.objectionTo(step)) continue;
      const crates::Effect effect = effectOf(position.grid(), position.pusher(), step);
      if (fixed.contains(effect.crateFrom)) continue;
      PlainPosition next = found[i];
      next.position.apply(step);
      std::ranges::replace(next.tracked, effect.crateFrom, effect.crateTo);
      add(std::move(next));
    }
  }
  return found;
}

std::optional<Score> plainCheapest(const Position& start, const std::set<Cell>& fixed,
                                   Preference preference,
                                   const std::function<bool(const Position&)>& isEnd) {
  std::multimap<std::uint64_t, Position> open{{0, start}};
  std::set<std::vector<std::size_t>> closed;
  while (!open.empty()) {
    const Position position = std::move(open.extract(open.begin()).mapped());
    if (!closed.insert(plainKeyOf(position)).second) continue;
    if (isEnd(position)) return position.score() - start.score();
    for (const Direction direction : position.grid().directions()) {
      for (const Step step :
           {Step(Step::Kind::Walk, direction), Step(position.crateStepKind(), direction)}) {
        if (position.objectionTo(step) ||
            fixed.contains(effectOf(position.grid(), position.pusher(), step).crateFrom))
          continue;
        Position next = position;
        next.apply(step);
        open.emplace(rankOf(next.score(), preference), next);
      }
    }
  }
  return std::nullopt;
}

std::optional<Score> plainSolve(const Position& start, Preference preference) {
  std::multimap<std::uint64_t, Position> open{{0, start}};
  std::set<std::vector<std::size_t>> closed;
  while (!open.empty()) {
    const Position position = std::move(open.extract(open.begin()).mapped());
    if (position.solved()) return position.score() - start.score();
    std::vector<std::size_t> key = plainKeyOf(position);
    key.push_back(position.score().pushes == 0);
    if (!closed.insert(key).second) continue;

    std::vector<Step> steps;
    for (const Direction direction : position.grid().directions())
      steps.push_back(position.stepToward(direction));
    for (const Cell idle : position.idlePushers())
      steps.emplace_back(Step::Kind::Switch, position.pusher(), idle);
    for (const Step step : steps) {
      if (position.objectionTo(step)) continue;
      Position next = position;
      next.apply(step);
      open.emplace(rankOf(next.score(), preference), next);
    }
  }
  return std::nullopt;
}

std::map<Cell, WalkCost> plainWalkCosts(const Position& position) {
  std::set<std::tuple<WalkCost, Cell, Direction>> open;
  for (const Direction heading : position.grid().directions())
    open.emplace(WalkCost{}, position.pusher(), heading);
  std::set<std::pair<Cell, Direction>> closed;
  std::map<Cell, WalkCost> costs;
  while (!open.empty()) {
    const auto [cost, cell, heading] = open.extract(open.begin()).value();
    if (!closed.emplace(cell, heading).second) continue;
    costs.try_emplace(cell, cost);
    for (const Direction direction : position.grid().directions()) {
      const Cell next = position.grid().next(cell, direction);
      if (position.isFree(next))
        open.emplace(WalkCost{cost.steps + 1, cost.turns + (direction != heading)}, next,
                     direction);
    }
  }
  return costs;
}

std::optional<Score> textbookPushCost(const Position& position, const crates::Delivery& delivery) {
  const Grid& grid = position.grid();
  using Queued = std::tuple<std::uint64_t, Cell, Cell, std::uint32_t, std::uint32_t>;
  std::priority_queue<Queued, std::vector<Queued>, std::greater<>> open;
  open.emplace(0, delivery.crate, position.pusher(), 0, 0);
  std::set<std::pair<Cell, Cell>> closed;
  while (!open.empty()) {
    const auto [rank, crate, pusher, moves, pushes] = open.top();
    open.pop();
    if (crate == delivery.target) return Score{moves, pushes};
    if (!closed.emplace(crate, pusher).second) continue;
    const CellMap<int> distances = plainWalkingDistances(position, delivery.crate, crate, pusher);
    for (const Direction direction : grid.directions()) {
      const Cell to = grid.next(crate, direction);
      const int walk = distances[grid.next(crate, opposite(direction))];
      if (walk < 0 || !(position.isFree(to) || to == delivery.crate)) continue;
      const Score cost{moves + walk + 1, pushes + 1};
      open.emplace(rankOf(cost, delivery.preference), to, crate, cost.moves, cost.pushes);
    }
  }
  return std::nullopt;
}

}  // namespace nudge::test
