#pragma once

#include "play/history/timeline.h"
#include "record/kept_solutions.h"

// A level that lies inside another can also be played on its own. It has one record for both.
namespace nudge {

struct WonVisit {
  std::string title;
  std::string identity;
  // Nothing if the moves do not win the level alone, as they use something from outside it.
  std::optional<Score> score;
  Assistance assistance = Assistance::Unknown;
  LevelSummary summary;  // Of all the level's solutions, with this one.
};

struct WonVisits {
  bool areAny = false;
  std::optional<WonVisit> byLastMove;
};

// Keeps a solution for each inner level that the moves from `from` up to the cursor have won.
WonVisits keepWonVisits(const Timeline& timeline, std::size_t from, Progress& progress,
                        const std::string& collection);

struct Repeat {
  Moves moves;
  Assistance assistance;
};

// The player's own solution of the level that they have just entered, if it works here too.
std::optional<Repeat> solutionOfVisit(const Game& game, Progress& progress);

}  // namespace nudge
