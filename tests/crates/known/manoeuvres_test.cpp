#include <fmt/format.h>
#include <gmock/gmock.h>

#include "crates/assist/move_task.h"
#include "crates/plan/outline.h"
#include "files/collection_files.h"
#include "play/history/timeline.h"
#include "search/budget.h"
#include "support/boards.h"
#include "support/places.h"

namespace nudge::test {
namespace {

using crates::MoveTask;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

std::vector<std::string> runsIn(std::string_view rows, std::string_view text,
                                std::size_t firstNew = 0) {
  const auto game = gameFrom(rows);
  const Moves moves = game->notation().read(text).moves;
  game->applyAll(moves);
  std::vector<std::string> runs;
  for (const auto& [run, index] : game->knownMovesIn(moves, firstNew)) {
    runs.push_back(fmt::format("{} {} at {}", toString(game->grid().pointOf(run.from)),
                               toString(game->grid().pointOf(run.to)), index));
  }
  return runs;
}

constexpr std::string_view kTwoCrates = "------|@$--$-|------|---..-";

TEST(Runs, EndWhereAnotherCrateIsPushed) {
  EXPECT_THAT(runsIn(kTwoCrates, "RurDurrD"), UnorderedElementsAre("1,1 2,2 at 0", "4,1 4,2 at 7"));
}

TEST(Runs, ThatComeBackAlsoCountAsOutAndBack) {
  EXPECT_THAT(runsIn(kTwoCrates, "RurrdL"),
              UnorderedElementsAre("1,1 1,1 at 0", "1,1 2,1 at 0", "2,1 1,1 at 5"));
}

TEST(Runs, AreOnlyLookedForAsFarBackAsTheNewMovesMatter) {
  EXPECT_THAT(runsIn(kTwoCrates, "RurDurrDD", 8), UnorderedElementsAre("4,1 4,3 at 7"));
  EXPECT_THAT(runsIn(kTwoCrates, "Rur", 1), testing::IsEmpty());
}

// A player with the default help, whose own ideas come from Clear the way.
class Player {
 public:
  explicit Player(std::string_view rows) : timeline_(gameFrom(rows)) {}
  Player(std::string_view file, std::size_t level)
      : timeline_(
            loadCollection(inCorpus(file)).levels.at(level - 1).setup->start(PlayMode::Forward)) {}

  const crates::Position& position() const { return crates::positionOf(timeline_.game()); }
  Cell at(Point p) const { return position().grid().cellAt(p); }
  MoveTask walk(Point to) const { return MoveTask::walk(at(to)); }
  MoveTask push(Point crate, Point to) const { return MoveTask::push(at(crate), at(to)); }

  void play(std::string_view moves) {
    timeline_.play(timeline_.game().notation().read(moves).moves, Assistance::None);
  }
  void show(const MoveTask& task) {
    const Answer answer = plan(task, OtherPieces::Return, nullptr);
    ASSERT_TRUE(answer.found());
    timeline_.play(answer.moves, Assistance::None);
  }
  // Plays it, if Known moves grants it.
  bool tap(const MoveTask& task) {
    const Answer answer = plan(task, OtherPieces::Known, timeline_.knownMoves());
    if (answer.found()) timeline_.play(answer.moves, Assistance::KnownMoves);
    return answer.found();
  }
  bool runsAloneWouldDo(const MoveTask& task) const {
    const auto known = std::make_shared<KnownMoves>();
    for (const auto& [run, number] : timeline_.knownMoves()->all()) known->add(run, number);
    return plan(task, OtherPieces::Known, known).found();
  }
  void restart() { timeline_.restart(); }

 private:
  Answer plan(const MoveTask& task, OtherPieces others,
              std::shared_ptr<const KnownMoves> known) const {
    Budget unlimited;
    return planTask(
        position(), task,
        {.others = others, .timeLimit = std::chrono::minutes(1), .known = std::move(known)},
        unlimited);
  }

