#include "ui/record/solution_list.h"

#include <fmt/core.h>

#include "base/text.h"

namespace nudge::ui {
namespace {

using Whose = KeptSolutions::Whose;

std::string originOf(const KeptSolution& kept, const LevelInPlay& inPlay) {
  constexpr std::array<std::string_view, kOrigins.size()> kWords{
      "Played", "Imported", "By the solver", "By the optimiser"};
  const Solution& solution = kept.stored;
  std::string text(kWords[static_cast<std::size_t>(solution.origin)]);
  if (solution.origin == Origin::Played) {
    text += solution.assistance == Assistance::Hints ? " with hints"
            : solution.assistance == Assistance::Unknown
                ? " with loaded moves"
                : fmt::format("  ·  assistance: {}",
                              inPlay.assistanceScale().labelOf(solution.assistance));
  }
  if (inPlay.solutions().isTurned(kept)) text += "  ·  on a twin";
  std::vector<std::string> proved;
  for (const Metric metric : inPlay.game().scoring().metrics()) {
    if (solution.provedBest[indexOf(metric)])
      proved.emplace_back(inPlay.game().scoring().nameOf(metric).plural);
  }
  return proved.empty() ? text : text + "  ·  proved fewest " + join(proved, ", ");
}

std::string nameOf(const ListedGame& game, const Scoring& scoring) {
  if (!game.kept->stored.name.empty()) return game.kept->stored.name;
  for (const Metric metric : scoring.metrics()) {
    if (game.isOwnBest[indexOf(metric)])
      return fmt::format("Best by {}", scoring.nameOf(metric).plural);
  }
  return (isOwn(game.kept->stored.origin) ? "Solution " : "Nudge's ") +
         scoring.abbreviate(game.replay.score);
}

void markBestOfAll(std::vector<ListedGame>& games, Metric metric) {
  ListedGame* best = nullptr;
  for (ListedGame& game : games) {
    if (game.replay.solved &&
        (best == nullptr || game.replay.metrics.beats(best->replay.metrics, metric)))
      best = &game;
  }
  if (best != nullptr && !(best->kept && isOwn(best->kept->stored.origin)))
    best->isBestOfAll.set(indexOf(metric));
}

}  // namespace

std::vector<ListedGame> listGames(const LevelInPlay& inPlay) {
  const LevelRecord& level = inPlay.level();
  const Scoring& scoring = level.setup->scoring();
  const KeptSolutions& solutions = inPlay.solutions();
  std::vector<ListedGame> games;
  for (const KeptSolution& kept : solutions.all()) {
    ListedGame game{
        .about = originOf(kept, inPlay), .moves = kept.moves, .replay = kept.replay, .kept = kept};
    for (const Metric metric : scoring.metrics())
      game.isOwnBest[indexOf(metric)] = solutions.best(metric, Whose::Own) == &kept;
    game.name = nameOf(game, scoring);
    games.push_back(std::move(game));
  }
  std::ranges::stable_sort(games, [](const ListedGame& a, const ListedGame& b) {
    const bool isPlayers = isOwn(a.kept->stored.origin);
    return isPlayers != isOwn(b.kept->stored.origin)
               ? isPlayers
               : a.replay.metrics.beats(b.replay.metrics, Metric::MoveCount);
  });

  for (const SavedGame& game : level.games) {
    const std::optional<WrittenSolution> written = solutionIn(*level.setup, game.moves);
    const auto isImported = [&](const KeptSolution& kept) {
      return kept.stored.origin == Origin::Imported && kept.moves == written->moves;
    };
    if (written && std::ranges::any_of(solutions.all(), isImported)) continue;
    games.push_back({game.title.empty() ? "Saved game" : game.title,
                     written && !solutions.isSolved() ? "From the file. It gives the level away"
                                                      : "From the file",
                     game.moves, replayStored(*level.setup, game.moves)});
  }
  for (const Metric metric : scoring.metrics()) markBestOfAll(games, metric);
  return games;
}

}  // namespace nudge::ui
