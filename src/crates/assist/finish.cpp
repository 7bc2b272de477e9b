#include "crates/assist/finish.h"

#include <algorithm>
#include <map>
#include <set>

#include "crates/assist/openings.h"
#include "crates/assist/runs.h"
#include "crates/assist/subproblem.h"
#include "crates/plan/keys.h"
#include "crates/plan/reach.h"
#include "crates/state/parameters.h"
#include "search/budget.h"

namespace nudge::crates {
namespace {

std::vector<Cell> looseCratesOf(const Position& position) {
  std::vector<Cell> crates = position.cratesInPlay();
  std::erase_if(crates, [&](Cell crate) { return position.isHome(crate); });
  return crates;
}

// The empty goals in an order in which they could be packed, if the pusher could always get round.
// It is found backward: the last is one that a crate gets to with all the others filled, and so on.
// Goals that never come within reach are left out.
std::vector<Cell> packingOrder(const Position& position, const std::vector<Cell>& loose) {
  const Level& level = position.level();
  const Grid& grid = position.grid();
  CellMap<bool> reached(grid.cellCount());
  const auto isFloor = [&](Cell cell) { return level.isInside(cell) && !position.isHome(cell); };
  const auto hasRoom = [&](Cell from, Cell to, Direction direction) {
    if (level.reversed()) return isFloor(grid.next(to, direction));
    const Cell stance = grid.next(from, opposite(direction));
    return isFloor(stance) && (reached[stance] || !level.isGoal(stance));
  };
  std::vector<Cell> order;
  std::vector<Cell> queue;
  const auto reach = [&](Cell cell) {
    reached[cell] = true;
    queue.push_back(cell);
    if (!level.isGoal(cell)) return;
    order.push_back(cell);
    // The pusher can stand here now, to push from the cells beside it.
    for (const Direction direction : grid.directions()) {
      if (reached[grid.next(cell, direction)]) queue.push_back(grid.next(cell, direction));
    }
  };
  std::ranges::for_each(loose, reach);
  for (std::size_t i = 0; i < queue.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
    for (const Direction direction : grid.directions()) {
      const Cell to = grid.next(queue[i], direction);
      if (!reached[to] && isFloor(to) && hasRoom(queue[i], to, direction)) reach(to);
    }
  }
  std::ranges::reverse(order);
  return order;
}

// Depth first, over which goal to fill next and with which crate.
class FinishSearch {
 public:
  FinishSearch(PlanOptions options, const Budget& budget)
      : options_(std::move(options)),
        budget_(budget.branch({.work = usesKnownMoves() ? kParameters.knownMoves.workForFinish
                                                        : kParameters.planner.workForFinish})) {}

  Answer run(const Position& start) {
    // Each crate takes that many passes over the board even if the first order works.
    constexpr std::uint64_t kPassesForEachCrate = 3;
    if (kPassesForEachCrate * looseCratesOf(start).size() * start.grid().cellCount() >
        kParameters.planner.workForFinish)
      return Answer::gaveUp(Why::TooLargeToSearch);
    if (canAllGetOut(start) && finishFrom(start)) return plan_;
    return budget_.exhausted() || hasMissedSome_ ? Answer::gaveUp()
                                                 : Answer::impossible({Why::MoreThanLegwork});
  }

 private:
  bool usesKnownMoves() const { return options_.others == OtherPieces::Known; }
  bool spendOn(const Position& position) { return budget_.spend(position.grid().cellCount()); }

  // Whether the loose crates could all get to goals if each vanished there. Most positions fail
  // this.
  bool canAllGetOut(Position position) {
    if (position.hasKeysLeft() || !position.idlePushers().empty() || usesKnownMoves()) return true;
    std::vector<Cell> loose = looseCratesOf(position);
    const auto getsOut = [&](Cell crate) {
      const auto takesIt = [&](Cell cell) {
        return position.level().accepts(cell, position.crateTag(crate));
      };
      if (!spendOn(position) || std::ranges::none_of(reachOf(position, crate), takesIt))
        return false;
      position.removeCrate(crate);
      return true;
    };
    while (std::erase_if(loose, getsOut) > 0) {
    }
    return loose.empty();
  }

  // The crates, the keys, the idle pushers and the region of the active one.
  static std::vector<Cell> keyOf(const Position& position) {
    std::vector<Cell> key = position.cratesInPlay();
    std::ranges::copy(position.idlePushers(), std::back_inserter(key));
    for (const Level::Keyhole& keyhole : position.level().keyholes())
      key.push_back(position.hasKey(keyhole.key) ? keyhole.key : Cell::None);
    const CellMap<bool> region = position.walkableCells();
    auto first = Cell::None;
    while (!region[first]) first = static_cast<Cell>(indexOf(first) + 1);
    key.push_back(first);
    return key;
  }

