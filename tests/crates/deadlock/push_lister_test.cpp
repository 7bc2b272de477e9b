#include "crates/deadlock/push_lister.h"

#include <gmock/gmock.h>

#include "crates/state/course.h"
#include "files/collection_files.h"
#include "support/boards.h"
#include "support/places.h"

namespace nudge::test {
namespace {

using crates::MacroMove;
using crates::Maze;
using crates::Position;
using crates::SearchMode;

// One level, with its pushes listed from one position after another.
class Listing {
 public:
  explicit Listing(const Position& start) : maze_(Maze::of(start).value()) { restart(); }

  void restart() {
    state_.load(maze_.crates());
    state_.findReachable(maze_.pushers().front());
  }
  std::span<const MacroMove> listed() { return lister_.pushes(state_); }
  void play(const MacroMove& push) {
    state_.move(push.crate, push.to);
    state_.findReachable(push.pusher);
  }

  // Leaves the listing at the start.
  std::vector<MacroMove> pushesIn(const Position& start, MoveSpan moves) {
    std::vector<MacroMove> pushes;
    for (const auto [from, direction] : pushesOf(courseOf(maze_, start, moves)))
      play(pushes.emplace_back(MacroMove{state_.crateAt(from), maze_.next(from, direction), from}));
    restart();
    return pushes;
  }

 private:
  Maze maze_;
  WorkMeter meter_;
  crates::SearchProblem problem_{maze_, SearchMode::Push, meter_};
  crates::PushLister lister_{problem_};
  crates::SearchState state_{maze_, meter_};
};

TEST(PushLister, KeepsToAPiCorral) {
  Listing behindADoor(positionFrom("-----#---|-$-@-$-..|-----#---"));
  ASSERT_EQ(behindADoor.listed().size(), 1);
  EXPECT_EQ(behindADoor.listed().front().crate, 1);

  Listing withAWayRound(positionFrom("-----#---|-$-@-$-..|---------"));
  EXPECT_GT(withAWayRound.listed().size(), 1);
}

// A solution need not make a listed push next, but it has to have one that could be brought
// forward.
TEST(PushLister, CutsNoPublishedSolution) {
  SKIP_WITHOUT_CAVEPACKER();
  int solutions = 0;
  for (const LevelRecord& level : loadCollection(cavePackerFolder()->string()).levels) {
    if (level.games.empty()) continue;
    const auto game = level.setup->start(PlayMode::Forward);
    const Position& start = crates::positionOf(*game);
    if (!start.idlePushers().empty()) continue;
    ++solutions;
    Listing listing(start);
    const std::vector<MacroMove> pushes =
        listing.pushesIn(start, game->notation().read(level.games.front().moves).moves);
    for (auto next = pushes.begin(); next != pushes.end(); listing.play(*next++)) {
      const auto isItsCratesNext = [&](const MacroMove& listed) {
        const auto made = std::ranges::find(next, pushes.end(), listed.crate, &MacroMove::crate);
        return made != pushes.end() && made->to == listed.to;
      };
      ASSERT_TRUE(std::ranges::any_of(listing.listed(), isItsCratesNext))
          << level.file << ", push " << next - pushes.begin() + 1;
    }
  }
  EXPECT_GT(solutions, 1000);
}

}  // namespace
}  // namespace nudge::test
