#include "library/record/visits.h"

#include "play/written_solution.h"

namespace nudge {

void keepWonVisit(const Timeline& timeline, Progress& progress, const std::string& collection) {
  const History& history = timeline.history();
  if (history.atStart()) return;
  const Moment now = history.now();
  const std::optional<Visit> visit = timeline.gameAt({now.line, now.cursor - 1})->visit();
  const std::optional<Visit> present = timeline.game().visit();
  const Help help = history.helpUsed();
  if (!visit || (present && present->moves == visit->moves + 1) ||
      history.line().planAt(now.cursor - 1).help == Help::Unknown)
    return;

  const std::string moves = timeline.gameAt({now.line, now.cursor - visit->moves - 1})
                                ->notation()
                                .write(history.played().last(visit->moves + 1));
  if (const std::optional<WrittenSolution> solution = solutionIn(*visit->setup, moves))
    KeptSolutions(progress, visit->setup)
        .add(*solution, {.help = help, .wonAs = {collection, visit->title}});
}

std::optional<Repeat> solutionOfVisit(const Game& game, Progress& progress) {
  const std::optional<Visit> visit = game.visit();
  if (!visit || visit->moves > 0) return std::nullopt;
  std::optional<Repeat> best;
  const KeptSolutions solutions(progress, visit->setup);
  for (const KeptSolution& kept : solutions.all()) {
    if (!isOwn(kept.stored.origin)) continue;
    ParsedMoves parsed = game.notation().read(kept.moves);
    Repeat repeat{std::move(parsed.moves), kept.stored.hasStar() ? Help::KnownMoves : Help::Hints};
    if (!parsed.error && (!best || std::pair(repeat.help, repeat.moves.size()) <
                                       std::pair(best->help, best->moves.size())))
      best = std::move(repeat);
  }
  return best;
}

}  // namespace nudge
