#pragma once

#include "puzzle/advisor.h"
#include "record/kept_solutions.h"
#include "record/saved_history.h"

// From lines that win to solutions.
namespace nudge {

// If the level is solved at `moment`: where it was won, which is before any walking about since.
std::optional<Moment> winAt(const Timeline& timeline, Moment moment);
std::optional<WrittenSolution> solutionAt(const Setup& setup, const Timeline& timeline, Moment win);

// A way to win by following, backwards, a line that was played from the other end of the level.
struct Joining {
  Meeting meeting;
  Assistance assistance;  // That went into the other line.
  bool isFirstWin;        // Then it is taken without asking.
};
std::optional<Joining> findJoining(const Timeline& timeline, const Timeline& otherEnd,
                                   const KeptSolutions& solutions);

// Earlier releases kept only the best wins as solutions, and took the optimiser's result for the
// player's own once it had been viewed. Their lines still have the real wins, but finding those
// takes the level, so it is done the first time that one is at hand.
void recoverOldWins(const Setup& setup, SavedHistory& history, Timeline& timeline,
                    KeptSolutions& solutions);

}  // namespace nudge
