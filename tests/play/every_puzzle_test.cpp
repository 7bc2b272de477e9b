#include <gmock/gmock.h>

#include "crates/game/crate_game.h"
#include "files/catalogue.h"
#include "files/puzzles.h"
#include "play/coach/hinter.h"
#include "play/history/history_record.h"
#include "play/session/session.h"
#include "support/boards.h"
#include "support/stand_ins.h"

// What has to hold for any puzzle, tried on each level that Nudge comes with.
namespace nudge::test {
namespace {

class EveryPuzzle : public testing::TestWithParam<const Puzzle*> {
 protected:
  static std::vector<LevelRecord> levels() {
    std::vector<LevelRecord> found;
    for (const CatalogueEntry& pack : builtInCollections()) {
      for (LevelRecord& level : loadCollection(pack.address).levels) {
        if (level.setup->puzzleName() == GetParam()->name()) found.push_back(std::move(level));
      }
    }
    EXPECT_GT(found.size(), 40);
    return found;
  }

  // A piece, then a lit cell, and that again in case it asks first.
  void tapWhatIsOnOffer(Session& session) {
    const Game& game = session.timeline().game();
    for (int tries = 0; tries < 50 && !session.selection(); ++tries) {
      const auto cell = static_cast<Cell>(random() % game.grid().cellCount());
      if (game.planner().pieceAt(cell)) session.submit(intent::Tap{cell});
    }
    if (!session.selection() || session.selection()->piece == Cell::None) return;
    // Not the selection's own targets, which go on being found on another thread.
    const std::vector<Cell> targets =
        game.planner().targetsOf(session.selection()->piece, session.planOptions()).atOnce;
    if (targets.empty()) return;
    const intent::Tap tap{targets[random() % targets.size()]};
    session.submit(tap);
    session.submit(tap);
  }

