#include "puzzle/puzzle.h"

#include <algorithm>

#include "base/files.h"

namespace nudge {
namespace {

// One of the ways in which a board can lie: turned by some steps, and then perhaps mirrored.
using Turning = std::vector<Transform>;

std::vector<Turning> turningsOn(Tiling tiling) {
  std::vector<Turning> all;
  for (const bool mirrored : {false, true}) {
    for (int steps = 0; steps < stepsInFullTurn(tiling); ++steps) {
      Turning& turning = all.emplace_back();
      if (steps != 0) turning.push_back({Transform::Kind::Rotate, steps});
      if (mirrored) turning.push_back({Transform::Kind::MirrorLeftToRight});
    }
  }
  return all;
}

Turning inverseOf(Turning turning) {
  std::ranges::reverse(turning);
  for (Transform& transform : turning) transform.steps = -transform.steps;
  return turning;
}

// Nothing if no file can hold the result.
std::optional<LevelRecord> turned(const Puzzle& puzzle, LevelRecord level,
                                  const Turning& turning) try {
  for (const Transform& transform : turning) level = puzzle.transform(level, transform);
  return level;
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace

std::vector<std::string> Puzzle::twinIdentities(const std::shared_ptr<const Setup>& setup) const {
  std::vector<std::string> identities;
  for (const Turning& turning : turningsOn(setup->tiling())) {
    const std::optional<LevelRecord> twin = turned(*this, {.setup = setup}, turning);
    if (!twin) continue;
    std::string identity = twin->setup->identity();
    if (std::ranges::count(identities, identity) == 0) identities.push_back(std::move(identity));
  }
  return identities;
}

std::optional<std::string> Puzzle::movesFromTwin(const std::shared_ptr<const Setup>& setup,
                                                 const std::string& identity,
                                                 const std::string& moves) const {
  for (const Turning& turning : turningsOn(setup->tiling())) {
    std::optional<LevelRecord> twin = turned(*this, {.setup = setup}, turning);
    if (!twin || twin->setup->identity() != identity) continue;
    twin->games = {{.moves = moves}};
    if (const auto back = turned(*this, *twin, inverseOf(turning)))
      return back->games.front().moves;
  }
  return std::nullopt;
}

std::vector<TextEdits> waysForAll(
    LevelChanges changes,
    const std::function<std::vector<TextEdits>(const LevelChange&)>& waysFor) {
  std::vector<TextEdits> ways(1);
  for (const LevelChange& change : changes) {
    const std::vector<TextEdits> own = waysFor(change);
    while (ways.size() < own.size()) ways.push_back(ways.back());
    for (std::size_t i = 0; i < ways.size(); ++i)
      std::ranges::copy(own[std::min(i, own.size() - 1)], std::back_inserter(ways[i]));
  }
  return ways;
}

std::optional<Motion> Transform::motionOn(Tiling tiling) const {
  if (kind == Kind::Rotate) return Motion::rotation(tiling, steps);
  if (kind == Kind::MirrorLeftToRight) return Motion::leftToRight(tiling);
  if (kind == Kind::MirrorTopToBottom) return Motion::topToBottom(tiling);
  return std::nullopt;
}

std::vector<std::filesystem::path> Puzzle::companionsOf(const std::filesystem::path& path) const {
  std::vector<std::filesystem::path> beside;
  // A companion that is opened as a level file has none of its own.
  if (traits_.companions.empty() || endingOf(path) == traits_.companions.front()) return beside;
  for (const std::string_view name : traits_.companions)
    beside.push_back(name.starts_with('.') ? withEnding(path, name) : path.parent_path() / name);
  return beside;
}

}  // namespace nudge
