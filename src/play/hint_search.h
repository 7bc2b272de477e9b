#pragma once

#include <memory>

#include "play/advisor.h"
#include "play/timeline.h"
#include "search/budget.h"

namespace nudge {

// What a search for a hint came to.
struct Advice {
  Verdict verdict = Verdict::GaveUp;  // About the position that was asked about.
  // A whole game from the start that wins. It has that position's moves as far as `cursor`, which
  // for a lost position is the latest point that could be solved from.
  Moves game;
  std::size_t cursor = 0;
  double seconds = 0;
  bool ranOutOfMemory = false;
};

struct HintLimits {
  Budget::Limit solving{std::chrono::seconds(30)};
  // For each one that is tried, when the present position is lost.
  Budget::Limit earlierPosition{std::chrono::seconds(5)};
  Budget::Limit polishing{std::chrono::milliseconds(150)};
  std::size_t threads = SolveOptions::allCores();
};

// Owns all that it needs, to run on another thread.
class HintSearch {
 public:
  // `storedGames` are tried first: they may have a way through a level that is beyond the solver.
  HintSearch(const Timeline& timeline, std::vector<std::string> storedGames,
             const HintLimits& limits);

  Advice operator()(Budget& budget) const;

 private:
  Answer solveAt(std::size_t cursor, Budget::Limit limit, Budget& budget) const;
  Advice adviceAt(std::size_t cursor, MoveSpan onward) const;

  std::unique_ptr<const Game> start_;
  Moves played_;
  std::vector<std::size_t> planStarts_;
  std::vector<std::string> storedGames_;
  HintLimits limits_;
};

}  // namespace nudge
