#include "crates/assist/site.h"

#include <algorithm>

namespace nudge::crates {
namespace {

std::vector<Cell> cratesInPlay(const Position& position) {
  std::vector<Cell> crates;
  for (const Point p : pointsOf(position.grid().size())) {
    const Cell cell = position.grid().cellAt(p);
    if (position.hasCrate(cell) && position.level().isInside(cell)) crates.push_back(cell);
  }
  return crates;
}

bool holds(std::span<const Cell> cells, Cell cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

}  // namespace

Bystanders Bystanders::around(const Position& position, const Errand& errand) {
  constexpr std::size_t kMostMovable = 64;
  std::vector<Cell> crates = cratesInPlay(position);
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
                               std::span<const Cell> bystanders, Swaps swaps) {
  MazeSpec spec{
      .pushers = {position.pusher()}, .blocked = position.idlePushers(), .finish = errand.finish};
  for (std::size_t i = 0; i < errand.crates.size(); ++i) {
    const Tag tag = position.crateTag(errand.crates[i]);
    spec.crates.push_back({swaps == Swaps::Barred, tag, errand.crates[i]});
    spec.goals.push_back({swaps == Swaps::Barred, tag, errand.targets[i]});
  }
  for (const Cell crate : cratesInPlay(position)) {
    if (holds(bystanders, crate)) {
      spec.goals.push_back(spec.crates.emplace_back(
          MazeSpec::Piece{.tag = position.crateTag(crate), .cell = crate}));
    } else if (!holds(errand.crates, crate)) {
      spec.blocked.push_back(crate);
    }
  }
  for (const Level::Keyhole& keyhole : position.level().keyholes()) {
    if (!position.hasKey(keyhole.key)) continue;
    spec.blocked.insert(spec.blocked.end(), keyhole.doors.begin(), keyhole.doors.end());
    if (keyhole.key != errand.finish) spec.blocked.push_back(keyhole.key);
  }
  std::optional<Maze> maze = Maze::of(position.level(), std::move(spec));
  if (!maze) return nullptr;
  const Flow flow = position.level().reversed() ? Flow::Pull : Flow::Push;
  return std::make_unique<Site>(std::move(*maze), flow, errand);
}

Site::Site(Maze maze, Flow flow, const Errand& errand)
    : maze_(std::move(maze)), quest_(maze_, flow, maze_.goals()), chosen_(maze_.crates().size()) {
  for (const Cell target : errand.targets) targets_.push_back(maze_.spotOf(target));
  for (std::size_t crate = 0; crate < maze_.crates().size(); ++crate) {
    chosen_[static_cast<CrateIndex>(crate)] =
        holds(errand.crates, maze_.cellOf(maze_.crates()[crate]));
  }
}

}  // namespace nudge::crates
