#pragma once

#include <functional>
#include <mutex>

#include "base/dice.h"
#include "crates/optimise/beam_search.h"

namespace nudge::crates {

// The cheapest course that any thread has found so far.
class BestCourse {
 public:
  using Listener = std::function<void(const Course&)>;

  // `onGain` is called for each cheaper course, by one thread at a time.
  BestCourse(const Maze& maze, const Objective& objective, Course course, WorkMeter& meter,
             Listener onGain = {});

  const Objective& objective() const { return objective_; }
  Course course() const;
  Objective::Price price() const;

  // Between each two positions that both courses pass, it takes the cheaper way. So what threads
  // gain in different places adds up. If the price falls, it returns by how much the count did.
  std::optional<std::uint32_t> merge(const Course& other, WorkMeter& meter);

 private:
  const Maze& maze_;
  Objective objective_;
  Listener onGain_;
  mutable std::mutex mutex_;
  Course course_;
  std::vector<Leg> legs_;
};

// Runs passes of a BeamSearch in ever new styles. The kinds of pass that gain get the most work,
// so the passes get wider as the narrow ones stop gaining.
class Shortener {
 public:
  static std::size_t leastBytes(const Maze& maze) {
    return 2 * (std::min(Guide::kBytesOfWalks, 2 * maze.size() * maze.size()) + 600 * maze.size() +
                100'000);
  }

  // It takes about `bytes` at most, besides leastBytes().
  Shortener(const Maze& maze, BestCourse& best, std::uint64_t seed, std::size_t bytes,
            WorkMeter& meter);

  // Returns whether it gained.
  bool runPass(Budget& budget);
  // Whether the narrowest passes have stopped gaining, from both ends.
  bool hasSettled() const;

 private:
  struct PassKind {
    std::size_t width;
    std::size_t strays;
    std::uint64_t dueAt = 0;  // The kind with the lowest goes next.
    std::uint64_t misses = 0;
    std::size_t passes = 0;
  };

  struct End {
    End(const Maze& maze, SearchMode mode, const Objective& objective, std::size_t bytes,
        WorkMeter& meter)
        : problem(maze, mode, meter), search(problem, objective, bytes) {}

    SearchProblem problem;
    BeamSearch search;
  };

  Course improved(const Course& course, SearchMode mode, const BeamSearch::Style& style,
                  Budget& budget);
  bool fits(const PassKind& kind, std::size_t acts) const;
  BeamSearch::Style styleOf(const PassKind& kind);

  const Maze& maze_;
  BestCourse& best_;
  WorkMeter& meter_;
  std::array<std::optional<End>, 2> ends_;  // By SearchMode.
  Dice dice_;
  std::size_t bytes_;
  std::vector<PassKind> kinds_;
};

// Takes the plainest detours out of a course. It stops after about so much work, which is charged
// to the budget even if that has none left. So the result does not depend on what came before.
void tidy(const Maze& maze, BestCourse& best, std::uint64_t work, std::size_t bytes,
          Budget& budget);

}  // namespace nudge::crates
