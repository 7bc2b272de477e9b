#include "crates/assist/subproblem.h"

#include <algorithm>

namespace nudge::crates {
namespace {

bool holds(std::span<const Cell> cells, Cell cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

std::vector<Cell> cratesOutside(const MoveTask& task, const Position& position) {
  std::vector<Cell> crates = position.cratesInPlay();
  std::erase_if(crates, [&](Cell cell) { return holds(task.crates, cell); });
  return crates;
}

}  // namespace

Bystanders Bystanders::byKnownRuns(const Position& position, const MoveTask& task,
                                   const KnownMoves& known,
                                   const std::function<bool(Cell)>& isTarget) {
  Bystanders bystanders{cratesOutside(task, position)};
  bystanders.runs = usefulRuns(known, bystanders.movable, isTarget);
  std::erase_if(bystanders.movable, [&](Cell cell) {
    return !std::ranges::binary_search(*bystanders.runs, cell, {}, &AllowedRuns::value_type::first);
  });
  return bystanders;
}

Bystanders Bystanders::of(const Position& position, const MoveTask& task, Others others,
                          const PlanOptions& options) {
  constexpr std::size_t kMostMovable = 64;
  if (others == Others::Stay) return {};
  if (others == Others::Known) {
    const bool mayRelay = std::ranges::all_of(task.targets, [&](Cell target) {
      return mayRelayTo(position.level(), *options.known, target);
    });
    Bystanders bystanders = byKnownRuns(position, task, *options.known, [&](Cell cell) {
      return mayRelay && holds(task.targets, cell);
    });
    bystanders.mayRelay = mayRelay;
    return bystanders;
  }
  const std::vector<Cell> crates = cratesOutside(task, position);
  if (crates.size() <= kMostMovable) return {crates};

  const Grid& grid = position.grid();
  const Point from = grid.pointOf(task.crates.empty() ? position.pusher() : task.crates[0]);
  const Point to = grid.pointOf(task.crates.empty() ? task.finish : task.targets[0]);
  std::vector<std::pair<int, Cell>> byDetour;
  for (const Cell crate : crates) {
    const Point p = grid.pointOf(crate);
    byDetour.emplace_back(stepsBetween(grid.tiling(), from, p) + stepsBetween(grid.tiling(), p, to),
                          crate);
  }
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
  if (!bystanders.mayRelay) swaps = Swaps::Barred;
  if (!task.crates.empty() || !bystanders.movable.empty())
    return of(position, task, MoveTask::putBack(bystanders.movable), bystanders.runs, swaps, meter);
  // A maze has to have a crate, so a walk among keys alone gets one that has no run to make.
  std::vector<Cell> any = position.cratesInPlay();
  any.resize(std::min<std::size_t>(any.size(), 1));
  return of(position, task, MoveTask::putBack(any), AllowedRuns(), swaps, meter);
}

std::unique_ptr<Subproblem> Subproblem::of(const Position& position, const MoveTask& task,
                                           const MoveTask& others, std::optional<AllowedRuns> runs,
                                           Swaps swaps, WorkMeter& meter) {
  const auto part = swaps == Swaps::Barred ? MazeSpec::Part::ChosenCrate : MazeSpec::Part::Crate;
  MazeSpec spec{
      .pushers = {position.pusher()}, .blocked = position.idlePushers(), .finish = task.finish};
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
  for (const Cell crate : position.cratesInPlay()) {
    if (!holds(task.crates, crate) && !holds(others.crates, crate)) spec.blocked.push_back(crate);
  }
  std::unique_ptr<Subproblem> subproblem = of(position, std::move(spec), task, meter);
  if (subproblem) subproblem->runs_ = std::move(runs);
  return subproblem;
}

std::unique_ptr<Subproblem> Subproblem::of(const Position& position, MazeSpec spec,
                                           const MoveTask& task, WorkMeter& meter) {
  const Level& level = position.level();
  std::optional<Maze> unlocked = Maze::of(level, spec);
  if (!unlocked) return nullptr;
  for (const Level::Keyhole& keyhole : level.keyholes()) {
    if (!position.hasKey(keyhole.key)) continue;
    std::vector<Cell> cells = keyhole.doors;
    cells.push_back(keyhole.key);
    for (const Cell cell : cells) {
      const MazeSpec::Piece piece{MazeSpec::Part::Lock, static_cast<Tag>(keyhole.lock), cell};
      if (level.isInside(cell)) spec.goals.push_back(spec.crates.emplace_back(piece));
    }
  }
  std::optional<Maze> locked =
      position.hasKeysLeft() ? Maze::of(level, std::move(spec)) : std::nullopt;
  return std::make_unique<Subproblem>(position, std::move(*unlocked), std::move(locked), task,
                                      meter);
}

Subproblem::Subproblem(const Position& position, Maze unlocked, std::optional<Maze> locked,
                       const MoveTask& task, WorkMeter& meter)
    : unlocked_(std::move(unlocked)),
      locked_(std::move(locked)),
      problem_(unlocked_, modeOf(position.level()), unlocked_.goals(), meter),
      chosen_(unlocked_.crates().size()) {
  for (const Cell target : task.targets) targets_.push_back(unlocked_.spotOf(target));
  for (std::size_t crate = 0; crate < chosen_.size(); ++crate) {
    chosen_[static_cast<CrateIndex>(crate)] =
        holds(task.crates, unlocked_.cellOf(unlocked_.crates()[crate]));
  }
  for (const Level::Keyhole& keyhole : position.level().keyholes()) {
    if (position.hasKey(keyhole.key) && position.level().isInside(keyhole.key))
      keys_.push_back(unlocked_.spotOf(keyhole.key));
  }
}

bool Subproblem::allPlaced(const SearchState& state) const {
  return std::ranges::all_of(cratesIn(state),
                             [&](Spot spot) { return isPlaced(state.crateAt(spot), spot); });
}

bool Subproblem::allowsRun(Spot from, Spot to) const {
  return std::ranges::binary_search(*runs_,
                                    std::pair(unlocked_.cellOf(from), unlocked_.cellOf(to)));
}

bool Subproblem::allowsRunsFrom(Spot from) const {
  return std::ranges::binary_search(*runs_, unlocked_.cellOf(from), {},
                                    &AllowedRuns::value_type::first);
}

std::uint64_t Subproblem::zobristKeyOfChosen(const SearchState& state) const {
  if (!runs_) return 0;
  std::uint64_t key = 0;
  for (const Spot spot : cratesIn(state))
    key ^= isChosen(state.crateAt(spot)) ? zobristKey(kChosen, spot) : 0;
  return key;
}

void Subproblem::takeKey(SearchState& state, Spot key) const {
  const Kind lock = state.kindAt(key);
  for (std::size_t piece = chosen_.size(); piece < maze().kinds().size(); ++piece) {
    if (maze().kinds()[piece] == lock) state.move(static_cast<CrateIndex>(piece), Spot::Wall);
  }
}

bool Subproblem::takeKeysInReach(SearchState& state) const {
  const auto key = std::ranges::find_if(keys_, [&](Spot spot) {
    return isStillThere(state, spot) &&
           std::ranges::any_of(maze().directions(), [&](Direction way) {
             return state.reaches(maze().next(spot, way));
           });
  });
  if (key == keys_.end()) return false;
  takeKey(state, *key);
  state.findReachable(*key);
  takeKeysInReach(state);
  return true;
}

}  // namespace nudge::crates
