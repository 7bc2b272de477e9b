#include "record/visits.h"

#include "puzzle/replayer.h"

namespace nudge {
namespace {

// The visit ends at the cursor `end`.
WonVisit keep(const Visit& visit, const Timeline& timeline, std::size_t end, Progress& progress,
              const std::string& collection) {
  const History& history = timeline.history();
  const std::size_t begin = end - visit.moves;
  const std::string moves = timeline.gameAt({history.now().line, begin})
                                ->notation()
                                .write(history.played().subspan(begin, visit.moves));
  WonVisit won{.title = visit.title,
               .identity = visit.setup->identity(),
               .assistance = timeline.assistanceBetween(begin, end)};
  KeptSolutions solutions(progress, visit.setup);
  if (const std::optional<WrittenSolution> solution = solutionIn(*visit.setup, moves)) {
    won.score = solution->metrics.score();
    solutions.add(*solution, {.assistance = won.assistance, .wonAs = {collection, visit.title}});
  }
  won.summary = solutions.summary();
  return won;
}

}  // namespace

WonVisits keepWonVisits(const Timeline& timeline, std::size_t from, Progress& progress,
                        const std::string& collection) {
  const History& history = timeline.history();
  // Older moves are left out, so that a solution which the player deletes stays deleted.
  from = std::max(from, history.freshFrom());
  if (from >= history.cursor()) return {};
  const std::unique_ptr<Game> game = timeline.gameAt({history.now().line, from});
  WonVisits won;
  for (std::size_t index = from; index < history.cursor(); ++index) {
    const Move move = history.played()[index];
    won.byLastMove.reset();
    if (history.line().planAt(index).assistance != Assistance::Unknown) {
      for (const Visit& visit : game->visitsWonBy(move))
        won = {true, keep(visit, timeline, index + 1, progress, collection)};
    }
    game->apply(move);
  }
  return won;
}

std::optional<Repeat> solutionOfVisit(const Game& game, Progress& progress) {
  const std::optional<Visit> visit = game.visit();
  if (!visit || visit->moves > 0) return std::nullopt;
  std::optional<Repeat> best;
  const KeptSolutions solutions(progress, visit->setup);
  for (const KeptSolution& kept : solutions.all()) {
    if (!isOwn(kept.stored.origin)) continue;
    ParsedMoves parsed = game.notation().read(kept.moves);
    Repeat repeat{std::move(parsed.moves),
                  kept.stored.hasStar() ? Assistance::KnownMoves : Assistance::Hints};
    if (!parsed.error && (!best || std::pair(repeat.assistance, repeat.moves.size()) <
                                       std::pair(best->assistance, best->moves.size())))
      best = std::move(repeat);
  }
  return best;
}

}  // namespace nudge
