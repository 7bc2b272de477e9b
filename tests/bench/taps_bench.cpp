#include <benchmark/benchmark.h>

#include <algorithm>
#include <map>

#include "bench/timing.h"
#include "crates/game/crate_game.h"
#include "crates/plan/outline.h"
#include "crates/plan/walk_planner.h"
#include "library/files/collection_files.h"
#include "play/timeline.h"
#include "search/budget.h"
#include "support/boards.h"
#include "support/places.h"

namespace nudge::test {
namespace {

using crates::CrateRun;

// Runs that together move one crate, or none.
struct KnownStretch {
  std::size_t runs = 1;
  Cell from = Cell::None;
  Cell to = Cell::None;
};

// The most runs that one request could stand for: the crate on `chosen` moves freely and its cell
// ends up empty, while all others make known runs. In a walk, every run has to be known.
KnownStretch longestStretch(std::span<const CrateRun> runs, Cell chosen, const KnownMoves& known) {
  const Cell origin = chosen;
  KnownStretch longest{0};
  std::map<Cell, int> change;
  bool areAllKnown = true;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const bool isKnown = known.find({runs[i].from, runs[i].to}) != nullptr;
    if (!isKnown && runs[i].from != chosen) break;
    if (runs[i].from == chosen) chosen = runs[i].to;
    areAllKnown = areAllKnown && isKnown;
    if (--change[runs[i].from] == 0) change.erase(runs[i].from);
    if (++change[runs[i].to] == 0) change.erase(runs[i].to);
    if (change.empty() && areAllKnown) longest = {i + 1};
    if (change.size() != 2) continue;
    const auto [emptied, filled] =
        std::ranges::minmax_element(change, {}, [](const auto& entry) { return entry.second; });
    if (emptied->first == origin) longest = {i + 1, emptied->first, filled->first};
  }
  return longest;
}

struct TapCounts {
  double oneCrateTaps = 0;
  double knownTaps = 0;
  double finishTaps = 0;
  double stretches = 0;
  double inOneRequest = 0;
  std::vector<double> requestTimes;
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
      const std::optional<Request> finish =
          timeline_.game().planner().requestFor(query::Finish{}, {});
      if (!finished && finish && timed(*finish, tally_.finishTimes).found()) {
        finished = true;
        ++tally_.finishTaps;
      }
      if (next % kRunsBetweenStrayTaps == 0) tapAtRandom();
      const auto [runs, taps] = nextStep(next);
      tally_.knownTaps += taps;
      if (!finished) tally_.finishTaps += taps;
      for (const std::size_t end = next + runs; next < end; ++next) {
        const std::size_t played = timeline_.history().cursor();
        timeline_.play(MoveSpan(moves_).subspan(played, runs_[next].end - played), Help::OnePiece);
      }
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

  PlanOptions byDefault() const {
    return {.others = Others::Known, .known = timeline_.knownMoves()};
  }

  // The more runs are known, the longer it can take to find that none of them helps.
  void tapAtRandom() {
    const std::vector<Cell> crates = position().cratesInPlay();
    const Cell crate = crates[random_() % crates.size()];
    const Cell target = runs_[random_() % runs_.size()].to;
    const Request request =
        timeline_.game().planner().requestFor(query::Send{crate, target}, byDefault()).value();
    if (timed(request, tally_.refusalTimes).found()) tally_.refusalTimes.pop_back();
  }

  // How many runs the next request stands for, and how many taps it takes.
  std::pair<std::size_t, int> nextStep(std::size_t first) {
    constexpr std::size_t kMostRunsAhead = 30;
    const auto ahead = std::span<const CrateRun>(runs_).subspan(first);
    const PlanOptions options = byDefault();
    KnownStretch stretch;
    for (const CrateRun& run : ahead.first(std::min(ahead.size(), kMostRunsAhead))) {
      const KnownStretch other = longestStretch(ahead, run.from, *options.known);
      if (other.runs > stretch.runs) stretch = other;
    }
    if (stretch.runs == 1) return {1, 2};

    ++tally_.stretches;
    const std::size_t played = timeline_.history().cursor();
    const Cell pusher =
        after(position(), MoveSpan(moves_).subspan(played, ahead[stretch.runs - 1].end - played))
            .pusher();
    const Planner& planner = timeline_.game().planner();
    const bool isWalk = stretch.from == Cell::None;
    const Answer plan =
        timed(isWalk ? planner.requestFor(query::GoTo{pusher}, options).value()
                     : planner.requestFor(query::Send{stretch.from, stretch.to}, options).value(),
              tally_.requestTimes);
    if (!plan.found()) return {1, 2};
    ++tally_.inOneRequest;
    if (isWalk) return {stretch.runs, 1};

    // The plan may leave the pusher on another side than the solution does, which takes a tap more.
    const crates::CrateGame reached(after(position(), plan.moves));
    Budget unlimited;
    const Answer onward = reached.planner()
                              .requestFor(query::GoTo{pusher}, options)
                              .value()
                              .search(unlimited, nullptr);
    if (!onward.found()) return {1, 2};
    return {stretch.runs, onward.others == Others::Stay ? 2 : 3};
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
  state.counters["stretches"] = tally.stretches;
  state.counters["in_one_request"] = tally.inOneRequest;
  reportTimes(state, tally.requestTimes, "request_");
  reportTimes(state, tally.refusalTimes, "refusal_");
  reportTimes(state, tally.finishTimes, "finish_");
}
BENCHMARK(countTaps)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace nudge::test
