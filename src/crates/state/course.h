#pragma once

#include "crates/state/search_state.h"
#include "puzzle/metrics.h"

namespace nudge::crates {

// What the pusher does after a walk: it pushes or pulls a crate, or steps onto a key.
struct Act {
  static Act of(const Maze& maze, SearchMode mode, Push push) {
    const Spot to = maze.next(push.from, push.direction);
    return {push.from, to, maze.stance(mode, to, push.direction), push.direction};
  }
  static Act taking(Spot key) { return {key, Spot::Wall, key}; }

  Spot from = Spot::Wall;
  Spot to = Spot::Wall;      // Wall for a key.
  Spot pusher = Spot::Wall;  // Afterwards.
  Direction direction{};

  // Where the pusher walks to. For a key, that is the key itself.
  Spot stance(const Maze& maze) const {
    return takesKey() ? from : maze.next(pusher, opposite(direction));
  }
  bool takesKey() const { return to == Spot::Wall; }
  friend bool operator==(Act, Act) = default;
};
// A solution without its walks, which are the shortest that there are.
using Course = std::vector<Act>;

// All that matters about a position besides its crates.
struct Footing {
  Spot pusher = Spot::Wall;
  Spot lastCrate = Spot::Wall;  // Wall before the first push.
  Locks locked = Locks::None;
  Direction lastWay{};

  static Footing atStartOf(const Maze& maze) {
    return {.pusher = maze.pushers().front(), .locked = maze.locks()};
  }
  Footing after(const Maze& maze, Act act) const {
    if (!act.takesKey()) return {act.pusher, act.to, locked, act.direction};
    return {act.from, lastCrate, locked ^ maze.lockWithKeyOn(act.from), lastWay};
  }
};

// What a course has to achieve besides placing the crates, and what it is charged for.
struct Objective {
  // The count of the metric, and below it the moves, or the pushes if the metric is the moves.
  // Prices add up, and the lower wins.
  using Price = std::uint64_t;

  static constexpr Price priceOf(std::uint32_t count, std::uint32_t tie) {
    return Price{count} << 32 | tie;
  }
  static constexpr std::uint32_t countIn(Price price) { return price >> 32; }

  bool countsBoxes() const { return metric > Metric::PushCount; }
  // Box lines and box changes are left out.
  Price priceOf(Score score) const {
    if (metric == Metric::MoveCount) return priceOf(score.moves, score.pushes);
    return priceOf(countsBoxes() ? 0 : score.pushes, score.moves);
  }
  // With the walk of so many steps that leads up to it.
  Price priceOf(const Footing& before, std::uint32_t walk, Act act) const {
    if (act.takesKey() || !countsBoxes()) return priceOf(Score{walk + 1, act.takesKey() ? 0U : 1U});
    const bool breaksLine = walk > 0 || act.direction != before.lastWay;
    const bool counts = act.from != before.lastCrate || (metric == Metric::BoxLines && breaksLine);
    return priceOf(counts ? 1 : 0, walk + 1);
  }
  // Equal for two footings from which the same things cost the same.
  std::uint64_t keyOf(const Footing& footing) const;
  bool isMetOn(const Footing& footing) const {
    return (footing.locked & toOpen) == Locks::None &&
           !(needsPush && footing.lastCrate == Spot::Wall);
  }

  Metric metric = Metric::MoveCount;  // One of the first four.
  Locks toOpen = Locks::None;
  bool needsPush = false;  // As a level does that starts solved.
};

// An act of a course with the walk that leads up to it, or the last walk to the maze's finish.
struct Leg {
  std::uint64_t key;  // Of the position before it.
  Footing footing;
  Act act;
  Spot stance = Spot::Wall;
  CrateIndex crate = 0;
  std::uint32_t walk = 0;
  Objective::Price price = 0;
};
// There is one more than there are acts. A course of pulls leads from the goals to the maze's
// start.
std::vector<Leg> legsOf(const Maze& maze, SearchMode mode, const Course& course,
                        const Objective& objective, WorkMeter& meter);

// The acts among some moves of one pusher. In reverse play, those are pulls.
Course courseOf(const Maze& maze, const Position& start, MoveSpan moves);
// The pushes alone, without any key.
Course courseOf(const Maze& maze, const Pushes& pushes);
// Fetches each key as soon as the pushes allow. Nothing if a door or a key is in their way even so.
std::optional<Course> withKeys(const Maze& maze, const Course& pushes, WorkMeter& meter);

// The pulls that undo pushes, and the other way round. `mode` is that of the result.
Course undoing(const Maze& maze, SearchMode mode, const Course& course);
Pushes pushesOf(const Course& course);
// The moves end with the walk to the maze's finish, if it has one.
Moves movesOf(const Maze& maze, const Course& course, WorkMeter& meter);

}  // namespace nudge::crates