  // A crate on a goal that can step aside, or take part in a relay, shuts off no goal behind it.
  std::vector<Cell> goalsToFill(const Position& position, const std::vector<Cell>& loose) {
    std::vector<Cell> goals = packingOrder(position, loose);
    if (goals.size() >= loose.size() || !usesKnownMoves()) return goals;
    const Repertoire repertoire(position, *options_.known, loose.front());
    budget_.meter().charge(kParameters.cost.repertoire.of(repertoire.runs().size()));
    Position opened = position;
    for (const Cell crate : position.cratesInPlay()) {
      if (position.isHome(crate) && !repertoire.runsFrom(crate).empty()) opened.removeCrate(crate);
    }
    goals = packingOrder(opened, loose);
    std::erase_if(goals, [&](Cell goal) { return position.isHome(goal); });
    return goals;
  }

  bool finishFrom(const Position& position) {
    if (position.solved()) return true;
    if (!spendOn(position) || !tried_.insert(keyOf(position)).second) return false;
    const std::vector<Cell> loose = looseCratesOf(position);
    const std::vector<Cell> goals = goalsToFill(position, loose);
    if (goals.size() < loose.size()) return false;
    if (fillOneGoal(position, loose, goals)) return true;
    return std::ranges::any_of(position.idlePushers(), [&](Cell idle) {
      const Move change = switchTo(position, idle);
      if (!fillOneGoal(after(position, {&change, 1}), loose, goals)) return false;
      putFirst(Answer::success({change}));
      return true;
    });
  }

  bool fillOneGoal(const Position& position, std::vector<Cell> loose,
                   const std::vector<Cell>& goals) {
    Position withKeys = position;
    collectKeys(withKeys);
    std::map<Cell, std::vector<Cell>> reaches;
    for (const Cell goal : goals) {
      position.grid().sortByNearness(loose, goal);
      std::vector<Cell> blocked;
      for (const Cell crate : loose) {
        if (!position.level().accepts(goal, position.crateTag(crate))) continue;
        const auto [reach, isNew] = reaches.try_emplace(crate);
        if (isNew && !spendOn(position)) return false;
        if (isNew) reach->second = reachOf(withKeys, crate);
        // The crate may uncover a key on its way, and so get further than it seems to.
        const bool mayArrive =
            withKeys.hasKeysLeft() || std::ranges::count(reach->second, goal) > 0;
        if (mayArrive && finishAfter(position, MoveTask::push(crate, goal), OtherPieces::Stay))
          return true;
        if (!mayArrive && usesKnownMoves()) blocked.push_back(crate);
      }
      for (const Cell crate : blocked) {
        if (finishAfter(position, MoveTask::push(crate, goal), OtherPieces::Known)) return true;
      }
    }
    return false;
  }

  bool finishAfter(const Position& position, const MoveTask& task, OtherPieces others) {
    if (!spendOn(position)) return false;
    PlanOptions options = options_;
    options.others = others;
    Budget forOne =
        budget_.branch({.work = others == OtherPieces::Known ? kParameters.knownMoves.workInFinish
                                                             : kParameters.planner.workForFinish});
    Answer plan = findTaskPlan(position, task, options, forOne);
    hasMissedSome_ = hasMissedSome_ || plan.verdict == Verdict::GaveUp;
    if (!plan.found() || !finishFrom(after(position, plan.moves))) return false;
    putFirst(std::move(plan));
    return true;
  }

  // The plan is put together from its end, once that has been reached.
  void putFirst(Answer first) {
    first.append(plan_);
    plan_ = std::move(first);
  }

  PlanOptions options_;
  Budget budget_;
  std::set<std::vector<Cell>> tried_;
  bool hasMissedSome_ = false;
  Answer plan_ = Answer::success({});
};

}  // namespace

bool hasBecomeRepetition(const Position& position, std::span<const Haul> lastHauls) {
  constexpr std::size_t kFewestLeft = 3;
  const auto bringsHome = [&](const Haul& haul) {
    return std::ranges::all_of(haul.filled, [&](Cell crate) {
      const auto wasHome = [&](Cell left) {
        return position.level().accepts(left, position.crateTag(crate));
      };
      return position.isHome(crate) && std::ranges::none_of(haul.emptied, wasHome);
    });
  };
  return lastHauls.size() == query::kHaulsBeforeFinish &&
         std::ranges::all_of(lastHauls, bringsHome) &&
         looseCratesOf(position).size() >= kFewestLeft;
}

Answer planFinish(const Position& position, const PlanOptions& options, const Budget& budget,
                  Trace* trace) {
  // The clock has no say, so that the offer is the same on every machine.
  PlanOptions each{options.preference, OtherPieces::Stay, std::chrono::hours(1), options.known};
  Answer answer = FinishSearch(each, budget).run(position);
  if (!answer.found() && options.others >= OtherPieces::Known &&
      !options.known->manoeuvres().empty()) {
    each.others = OtherPieces::Known;
    answer = FinishSearch(each, budget).run(position);
  }
  if (answer.found() && trace != nullptr)
    recordRuns(position, answer.moves, options.preference, *trace);
  return answer;
}

}  // namespace nudge::crates
