#include "crates/known/repetitions.h"

#include "crates/plan/outline.h"

namespace nudge::crates {
namespace {

// A cell on a crate's way, and the index of the move that takes it on from there.
struct Stop {
  Cell cell;
  std::size_t index;
};

// Cuts a crate's way into as few known runs as it can. Returns whether it can at all.
bool addRepetitions(const std::vector<Stop>& way, const Repertoire& repertoire,
                    std::vector<Repetition>& repetitions) {
  const std::size_t last = way.size() - 1;
  std::vector<std::size_t> nextStop(way.size());
  for (std::size_t from = last; from-- > 0;) {
    for (std::size_t to = last; to > from && nextStop[from] == 0; --to) {
      if ((to == last || nextStop[to] != 0) &&
          repertoire.find(way[from].cell, way[to].cell) != nullptr)
        nextStop[from] = to;
    }
  }
  for (std::size_t from = 0; nextStop[from] != 0; from = nextStop[from]) {
    const Repertoire::Run& run = *repertoire.find(way[from].cell, way[nextStop[from]].cell);
    repetitions.push_back(
        {way[from].index, way[nextStop[from] - 1].index + 1, run.from, run.to, run.shownAt});
  }
  return nextStop[0] != 0;
}

}  // namespace

std::vector<Repetition> repetitionsIn(const Position& start, Cell chosen, MoveSpan plan,
                                      const Repertoire& repertoire) {
  std::vector<Repetition> repetitions;
  for (const CrateRun& run : crateRunsOf(start, plan)) {
    std::vector<Stop> way{{run.from, run.begin}};
    for (std::size_t index = run.begin; index < run.end; ++index) {
      if (!Step(plan[index]).movesCrate()) continue;
      way.back().index = index;
      way.push_back({start.grid().next(way.back().cell, Step(plan[index]).direction()), run.end});
    }
    // Another crate that moves freely has taken over in a relay.
    if (run.from == chosen || !addRepetitions(way, repertoire, repetitions)) chosen = run.to;
  }
  return repetitions;
}

}  // namespace nudge::crates
