#include <benchmark/benchmark.h>

#include <algorithm>

#include "bench/timing.h"
#include "crates/game/crate_game.h"
#include "crates/plan/outline.h"
#include "crates/plan/walk_planner.h"
#include "files/collection_files.h"
#include "play/session/pointing.h"
#include "search/budget.h"
#include "support/boards.h"
#include "support/places.h"
#include "support/stretches.h"

namespace nudge::test {
namespace {

using crates::CrateRun;

struct TapCounts {
  double oneCrateTaps = 0;
  double knownTaps = 0;
  double finishTaps = 0;
  double unanswered = 0;
  std::vector<double> grantTimes;
  std::vector<double> refusalTimes;
  std::vector<double> finishTimes;
};

// Plays a published solution, and counts the taps in which a player could have.
class TapCounter {
 public:
  TapCounter(const LevelRecord& level, TapCounts& tally)
      : timeline_(level.setup->start(PlayMode::Forward)),
        moves_(timeline_.game().notation().read(level.games.front().moves).moves),
        runs_(crateRunsOf(position(), moves_)),
        tally_(tally) {}

  void run() {
    tally_.oneCrateTaps += 2.0 * static_cast<double>(runs_.size());
    bool finished = false;
    for (std::size_t next = 0; next < runs_.size();) {
      Background unused;
      const std::optional<Request> finish =
          finished ? std::nullopt : Pointing(timeline_, unused).finish();
      if (finish && timed(*finish, tally_.finishTimes).found()) {
        finished = true;
        ++tally_.finishTaps;
      }
      if (next % kRunsBetweenStrayTaps == 0) tapAtRandom();
      const auto [runs, taps] = nextStep(next);
      tally_.knownTaps += taps;
      if (!finished) tally_.finishTaps += taps;
      // The solution's own moves are played, as one action, so that it goes on from the same cell.
      next += runs;
      const std::size_t played = timeline_.history().cursor();
      timeline_.play(MoveSpan(moves_).subspan(played, runs_[next - 1].end - played),
                     runs > 1 ? Assistance::KnownMoves : Assistance::OnePiece);
    }
  }

 private:
  static constexpr std::size_t kRunsBetweenStrayTaps = 16;

  const crates::Position& position() const { return crates::positionOf(timeline_.game()); }

  static Answer timed(const Request& request, std::vector<double>& times) {
    const Stopwatch stopwatch;
    Budget unlimited;
    Answer answer = request.search(unlimited, nullptr);
    times.push_back(stopwatch.milliseconds());
    return answer;
  }

  // With the default help. Only requests that one crate alone cannot meet are timed.
  Answer ask(const Game& game, const Query& asked) {
    const PlanOptions options{.others = OtherPieces::Known, .known = timeline_.knownMoves()};
    std::vector<double> time;
    Answer answer = timed(game.planner().requestFor(asked, options).value(), time);
    if (!answer.found()) tally_.refusalTimes.push_back(time.front());
    if (answer.others == OtherPieces::Known) tally_.grantTimes.push_back(time.front());
    tally_.unanswered += answer.verdict == Verdict::GaveUp ? 1 : 0;
    return answer;
  }

  // The more is known, the longer it can take to find that none of it helps.
  void tapAtRandom() {
    const std::vector<Cell> crates = position().cratesInPlay();
    const Cell crate = crates[random_() % crates.size()];
    ask(timeline_.game(), query::Send{crate, runs_[random_() % runs_.size()].to});
  }

  // How many runs the next request stands for, and how many taps it takes.
  std::pair<std::size_t, int> nextStep(std::size_t first) {
    const auto ahead = std::span<const CrateRun>(runs_).subspan(first);
    const std::size_t played = timeline_.history().cursor();
    for (const RunStretch& stretch : stretchesOf(ahead)) {
      const MoveSpan moves = MoveSpan(moves_).subspan(played, ahead[stretch.runs - 1].end - played);
      const query::GoTo walk{after(position(), moves).pusher()};
      if (stretch.from == Cell::None) {
        if (ask(timeline_.game(), walk).found()) return {stretch.runs, 1};
        continue;
      }
      const Answer plan = ask(timeline_.game(), query::Send{stretch.from, stretch.to});
      if (!plan.found()) continue;
      // The plan may leave the pusher on another side than the solution does, which takes a tap.
      const Answer onward = ask(crates::CrateGame(after(position(), plan.moves)), walk);
      if (onward.found()) return {stretch.runs, onward.others == OtherPieces::Stay ? 2 : 3};
    }
    return {1, 2};
  }

  Timeline timeline_;
  Moves moves_;
  std::vector<CrateRun> runs_;
  Random random_{14};
  TapCounts& tally_;
};

void countTaps(benchmark::State& state) {
  if (!cavePackerFolder()) return state.SkipWithError("skipped: cavepacker-data is not installed");
  const Collection collection = loadCollection(cavePackerFolder()->string());
  TapCounts tally;
  for ([[maybe_unused]] auto run : state) {
    for (const LevelRecord& level : collection.levels) {
      if (!level.games.empty()) TapCounter(level, tally).run();
    }
  }
  state.counters["taps_one_crate"] = tally.oneCrateTaps;
  state.counters["taps_known"] = tally.knownTaps;
  state.counters["taps_known_and_finish"] = tally.finishTaps;
  state.counters["granted"] = static_cast<double>(tally.grantTimes.size());
  state.counters["refused"] = static_cast<double>(tally.refusalTimes.size()) - tally.unanswered;
  state.counters["gave_up"] = tally.unanswered;
  reportTimes(state, tally.grantTimes, "grant_");
  reportTimes(state, tally.refusalTimes, "refusal_");
  reportTimes(state, tally.finishTimes, "finish_");
}
BENCHMARK(countTaps)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace nudge::test
