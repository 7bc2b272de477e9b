#include "crates/assist/shortest_plan.h"

#include <algorithm>
#include <queue>

#include "crates/deadlock/freezing.h"
#include "crates/state/position_pool.h"
#include "search/branch.h"
#include "search/budget.h"
#include "search/key_table.h"

namespace nudge::crates {
namespace {

class ShortestPlanSearch {
 public:
  ShortestPlanSearch(const Subproblem& subproblem, Preference preference,
                     std::optional<Score> toBeat)
      : subproblem_(subproblem),
        maze_(subproblem.maze()),
        mode_(subproblem.problem().mode()),
        preference_(preference),
        toBeat_(toBeat ? rank(*toBeat) : UINT64_MAX),
        state_(maze_, subproblem.meter()),
        fromLandmark_(maze_.size()) {
    measureFromLandmark();
  }

  Answer run(Budget& budget) {
    nodes_.push_back({.pusher = maze_.pushers().front(), .locked = maze_.locks()});
    queue_.push({0, 0});
    std::optional<NodeIndex> winner;
    while (!queue_.empty() && queue_.top().priority < toBeat_) {
      if (const bool isFull = nodes_.size() > kMostNodes; isFull || !budget.allowsMore()) {
        if (winner) return Answer::success(movesTo(*winner));
        return isFull ? Answer::outOfMemory() : Answer::gaveUp();
      }
      const NodeIndex index = queue_.top().node;
      queue_.pop();
      if (!visit(index)) continue;
      if (const auto total = costOfEndingAt(index); total && rank(*total) < toBeat_) {
        toBeat_ = rank(*total);
        winner = index;
      }
      expand(index);
    }
    if (!winner) return Answer::impossible({});
    return {.verdict = Verdict::Found, .moves = movesTo(*winner), .optimal = true};
  }

 private:
  using NodeIndex = KeyTable::Value;
  static constexpr std::size_t kMostNodes = 2'000'000;
  static constexpr auto kRunFrom = static_cast<Kind>(indexOf(Subproblem::kChosen) - 1);
  static constexpr auto kRunAt = static_cast<Kind>(indexOf(Subproblem::kChosen) - 2);

  // The pusher has walked to beside `from`, and has pushed the crate there or taken the key.
  struct Node {
    Score cost;
    NodeIndex parent = 0;
    PositionPool::Index crates = 0;  // Once it has been visited.
    Spot from = Spot::Wall;
    Spot pusher = Spot::Wall;
    Locks locked = Locks::None;
    // A crate that keeps to runs is part of the way through one: where it began, and where it is.
    Spot runFrom = Spot::Wall;
    Spot runAt = Spot::Wall;
    Direction direction{};
    bool takesOver = false;  // The crate becomes the chosen one, in a relay.
    bool isOutdone = false;
  };

  struct Queued {
    std::uint64_t priority;
    NodeIndex node;

    // Ties go to the newest, which is likely to be nearest to the end.
    bool operator<(const Queued& other) const {
      return std::tie(other.priority, node) < std::tie(priority, other.node);
    }
  };

  // Two lower bounds on the pushes that are left. One sends each crate to its nearest target, and
  // so overlooks that another may need it. The other is how much nearer to one landmark the crates
  // have to get in all, whichever goes where.
  struct PushesLeft {
    int toNearest = 0;
    int toLandmark = 0;

    std::uint32_t atLeast() const { return std::max(toNearest, std::abs(toLandmark)); }
  };

  std::uint64_t rank(Score score) const { return rankOf(score, preference_); }

  // The landmark is where the pusher has to end, or else a target that is still empty.
  void measureFromLandmark() {
    const std::vector<Spot>& goals = subproblem_.maze().goals();
    const auto empty = std::ranges::find_if(
        goals, [&](Spot goal) { return std::ranges::count(maze_.crates(), goal) == 0; });
    landmark_ = empty != goals.end() ? *empty : maze_.finish();
    if (landmark_ == Spot::Wall) return;
    state_.measureWalks(landmark_);
    for (const Spot spot : state_.nearestFirst())
      fromLandmark_[spot] = static_cast<int>(state_.stepsTo(spot));
    for (const Spot goal : goals) goalsFromLandmark_ += fromLandmark_[goal];
  }

