#include "ice/solve/solver.h"

#include <algorithm>
#include <map>
#include <queue>

#include "ice/rules/position.h"
#include "ice/solve/deadlock_tests.h"
#include "search/branch.h"

namespace nudge::ice {
namespace {

using Limits = BreadthFirstSearch::Limits;

std::size_t costOf(MoveSpan moves) {
  return std::ranges::count_if(moves, [](Move move) { return Action::of(move).counts(); });
}

bool isProved(const Answer& answer) {
  return answer.optimal || answer.verdict == Verdict::Impossible;
}

// Solves levels that have sublevels, by Dijkstra's method. A visit leaves the level above as it
// was, and goes the same for the same colour and item. So each such visit is solved once, and then
// is one long step.
class WorldSearch {
 public:
  WorldSearch(const Limits& limits, Budget& budget, VisitSolver solveVisit = {})
      : limits_(limits), budget_(budget), solveVisit_(std::move(solveVisit)) {}

  Answer solveLevel(const Level& level, const State& start, Trace* trace = nullptr) {
    if (level.sublevels().empty()) return solve(level, start, limits_, budget_, trace);
    std::deque<Node> nodes{{start}};
    Queue queue;
    queue.emplace(0, 0);
    KeyTable expanded;
    bool isComplete = true;
    for (; !queue.empty(); queue.pop()) {
      const auto [cost, index] = queue.top();
      const State& state = nodes[index].state;
      if (!expanded.insert(keyOf(state), 0).second) continue;
      if (level.isWon(state))
        return {.verdict = Verdict::Found, .moves = movesTo(index, nodes), .optimal = isComplete};
      if (nodes.size() * sizeof(Node) > limits_.mostBytes / 2) return Answer::outOfMemory();
      if (!budget_.spend(kWorkOfState) || expanded.size() > limits_.mostStates)
        return Answer::gaveUp();

      for (const Action action : actionsIn(level, state)) {
        Node next{state, index, action};
        if (!attempt(level, next.state, action).accepted()) continue;
        if (action.kind == Action::Kind::Enter) {
          next.visit = &visit(level, action.index, state);
          isComplete = isComplete && isProved(*next.visit);
          if (!next.visit->found()) continue;
          next.state.offers.wonSublevels |= 1U << action.index;
        }
        if (expanded.find(keyOf(next.state))) continue;
        queue.emplace(cost + next.stepCost(), nodes.size());
        nodes.push_back(next);
      }
    }
    return isComplete ? Answer::impossible({Why::NoSolution}) : Answer::gaveUp(limitMetIn(budget_));
  }

  // Either wins the present level or leaves it, and then goes on in the one above.
  Answer solveOutward(const Position& position, Trace* trace = nullptr) {
    Answer winning = solveLevel(*position.level, position.state, trace);
    if (!position.outer) return winning;
    const Answer leaving{
        .verdict = Verdict::Found, .moves = {Action{Action::Kind::Leave}.move()}, .optimal = true};
    const Answer byWinning = continued(position, std::move(winning));
    const Answer byLeaving = continued(position, leaving);

    const auto rank = [](const Answer& answer) {
      return std::tuple(!answer.found(), answer.verdict != Verdict::GaveUp, costOf(answer.moves));
    };
    Answer best = std::min(byWinning, byLeaving,
                           [&](const Answer& a, const Answer& b) { return rank(a) < rank(b); });
    best.optimal = best.optimal && isProved(byWinning) && isProved(byLeaving);
    return best;
  }

 private:
  static constexpr std::uint64_t kWorkOfState = 32;

  struct Node {
    State state;
    std::size_t parent = 0;
    Action action;
    const Answer* visit = nullptr;  // What wins the sublevel, if the action enters one.

    std::size_t stepCost() const {
      return (action.counts() ? 1 : 0) + (visit != nullptr ? costOf(visit->moves) : 0);
    }
  };
  using Entry = std::pair<std::size_t, std::size_t>;  // A cost and a node.
  using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

  static std::uint64_t keyOf(const State& state) {
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(&state), sizeof state});
  }

