#include "crates/solve/contest.h"

#include <atomic>

#include "crates/prove/exact_search.h"
#include "crates/prove/push_bound.h"
#include "crates/solve/portfolio.h"
#include "search/out_of_memory.h"
#include "search/threads.h"

namespace nudge::crates {
namespace {

using Aim = OptimiseOptions::Aim;
constexpr auto& kProving = kParameters.proving;

// Every thread shortens. Between its passes, the first also gives a turn to the exact search, and
// the next one to the bound on pushes.
class Contest {
 public:
  Contest(const Maze& maze, BestCourse& best, const OptimiseOptions& options, Budget& budget)
      : maze_(maze),
        best_(best),
        aim_(options.aim),
        boundsPushes_(options.metric == Metric::PushCount && Potential::canTake(maze)),
        untilProved_(budget.branch({})) {
    const std::size_t forThread = Shortener::leastBytes(maze);
    const std::size_t forTables = ExactSearch::leastBytes(maze);
    threads_ = std::min(options.threads, options.bytes / (2 * forThread));
    const std::size_t left = options.bytes - threads_ * forThread;
    searchesExactly_ = ExactSearch::canTake(maze) && left > 2 * forTables;
    bytesForPasses_ = left / (aim_ == Aim::Shorten ? 2 : 8);
    bytesForProofs_ = searchesExactly_ ? left - forTables - bytesForPasses_ : 0;
  }

  Standing run() {
    if (threads_ > 0) {
      runOnThreads(threads_, untilProved_, [this](std::size_t number, Budget& own) {
        unlessOutOfMemory([&] { return compete(number, own), true; }, false);
      });
    }
    return {isProved(), isProved() ? Objective::countIn(best_.price()) : roundedUp(bound_)};
  }

 private:
  void compete(std::size_t number, Budget& budget) {
    Shortener shortener(maze_, best_, number, bytesForPasses_ / threads_, budget.meter());
    std::optional<ExactSearch> exact;
    std::optional<PushBound> pushBound;
    if (searchesExactly_ && number == 0)
      exact.emplace(
          maze_, best_.objective(),
          aim_ == Aim::ProveCount ? ExactSearch::Ties::Ignored : ExactSearch::Ties::Broken,
          budget.meter());
    if (searchesExactly_ && boundsPushes_ && number == 1 % threads_)
      pushBound.emplace(maze_, budget.meter());
    std::uint64_t misses = 0;
    for (std::uint64_t owed = kProving.firstTurn; !budget.exhausted();) {
      if (pushBound) takeTurn(pushBound, budget.branch({.work = owed}));
      if (exact) takeTurn(exact, budget.branch({.work = owed}));
      if (isProved()) untilProved_.cancel();
      if (budget.exhausted()) break;
      const std::uint64_t start = budget.meter().reading();
      const bool gained = shortener.runPass(budget);
      misses = gained ? 0 : misses + 1;
      const std::uint64_t percent =
          aim_ == Aim::Shorten ? kProving.percentWhenShortening
                               : kProving.percentWhenProving + misses * kProving.percentForEachMiss;
      owed = gained ? 0 : (budget.meter().reading() - start) * percent / 100;
    }
  }

  void takeTurn(std::optional<ExactSearch>& exact, Budget turn) {
    const std::size_t bytes = bytesForProofs_ / (boundsPushes_ ? 2 : 1);
    while (const std::optional<Course> course = exact->run(best_.price(), bytes, turn))
      best_.merge(*course, turn.meter());
    raiseBound(exact->lowerBound());
    if (exact->hasProved(best_.price())) hasExactProof_ = true;
    if (exact->bytes() > bytes) exact.reset();
  }

  void takeTurn(std::optional<PushBound>& pushBound, Budget turn) {
    const std::uint32_t count = Objective::countIn(best_.price());
    const std::size_t finished = pushBound->searchesFinished();
    pushBound->raise(count - std::min(count, stepOfCounts() - 1), bytesForProofs_ * 3 / 8, turn);
    raiseBound(pushBound->pushes());
    if (pushBound->searchesFinished() > finished) solveFrugally(pushBound->frugalPushes(), turn);
    if (pushBound->isDone()) pushBound.reset();
  }

  // A pass only finds what is near the best course, while the solver can find quite another. It
  // takes keys as it likes, though, and a stretch has to end with certain ones.
  void solveFrugally(const SpotMap<Ways>& pushes, Budget& turn) {
    if (maze_.hasLocks() || isBoundMet()) return;
    Budget budget = turn.branchBeyondWork(kProving.workForFrugalSolution);
    Portfolio portfolio(maze_.allowingOnly(pushes), 1, bytesForProofs_ / 8);
    if (portfolio.run(budget) != Strategy::Status::Solved) return;
    BestCourse rival(maze_, best_.objective(), portfolio.solution(budget), budget.meter());
    tidy(maze_, rival, kProving.workForFrugalSolution, bytesForProofs_ / 8, budget);
    best_.merge(rival.course(), budget.meter());
  }

  // On squares, each push takes a crate to the other colour of a chessboard.
  std::uint32_t stepOfCounts() const {
    return best_.objective().metric == Metric::PushCount && maze_.directions().size() == 4 ? 2 : 1;
  }
  std::uint32_t roundedUp(std::uint32_t bound) const {
    const std::uint32_t count = Objective::countIn(best_.price());
    return bound >= count ? count : bound + (count - bound) % stepOfCounts();
  }

  void raiseBound(std::uint32_t bound) {
    for (std::uint32_t known = bound_; known < bound;) bound_.compare_exchange_weak(known, bound);
  }
  bool isBoundMet() const { return roundedUp(bound_) == Objective::countIn(best_.price()); }
  bool isProved() const { return hasExactProof_ || (aim_ == Aim::ProveCount && isBoundMet()); }

  const Maze& maze_;
  BestCourse& best_;
  Aim aim_;
  bool boundsPushes_;
  Budget untilProved_;
  std::size_t threads_ = 0;
  bool searchesExactly_ = false;
  std::size_t bytesForPasses_ = 0;
  std::size_t bytesForProofs_ = 0;
  std::atomic<std::uint32_t> bound_ = 0;
  std::atomic<bool> hasExactProof_ = false;
};

}  // namespace

Standing contest(const Maze& maze, BestCourse& best, const OptimiseOptions& options,
                 Budget& budget) {
  return Contest(maze, best, options, budget).run();
}

}  // namespace nudge::crates
