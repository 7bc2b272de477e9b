#include "crates/plan/both_ends.h"

#include <algorithm>
#include <map>

#include "crates/plan/walk_planner.h"
#include "crates/state/maze.h"
#include "search/budget.h"

namespace nudge::crates {
namespace {

// `moves` come from the other end, and left their pusher on `end`.
std::optional<Moves> takingBack(Position position, MoveSpan moves, Cell end) {
  std::optional<Moves> onward = wayTo(position, end);
  if (!onward) return std::nullopt;
  position = after(std::move(position), *onward);
  for (std::size_t left = moves.size(); left > 0; --left) {
    const Step step = Step(moves[left - 1]).inverse();
    if (position.objectionTo(step)) break;
    position.apply(step);
    onward->push_back(step.move());
    if ((step.movesCrate() || !position.idlePushers().empty()) && position.solved()) return onward;
  }
  return std::nullopt;
}

// A position of a line at which the crates have just changed.
struct Waypoint {
  std::uint64_t cratesKey;  // Equal keys only suggest equal crates; the rules have the last word.
  Cell pusher;
  std::size_t moves;
};

// The first is the position itself.
std::vector<Waypoint> waypointsOf(Position position, MoveSpan moves) {
  const auto keyAt = [&position](Cell crate) {
    return zobristKey(static_cast<Kind>(position.crateTag(crate)),
                      static_cast<Spot>(indexOf(crate)));
  };
  std::uint64_t key = 0;
  for (const Cell crate : position.cratesInPlay()) key ^= keyAt(crate);
  std::vector<Waypoint> waypoints{{key, position.pusher(), 0}};
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Step step(moves[index]);
    const Effect effect = effectOf(position.grid(), position.pusher(), step);
    if (step.movesCrate()) key ^= keyAt(effect.crateFrom);
    position.apply(step);
    if (step.movesCrate()) key ^= keyAt(effect.crateTo);
    // With several pushers, where each one stands can decide it too.
    if (step.movesCrate() || (!position.idlePushers().empty() && position.score().pushes > 0))
      waypoints.push_back({key, position.pusher(), index + 1});
  }
  return waypoints;
}

}  // namespace

std::optional<Moves> wayTo(const Position& position, Cell target) {
  if (target == position.pusher()) return Moves();
  Budget unlimited;
  if (Answer walk = planWalk(position, target, unlimited); walk.found())
    return std::move(walk.moves);
  for (const Step::Kind kind : {Step::Kind::Jump, Step::Kind::Switch}) {
    const Step leap(kind, position.pusher(), target);
    if (!position.objectionTo(leap)) return Moves{leap.move()};
  }
  return std::nullopt;
}

std::optional<Moves> winningMoves(const Position& position, MoveSpan ofMaze) {
  if (!position.level().reversed()) return Moves(ofMaze.begin(), ofMaze.end());
  Cell end = position.level().pushers().front();
  for (const Move move : ofMaze) end = effectOf(position.grid(), end, Step(move)).pusherTo;
  return takingBack(position, ofMaze, end);
}

std::optional<Meeting> meet(const Position& position, MoveSpan moves, const Position& otherEnd,
                            std::span<const MoveSpan> otherLines) {
  // For each position of the other end: the fewest moves that reach it, and in which line.
  std::map<std::uint64_t, std::map<Cell, std::pair<std::size_t, std::size_t>>> others;
  for (std::size_t line = 0; line < otherLines.size(); ++line) {
    for (const Waypoint& point : waypointsOf(otherEnd, otherLines[line])) {
      if (point.moves == 0) continue;
      const std::pair way(point.moves, line);
      auto& known = others[point.cratesKey].try_emplace(point.pusher, way).first->second;
      known = std::min(known, way);
    }
  }
  if (others.empty()) return std::nullopt;

  std::vector<Waypoint> own = waypointsOf(position, moves);
  std::ranges::reverse(own);
  Position here = after(position, moves);
  std::size_t cursor = moves.size();
  for (const Waypoint& point : own) {
    const auto same = others.find(point.cratesKey);
    if (same == others.end()) continue;
    while (cursor > point.moves) here.revert(Step(moves[--cursor]));
    for (const auto& [pusher, way] : same->second) {
      const auto [length, line] = way;
      if (auto onward = takingBack(here, otherLines[line].first(length), pusher))
        return Meeting{cursor, line, length, std::move(*onward)};
    }
  }
  return std::nullopt;
}

}  // namespace nudge::crates