  static std::vector<Action> actionsIn(const Level& level, const State& state) {
    std::vector<Action> actions = offersIn(level, state);
    std::erase_if(actions, [](Action action) { return action.kind == Action::Kind::Leave; });
    for (std::uint8_t critter = 0; critter < state.critterCount; ++critter) {
      for (const Direction way : kWays) actions.push_back({Action::Kind::Slide, critter, way});
    }
    return actions;
  }

  static Moves movesTo(std::size_t index, const std::deque<Node>& nodes) {
    Moves moves;
    for (const std::size_t at : branchOf(nodes, index)) {
      moves.push_back(nodes[at].action.move());
      if (nodes[at].visit != nullptr)
        std::ranges::copy(nodes[at].visit->moves, std::back_inserter(moves));
    }
    return moves;
  }

  const Answer& visit(const Level& level, std::size_t sublevel, const State& state) {
    const Board::Entrance& entrance = level.sublevels()[sublevel];
    const Critter& visitor = *state.critterAt(placeOf(entrance.at));
    const Item held = visitor.held;
    const auto key =
        std::tuple(entrance.leadsTo.get(), held == Item::None ? Hue{} : Hue{visitor.hue}, held);
    if (const auto known = visits_.find(key); known != visits_.end()) return known->second;
    const std::shared_ptr<const Level> inside = levelBehind(level, sublevel, visitor);
    Answer answer = solveVisit_ ? solveVisit_(*entrance.leadsTo, Position(inside))
                                : solveLevel(*inside, inside->start());
    return visits_.emplace(key, std::move(answer)).first->second;
  }

  Answer continued(Position position, Answer first) {
    if (!first.found()) return first;
    for (const Move move : first.moves) play(position, move);
    Answer rest = solveOutward(position);
    if (rest.found()) rest.moves.insert(rest.moves.begin(), first.moves.begin(), first.moves.end());
    rest.optimal = rest.optimal && first.optimal;
    return rest;
  }

  Limits limits_;
  Budget& budget_;
  VisitSolver solveVisit_;
  std::map<std::tuple<const Sublevel*, Hue, Item>, Answer> visits_;
};

// A search over several levels has no one tree to show, so the debugger gets its way.
void recordWay(Position position, MoveSpan moves, Trace& trace) {
  trace.startAgain();
  Trace::NodeId node = trace.add({.subject = "Start"});
  trace.expand(node);
  for (std::uint32_t index = 0; index < moves.size(); ++index) {
    play(position, moves[index]);
    const Place place = position.state.critters()[position.current().value_or(0)].at;
    const std::string& path = position.level->path();
    node = trace.add({node,
                      position.cellOf(place),
                      "Critter",
                      trace.keep(path.empty() ? "outside" : "in " + path),
                      {index + 1}},
                     moves.subspan(index, 1));
    trace.expand(node);
  }
  trace.win(node);
}

}  // namespace

Answer solve(const Level& level, const State& start, const Limits& limits, Budget& budget,
             Trace* trace) {
  using Finding = BreadthFirstSearch::Finding;
  const DeadlockTests deadlocks(level);
  const auto goalTest = [&](const State& state) {
    if (level.isWon(state)) return Finding::Goal;
    return deadlocks.isLost(state) ? Finding::DeadEnd : Finding::Nothing;
  };
  Answer answer = BreadthFirstSearch(level, limits, trace).run(start, goalTest, budget);
  answer.optimal = answer.found();
  if (answer.verdict == Verdict::Impossible) answer.reason.why = Why::NoSolution;
  return answer;
}

Answer solvePresentLevel(const Position& position, const Limits& limits, Budget& budget) {
  return WorldSearch(limits, budget).solveLevel(*position.level, position.state);
}

Answer solveBetweenVisits(const Position& position, const VisitSolver& solveVisit, Budget& budget) {
  return WorldSearch({}, budget, solveVisit).solveLevel(*position.level, position.state);
}

Answer solveWorld(const Position& position, const Limits& limits, Budget& budget, Trace* trace) {
  const bool isSingle = !position.outer && position.level->sublevels().empty();
  Answer answer = WorldSearch(limits, budget).solveOutward(position, isSingle ? trace : nullptr);
  if (!isSingle && trace != nullptr) recordWay(position, answer.moves, *trace);
  return answer;
}

}  // namespace nudge::ice