  // Limits in work, on one thread, give the same plans and hints on every machine.
  static constexpr HintLimits kHintLimits{
      {.work = 200'000'000}, {.work = 200'000'000}, {.work = 100'000}, 1};

  void followAHint(Session& session, Hinter& hinter) {
    const Game& game = session.timeline().game();
    if (game.solved()) return;
    if (session.takeChange()) hinter.followChange();
    hinter.ask();
    hinter.update();
    // Random play can lead to a position that takes the solver more work than it is given.
    const bool isDeclined =
        hinter.step() == Hinter::Step::GaveUp && (solverDeclines || hinter.canGoOn());
    if (hinter.step() == Hinter::Step::Lost || isDeclined) return hinter.dismiss();
    const std::size_t before = session.timeline().history().cursor();
    for (int rung = 0; rung < 3 && hinter.step() != Hinter::Step::WhereTo; ++rung) hinter.ask();
    ASSERT_EQ(hinter.step(), Hinter::Step::WhereTo);
    ASSERT_EQ(session.timeline().history().cursor(), before);
    hinter.ask();
    ASSERT_GT(session.timeline().history().cursor(), before);
    if (session.takeChange()) hinter.followChange();
    hinter.dismiss();
    ++hintsFollowed;
  }

  void actAtRandom(Session& session, Hinter& hinter) {
    const Game& game = session.timeline().game();
    const Size size = game.grid().size();
    const Point p{below(random, size.width), below(random, size.height)};
    const Point q = p + Point{below(random, 2), 0};
    const Point r = q + Point{0, 1};
    const std::vector<Offer> offers = game.planner().offers();
    const int kind = below(random, 16);
    if (kind < 3) session.submit(intent::Tap{game.grid().cellAt(p)});
    if (kind == 3 || kind == 4)
      session.submit(intent::Drop{{game.grid().cellAt(p), game.grid().cellAt(r),
                                   p == q ? std::vector{p, r} : std::vector{p, q, r}}});
    if (kind > 4 && kind < 9) session.submit(intent::Step{kDirections[random() % 4]});
    if (kind == 9) session.submit(static_cast<intent::Command>(random() % 5));
    if (kind == 10 && !offers.empty())
      session.submit(intent::Accept{offers[random() % offers.size()].move});
    if (kind == 11)
      session.takeTool(random() % std::max<std::size_t>(1, game.planner().traits().tools.size()));
    if (kind == 12) session.submit(intent::Mark{game.grid().cellAt(p)});
    if (kind == 13) session.submit(intent::Hold{game.grid().cellAt(p)});
    if (kind == 14) tapWhatIsOnOffer(session);
    if (kind == 15 && below(random, 4) == 0) followAHint(session, hinter);
    while (session.planning()) session.update(0, 1);
    session.update(static_cast<float>(below(random, 60)) / 1000, 1);
  }

  int hintsFollowed = 0;
  bool solverDeclines = false;  // It does not take reverse play with several pushers.
  // With --gtest_repeat, each run plays differently.
  static inline unsigned runs = 0;
  Random random{83 + runs++};
};

INSTANTIATE_TEST_SUITE_P(, EveryPuzzle, testing::ValuesIn(puzzles().begin(), puzzles().end()),
                         [](const auto& test) { return std::string(test.param->name()); });

TEST_P(EveryPuzzle, UndoesSavesAndReloadsRandomPlay) {
  std::size_t played = 0;
  for (const LevelRecord& level : levels()) {
    SCOPED_TRACE(level.title);
    const bool reverses = level.setup->hasReversePlay() && below(random, 3) == 0;
    const PlayMode mode = reverses ? PlayMode::Reverse : PlayMode::Forward;
    InlineBackground forPlans(InlineBackground::Jobs::AtOnce, 1'000'000);
    InlineBackground forHints;
    Session session{Timeline(level.setup->start(mode)), forPlans};
    solverDeclines =
        reverses && crates::positionOf(session.timeline().game()).level().pushers().size() > 1;
    session.setOptions({.assistance = kAssistanceSettings[random() % kAssistanceSettings.size()],
                        .timeLimit = std::chrono::hours(1)});
    Hinter hinter(session, forHints, {level.games.at(0).moves}, kHintLimits);
    for (int round = 0; round < 80; ++round) {
      actAtRandom(session, hinter);
      // As saving does, which cuts the lines into stretches.
      if (round % 7 == 0) recordOf(session.timeline());
    }
    session.update(0, Playback::kInstant);
    const Timeline& timeline = session.timeline();
    const auto stateOf = [](const Game& game) {
      return std::tuple(rowsOf(game), game.toSetup()->identity(), game.score(), game.solved());
    };
    const Timeline restored = restoreTimeline(level.setup->start(mode), recordOf(timeline));
    for (const Line& line : timeline.history().lines())
      ASSERT_EQ(restored.history().find(line.label.number)->moves, line.moves);
    ASSERT_EQ(recordOf(restored), recordOf(timeline));
    ASSERT_EQ(stateOf(restored.game()), stateOf(timeline.game()));
    ASSERT_EQ(stateOf(timeline.playback().frame().game), stateOf(timeline.game()));
    played += timeline.history().cursor();
    session.submit(intent::Seek{0});
    ASSERT_EQ(stateOf(timeline.game()), stateOf(timeline.start()));
    ASSERT_EQ(timeline.game().score(), Score{});
  }
  EXPECT_GT(played, 60);
  EXPECT_GT(hintsFollowed, 10);
}

TEST_P(EveryPuzzle, ReadsBackWhatItWrites) {
  const Collection before{"Title: #1", "Zoë", {}, levels()};
  const Collection after = parseCollection(
      GetParam()->write(before, {std::string(GetParam()->traits().usualEnding)}).text, "file");
  ASSERT_EQ(after.levels.size(), before.levels.size());
  EXPECT_EQ(std::pair(after.title, after.author), std::pair(before.title, before.author));
  for (std::size_t i = 0; i < after.levels.size(); ++i) {
    const auto contentOf = [](const LevelRecord& level) {
      return std::tuple(level.title, level.notes, level.games, level.setup->identity());
    };
    ASSERT_EQ(contentOf(after.levels[i]), contentOf(before.levels[i]));
  }
}

TEST_P(EveryPuzzle, SurvivesRandomEditing) {
  const std::span<const EditTool> tools = GetParam()->traits().editTools;
  if (tools.empty()) GTEST_SKIP() << "it has an editor of its own";
  std::shared_ptr<const nudge::Setup> setup = GetParam()->blank(Tiling::Square);
  int changes = 0;
  for (int round = 0; round < 3000; ++round) {
    const std::string before = setup->identity();
    const EditTool& tool = tools[random() % tools.size()];
    const auto anywhere = [&] {
      return Point{below(random, setup->size().width), below(random, setup->size().height)};
    };
    try {
      setup = tool.apply(*setup, {random() % std::max<std::size_t>(1, tool.variants.size()),
                                  anywhere(), kDirections[random() % 4], anywhere()});
    } catch (const InputError&) {
      continue;
    }
    const std::string text =
        GetParam()
            ->write({.levels = {{.setup = setup}}}, {std::string(GetParam()->traits().exactEnding)})
            .text;
    ASSERT_EQ(parseCollection(text, "draft").levels[0].setup->identity(), setup->identity())
        << tool.label;
    changes += setup->identity() != before ? 1 : 0;
  }
  EXPECT_GT(changes, 500);
}

}  // namespace
}  // namespace nudge::test
