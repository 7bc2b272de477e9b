#include "rails/rules/simulation.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"

namespace nudge::rails {
namespace {

// Goes somewhat past the first repetition, if the run is endless.
template <class Watch>
Ending runOver(const Level& level, const Layout& layout, Watch afterTick) {
  for (const Cell cell : layout.semaphores) {
    if (level.isLoose(layout, cell)) return {.fate = Fate::LooseSemaphore, .at = cell};
  }
  Run run(level);
  CycleDetector loop(run);
  for (std::uint32_t tick = 1; tick <= Run::kMostTicks; ++tick) {
    react(level, layout, run);
    const Ending ending = advance(level, layout, run);
    if (ending.fate <= Fate::Won) afterTick(run);
    if (ending.fate != Fate::Open) return ending;
    if (loop.repeats(run, tick)) break;
  }
  return {Fate::Endless};
}

void cutAtFirstRepetition(Simulation& simulation) {
  std::vector<Run>& states = simulation.states;
  const auto again = std::find(states.rbegin() + 1, states.rend(), states.back());
  if (again != states.rend()) {
    const auto later = states.begin() + (again - states.rbegin());
    const auto first = std::mismatch(later, states.end(), states.begin(), std::not_equal_to());
    states.erase(first.first + 1, states.end());
  }
  const auto& cars = states.back().cars;
  const auto* stuck = std::ranges::find_if(cars, &CarState::isRunning);
  simulation.ending.car = static_cast<std::uint8_t>(stuck - cars.begin());
  simulation.ending.at = stuck->at;
}

}  // namespace

std::string causeOf(const Level& level, const Simulation& simulation) {
  const Ending& ending = simulation.ending;
  const std::string car = lowerCase(level.cars()[ending.car].name());
  switch (ending.fate) {
    case Fate::Derailed:
      return car + " derails";
    case Fate::WrongEngine:
      return car + (level.cars()[ending.car].isNumbered()
                        ? " drives into an engine that is not its own"
                        : " drives into an engine");
    case Fate::OutOfOrder:
      return car + " arrives before its turn";
    case Fate::MissedStop:
      return car + " arrives without calling at its stop";
    case Fate::Collided:
      return fmt::format("{} and {} collide", car, lowerCase(level.cars()[ending.other].name()));
    case Fate::Endless:
      return car + (simulation.states.back().cars[ending.car].motion == CarState::Motion::Held
                        ? " waits for ever"
                        : " goes round for ever");
    default:
      return "a semaphore is joined to no junction";
  }
}

bool wins(const Level& level, const Layout& layout) {
  return runOver(level, layout, [](const Run&) {}).fate == Fate::Won;
}

Simulation simulate(const Level& level, const Layout& layout) {
  Simulation simulation{{Run(level)}};
  simulation.ending =
      runOver(level, layout, [&](const Run& run) { simulation.states.push_back(run); });
  const Fate fate = simulation.ending.fate;
  if (fate == Fate::Endless) cutAtFirstRepetition(simulation);
  const bool wasCarriedOut = fate == Fate::Won || fate >= Fate::Endless;
  simulation.lastTick =
      static_cast<std::uint32_t>(simulation.states.size() - (wasCarriedOut ? 1 : 0));
  return simulation;
}

std::string describe(const Level& level, const Simulation& simulation) {
  if (simulation.ending.fate == Fate::Won)
    return fmt::format("Won in tick {}", simulation.lastTick);
  return fmt::format("Tick {}, at {}: {}", simulation.lastTick,
                     toString(level.grid().pointOf(simulation.ending.at)),
                     causeOf(level, simulation));
}

std::vector<Route> forecast(const Level& level, const Layout& layout) {
  constexpr std::uint32_t kHorizon = 1024;
  std::vector<Route> routes;
  for (const Level::Car& car : level.cars())
    routes.push_back({{car.start, car.heading, car.heading}});
  Run run(level);
  CycleDetector loop(run);
  for (std::uint32_t tick = 1; tick <= kHorizon; ++tick) {
    react(level, layout, run);
    for (Ending ending; (ending = advance(level, layout, run)).fate > Fate::Won;)
      run.cars[ending.other] = {};
    for (std::size_t car = 0; car < routes.size(); ++car) {
      const CarState& now = run.cars[car];
      if (!now.isFresh()) continue;
      const bool emerges = level[now.at].ground == Ground::Mouth;
      routes[car].push_back({now.at, emerges ? now.heading : routes[car].back().out, now.heading});
    }
    run.ticksSinceLast = 0;
    if (loop.repeats(run, tick)) break;
  }
  return routes;
}

}  // namespace nudge::rails
