#include "record/level_solutions.h"

#include <algorithm>

#include "puzzle/advisor.h"

namespace nudge {

const std::vector<WrittenSolution>& LevelSolutions::inFile() const {
  if (!inFile_) inFile_ = solutionsOf(level_);
  return *inFile_;
}

bool LevelSolutions::keepWin(const WrittenSolution& won, const Line& line, std::size_t moves,
                             Origin origin) {
  // Watching most of a solution, and then making its last moves, is not solving.
  if (origin == Origin::Played && line.plans.front().assistance == Assistance::Unknown &&
      (std::ranges::count(inFile(), won.moves, &WrittenSolution::moves) > 0 ||
       std::ranges::count(all(), won.moves, &KeptSolution::moves) > 0))
    return false;
  reload();
  const bool isNewBest =
      std::ranges::any_of(level_.setup->scoring().mainMetrics(), [&](Metric metric) {
        const KeptSolution* own = best(metric, Whose::Own);
        return own != nullptr &&
               Metrics(won.metrics.score()).beats(Metrics(own->replay.score), metric);
      });
  Solution details{.origin = origin};
  if (origin == Origin::Played) {
    details.assistance = line.assistanceUpTo(moves);
    details.wonAs = name_;
  }
  add(won, std::move(details));
  return isNewBest;
}

std::optional<Metrics> LevelSolutions::par(Metric metric) const {
  std::optional<Metrics> least;
  if (const KeptSolution* machine = best(metric, Whose::Machine)) least = machine->replay.metrics;
  for (const WrittenSolution& solution : inFile()) {
    const auto isImported = [&](const KeptSolution& kept) {
      return kept.stored.origin == Origin::Imported && kept.moves == solution.moves;
    };
    if ((!least || solution.metrics.beats(*least, metric)) &&
        std::ranges::none_of(all(), isImported))
      least = solution.metrics;
  }
  return least;
}

const KeptSolution* LevelSolutions::solutionOfTwin() const {
  const KeptSolution* twin = nullptr;
  for (const KeptSolution& kept : all()) {
    if (!isOwn(kept.stored.origin)) continue;
    const LevelName& wonAs = kept.stored.wonAs;
    if (!isTurned(kept) && (wonAs == name_ || wonAs.collection.empty())) return nullptr;
    if (twin == nullptr) twin = &kept;
  }
  return twin;
}

std::vector<std::string> LevelSolutions::gamesForHints(PlayMode mode, const Game& start) const {
  std::vector<std::string> games;
  for (const SavedGame& game : level_.games) {
    if (level_.setup->modeOf(game.moves) == PlayMode::Forward) games.push_back(game.moves);
  }
  if (const KeptSolution* shortest = best(Metric::MoveCount, Whose::Anyone))
    games.push_back(shortest->moves);
  if (mode == PlayMode::Forward) return games;

  const auto forward = level_.setup->start(PlayMode::Forward);
  std::vector<std::string> reversed;
  for (const std::string& text : games) {
    if (!replayStored(*level_.setup, text).solved) continue;
    const Moves moves = forward->notation().read(text).moves;
    const std::array<MoveSpan, 1> lines{moves};
    if (const auto meeting = start.advisor().meet({}, *forward, lines))
      reversed.push_back(start.notation().write(meeting->onward));
  }
  return reversed;
}

}  // namespace nudge
