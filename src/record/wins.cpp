#include "record/wins.h"

#include <algorithm>

namespace nudge {
namespace {

// The solution's moves stay, as the optimiser's, and any star of it goes to the player's best.
void disownOptimised(KeptSolutions& solutions) {
  for (const KeptSolution& mistaken : std::vector(solutions.all())) {
    const auto isOptimisers = [&](const KeptSolution& other) {
      return other.stored.origin == Origin::Optimiser && other.moves == mistaken.moves;
    };
    const auto isAnotherWin = [&](const KeptSolution& other) {
      return isOwn(other.stored.origin) && other.moves != mistaken.moves;
    };
    const auto another = std::ranges::find_if(solutions.all(), isAnotherWin);
    if (mistaken.stored.origin != Origin::Played ||
        mistaken.stored.assistance != Assistance::Unknown ||
        std::ranges::none_of(solutions.all(), isOptimisers) || another == solutions.all().end())
      continue;
    solutions.restore(another->written(), {.origin = another->stored.origin,
                                           .hasEarlyStar = mistaken.stored.hasEarlyStar});
    solutions.remove(mistaken);
  }
}

}  // namespace

std::optional<Moment> winAt(const Timeline& timeline, Moment moment) {
  const auto game = timeline.gameAt(moment);
  if (!game->solved() || moment.cursor == 0) return std::nullopt;
  const Moves& moves = timeline.history().find(moment.line)->moves;
  for (; game->isWalk(moves[moment.cursor - 1]); --moment.cursor) {
    game->revert(moves[moment.cursor - 1]);
    if (!game->solved()) break;
  }
  return moment;
}

std::optional<WrittenSolution> solutionAt(const Setup& setup, const Timeline& timeline,
                                          Moment win) {
  const MoveSpan moves = MoveSpan(timeline.history().find(win.line)->moves).first(win.cursor);
  return solutionIn(setup, timeline.start().notation().writeAs(Notation::Form::Solution, moves));
}

// A line that wins by itself, or any line of a level that is solved, would be met at every turn.
// So those are only joined when the player asks, and so is a position that they have gone back to.
std::optional<Joining> findJoining(const Timeline& timeline, const Timeline& otherEnd,
                                   const KeptSolutions& solutions) {
  std::vector<MoveSpan> lines;
  for (const Line& line : otherEnd.history().lines()) lines.emplace_back(line.moves);
  const MoveSpan played = timeline.history().played();
  const std::optional<Meeting> found =
      timeline.start().advisor().meet(played, otherEnd.start(), lines);
  if (!found || found->moves == 0) return std::nullopt;

  const Line& met = otherEnd.history().lines()[found->otherLine];
  const Joining joining{
      *found, met.assistanceUpTo(found->otherMoves),
      timeline.history().atEnd() && !solutions.isSolved() && !otherEnd.gameAt(met.end())->solved()};
  if (joining.isFirstWin) return joining;
  const auto isWalk = [&](Move move) { return timeline.game().isWalk(move); };
  if (!std::ranges::all_of(played.subspan(found->moves), isWalk)) return std::nullopt;

  Moves joined(played.begin(), played.begin() + static_cast<std::ptrdiff_t>(found->moves));
  joined.insert(joined.end(), found->onward.begin(), found->onward.end());
  const std::string moves = timeline.start().notation().writeAs(Notation::Form::Solution, joined);
  const auto isOwnAlready = [&](const KeptSolution& kept) {
    return isOwn(kept.stored.origin) && kept.moves == moves;
  };
  return std::ranges::any_of(solutions.all(), isOwnAlready) ? std::nullopt : std::optional(joining);
}

void recoverOldWins(const Setup& setup, SavedHistory& history, Timeline& timeline,
                    KeptSolutions& solutions) {
  if (!history.isAsMigrated()) return;
  for (const Line& line : timeline.history().lines()) {
    const std::optional<Moment> win = winAt(timeline, line.end());
    if (!win) continue;
    timeline.settleWin(*win);
    const bool isByHand =
        std::ranges::count(line.plans, Assistance::Unknown, &Line::Plan::assistance) == 0;
    if (const auto solution = isByHand ? solutionAt(setup, timeline, *win) : std::nullopt)
      solutions.add(*solution, {.assistance = line.assistanceUpTo(win->cursor)});
  }
  disownOptimised(solutions);
  history.save(timeline);
}

}  // namespace nudge
