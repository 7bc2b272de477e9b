#include "support/campaign_levels.h"

#include "crates/generate/hardness.h"
#include "crates/plan/outline.h"
#include "library/campaign/marks.h"
#include "support/boards.h"

namespace nudge::test {
namespace {

bool isPuzzle(const LevelRecord* level) {
  return !isLesson(*level) && level->setup->innerLevels().empty();
}

// The rating's search knows no keys. So it is given the board with its doors open, and only the
// crate changes are those of the real level.
std::optional<int> ratingOf(const LevelRecord& level) {
  crates::Board board = crates::asCrates(*level.setup).board();
  const crates::Position start = positionFrom(board);
  if (!start.idlePushers().empty()) return std::nullopt;
  for (const Point p : board.points()) {
    if (board[p].lock != crates::Lock::None) board[p] = crates::kFloor;
  }
  Budget unlimited;
  crates::Hardness hardness = crates::assess(positionFrom(board), unlimited).value().hardness;
  if (start.hasKeysLeft())
    hardness.crateChanges = static_cast<int>(crateRunsOf(start, parMovesOf(level)).size());
  return hardness.rating();
}

}  // namespace

Levels puzzlesIn(const Chapter& chapter) {
  Levels levels;
  for (const LevelRecord& level : chapter.collection->levels) {
    if (isPuzzle(&level)) levels.push_back(&level);
  }
  return levels;
}

Levels levelsOf(std::string_view puzzle) {
  Levels levels;
  for (const Chapter& chapter : chapters()) {
    for (const LevelRecord& level : chapter.collection->levels) {
      if (chapter.puzzle() == puzzle) levels.push_back(&level);
    }
  }
  return levels;
}

Levels puzzlesOf(std::string_view puzzle) {
  Levels levels = levelsOf(puzzle);
  std::erase_if(levels, std::not_fn(isPuzzle));
  return levels;
}

Levels smallCrateLevels() {
  Levels levels = puzzlesOf("crates");
  std::erase_if(levels, [](const LevelRecord* level) { return level->setup->size().area() > 100; });
  return levels;
}

Moves parMovesOf(const LevelRecord& level) {
  return level.setup->start(PlayMode::Forward)->notation().read(level.games.at(0).moves).moves;
}

std::vector<int> hardnessThrough(const Chapter& chapter) {
  std::vector<int> curve;
  for (const LevelRecord* level : puzzlesIn(chapter)) {
    const std::optional<int> hardness =
        chapter.puzzle() == "crates" ? ratingOf(*level) : static_cast<int>(parOf(*level).moves);
    if (hardness) curve.push_back(*hardness);
  }
  return curve;
}

}  // namespace nudge::test