  void count(PushesLeft& left, Kind kind, Spot spot, int sign) const {
    left.toNearest += sign * subproblem_.problem().distances(kind)[spot];
    left.toLandmark += sign * fromLandmark_[spot];
  }

  // Sets the state up, unless the node is not worth it.
  bool visit(NodeIndex index) {
    Node& node = nodes_[index];
    state_.meter().charge(kParameters.cost.shortestPlanNode);
    if (node.isOutdone) return false;
    state_.load(index == 0 ? maze_.crates() : crates_[nodes_[node.parent].crates], node.locked);
    if (state_.hasCrate(node.from)) {
      const Spot to = maze_.next(node.from, node.direction);
      if (node.takesOver) subproblem_.handOver(state_, node.from);
      state_.move(state_.crateAt(node.from), to);
      if (freezer_.loses(state_, to)) return false;
    }
    node.crates = crates_.add(state_.crates());
    state_.measureWalks(node.pusher);
    state_.meter().charge(state_.reachableCount() +
                          kParameters.cost.shortestPlanCrates.of(state_.crates().size()));
    return true;
  }

  std::optional<Score> costOfEndingAt(NodeIndex index) const {
    const Spot finish = maze_.finish() == Spot::Wall ? nodes_[index].pusher : maze_.finish();
    if (nodes_[index].runFrom != Spot::Wall || !state_.reaches(finish) ||
        !subproblem_.problem().allPlaced(state_))
      return std::nullopt;
    return nodes_[index].cost + Score{state_.stepsTo(finish), 0};
  }

  void expand(NodeIndex index) {
    PushesLeft left{0, -goalsFromLandmark_};
    for (const Spot spot : state_.crates()) count(left, state_.kindAt(spot), spot, 1);
    const Spot runAt = nodes_[index].runAt;
    chosenKey_ = subproblem_.zobristKeyOfChosen(state_);
    for (const Spot spot : state_.crates()) {
      const bool mayBegin = !subproblem_.keepsToRuns(state_.crateAt(spot)) ||
                            subproblem_.allowsRunsFrom(spot) ||
                            subproblem_.allowsHandover(state_, spot);
      if (runAt == Spot::Wall ? !mayBegin : spot != runAt) continue;
      for (const Direction way : state_.waysToMove(mode_, spot)) offerPush(index, spot, way, left);
    }
    for (const Maze::Keyhole& keyhole : maze_.keyholes()) offerKey(index, keyhole, left);
  }

  void offerPush(NodeIndex parent, Spot from, Direction direction, PushesLeft left) {
    const Spot to = maze_.next(from, direction);
    const Kind kind = state_.kindAt(from);
    if (subproblem_.problem().isDead(kind, to)) return;
    count(left, kind, from, -1);
    count(left, kind, to, 1);
    const std::uint32_t walk = state_.stepsTo(maze_.stance(mode_, from, direction));
    Node node{.cost = nodes_[parent].cost + Score{walk + 1, 1},
              .parent = parent,
              .from = from,
              .pusher = maze_.stance(mode_, to, direction),
              .locked = state_.locked(),
              .direction = direction};
    std::uint64_t key =
        state_.layoutKey() ^ chosenKey_ ^ zobristKey(kind, from) ^ zobristKey(kind, to);
    if (!subproblem_.keepsToRuns(state_.crateAt(from))) {
      if (chosenKey_ != 0)
        key ^= zobristKey(Subproblem::kChosen, from) ^ zobristKey(Subproblem::kChosen, to);
      return offer(node, key, left);
    }
    if (nodes_[parent].runFrom == Spot::Wall && subproblem_.allowsHandover(state_, from)) {
      Node relay = node;
      relay.takesOver = true;
      offer(relay, key ^ chosenKey_ ^ zobristKey(Subproblem::kChosen, to), left);
    }
    const Spot runFrom = nodes_[parent].runFrom != Spot::Wall ? nodes_[parent].runFrom : from;
    if (!subproblem_.allowsRunsFrom(runFrom)) return;
    if (subproblem_.allowsRun(runFrom, to)) offer(node, key, left);
    node.runFrom = runFrom;
    node.runAt = to;
    offer(node, key, left);
  }

