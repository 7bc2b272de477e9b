#pragma once

#include "play/history/timeline.h"
#include "puzzle/collection.h"
#include "record/kept_solutions.h"

namespace nudge {

// The solutions that are kept for a level of a collection, together with those in its file.
class LevelSolutions : public KeptSolutions {
 public:
  // `level` has to outlast this.
  LevelSolutions(Progress& progress, const LevelRecord& level, LevelName name)
      : KeptSolutions(progress, level.setup), level_(level), name_(std::move(name)) {}

  const LevelName& name() const { return name_; }
  // Keeps the win that `line` has after `moves` moves. Returns whether it is a new best.
  bool keepWin(const WrittenSolution& won, const Line& line, std::size_t moves, Origin origin);

  // The best that is not the player's: the file's, the solver's or the optimiser's.
  std::optional<Metrics> par(Metric metric) const;
  // The solution that makes this level the twin of one that the player has solved, if it is.
  const KeptSolution* solutionOfTwin() const;
  // Games that a hint may follow, as they read in `mode`, of which `start` is the start.
  std::vector<std::string> gamesForHints(PlayMode mode, const Game& start) const;

 private:
  const std::vector<WrittenSolution>& inFile() const;

  const LevelRecord& level_;
  LevelName name_;
  mutable std::optional<std::vector<WrittenSolution>> inFile_;  // Replayed when first needed.
};

}  // namespace nudge
