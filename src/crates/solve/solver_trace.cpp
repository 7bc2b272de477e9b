#include "crates/solve/solver_trace.h"

#include <algorithm>

#include "crates/plan/outline.h"

namespace nudge::crates {
namespace {

constexpr SearchTree::Index kMostRecorded = 5000;

Trace::NodeId rootOf(Trace& trace, Cell pusher) {
  if (trace.nodes().empty())
    trace.expand(trace.add({.cell = pusher, .subject = "Pusher", .detail = "start"}));
  return {};
}

}  // namespace

void recordStrategy(const FeatureStrategy& strategy, Trace& trace) {
  if (strategy.search() == nullptr) return;
  const SearchProblem& problem = strategy.problem();
  const Maze& maze = problem.maze();
  for (const Spot spot : strategy.evaluator()->order()) trace.addMilestone(maze.cellOf(spot));

  struct Recorded {
    Trace::NodeId id;
    Spot pusher;
  };
  const SearchTree& tree = strategy.tree();
  std::vector<Recorded> recorded{
      {rootOf(trace, maze.cellOf(tree[0].macro.pusher)), tree[0].macro.pusher}};
  SearchState state = problem.emptyState();
  MacroMoveGenerator generator(maze);
  for (SearchTree::Index index = 1; index < std::min(tree.size(), kMostRecorded); ++index) {
    const SearchTree::Node& node = tree[index];
    const Recorded parent = recorded[node.parent];
    tree.visit(node.parent, state);
    const Pushes pushes = generator.pushesOf(state, SearchMode::Push, node.macro);
    Moves moves;
    Spot pusher = parent.pusher;
    for (const Push push : pushes) appendPush(state, std::exchange(pusher, push.from), push, moves);
    const Score cost = trace[parent.id].cost + Score{static_cast<std::uint32_t>(moves.size()),
                                                     static_cast<std::uint32_t>(pushes.size())};
    const Trace::NodeId id =
        trace.add({parent.id, maze.cellOf(node.macro.to), "Crate",
                   trace.keep(strategy.search()->describeCellOf(index)), cost, index},
                  moves);
    trace.expand(id);
    recorded.push_back({id, pushes.back().from});
  }
}

void recordSolution(const Position& position, MoveSpan moves, Trace& trace) {
  Trace::NodeId node = rootOf(trace, position.pusher());
  Position played = position;
  for (const std::size_t length : crateRunLengths(position, moves)) {
    const MoveSpan run = moves.first(length);
    moves = moves.subspan(length);
    const Cell crate = effectsOf(played, run).back().crateTo;
    played = after(std::move(played), run);
    const auto known = std::ranges::find_if(trace.expansions(), [&](Trace::NodeId id) {
      return trace[id].parent == node && std::ranges::equal(trace.movesInto(id), run);
    });
    if (known != trace.expansions().end()) {
      node = *known;
      continue;
    }
    node = trace.add(
        {node, crate, "Crate", "from another strategy", played.score() - position.score()}, run);
    trace.expand(node);
  }
  trace.win(node);
}

}  // namespace nudge::crates
