#include <gmock/gmock.h>

#include "base/text.h"
#include "ice/game/ice_game.h"
#include "ice/game/ice_setup.h"
#include "ice/generate/rink_generator.h"
#include "ice/plan/move_events.h"
#include "library/campaign/chapters.h"
#include "search/budget.h"

namespace nudge::test {
namespace {

using Rules = std::set<std::string, std::less<>>;

void addRulesOfCell(const ice::Board& board, Point p, Rules& rules) {
  if (board[p].ground == ice::Ground::Water) rules.emplace("water");
  if (board[p].ground == ice::Ground::Cracked) rules.emplace("thin-ice");
  if (board[p].ground == ice::Ground::Dust || board[p].dusty) rules.emplace("dust");
  if (board[p].ground == ice::Ground::Teleport) rules.emplace("teleport");
  for (const Direction side : kWays) {
    if (board.edge(p, side) == ice::Edge::Open && !board.size.contains(p + offsetOf(side)))
      rules.emplace("water");
    if (board.edge(p, side) >= ice::Edge::Cracked)
      rules.emplace(board.edge(p, side) == ice::Edge::Cracked ? "cracked-wall" : "coloured-wall");
  }
}

void addRulesOnBoard(const ice::Board& board, Rules& rules) {
  for (const Point p : pointsOf(board.size)) addRulesOfCell(board, p, rules);
  for (const ice::Board::Critter& critter : board.critters) {
    if (critter.species == ice::Species::Seal) rules.emplace("seal");
    if (critter.hue == ice::Hue::Gray) rules.emplace("gray");
  }
  for (const ice::Board::LooseItem& loose : board.items) rules.emplace(nameOf(loose.item));
  for (const ice::Board::Import& offer : board.imports)
    rules.insert({"import", std::string(nameOf(offer.item))});
  for (const ice::Board::Toggle& toggle : board.toggles)
    rules.emplace(toggle.side ? "gate" : "bridge");
  if (!board.swaps.empty()) rules.emplace("swap");
  if (board.recursion) rules.emplace("recursion");
  if (!board.entrances.empty()) rules.emplace("entrance");
}

// All that can be seen on the level, or that happens in its solution. A splash has its own rule.
Rules rulesMetIn(const LevelRecord& level) {
  Rules rules;
  addRulesOnBoard(ice::asIce(*level.setup).board(), rules);
  const auto game = level.setup->start(PlayMode::Forward);
  ice::Position position = ice::positionOf(*game);
  for (const Move move : game->notation().read(level.games.at(0).moves).moves) {
    for (const ice::Event& event : eventsOf(position, move)) {
      for (const ice::Theme& theme : ice::themes().all()) {
        if (theme.sign == event.what && event.what != ice::EventKind::Splash)
          rules.emplace(theme.name);
      }
    }
  }
  return rules;
}

// A world is tried without the lines that give it the rule.
bool worldNeeds(const LevelRecord& level, std::string_view rule) {
  ice::Board board = ice::asIce(*level.setup).board();
  if (rule == "recursion") board.recursion.reset();
  if (rule == "import") {
    board.items.clear();
    board.imports.clear();
  }
  Budget unlimited;
  return ice::IceSetup(board)
             .start(PlayMode::Forward)
             ->advisor()
             .solve({}, unlimited, nullptr)
             .verdict == Verdict::Impossible;
}

TEST(IceCampaign, TeachesEachRuleBeforeItAppearsAndThenNeedsIt) {
  Rules taught;
  Rules neededLater;
  for (const Chapter& chapter : chapters()) {
    if (chapter.puzzle() != "ice") continue;
    for (const LevelRecord& level : chapter.collection->levels) {
      SCOPED_TRACE(level.title);
      for (const std::string_view rule : taughtBy(level)) taught.emplace(rule);
      EXPECT_THAT(rulesMetIn(level), testing::IsSubsetOf(taught));
      const ice::Level rink(ice::asIce(*level.setup).board());
      for (const std::string_view rule : words(noteOf(level, "Needs").value_or(""))) {
        Budget unlimited;
        EXPECT_TRUE(rink.sublevels().empty() ? needs(rink, ice::themes().named(rule), unlimited)
                                             : worldNeeds(level, rule))
            << rule;
        if (!isLesson(level)) neededLater.emplace(rule);
      }
    }
  }
  EXPECT_THAT(ice::themes().names().subspan(1), testing::IsSubsetOf(neededLater));
}

TEST(IceCampaign, BeginsWithTwoSlidesAndHasTheShortestSolutionsAsPar) {
  const LevelRecord& first = chapters()[1].collection->levels.front();
  EXPECT_LE(replay(*first.setup, first.games[0].moves).score.moves, 2);
  for (const Chapter& chapter : chapters()) {
    if (chapter.puzzle() != "ice") continue;
    for (const LevelRecord& level : chapter.collection->levels) {
      const auto game = level.setup->start(PlayMode::Forward);
      Budget unlimited;
      EXPECT_EQ(game->costOf(game->advisor().solve({}, unlimited, nullptr).moves),
                replay(*level.setup, level.games[0].moves).score)
          << level.title;
    }
  }
}

TEST(IceCampaign, HasAWorldInEachChapterThatHoldsAllItsOtherLevels) {
  for (const Chapter& chapter : chapters()) {
    if (chapter.puzzle() != "ice") continue;
    const std::vector<LevelRecord>& levels = chapter.collection->levels;
    const auto world = std::ranges::find_if(levels, [](const LevelRecord& level) {
      return !ice::asIce(*level.setup).board().entrances.empty();
    });
    ASSERT_NE(world, levels.end()) << chapter.title();
    for (auto level = world + 1; level != levels.end(); ++level)
      EXPECT_THAT(world->setup->identity(), testing::HasSubstr(level->setup->identity()))
          << level->title;
  }
}

}  // namespace
}  // namespace nudge::test
