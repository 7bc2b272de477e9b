#pragma once

#include <memory>

#include "play/history/timeline.h"
#include "puzzle/advisor.h"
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
  Why limit = Why::None;  // If it gave up.
  std::shared_ptr<PausedSearch> paused;
};

struct HintLimits {
  Budget::Limit solving{std::chrono::seconds(30)};
  // For each one that is tried, when the present position is lost.
  Budget::Limit earlierPosition{std::chrono::seconds(5)};
  Budget::Limit polishing{std::chrono::milliseconds(300)};
  std::size_t threads = 1;
};

// Owns all that it needs, to run on another thread.
class HintSearch {
 public:
  // `storedGames` are tried first: they may have a way through a level that is beyond the solver.
  // `paused` is from the Advice about the same position, if there is any.
  HintSearch(const Timeline& timeline, std::vector<std::string> storedGames,
             const HintLimits& limits, std::shared_ptr<PausedSearch> paused);

  Advice operator()(Budget& budget);

 private:
  Answer solveAt(std::size_t cursor, Budget& searching, Budget& budget,
                 std::shared_ptr<PausedSearch>* paused = nullptr) const;
  Advice adviceAt(std::size_t cursor, MoveSpan onward) const;

  std::unique_ptr<const Game> start_;
  Moves played_;
  std::vector<std::size_t> planStarts_;
  std::vector<std::string> storedGames_;
  HintLimits limits_;
  std::shared_ptr<PausedSearch> paused_;
};

}  // namespace nudge
