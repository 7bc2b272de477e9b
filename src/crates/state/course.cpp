#include "crates/state/course.h"

namespace nudge::crates {

// Each part counts as one more piece, of a kind that no crate has.
std::uint64_t Objective::keyOf(const Footing& footing) const {
  constexpr std::size_t kLastKind = UINT16_MAX;
  const bool lacksPush = needsPush && footing.lastCrate == Spot::Wall;
  const std::size_t flags = 2 * static_cast<std::size_t>(footing.locked) + (lacksPush ? 1 : 0);
  const std::uint64_t key = zobristKey(static_cast<Kind>(kLastKind - flags), footing.pusher);
  if (!countsBoxes()) return key;
  const std::size_t way = metric == Metric::BoxLines ? indexOf(footing.lastWay) : 0;
  return key ^
         zobristKey(static_cast<Kind>(kLastKind - (2U << kLockCount) - way), footing.lastCrate);
}

std::vector<Leg> legsOf(const Maze& maze, SearchMode mode, const Course& course,
                        const Objective& objective, WorkMeter& meter) {
  SearchState state(maze, meter);
  Footing footing = Footing::atStartOf(maze);
  Spot finish = maze.finish();
  if (mode == SearchMode::Pull) {
    std::swap(footing.pusher, finish);
    if (footing.pusher == Spot::Wall) footing.pusher = course.front().stance(maze);
  }
  state.load(maze.origins(mode), footing.locked);
  std::vector<Leg> legs;
  const auto addLeg = [&](Act act, Spot stance) -> Leg& {
    Leg& leg =
        legs.emplace_back(Leg{state.cratesKey() ^ objective.keyOf(footing), footing, act, stance});
    if (stance != Spot::Wall) leg.walk = state.stepsBetween(footing.pusher, stance);
    return leg;
  };
  for (const Act act : course) {
    Leg& leg = addLeg(act, act.stance(maze));
    leg.price = objective.priceOf(footing, leg.walk - (act.takesKey() ? 1 : 0), act);
    if (!act.takesKey()) state.move(leg.crate = state.crateAt(act.from), act.to);
    footing = footing.after(maze, act);
    state.lock(footing.locked);
  }
  Leg& last = addLeg({}, finish);
  last.price = objective.priceOf(Score{last.walk, 0});
  return legs;
}

Course courseOf(const Maze& maze, const Position& start, MoveSpan moves) {
  Course course;
  Locks locked = maze.locks();
  Effect effect{.pusherTo = start.pusher()};
  for (const Move move : moves) {
    effect = effectOf(start.grid(), effect.pusherTo, Step(move));
    const Spot pusher = maze.spotOf(effect.pusherTo);
    const Locks taken = maze.lockWithKeyOn(pusher) & locked;
    if (taken != Locks::None) course.push_back(Act::taking(pusher));
    locked = locked ^ taken;
    if (!Step(move).movesCrate()) continue;
    course.push_back({maze.spotOf(effect.crateFrom), maze.spotOf(effect.crateTo), pusher,
                      Step(move).direction()});
  }
  return course;
}

Course courseOf(const Maze& maze, const Pushes& pushes) {
  Course course;
  for (const Push push : pushes) course.push_back(Act::of(maze, SearchMode::Push, push));
  return course;
}

std::optional<Course> withKeys(const Maze& maze, const Course& pushes, WorkMeter& meter) {
  if (!maze.hasLocks()) return pushes;
  SearchState state(maze, meter);
  state.loadStart();
  Course course;
  const auto fetchKeys = [&](Spot pusher) {
    const auto isInReach = [&](const Maze::Keyhole& keyhole) {
      return state.nearestBeside(keyhole) != Spot::Wall;
    };
    while (true) {
      state.measureWalks(pusher);
      const auto keyhole = std::ranges::find_if(maze.keyholes(), isInReach);
      if (keyhole == maze.keyholes().end()) return;
      course.push_back(Act::taking(keyhole->key));
      state.lock(state.locked() ^ keyhole->lock);
    }
  };
  Spot pusher = maze.pushers().front();
  for (const Act push : pushes) {
    fetchKeys(pusher);
    if (!state.waysToMove(SearchMode::Push, push.from).has(push.direction)) return std::nullopt;
    state.move(state.crateAt(push.from), push.to);
    pusher = course.emplace_back(push).from;
  }
  if (maze.finish() == Spot::Wall) return course;
  fetchKeys(pusher);
  return state.reaches(maze.finish()) ? std::optional(course) : std::nullopt;
}

Course undoing(const Maze& maze, SearchMode mode, const Course& course) {
  Course undone(course.size());
  std::ranges::transform(course, undone.rbegin(), [&](Act act) {
    return Act::of(maze, mode, {act.to, opposite(act.direction)});
  });
  return undone;
}

Pushes pushesOf(const Course& course) {
  Pushes pushes;
  for (const Act act : course) {
    if (!act.takesKey()) pushes.push_back({act.from, act.direction});
  }
  return pushes;
}

Moves movesOf(const Maze& maze, const Course& course, WorkMeter& meter) {
  SearchState state(maze, meter);
  state.loadStart();
  Moves moves;
  Footing footing = Footing::atStartOf(maze);
  for (const Act act : course) {
    if (act.takesKey()) {
      state.measureWalks(footing.pusher);
      state.appendWalkToKey(maze.keyholeOf(maze.lockWithKeyOn(act.from)), moves);
    } else {
      appendPush(state, footing.pusher, {act.from, act.direction}, moves);
    }
    footing = footing.after(maze, act);
    state.lock(footing.locked);
  }
  if (maze.finish() == Spot::Wall) return moves;
  state.measureWalks(footing.pusher);
  state.appendWalk(maze.finish(), moves);
  return moves;
}

}  // namespace nudge::crates
