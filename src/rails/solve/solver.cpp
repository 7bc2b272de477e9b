#include "rails/solve/solver.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "base/dice.h"
#include "rails/rules/layout_change.h"
#include "rails/rules/simulation.h"
#include "rails/solve/branch_and_bound.h"
#include "search/threads.h"

namespace nudge::rails {
namespace {

std::size_t bytesOf(const Branch& branch) {
  return 2 * sizeof branch + branch.decisions.size() * sizeof(Decision);
}

// The open branches. Each thread works on one for a short while and hands back what is left of it.
// Taking the next at random keeps an early mistake from swallowing all the time, as restarts would,
// yet nothing is searched twice.
class BranchPool {
 public:
  BranchPool(const Level& level, const Constraints& constraints, const SolveOptions& options,
             Trace::NodeId root)
      : level_(level), options_(options), mostPieces_(constraints.mostPieces) {
    put({.traced = root});
  }

  // Returns whether there may be more to do. `turns` is the most branches to take.
  bool work(BranchAndBound& search, std::size_t turns) {
    try {
      return takeTurns(search, turns);
    } catch (...) {
      // The other threads must not wait for the branch that is lost with this one.
      const std::scoped_lock lock(mutex_);
      isOver_ = true;
      changed_.notify_all();
      throw;
    }
  }

  SolveResult conclude() {
    const bool isComplete = open_.empty() && !skippedSome_;
    if (result_.verdict == Verdict::Found) {
      result_.isFewest = isComplete;
    } else if (isComplete) {
      result_.verdict = Verdict::Impossible;
    }
    return std::move(result_);
  }

 private:
  bool takeTurns(BranchAndBound& search, std::size_t turns) {
    constexpr std::uint64_t kNodesInTurn = 1000;
    std::unique_lock lock(mutex_);
    for (; turns > 0; --turns) {
      changed_.wait(lock, [this] { return isOver_ || !open_.empty() || working_ == 0; });
      if (isOver_ || open_.empty()) return false;
      const Branch branch = take();
      const BranchingRule rule =
          result_.nodes == 0 || dice_.oneIn(2) ? BranchingRule::Earliest : BranchingRule::Farthest;
      const std::uint32_t mostPieces = mostPieces_;
      ++working_;
      lock.unlock();
      BranchAndBound::TurnResult turn = search.explore(branch, rule, mostPieces, kNodesInTurn);
      lock.lock();
      --working_;
      isOver_ = isOver_ || turn.ranOut;
      gather(std::move(turn));
      changed_.notify_all();
    }
    return !isOver_ && !open_.empty();
  }

  void put(Branch branch) {
    if (branch.leastPieces > mostPieces_) return;
    bytes_ += bytesOf(branch);
    open_.push_back(std::move(branch));
  }

  // Short of memory it goes on depth first, which needs next to none.
  Branch take() {
    if (bytes_ < options_.bytes / 2) std::swap(open_[dice_.below(open_.size())], open_.back());
    Branch branch = std::move(open_.back());
    open_.pop_back();
    bytes_ -= bytesOf(branch);
    return branch;
  }

  void gather(BranchAndBound::TurnResult turn) {
    result_.nodes += turn.nodes;
    skippedSome_ = skippedSome_ || turn.skippedSome;
    std::for_each(turn.unfinished.rbegin(), turn.unfinished.rend(),
                  [this](Branch& branch) { put(std::move(branch)); });
    if (!turn.solution) return;
    const std::uint32_t pieces = level_.piecesIn(*turn.solution);
    if (result_.verdict == Verdict::Found && pieces >= level_.piecesIn(result_.layout)) return;
    result_.verdict = Verdict::Found;
    result_.layout = std::move(*turn.solution);
    isOver_ = isOver_ || !options_.optimal || pieces == 0;
    mostPieces_ = std::max(pieces, 1U) - 1;
    std::erase_if(open_, [&](const Branch& branch) {
      bytes_ -= branch.leastPieces >= pieces ? bytesOf(branch) : 0;
      return branch.leastPieces >= pieces;
    });
  }

  const Level& level_;
  SolveOptions options_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Branch> open_;
  std::size_t bytes_ = 0;
  std::size_t working_ = 0;
  std::uint32_t mostPieces_;
  bool isOver_ = false;
  bool skippedSome_ = false;
  Dice dice_{1};
  SolveResult result_;
};

}  // namespace

SolveResult solve(const Level& level, const Constraints& constraints, const SolveOptions& options,
                  Budget& budget, Trace* trace, const Layout* shown) {
  BranchAndBound search(level, constraints, budget, trace);
  Trace::NodeId root = Trace::NodeId::None;
  if (trace != nullptr) {
    trace->startAfter(movesBetween(level, *shown, search.layout()));
    root = trace->add({.subject = "Start", .cost = {level.piecesIn(search.layout())}});
  }
  BranchPool pool(level, constraints, options, root);
  // Most levels are done in the first turn, before another thread could have started.
  const bool isAlone = options.threads == 1 || trace != nullptr;
  if (pool.work(search, isAlone ? SIZE_MAX : 1)) {
    runOnThreads(options.threads, budget, [&](std::size_t /*number*/, Budget& own) {
      BranchAndBound onThread(level, constraints, own, nullptr);
      pool.work(onThread, SIZE_MAX);
    });
  }

  SolveResult result = pool.conclude();
  std::ranges::sort(result.layout.semaphores);
  if (result.verdict == Verdict::Found &&
      (whyIllegal(level, result.layout) || !wins(level, result.layout)))
    throw std::logic_error("the rail solver's answer does not win");
  return result;
}

}  // namespace nudge::rails
