#include "crates/generate/ideas.h"

#include <gmock/gmock.h>

#include <deque>

#include "base/text.h"
#include "crates/game/crate_setup.h"
#include "crates/generate/restricted_search.h"
#include "library/campaign/chapters.h"
#include "library/generating.h"
#include "support/blind_tapper.h"
#include "support/boards.h"
#include "support/campaign_levels.h"
#include "support/dungeons.h"
#include "support/plain_search.h"

namespace nudge::test {
namespace {

using crates::Idea;

// One step at a time through the rules, remembering where the last push left its crate.
bool plainlyWinsWithout(const crates::Position& start, Idea idea) {
  struct Reached {
    crates::Position position;
    Cell lastCrate = Cell::None;
    Direction lastWay{};
  };
  std::set<std::tuple<std::vector<std::size_t>, Cell, Direction>> seen;
  for (std::deque<Reached> queue{{start}}; !queue.empty(); queue.pop_front()) {
    const Reached& from = queue.front();
    if (from.position.solved()) return true;
    for (const Direction way : start.grid().directions()) {
      const crates::Step step = from.position.stepToward(way);
      if (from.position.objectionTo(step)) continue;
      Reached next = from;
      next.position.apply(step);
      if (step.movesCrate()) {
        const crates::Effect effect = effectOf(start.grid(), from.position.pusher(), step);
        const bool isNew = effect.crateFrom != from.lastCrate;
        const bool leavesOneWaiting =
            from.lastCrate != Cell::None && !start.level().isGoal(from.lastCrate);
        if ((idea == Idea::Parking && isNew && leavesOneWaiting) ||
            (idea == Idea::LeavingHome && isNew && start.level().isGoal(effect.crateFrom)) ||
            (idea == Idea::FarSide && !isNew && way == opposite(from.lastWay)))
          continue;
        next.lastCrate = effect.crateTo;
        next.lastWay = way;
      }
      if (seen.emplace(plainKeyOf(next.position), next.lastCrate, next.lastWay).second)
        queue.push_back(next);
    }
  }
  return false;
}

bool levelNeeds(const crates::Position& position, Idea idea) {
  Budget unlimited;
  return needs(position, idea, unlimited);
}

crates::Position startOfLevel(const LevelRecord& level) {
  return positionFrom(crates::asCrates(*level.setup).board());
}

LevelRecord levelOfRecipe(const Recipe& recipe) {
  Budget unlimited;
  return generate(recipe, {unlimited}).value();
}

TEST(Ideas, AreNeededJustWhereAPlainSearchFailsWithoutThem) {
  std::map<Idea, std::array<int, 2>> outcomes;
  std::vector<crates::Position> starts;
  Random random(19);
  for (std::size_t round = 0; round < 120; ++round) {
    const crates::Board board =
        randomSolvedBoard(random, {kTilings[round % kTilings.size()], 4, 2}).board;
    if (board.crates() != board.goals()) starts.push_back(positionFrom(board));
  }
  // Few random boards need an idea.
  for (const char* chapter : {"nudge:campaign/harbour.sok", "nudge:campaign/village.sok"}) {
    for (const LevelRecord& level : std::span(chapterAt(chapter)->collection->levels).first(3))
      starts.push_back(startOfLevel(level));
  }
  for (const crates::Position& start : starts) {
    for (const Idea idea : {Idea::Parking, Idea::FarSide, Idea::LeavingHome}) {
      const bool isNeeded = levelNeeds(start, idea);
      ASSERT_EQ(isNeeded, !plainlyWinsWithout(start, idea))
          << pictureOf(start.toBoard()) << ' ' << nameOf(idea);
      ++outcomes[idea][isNeeded ? 1 : 0];
    }
  }
  for (const auto& [idea, counts] : outcomes)
    EXPECT_THAT(counts, testing::Each(testing::Gt(1))) << nameOf(idea);
}

TEST(Ideas, IncludeAPackingOrderOnlyWhereTheNearEndHasToStayEmpty) {
  EXPECT_TRUE(levelNeeds(positionFrom("-----###|-$-$--..|@----###"), Idea::PackingOrder));
  EXPECT_FALSE(levelNeeds(positionFrom("--------|-$-$-..-|@-------|--------"), Idea::PackingOrder));
}

TEST(Ideas, IncludeAOneWayDoorOnlyWhereThereIsNoWayRoundIt) {
  EXPECT_TRUE(levelNeeds(positionFrom("##---###|-@*---$.|########"), Idea::OneWayDoor));
  EXPECT_FALSE(levelNeeds(positionFrom("##---###|-@*---$.|-###-###|-----###"), Idea::OneWayDoor));
}

TEST(IdeaLevels, NeedTheirIdeaAndNoLaterOneAndResistTheBlindTapper) {
  for (const Idea idea : crates::kIdeas) {
    const LevelRecord level = levelOfRecipe({.kind = "crates",
                                             .seed = 3,
                                             .difficulty = 2,
                                             .wishes = std::string(nameOf(idea)) + "+rooms"});
    for (const Idea other : crates::kIdeas) {
      if (other < idea) continue;
      EXPECT_EQ(levelNeeds(startOfLevel(level), other), other == idea) << nameOf(idea);
    }
    EXPECT_FALSE(blindTapperWins(*level.setup, kDefaultAssistance, 300)) << nameOf(idea);
  }
}

TEST(IdeaLevels, HaveTheSymmetryThatIsAskedFor) {
  for (const std::string form : {"mirror", "pinwheel"}) {
    const crates::Board board =
        startOfLevel(levelOfRecipe({.kind = "crates", .seed = 4, .difficulty = 2, .wishes = form}))
            .level()
            .start();
    for (const Point p : board.points()) {
      const Point image{board.size().width - 1 - p.x,
                        form == "mirror" ? p.y : board.size().height - 1 - p.y};
      ASSERT_EQ(board[p].ground, board[image].ground) << form;
    }
  }
}

TEST(Warehouses, HaveSixToTwelveCratesAndADoorstop) {
  for (const auto& [difficulty, crateCount] : {std::pair(1, 6), {5, 12}}) {
    const LevelRecord level =
        levelOfRecipe({.kind = "warehouse", .seed = 1, .difficulty = difficulty});
    EXPECT_EQ(level.setup->crateCount(), crateCount);
    EXPECT_TRUE(hasDoorstop(startOfLevel(level)));
  }
  EXPECT_FALSE(hasDoorstop(positionFrom("-*---|@$--.")));
}

TEST(Dungeons, GetTheDependenciesAndTheSizeThatAreAskedFor) {
  for (const Tiling tiling : kTilings) {
    for (const std::string dependency : {"through-door", "way-back", "waiting-key"}) {
      const LevelRecord level =
          levelOfRecipe({"dungeon", 5, tiling, 1, 3, dependency + "+round", Size{8, 7}});
      EXPECT_THAT(dependenciesIn(crates::asCrates(*level.setup).board()),
                  testing::ElementsAre(dependency))
          << nameOf(tiling);
      EXPECT_LE(level.setup->size().height, 3 * (7 + 2) + 1);
    }
  }
}

// What has to be taught before the level. The ideas are only proved on small, plain levels.
std::vector<std::string_view> lessonsFor(const LevelRecord& level) {
  const crates::Position start = startOfLevel(level);
  if (start.hasKeysLeft()) return {"keys"};
  if (!start.idlePushers().empty()) return {"pushers"};
  if (noteOf(level, "Needs") == "doorstop") {
    if (levelNeeds(start, Idea::LeavingHome)) return {"doorstop"};
    return {};
  }
  std::vector<std::string_view> needed;
  for (const Idea idea : crates::kIdeas) {
    if (levelNeeds(start, idea)) needed.push_back(nameOf(idea));
  }
  return needed;
}

TEST(CrateCampaign, NeedsEveryIdeaThatItNamesAndNoneBeforeItsLesson) {
  std::set<std::string_view> taught;
  for (const LevelRecord* level : levelsOf("crates")) {
    SCOPED_TRACE(level->title);
    for (const std::string_view idea : taughtBy(*level)) taught.insert(idea);
    const std::vector<std::string_view> named = words(noteOf(*level, "Needs").value_or(""));
    EXPECT_TRUE(isLesson(*level) || !named.empty());
    if (named.empty()) continue;
    const std::vector<std::string_view> needed = lessonsFor(*level);
    EXPECT_THAT(named, testing::IsSubsetOf(needed));
    EXPECT_THAT(needed, testing::IsSubsetOf(taught));
  }
}

TEST(CrateCampaign, HasNoWinOfFarEndFirstThatFillsTheUpperRingFirst) {
  const crates::Position start =
      startOfLevel(chapterAt("nudge:campaign/cellar.sok")->collection->levels.front());
  Budget unlimited;
  const crates::RestrictedSearch search(start, unlimited);
  const auto winsWithFirst = [&](crates::Spot first, crates::Spot second) {
    return search
        .run([&](const crates::SearchState& state, crates::Push push, auto /*previous*/) {
          return search.maze().next(push.from, push.direction) != second || state.hasCrate(first);
        })
        .verdict;
  };
  const auto [upper, lower] = std::minmax(search.maze().goals()[0], search.maze().goals()[1]);
  EXPECT_EQ(winsWithFirst(upper, lower), Verdict::Impossible);
  EXPECT_EQ(winsWithFirst(lower, upper), Verdict::Found);
}

}  // namespace
}  // namespace nudge::test
