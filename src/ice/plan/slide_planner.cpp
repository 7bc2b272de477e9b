#include "ice/plan/slide_planner.h"

#include "ice/solve/breadth_first_search.h"

namespace nudge::ice {
namespace {

using Finding = BreadthFirstSearch::Finding;

constexpr std::size_t kStatesAlone = 10'000;
constexpr std::size_t kStatesTogether = 200'000;

BreadthFirstSearch::Limits limitsFor(std::uint8_t critter, OtherPieces others) {
  return {.critters = others == OtherPieces::Stay ? 1U << critter : UINT32_MAX,
          .usesOffers = false};
}

const Critter* firstPenguinLost(const State& before, const State& after) {
  for (std::size_t index = 0; index < before.critterCount; ++index) {
    const Critter& critter = before.critters()[index];
    if (critter.species == Species::Penguin && !critter.gone && after.critters()[index].gone)
      return &critter;
  }
  return nullptr;
}

bool keepsPromise(const State& before, const State& after, std::uint8_t critter,
                  OtherPieces others) {
  for (std::size_t index = 0; others == OtherPieces::Return && index < before.critterCount;
       ++index) {
    if (index != critter && before.critters()[index] != after.critters()[index]) return false;
  }
  return true;
}

// Winning a sublevel leads out of it, so no plan goes on from there.
Finding findingAfter(const Position& position, const State& state) {
  return position.outer && position.level->isWon(state) ? Finding::DeadEnd : Finding::Nothing;
}

// A plan that moves the others in just this way.
Answer planWith(const Position& position, std::uint8_t critter, Place place, OtherPieces others,
                bool sparesPenguins, Budget& budget, Trace* trace) {
  Reason caution;
  const auto goalTest = [&](const State& state) {
    const Critter* penguin = firstPenguinLost(position.state, state);
    if (state.critters()[critter].gone || (sparesPenguins && penguin != nullptr))
      return Finding::DeadEnd;
    const bool arrives = state.critters()[critter].at == place &&
                         keepsPromise(position.state, state, critter, others);
    if (arrives) caution = cautionAbout(position.state, state);
    return arrives ? Finding::Goal : findingAfter(position, state);
  };
  if (trace != nullptr) trace->startAgain();
  Answer answer = BreadthFirstSearch(*position.level, limitsFor(critter, others), trace)
                      .run(position.state, goalTest, budget);
  answer.others = others;
  answer.optimal = answer.found();
  answer.caution = caution;
  return answer;
}

}  // namespace

Reason cautionAbout(const State& before, const State& after) {
  const Critter* lost = firstPenguinLost(before, after);
  return lost != nullptr
             ? Reason{.why = Why::LosesPenguin, .subject = std::string(nameOf(lost->hue))}
             : Reason();
}

Answer planSlides(const Position& position, std::uint8_t critter, Cell target,
                  const PlanOptions& options, Budget& budget, Trace* trace) {
  std::vector ways{OtherPieces::Stay, OtherPieces::Return, OtherPieces::Move};
  std::erase_if(ways, [&](OtherPieces others) { return others > options.others; });
  bool gaveUp = false;
  for (const bool sparesPenguins : {true, false}) {
    for (const OtherPieces others : ways) {
      // Putting the others back leaves no penguin lost.
      if (!sparesPenguins && others == OtherPieces::Return) continue;
      Budget share = budget.branch({.time = options.timeLimit / ways.size()});
      Answer answer = planWith(position, critter, position.placeAt(target), others, sparesPenguins,
                               share, trace);
      if (budget.exhausted()) return Answer::gaveUp();
      if (answer.found()) return answer;
      gaveUp = gaveUp || answer.verdict == Verdict::GaveUp;
    }
  }
  return gaveUp ? Answer::gaveUp() : Answer::impossible({Why::CannotRestThere});
}

void findRestingPlaces(const Position& position, std::uint8_t critter, OtherPieces others,
                       Budget& budget, const std::function<void(Cell)>& report) {
  CellMap<bool> known(position.grid.cellCount());
  known[Cell::None] = known[position.cellOf(position.state.critters()[critter].at)] = true;
  if (others != OtherPieces::Stay)
    findRestingPlaces(position, critter, OtherPieces::Stay, budget,
                      [&](Cell cell) { known[cell] = true; });
  BreadthFirstSearch::Limits limits = limitsFor(critter, others);
  limits.mostStates = others == OtherPieces::Stay ? kStatesAlone : kStatesTogether;
  const auto goalTest = [&](const State& state) {
    if (state.critters()[critter].gone) return Finding::DeadEnd;
    const Cell cell = position.cellOf(state.critters()[critter].at);
    if (keepsPromise(position.state, state, critter, others) && !std::exchange(known[cell], true))
      report(cell);
    return findingAfter(position, state);
  };
  BreadthFirstSearch(*position.level, limits).run(position.state, goalTest, budget);
}

}  // namespace nudge::ice
