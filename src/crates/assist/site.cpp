#include "crates/assist/site.h"

#include <algorithm>

namespace nudge::crates {
namespace {

bool holds(std::span<const Cell> cells, Cell cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

}  // namespace

Bystanders Bystanders::around(const Position& position, const Errand& errand) {
  constexpr std::size_t kMostMovable = 64;
  std::vector<Cell> crates = position.cratesInPlay();
  std::erase_if(crates, [&](Cell cell) { return holds(errand.crates, cell); });
  if (crates.size() <= kMostMovable) return {crates};

  const Grid& grid = position.grid();
  const Point from = grid.pointOf(errand.crates.empty() ? position.pusher() : errand.crates[0]);
  const Point to = grid.pointOf(errand.crates.empty() ? errand.finish : errand.targets[0]);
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
    if (i < kMostMovable || crate == errand.finish || holds(errand.targets, crate))
      nearest.movable.push_back(crate);
  }
  return nearest;
}

std::unique_ptr<Site> Site::of(const Position& position, const Errand& errand,
                               const Errand& bystanders, Swaps swaps) {
  const auto part = swaps == Swaps::Barred ? MazeSpec::Part::ChosenCrate : MazeSpec::Part::Crate;
  MazeSpec spec{
      .pushers = {position.pusher()}, .blocked = position.idlePushers(), .finish = errand.finish};
  for (std::size_t i = 0; i < errand.crates.size(); ++i) {
    const Tag tag = position.crateTag(errand.crates[i]);
    spec.crates.push_back({part, tag, errand.crates[i]});
    spec.goals.push_back({part, tag, errand.targets[i]});
  }
  for (std::size_t i = 0; i < bystanders.crates.size(); ++i) {
    const Tag tag = position.crateTag(bystanders.crates[i]);
    spec.crates.push_back({.tag = tag, .cell = bystanders.crates[i]});
    spec.goals.push_back({.tag = tag, .cell = bystanders.targets[i]});
  }
  for (const Cell crate : position.cratesInPlay()) {
    if (!holds(errand.crates, crate) && !holds(bystanders.crates, crate))
      spec.blocked.push_back(crate);
  }
  return of(position, std::move(spec), errand);
}

std::unique_ptr<Site> Site::of(const Position& position, MazeSpec spec, const Errand& errand) {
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
  return std::make_unique<Site>(position, std::move(*unlocked), std::move(locked), errand);
}

Site::Site(const Position& position, Maze unlocked, std::optional<Maze> locked,
           const Errand& errand)
    : unlocked_(std::move(unlocked)),
      locked_(std::move(locked)),
      quest_(unlocked_, position.level().reversed() ? Flow::Pull : Flow::Push, unlocked_.goals()),
      chosen_(unlocked_.crates().size()) {
  for (const Cell target : errand.targets) targets_.push_back(unlocked_.spotOf(target));
  for (std::size_t crate = 0; crate < chosen_.size(); ++crate) {
    chosen_[static_cast<CrateIndex>(crate)] =
        holds(errand.crates, unlocked_.cellOf(unlocked_.crates()[crate]));
  }
  for (const Level::Keyhole& keyhole : position.level().keyholes()) {
    if (position.hasKey(keyhole.key) && position.level().isInside(keyhole.key))
      keys_.push_back(unlocked_.spotOf(keyhole.key));
  }
}

bool Site::allPlaced(const Yard& yard) const {
  return std::ranges::all_of(cratesIn(yard),
                             [&](Spot spot) { return isPlaced(yard.crateAt(spot), spot); });
}

void Site::takeKey(Yard& yard, Spot key) const {
  const Kind lock = yard.kindAt(key);
  for (std::size_t piece = chosen_.size(); piece < maze().kinds().size(); ++piece) {
    if (maze().kinds()[piece] == lock) yard.move(static_cast<CrateIndex>(piece), Spot::Wall);
  }
}

bool Site::takeKeysInReach(Yard& yard) const {
  const auto key = std::ranges::find_if(keys_, [&](Spot spot) {
    return isStillThere(yard, spot) && std::ranges::any_of(maze().directions(), [&](Direction way) {
             return yard.reaches(maze().next(spot, way));
           });
  });
  if (key == keys_.end()) return false;
  takeKey(yard, *key);
  yard.explore(*key);
  takeKeysInReach(yard);
  return true;
}

}  // namespace nudge::crates
