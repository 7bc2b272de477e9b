#pragma once

#include "library/record/kept_solutions.h"
#include "play/timeline.h"

// A level that lies inside another can also be played on its own. It has one record for both.
namespace nudge {

// If the latest move has won such a level by moves that also win it alone, keeps those as its
// solution.
void keepWonVisit(const Timeline& timeline, Progress& progress, const std::string& collection);

struct Repeat {
  Moves moves;
  Help help;
};

// The player's own solution of the level that they have just entered, if it works here too.
std::optional<Repeat> solutionOfVisit(const Game& game, Progress& progress);

}  // namespace nudge
