#pragma once

#include "rails/rules/run.h"

// The plain simulator: whole runs over a finished layout.
namespace nudge::rails {

bool wins(const Level& level, const Layout& layout);

struct Simulation {
  std::vector<Run> states;  // At the start, and after each tick that was carried out.
  Ending ending;
  std::uint32_t lastTick = 0;  // In which it ended.
};
Simulation simulate(const Level& level, const Layout& layout);

// Of a failure: "car 2 derails".
std::string causeOf(const Level& level, const Simulation& simulation);
// For the command line and scripts: "Tick 4, at 3,1: car 2 derails".
std::string describe(const Level& level, const Simulation& simulation);

// A car on a cell, and the headings with which it comes and goes.
struct Passage {
  Cell cell;
  Direction in;
  Direction out;
};
using Route = std::vector<Passage>;

// Where each car would go if those that fail were simply taken off the board.
std::vector<Route> forecast(const Level& level, const Layout& layout);

}  // namespace nudge::rails
