#include <gmock/gmock.h>

#include "base/text.h"
#include "library/campaign/chapters.h"
#include "rails/game/rail_game.h"
#include "rails/game/rail_setup.h"
#include "rails/generate/line_generator.h"
#include "rails/generate/mechanisms.h"
#include "search/budget.h"
#include "support/rail_levels.h"

namespace nudge::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Point> idleOn(const rails::Board& board) {
  Budget unlimited;
  return idleInAnySolution(rails::Level(board), UINT64_MAX, unlimited);
}

TEST(RailMechanisms, AreIdleIfSomeSolutionWithinTheBudgetDrivesRoundThem) {
  const char* const tiles = "0 0 0 0 4|1:10 0 1:4/1 0 3";
  EXPECT_THAT(idleOn(railBoard(tiles, "0,1rP", 4)), IsEmpty());
  EXPECT_THAT(idleOn(railBoard(tiles, "0,1rP", 5)), ElementsAre(Point{2, 1}));
}

TEST(RailMechanisms, IncludeADecoyThatCanBeLeftToCrashAtItsStart) {
  EXPECT_THAT(idleOn(railBoard("1:10 0 4|1:10 0 3", "0,1rP 0,0rD", 2)), ElementsAre(Point{0, 0}));
  EXPECT_THAT(idleOn(railBoard("1:10 1 4|1:10 0 3", "0,1rP 0,0rD", 2)), IsEmpty());
}

// A theme is on a board if taking it away changes the board.
bool isOnBoard(const rails::Theme& theme, const rails::Board& board) {
  rails::Board without = board;
  theme.remove(without);
  return rails::RailSetup(without).identity() != rails::RailSetup(board).identity();
}

TEST(RailCampaign, TeachesEachMechanismFirstAndHasNoSolutionThatLeavesOneUnused) {
  std::set<std::string_view> taught;
  for (const Chapter& chapter : chapters()) {
    if (chapter.puzzle() != "rails") continue;
    for (const LevelRecord& level : chapter.collection->levels) {
      SCOPED_TRACE(level.title);
      for (const std::string_view name : taughtBy(level)) taught.insert(name);
      const rails::Board& board = rails::asRails(*level.setup).board();
      const auto game = level.setup->start(PlayMode::Forward);
      Budget unlimited;
      const Answer fewest =
          game->advisor().solve({.optimal = Preference::FewestMoves}, unlimited, nullptr);
      EXPECT_TRUE(fewest.optimal && game->costOf(fewest.moves).moves == board.pieces);

      EXPECT_THAT(idleOn(board), IsEmpty());
      game->applyAll(game->notation().read(level.games.at(0).moves).moves);
      EXPECT_THAT(idleIn(*rails::positionOf(*game).level, rails::positionOf(*game).layout),
                  IsEmpty());
      for (const rails::Theme& theme : rails::themes().all()) {
        if (!isOnBoard(theme, board)) continue;
        EXPECT_THAT(taught, testing::Contains(theme.name));
        // Trees and an order are on most boards, and need only matter where they are the point.
        const bool isIncidental =
            (theme.name == "trees" || theme.name == "order" || theme.name == "freight") &&
            !contains(noteOf(level, "Needs").value(), theme.name);
        EXPECT_TRUE(isIncidental || matters(board, theme, unlimited)) << theme.name;
      }
    }
  }
  EXPECT_THAT(rails::themes().names(), testing::IsSubsetOf(taught));
}

}  // namespace
}  // namespace nudge::test
