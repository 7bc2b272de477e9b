#include "crates/dungeon/key_guide.h"

#include <algorithm>

namespace nudge::crates {
namespace {

constexpr int kLocked = 2 * Guide::kMisplaced;

}  // namespace

std::unique_ptr<KeyGuide> KeyGuide::of(const Position& position) {
  MazeSpec spec = MazeSpec::of(position);
  spec.pushers.resize(1);
  spec.blocked = position.idlePushers();
  std::optional<Maze> unlocked = Maze::of(position.level(), spec);
  for (const Level::Keyhole& keyhole : position.level().keyholes()) {
    if (!position.hasKey(keyhole.key)) continue;
    std::vector<Cell> cells = keyhole.doors;
    cells.push_back(keyhole.key);
    for (const Cell cell : cells) {
      if (!position.level().isInside(cell)) continue;
      const MazeSpec::Piece piece{true, static_cast<Tag>(keyhole.lock), cell};
      spec.goals.push_back(spec.crates.emplace_back(piece));
    }
  }
  const bool goalsAreFloor = std::ranges::none_of(
      position.idlePushers(), [&](Cell cell) { return position.level().isGoal(cell); });
  if (!unlocked || !goalsAreFloor) return nullptr;
  return std::make_unique<KeyGuide>(position, *Maze::of(position.level(), spec),
                                    std::move(*unlocked));
}

KeyGuide::KeyGuide(const Position& position, Maze withLocks, Maze unlocked)
    : site_(std::move(withLocks), Flow::Push, {}),
      unlocked_(std::move(unlocked)),
      nowhere_(unlocked_.size(), kTooFar) {
  for (const Level::Keyhole& keyhole : position.level().keyholes()) {
    if (position.hasKey(keyhole.key) && position.level().isInside(keyhole.key))
      keys_.push_back(unlocked_.spotOf(keyhole.key));
  }
  Yard doors(site_.maze());
  for (std::size_t index = unlocked_.crates().size(); index < doors.crates().size(); ++index) {
    const Spot spot = site_.maze().crates()[index];
    if (std::ranges::count(keys_, spot) == 0) doors.move(static_cast<CrateIndex>(index), spot);
  }
  SpotMap<std::uint16_t> regions;
  std::vector<std::uint32_t> numbers(labelRegions(doors, regions) + 1, UINT32_MAX);
  chambers_ = SpotMap<std::uint32_t>(unlocked_.size());
  unlockedYard_.measureWalks(unlocked_.pushers().front());
  std::uint32_t count = 0;
  for (const Spot spot : unlockedYard_.nearestFirst()) {
    if (numbers[regions[spot]] == UINT32_MAX) numbers[regions[spot]] = count++;
    chambers_[spot] = numbers[regions[spot]];
  }
}

void KeyGuide::chooseChamber(const Yard& yard) {
  const Maze& maze = site_.maze();
  std::vector<std::uint32_t> unfinished;
  std::vector<std::uint32_t> open;
  for (CrateIndex crate = 0; isRealCrate(crate); ++crate) {
    const Spot spot = yard.crates()[crate];
    if (!site_.isPlaced(crate, spot)) unfinished.push_back(chambers_[maze.crates()[crate]]);
    if (waysToMove(yard, Flow::Push, spot) != 0) open.push_back(chambers_[maze.crates()[crate]]);
  }
  for (const Spot key : keys_) {
    if (isKeyAt(yard, key)) unfinished.push_back(chambers_[key]);
  }
  chamber_ = UINT32_MAX;
  for (const std::uint32_t chamber : open) {
    if (std::ranges::count(unfinished, chamber) > 0) chamber_ = std::min(chamber_, chamber);
  }
}

Yard KeyGuide::start() const {
  Yard yard(site_.maze());
  yard.load(site_.maze().crates());
  return yard;
}

const SpotMap<Distance>& KeyGuide::groundFor(CrateIndex crate) const {
  const bool mayMove = isRealCrate(crate) &&
                       (!keepsToOneChamber_ || chambers_[site_.maze().crates()[crate]] == chamber_);
  return mayMove ? site_.quest().distances(site_.maze().kinds()[crate]) : nowhere_;
}

bool KeyGuide::settle(Yard& yard) {
  const Maze& maze = site_.maze();
  const auto canBeTaken = [&](Spot key) {
    return isKeyAt(yard, key) && std::ranges::any_of(maze.directions(), [&](Direction way) {
             return yard.reaches(maze.next(key, way));
           });
  };
  const auto key = std::ranges::find_if(keys_, canBeTaken);
  if (key == keys_.end()) return false;
  const Kind lock = yard.kindAt(*key);
  for (std::size_t crate = 0; crate < maze.kinds().size(); ++crate) {
    if (maze.kinds()[crate] == lock) yard.move(static_cast<CrateIndex>(crate), Spot::Wall);
  }
  yard.explore(*key);
  settle(yard);
  return true;
}

bool KeyGuide::admits(const Yard& yard, const Hop& last) {
  unlockedYard_.load(std::span(yard.crates()).first(unlocked_.crates().size()));
  unlockedYard_.explore(last.pusher);
  return !detector_.afterMoving(unlockedYard_, last.to);
}

int KeyGuide::costAt(CrateIndex crate, Spot spot) const {
  if (site_.isPlaced(crate, spot)) return 0;
  return kMisplaced + site_.quest().distances(site_.maze().kinds()[crate])[spot];
}

int KeyGuide::estimate(const Yard& yard) {
  if (keepsToOneChamber_) chooseChamber(yard);
  int total = 0;
  for (CrateIndex crate = 0; isRealCrate(crate); ++crate)
    total += costAt(crate, yard.crates()[crate]);
  for (const Spot key : keys_) total += isKeyAt(yard, key) ? kLocked : 0;
  return total;
}

int KeyGuide::change(CrateIndex crate, Spot from, Spot to) const {
  return costAt(crate, to) - costAt(crate, from);
}

}  // namespace nudge::crates
