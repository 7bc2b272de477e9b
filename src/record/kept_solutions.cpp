#include "record/kept_solutions.h"

#include <algorithm>

#include "base/text.h"
#include "files/puzzles.h"

namespace nudge {

KeptSolutions::KeptSolutions(Progress& progress, std::shared_ptr<const Setup> setup)
    : progress_(progress),
      setup_(std::move(setup)),
      twins_(puzzleOf(*setup_).twinIdentities(setup_)) {
  reload();
}

void KeptSolutions::reload() {
  all_.clear();
  byMoves_.clear();
  for (const LevelKey& twin : twins_) {
    for (Solution& stored : progress_.solutions(twin)) {
      std::string moves = stored.moves;
      if (twin != twins_.front()) {
        // Not every solution survives a mirror: on ice, items always bounce clockwise.
        const auto turned =
            solutionIn(*setup_, puzzleOf(*setup_).movesFromTwin(setup_, twin, moves).value_or(""));
        if (!turned) continue;
        moves = turned->moves;
      }
      Replay replay = replayStored(*setup_, moves);
      append({std::move(stored), twin, std::move(moves), std::move(replay)});
    }
  }
}

void KeptSolutions::append(KeptSolution solution) {
  byMoves_[fingerprintOf(solution.moves)].push_back(all_.size());
  all_.push_back(std::move(solution));
}

std::vector<KeptSolution*> KeptSolutions::withMoves(const std::string& moves) {
  std::vector<KeptSolution*> found;
  for (const std::size_t index : byMoves_[fingerprintOf(moves)]) {
    if (all_[index].moves == moves) found.push_back(&all_[index]);
  }
  return found;
}

LevelSummary KeptSolutions::summary() const {
  LevelSummary summary;
  for (const KeptSolution& kept : all()) summary.add(kept.stored);
  return summary;
}

const KeptSolution* KeptSolutions::best(Metric metric, Whose whose) const {
  const KeptSolution* found = nullptr;
  for (const KeptSolution& kept : all_) {
    const bool isTheirs =
        whose == Whose::Anyone || isOwn(kept.stored.origin) == (whose == Whose::Own);
    if (isTheirs && kept.replay.solved &&
        (found == nullptr || kept.replay.metrics.beats(found->replay.metrics, metric)))
      found = &kept;
  }
  return found;
}

bool KeptSolutions::hasProvedBest(Metric metric) const {
  return std::ranges::any_of(
      all_, [metric](const KeptSolution& kept) { return kept.stored.provedBest[indexOf(metric)]; });
}

bool KeptSolutions::add(const WrittenSolution& written, Solution details) {
  const auto saysAsMuch = [&](const KeptSolution* kept) {
    return kept->stored.origin != details.origin &&
           (kept->stored.origin < details.origin || !isOwn(details.origin));
  };
  return std::ranges::none_of(withMoves(written.moves), saysAsMuch) &&
         restore(written, std::move(details));
}

bool KeptSolutions::restore(const WrittenSolution& written, Solution details) {
  for (KeptSolution* kept : withMoves(written.moves)) {
    if (kept->stored.origin != details.origin) continue;
    update(*kept, kept->stored.mergedWith(details));
    return false;
  }
  details.moves = written.moves;
  details.score = written.metrics.score();
  progress_.keep(twins_.front(), details);
  append({details,
          twins_.front(),
          written.moves,
          {.solved = true, .score = details.score, .metrics = written.metrics}});
  return true;
}

void KeptSolutions::addShortened(const WrittenSolution& given, const WrittenSolution& result,
                                 Metric metric) {
  if (result.moves != given.moves) {
    std::string name = "Shortened to " + setup_->scoring().abbreviate(result.metrics.score());
    if (metric > Metric::PushCount)
      name += ", " + counted(result.metrics[metric], setup_->scoring().nameOf(metric).singular);
    add(result, {.origin = Origin::Optimiser, .name = std::move(name)});
  }
  for (KeptSolution& kept : all_) {
    if (!result.isProvedBest || kept.moves != result.moves) continue;
    Solution proved = kept.stored;
    proved.provedBest.set(indexOf(metric));
    update(kept, proved);
  }
}

void KeptSolutions::update(KeptSolution& kept, const Solution& changed) {
  if (changed != kept.stored) progress_.keep(kept.level, kept.stored = changed);
}

void KeptSolutions::rename(const KeptSolution& solution, const std::string& name) {
  Solution renamed = solution.stored;
  renamed.name = name;
  progress_.rename(solution.level, renamed);
  reload();
}

void KeptSolutions::remove(const KeptSolution& solution) {
  progress_.remove(solution.level, solution.stored);
  reload();
}

}  // namespace nudge