  Timeline timeline_;
};

constexpr std::string_view kThreeDoors =
    "##########|#  #     #|#@ *     #|#  #     #|#######*##|#    #   #|#    *   #|# $. #   #|"
    "##########";

TEST(Manoeuvres, HoldAtOtherDoorsTurnedAndMirrored) {
  Player player(kThreeDoors);
  EXPECT_FALSE(player.tap(player.walk({8, 1})));
  player.play("rRRurrdLL");
  EXPECT_FALSE(player.runsAloneWouldDo(player.walk({1, 5})));
  EXPECT_TRUE(player.tap(player.walk({1, 5})));
  EXPECT_THAT(player.position().cratesInPlay(),
              UnorderedElementsAre(player.at({3, 2}), player.at({7, 4}), player.at({5, 6}),
                                   player.at({2, 7})));
}

TEST(Manoeuvres, AreNotMadeOfRunsThatWereShownApart) {
  Player player(kThreeDoors);
  player.play("rRR");
  EXPECT_FALSE(player.tap(player.walk({8, 7})));
}

TEST(Manoeuvres, DoNotHoldWhereACellThatTheyNeedIsTaken) {
  // Clear the way would push the second door's crate one cell further, and back from there.
  Player player(
      "##########|#  #     #|#@ *     #|#  #     #|#######*##|#$.  #   #|#    #   #|"
      "#    # * #|#        #|##########");
  player.play("rRRurrdLL");
  EXPECT_FALSE(player.runsAloneWouldDo(player.walk({8, 8})));
  EXPECT_FALSE(player.tap(player.walk({8, 8})));
}

TEST(Manoeuvres, ShownInTheOpenAreNotKnownInDoorways) {
  Player player("#############|#       #   #|#@ $    *   #|#     . #   #|#############");
  player.play("rRRurrdLL");
  EXPECT_FALSE(player.tap(player.walk({11, 1})));
}

TEST(Relays, LetTheCrateThatTravelsOnGoAnywhere) {
  Player player("###########|#     #   #|#@$ $ *  .#|#     #  .#|###########");
  EXPECT_FALSE(player.tap(player.push({4, 2}, {9, 3})));
  player.play("urrrrdRRRlllulldRR");
  EXPECT_FALSE(player.runsAloneWouldDo(player.push({2, 2}, {9, 3})));
  EXPECT_TRUE(player.tap(player.push({2, 2}, {9, 3})));
  EXPECT_TRUE(player.position().solved());
}

TEST(Manoeuvres, CarryOverInPublishedLevels) {
  SKIP_WITHOUT_CORPUS();
  struct Tour {
    std::string_view file;
    std::size_t level;
    std::vector<Point> shown;
    std::vector<Point> tapped;
  };
  for (const Tour& tour :
       {Tour{"classic/Sasquatch_II.txt", 44, {{13, 4}}, {{1, 3}}},
        Tour{"classic/Sasquatch_III.txt", 29, {{8, 3}}, {{11, 7}, {5, 11}, {5, 5}}},
        Tour{"huge/DD_1.slc", 43, {{9, 11}, {5, 5}}, {{10, 5}, {26, 7}}},
        Tour{"huge/Aeternus.slc", 1, {{154, 128}}, {{42, 121}, {52, 106}}}}) {
    Player player(tour.file, tour.level);
    for (const Point to : tour.shown) player.show(player.walk(to));
    EXPECT_FALSE(player.runsAloneWouldDo(player.walk(tour.tapped.back()))) << tour.file;
    for (const Point to : tour.tapped)
      EXPECT_TRUE(player.tap(player.walk(to))) << tour.file << " to " << toString(to);
  }
}

TEST(InAPlan, TheChosenCrateAndThoseThatTakeOverFromItDoNotStepAside) {
  const auto cell = [](int number) { return static_cast<Cell>(number); };
  // The crate on 5 steps aside and back. The one on 2 goes ahead, and the chosen one follows.
  const std::vector<crates::CrateRun> runs{
      {cell(5), cell(6)}, {cell(2), cell(9)}, {cell(1), cell(2)}, {cell(6), cell(5)}};
  EXPECT_THAT(whichStepAside(runs, cell(1)), ElementsAre(true, false, false, true));
  EXPECT_THAT(whichStepAside(runs, Cell::None), ElementsAre(true, false, false, true));
  EXPECT_THAT(whichStepAside(runs, cell(5)), ElementsAre(false, true, true, false));
}

}  // namespace
}  // namespace nudge::test
