#include "crates/assist/subproblem.h"

#include <algorithm>

namespace nudge::crates {
namespace {

bool holds(std::span<const Cell> cells, Cell cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

}  // namespace

Bystanders Bystanders::all(const Position& position, const MoveTask& task) {
  std::vector<Cell> crates = position.cratesInPlay();
  std::erase_if(crates, [&](Cell cell) { return holds(task.crates, cell); });
  return {std::move(crates)};
}

Bystanders Bystanders::keepingTo(Repertoire repertoire, const Position& position,
                                 const MoveTask& task, const std::function<bool(Cell)>& isTarget) {
  std::vector<Cell> movable =
      repertoire.keepUseful(position.grid(), all(position, task).movable, isTarget);
  return {std::move(movable), true, std::make_shared<const Repertoire>(std::move(repertoire))};
}

Bystanders Bystanders::of(const Position& position, const MoveTask& task, OtherPieces others,
                          const PlanOptions& options) {
  constexpr std::size_t kMostMovable = 64;
  if (others == OtherPieces::Stay) return {};
  if (others == OtherPieces::Known) {
    const bool isWalk = task.crates.empty();
    Repertoire repertoire(position, *options.known, isWalk ? Cell::None : task.crates[0]);
    if (!isWalk) repertoire.aimAt(position.level(), task.targets[0]);
    return keepingTo(std::move(repertoire), position, task,
                     [&](Cell cell) { return holds(task.targets, cell); });
  }
  const std::vector<Cell> crates = all(position, task).movable;
  if (crates.size() <= kMostMovable) return {crates};

  const Grid& grid = position.grid();
  const Cell from = task.crates.empty() ? position.pusher() : task.crates[0];
  const Cell to = task.crates.empty() ? task.finish : task.targets[0];
  std::vector<std::pair<int, Cell>> byDetour;
  byDetour.reserve(crates.size());
  for (const Cell crate : crates)
    byDetour.emplace_back(grid.stepsBetween(from, crate) + grid.stepsBetween(crate, to), crate);
  std::ranges::sort(byDetour);
  Bystanders nearest{.areAll = false};
  for (std::size_t i = 0; i < byDetour.size(); ++i) {
    const Cell crate = byDetour[i].second;
    if (i < kMostMovable || crate == task.finish || holds(task.targets, crate))
      nearest.movable.push_back(crate);
  }
  return nearest;
}

std::unique_ptr<Subproblem> Subproblem::of(const Position& position, const MoveTask& task,
                                           const Bystanders& bystanders, Swaps swaps,
                                           WorkMeter& meter) {
  Bystanders some = bystanders;
  // A maze has to have a crate, so a walk among keys alone gets one that has no run to make.
  if (task.crates.empty() && some.movable.empty()) {
    some = {position.cratesInPlay(), true, std::make_shared<const Repertoire>()};
    if (!some.movable.empty()) some.movable = {some.movable.front()};
  }
  std::unique_ptr<Subproblem> subproblem =
      of(position, task, MoveTask::putBack(some.movable), swaps, meter);
  if (subproblem && some.repertoire) subproblem->keepTo(some.repertoire);
  return subproblem;
}

std::unique_ptr<Subproblem> Subproblem::of(const Position& position, const MoveTask& task,
                                           const MoveTask& others, Swaps swaps, WorkMeter& meter) {
  const auto part = swaps == Swaps::Barred ? MazeSpec::Part::ChosenCrate : MazeSpec::Part::Crate;
  MazeSpec spec{.pushers = {position.pusher()},
                .blocked = position.idlePushers(),
                .finish = task.finish,
                .keyholes = MazeSpec::lockedIn(position)};
  for (std::size_t i = 0; i < task.crates.size(); ++i) {
    const Tag tag = position.crateTag(task.crates[i]);
    spec.crates.push_back({part, tag, task.crates[i]});
    spec.goals.push_back({part, tag, task.targets[i]});
  }
  for (std::size_t i = 0; i < others.crates.size(); ++i) {
    const Tag tag = position.crateTag(others.crates[i]);
    spec.crates.push_back({.tag = tag, .cell = others.crates[i]});
    spec.goals.push_back({.tag = tag, .cell = others.targets[i]});
  }
  CellMap<bool> moves(position.grid().cellCount());
  for (const MazeSpec::Piece& crate : spec.crates) moves[crate.cell] = true;
  for (const Cell crate : position.cratesInPlay()) {
    if (!moves[crate]) spec.blocked.push_back(crate);
  }
  std::optional<Maze> maze = Maze::of(position.level(), std::move(spec));
  return maze ? std::make_unique<Subproblem>(position, std::move(*maze), task, meter) : nullptr;
}

Subproblem::Subproblem(const Position& position, Maze maze, const MoveTask& task, WorkMeter& meter)
    : grid_(position.grid()),
      maze_(std::move(maze)),
      problem_(maze_, modeOf(position.level()), maze_.goals(), meter),
      chosen_(maze_.crates().size()) {
  for (const Cell target : task.targets) targets_.push_back(maze_.spotOf(target));
  for (std::size_t crate = 0; crate < chosen_.size(); ++crate) {
    const auto index = static_cast<CrateIndex>(crate);
    const Cell cell = maze_.cellOf(maze_.crates()[crate]);
    chosen_[index] = holds(task.crates, cell);
    if (chosen_[index] && cell == task.crates.front()) firstChosen_ = index;
  }
}

void Subproblem::keepTo(std::shared_ptr<const Repertoire> repertoire) {
  repertoire_ = std::move(repertoire);
  beginsRuns_ = SpotMap<bool>(maze_.size());
  for (const Repertoire::Run& run : repertoire_->runs()) beginsRuns_[maze_.spotOf(run.from)] = true;
  beginsRuns_[Spot::Wall] = false;
}

bool Subproblem::allowsRun(Spot from, Spot to) const {
  return repertoire_->find(maze_.cellOf(from), maze_.cellOf(to)) != nullptr;
}

bool Subproblem::allowsHandover(const SearchState& state, Spot waiting) const {
  const Spot chosen = state.crates()[firstChosen_];
  return std::ranges::count(repertoire_->handoversOn(maze_.cellOf(chosen)), maze_.cellOf(waiting),
                            &Repertoire::Handover::waiting) > 0 &&
         state.hasCrate(waiting) && state.kindAt(waiting) == state.kindAt(chosen);
}

void Subproblem::handOver(SearchState& state, Spot waiting) const {
  const CrateIndex other = state.crateAt(waiting);
  const Spot place = state.crates()[firstChosen_];
  state.move(other, Spot::Wall);
  state.move(firstChosen_, waiting);
  state.move(other, place);
}

std::uint64_t Subproblem::zobristKeyOfChosen(const SearchState& state) const {
  return repertoire_ && isChosen(firstChosen_) ? zobristKey(kChosen, state.crates()[firstChosen_])
                                               : 0;
}

}  // namespace nudge::crates
