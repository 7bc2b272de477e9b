#pragma once

#include "puzzle/replayer.h"
#include "record/progress.h"

namespace nudge {

// A solution as it reads on one board.
struct KeptSolution {
  Solution stored;
  LevelKey level;  // What it is stored under: this board, or a twin.
  std::string moves;
  Replay replay;

  WrittenSolution written() const { return {moves, replay.metrics}; }
};

// Every solution that is kept for a level, whichever way round it lay when they were made. Nothing
// here ever replaces one solution by another.
class KeptSolutions {
 public:
  enum class Whose : std::uint8_t { Own, Machine, Anyone };

  // The level has to be playable.
  KeptSolutions(Progress& progress, std::shared_ptr<const Setup> setup);
  void reload();

  const std::vector<KeptSolution>& all() const { return all_; }
  // Null if there is none. Of several that are as good, it is the oldest.
  const KeptSolution* best(Metric metric, Whose whose) const;
  LevelSummary summary() const;
  bool isSolved() const { return best(Metric::MoveCount, Whose::Own) != nullptr; }
  bool hasProvedBest(Metric metric) const;
  bool isTurned(const KeptSolution& solution) const { return solution.level != twins_.front(); }

  // Returns whether it is new. Moves that are kept already are only added again if that says more
  // for the player: as their own, or as played.
  bool add(const WrittenSolution& written, Solution details);
  // For a solution that Nudge kept elsewhere. Returns whether it is new in its moves or its origin.
  bool restore(const WrittenSolution& written, Solution details);
  // Keeps the optimiser's result if it is better than `given`, and with it any proof.
  void addShortened(const WrittenSolution& given, const WrittenSolution& result, Metric metric);

  void rename(const KeptSolution& solution, const std::string& name);
  void remove(const KeptSolution& solution);

 private:
  void append(KeptSolution solution);
  std::vector<KeptSolution*> withMoves(const std::string& moves);
  void update(KeptSolution& kept, const Solution& changed);

  Progress& progress_;
  std::shared_ptr<const Setup> setup_;
  std::vector<LevelKey> twins_;
  std::vector<KeptSolution> all_;
  std::unordered_map<Fingerprint, std::vector<std::size_t>> byMoves_;  // Indexes into all_.
};

}  // namespace nudge
