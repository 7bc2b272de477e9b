#include "crates/assist/known_runs.h"

#include <algorithm>
#include <set>

#include "crates/plan/outline.h"

namespace nudge::crates {
namespace {

// A cell on a crate's way, and the index of the move that takes it on from there.
struct Stop {
  Cell cell;
  std::size_t index;
};

// `stops` are from last to first.
void addRun(const std::vector<Stop>& stops, std::vector<MadeMove>& made) {
  if (stops.empty()) return;
  const Stop first = stops.back();
  made.push_back({{first.cell, stops.front().cell}, first.index});
  if (first.cell != stops.front().cell) return;
  for (const Stop& stop : stops) {
    if (stop.cell == first.cell) continue;
    made.push_back({{first.cell, stop.cell}, first.index});
    made.push_back({{stop.cell, first.cell}, stop.index});
  }
}

// Keeps the runs that can be got to from `cells`, going from the `tail` of each to its `head`.
void keepReachable(AllowedRuns& runs, std::set<Cell> cells, Cell AllowedRuns::value_type::*tail,
                   Cell AllowedRuns::value_type::*head) {
  std::ranges::sort(runs, {}, tail);
  for (std::vector<Cell> open(cells.begin(), cells.end()); !open.empty();) {
    const Cell cell = open.back();
    open.pop_back();
    for (auto run = std::ranges::lower_bound(runs, cell, {}, tail);
         run != runs.end() && (*run).*tail == cell; ++run) {
      if (cells.insert((*run).*head).second) open.push_back((*run).*head);
    }
  }
  std::erase_if(runs, [&](const auto& run) { return !cells.contains(run.*tail); });
}

// Cuts a crate's way into as few known runs as it can.
void addRepetitions(const std::vector<Stop>& way, const KnownMoves& known,
                    std::vector<Repetition>& repetitions) {
  const std::size_t last = way.size() - 1;
  std::vector<std::size_t> nextStop(way.size());
  for (std::size_t from = last; from-- > 0;) {
    for (std::size_t to = last; to > from && nextStop[from] == 0; --to) {
      if ((to == last || nextStop[to] != 0) &&
          known.find({way[from].cell, way[to].cell}) != nullptr)
        nextStop[from] = to;
    }
  }
  for (std::size_t from = 0; nextStop[from] != 0; from = nextStop[from]) {
    const KnownMove run{way[from].cell, way[nextStop[from]].cell};
    repetitions.push_back(
        {way[from].index, way[nextStop[from] - 1].index + 1, run.from, run.to, *known.find(run)});
  }
}

}  // namespace

// Backward, so that it need not go further than the run that the first new move belongs to.
std::vector<MadeMove> runsMadeIn(const Position& after, MoveSpan justPlayed, std::size_t firstNew) {
  std::vector<MadeMove> made;
  std::vector<Stop> stops;
  Cell pusher = after.pusher();
  bool letGo = true;
  for (std::size_t index = justPlayed.size(); index-- > 0;) {
    const Step step(justPlayed[index]);
    const Effect back = effectOf(after.grid(), pusher, step.inverse());
    pusher = back.pusherTo;
    const bool endsRun =
        stops.empty() || (step.movesCrate() && stops.back().cell != back.crateFrom);
    if (endsRun && index < firstNew) break;
    if (step.movesCrate()) {
      if (endsRun) addRun(std::exchange(stops, {{back.crateFrom, index + 1}}), made);
      if (!endsRun && !letGo) stops.pop_back();
      stops.push_back({back.crateTo, index});
    }
    letGo = !step.movesCrate();
  }
  addRun(stops, made);
  std::ranges::stable_sort(made, {}, &MadeMove::index);
  return made;
}

bool mayRelayTo(const Level& level, const KnownMoves& known, Cell target) {
  const auto onward = known.all().lower_bound({.from = target});
  return !level.isGoal(target) || (onward != known.all().end() && onward->first.from == target);
}

AllowedRuns usefulRuns(const KnownMoves& known, std::vector<Cell> bystanders,
                       const std::function<bool(Cell)>& isTarget) {
  using Ends = AllowedRuns::value_type;
  AllowedRuns runs;
  std::set<Cell> targets;
  for (const auto& [move, number] : known.all()) {
    runs.emplace_back(move.from, move.to);
    if (isTarget(move.to)) targets.insert(move.to);
  }
  // A bystander that turns out to have no run stays, and so its cell is no place for another to
  // end.
  for (bool shrank = true; shrank;) {
    std::set<Cell> cells(bystanders.begin(), bystanders.end());
    keepReachable(runs, cells, &Ends::first, &Ends::second);
    cells.insert(targets.begin(), targets.end());
    keepReachable(runs, cells, &Ends::second, &Ends::first);
    std::ranges::sort(runs);
    shrank = std::erase_if(bystanders, [&](Cell cell) {
               return !std::ranges::binary_search(runs, cell, {}, &Ends::first);
             }) > 0;
  }
  return runs;
}

std::vector<Repetition> repetitionsIn(const Position& start, const MoveTask& task, MoveSpan plan,
                                      const KnownMoves& known) {
  std::vector<Repetition> repetitions;
  std::vector<Cell> chosen = task.crates;
  for (const CrateRun& run : crateRunsOf(start, plan)) {
    if (std::ranges::count(chosen, run.from) > 0) {
      std::ranges::replace(chosen, run.from, run.to);
      continue;
    }
    std::vector<Stop> way{{run.from, run.begin}};
    for (std::size_t index = run.begin; index < run.end; ++index) {
      if (!Step(plan[index]).movesCrate()) continue;
      way.back().index = index;
      way.push_back({start.grid().next(way.back().cell, Step(plan[index]).direction()), run.end});
    }
    addRepetitions(way, known, repetitions);
  }
  return repetitions;
}

}  // namespace nudge::crates
