#include "crates/solve/portfolio.h"

#include <algorithm>
#include <numeric>

#include "crates/optimise/shortener.h"
#include "search/out_of_memory.h"
#include "search/threads.h"

namespace nudge::crates {
namespace {

using Method = Lane::Method;
using Novelty = FeatureSearch::Novelty;

// Warehouses want a forward plan; levels with scattered goals often fall more easily from the end.
// The debugger shows the first.
const Assignment kSingleLanes{
    {Method::Features,
     5,
     SearchMode::Push,
     {Sinks::EachOnce,
      {.fourthAxis = FourthAxis::Blockers, .outOfPlanFirst = false, .novelty = Novelty::Decides}}},
    {Method::Features, 5, SearchMode::Push, {Sinks::MainStock, {.novelty = Novelty::Forgives}}},
    {Method::Features,
     3,
     SearchMode::Push,
     {std::nullopt, {.fourthAxis = FourthAxis::TotalDistance, .headsForTargets = true}}},
    {Method::Features, 3, SearchMode::Pull, {Sinks::MainStock, {}}},
    {Method::Bidirectional, 1},
};
// The other lanes never run out of new things to try, so any number of threads can have them.
constexpr std::uint64_t kShareOfRestarts = 3;

// Long hauls want a packing order, short ones the relays, and dungeons repairs. Stocking only joins
// in late, and on top of the others' shares.
struct Mix {
  std::uint64_t shareOfRelays;
  std::uint64_t percentRepairing;
  std::uint64_t shareOfStocking;
};

Mix mixFor(const Maze& maze) {
  WorkMeter uncounted;
  const SpotMap<Distance> distances =
      MacroMoveGenerator(maze).distancesTo({maze, uncounted}, SearchMode::Push, maze.goals());
  std::size_t pushes = 0;
  for (const Spot crate : maze.crates()) pushes += distances[crate];
  const bool hasShortHauls = pushes < kParameters.portfolio.shortHaul * maze.crates().size();
  if (hasShortHauls && maze.hasLocks()) return {80, 80, 0};
  Mix mix = hasShortHauls ? Mix{80, 60, 0} : Mix{20, 25, 30};
  if (maze.crates().size() < kParameters.repair.leastCrates) mix.percentRepairing = 0;
  return mix;
}

std::uint64_t sharesOf(const Assignment& lanes) {
  return std::transform_reduce(lanes.begin(), lanes.end(), std::uint64_t{0}, std::plus(),
                               [](const Lane& lane) { return lane.share; });
}

// The single lanes go to half of the threads, and restarts fill those up. The rest is left to the
// relays, as one race at full speed ends sooner than two at half speed. So twice the threads
// make every lane twice as fast, until it has a whole thread.
std::vector<Assignment> dealOut(std::size_t threads, const Mix& mix) {
  std::vector<Assignment> hands(threads);
  const std::span firstHalf = std::span(hands).first((threads + 1) / 2);
  for (const Lane& lane : kSingleLanes)
    std::ranges::min_element(firstHalf, {}, sharesOf)->emplace_back(lane).share *= threads;

  const std::uint64_t ofOneThread = sharesOf(kSingleLanes) + mix.shareOfRelays + kShareOfRestarts;
  std::uint64_t restartsToDeal = kShareOfRestarts * threads;
  for (Assignment& hand : hands) {
    // A full thread gets a little too, for when its single lane has run out of memory.
    const std::uint64_t spare = ofOneThread - std::min(ofOneThread - 1, sharesOf(hand));
    const std::uint64_t restarts = std::min(spare, restartsToDeal);
    restartsToDeal -= restarts;
    const std::uint64_t repairs = (spare - restarts) * mix.percentRepairing / 100;
    for (const Lane lane :
         {Lane{Method::Relay, spare - restarts - repairs}, Lane{Method::RepairingRelay, repairs},
          Lane{Method::Restarts, restarts}, Lane{Method::Stocking, mix.shareOfStocking}}) {
      if (lane.share > 0) hand.push_back(lane);
    }
  }
  return hands;
}

// A small level has few positions, and is often solved sooner than a large table could be set up.
std::size_t tableBytesFor(const Maze& maze, std::size_t bytes) {
  const std::size_t most = std::min(bytes / 16, kParameters.portfolio.largestTable);
  const std::size_t crates = std::min(maze.crates().size(), maze.size() - maze.crates().size());
  std::size_t placings = 1;
  for (std::size_t crate = 1; crate <= crates && placings < most; ++crate)
    placings = placings * (maze.size() - crate) / crate;
  return std::min(most, placings);
}

}  // namespace

Portfolio::Portfolio(Maze maze, std::size_t threads, std::size_t bytes)
    : maze_(std::move(maze)), commons_(maze_, tableBytesFor(maze_, bytes)) {
  const std::size_t left =
      bytes - std::min(bytes, 2 * commons_.place.table(SearchMode::Push).bytes());
  Mix mix = mixFor(maze_);
  const auto leastBytes = [&] { return Worker::leastBytes(maze_, dealOut(1, mix).front()); };
  if (left < 2 * leastBytes()) mix = {mix.shareOfRelays, 0, 0};
  const std::size_t forWorker = leastBytes();
  if (left < forWorker) return;
  // Threads whose tables took all the memory would have none to search in.
  assignments_ = dealOut(std::clamp<std::size_t>(left / (2 * forWorker), 1, threads), mix);
  workers_.resize(assignments_.size());
  commons_.workersLeft = workers_.size();
  commons_.bytesAllowed = left - workers_.size() * forWorker;
}

Strategy::Status Portfolio::run(Budget& budget) {
  if (isOutOfMemory()) return Strategy::Status::Running;
  std::atomic status = Strategy::Status::Running;
  Budget untilAnswered = budget.branch({});
  runOnThreads(workers_.size(), untilAnswered, [&](std::size_t number, Budget& own) {
    const Strategy::Status end = runWorker(number, own);
    if (end == Strategy::Status::Running) return;
    status = end;
    untilAnswered.cancel();
  });
  return status;
}

// A worker whose allocation fails is in no state to go on. Dropping it makes room for the others.
Strategy::Status Portfolio::runWorker(std::size_t number, Budget& budget) {
  std::unique_ptr<Worker>& worker = workers_[number];
  Assignment& lanes = assignments_[number];
  if (lanes.empty()) return Strategy::Status::Running;
  const auto work = [&]() -> std::optional<Strategy::Status> {
    if (!worker) worker = std::make_unique<Worker>(maze_, commons_, lanes);
    return worker->run(budget);
  };
  const auto end = unlessOutOfMemory(work, std::optional<Strategy::Status>());
  if (!end || worker->isOutOfMemory()) {
    worker.reset();
    lanes.clear();
    --commons_.workersLeft;
  }
  return end.value_or(Strategy::Status::Running);
}

// The search is over, and tidying needs its memory.
Course Portfolio::solution(Budget& budget) {
  const Course& found = *commons_.place.solution();
  if (!BeamSearch::canTake(maze_, found)) return found;
  constexpr auto& kTidying = kParameters.tidying;
  const std::uint64_t searched = workers_.front() ? workers_.front()->work() : 0;
  workers_.clear();
  const std::uint64_t work = kTidying.workForActAndSpot * found.size() * maze_.size() +
                             searched / kTidying.searchWorkForEach;
  BestCourse best(maze_, {.needsPush = maze_.startsSolved()}, found, budget.meter());
  tidy(maze_, best, std::min(work, kTidying.mostWork), commons_.bytesAllowed, budget);
  return best.course();
}

const FeatureStrategy* Portfolio::traced() const {
  return isOutOfMemory() || !workers_.front() ? nullptr : workers_.front()->traced();
}

}  // namespace nudge::crates