  void offerKey(NodeIndex parent, const Maze::Keyhole& keyhole, PushesLeft left) {
    const Spot beside = state_.nearestBeside(keyhole);
    if (beside == Spot::Wall) return;
    offer({.cost = nodes_[parent].cost + Score{state_.stepsTo(beside) + 1, 0},
           .parent = parent,
           .from = keyhole.key,
           .pusher = keyhole.key,
           .locked = state_.locked() ^ keyhole.lock,
           .runFrom = nodes_[parent].runFrom,
           .runAt = nodes_[parent].runAt},
          state_.layoutKey() ^ zobristKey(keyhole.lock) ^ chosenKey_, left);
  }

  void offer(const Node& node, std::uint64_t cratesKey, PushesLeft left) {
    const std::uint32_t pushes = left.atLeast();
    const std::uint32_t steps = landmark_ == maze_.finish() ? fromLandmark_[node.pusher] : 0;
    const std::uint64_t priority = rank(node.cost + Score{std::max(pushes, steps), pushes});
    if (priority >= toBeat_) return;
    state_.meter().charge(kParameters.cost.shortestPlanNode / 2);
    const auto index = static_cast<NodeIndex>(nodes_.size());
    const std::uint64_t key = cratesKey ^ zobristKey(Kind::None, node.pusher) ^
                              zobristKey(kRunFrom, node.runFrom) ^ zobristKey(kRunAt, node.runAt);
    const auto [best, isNew] = best_.insert(key, index);
    if (!isNew && rank(nodes_[best].cost) <= rank(node.cost)) return;
    if (!isNew) nodes_[std::exchange(best, index)].isOutdone = true;
    nodes_.push_back(node);
    queue_.push({priority, index});
  }

  Moves movesTo(NodeIndex last) {
    Moves moves;
    const auto measureFrom = [&](const Node& node) {
      state_.load(crates_[node.crates], node.locked);
      state_.measureWalks(node.pusher);
    };
    const Step::Kind push = mode_ == SearchMode::Push ? Step::Kind::Push : Step::Kind::Pull;
    for (const NodeIndex at : branchOf(nodes_, last)) {
      const Node& node = nodes_[at];
      measureFrom(nodes_[node.parent]);
      if (node.locked != state_.locked()) {
        state_.appendWalkToKey(maze_.keyholeOf(node.locked ^ state_.locked()), moves);
        continue;
      }
      state_.appendWalk(maze_.stance(mode_, node.from, node.direction), moves);
      moves.push_back(Step(push, node.direction).move());
    }
    measureFrom(nodes_[last]);
    if (maze_.finish() != Spot::Wall) state_.appendWalk(maze_.finish(), moves);
    return moves;
  }

  const Subproblem& subproblem_;
  const Maze& maze_;
  SearchMode mode_;
  Preference preference_;
  std::uint64_t toBeat_;
  SearchState state_;
  FreezeFinder freezer_{subproblem_.problem()};
  Spot landmark_ = Spot::Wall;
  SpotMap<int> fromLandmark_;  // In steps, on the empty floor.
  int goalsFromLandmark_ = 0;
  std::vector<Node> nodes_;
  PositionPool crates_{maze_.crates().size()};
  KeyTable best_;
  std::priority_queue<Queued> queue_;
  std::uint64_t chosenKey_ = 0;  // Of the node that is being expanded.
};

}  // namespace

Answer findShortestPlan(const Subproblem& subproblem, Preference preference,
                        std::optional<Score> toBeat, Budget& budget) {
  return ShortestPlanSearch(subproblem, preference, toBeat).run(budget);
}

}  // namespace nudge::crates
