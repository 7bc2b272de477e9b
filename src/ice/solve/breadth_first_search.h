#pragma once

#include <deque>
#include <functional>

#include "ice/rules/actions.h"
#include "puzzle/answer.h"
#include "search/budget.h"
#include "search/key_table.h"
#include "search/trace.h"

namespace nudge::ice {

// Breadth-first search over states, which wait in its queue packed into a few words each.
class BreadthFirstSearch {
 public:
  struct Limits {
    std::uint32_t critters = UINT32_MAX;  // A bit for each that may be slid.
    bool usesOffers = true;
    EventKinds forbidden = EventKinds::None;
    std::size_t mostStates = SIZE_MAX;
    std::size_t mostBytes = std::size_t{512} << 20;
  };

  enum class Finding : std::uint8_t { Nothing, DeadEnd, Goal };
  // Sees each state once, the nearest first.
  using GoalTest = std::function<Finding(const State&)>;

  BreadthFirstSearch(const Level& level, const Limits& limits, Trace* trace = nullptr);

  Answer run(const State& start, const GoalTest& goalTest, Budget& budget);

 private:
  using Node = std::uint32_t;
  struct Link {
    Node parent;
    Move move;
  };
  struct Successor {
    State state;
    Action action;
    std::uint64_t key;
  };

  std::uint64_t pack(State& state, std::uint64_t* words) const;
  void takeFromQueue(State& state);
  bool expand(Node node, const State& state);
  bool admit(Node parent, const Successor& successor, const std::uint64_t* words);
  bool admitWithImports(Node parent, State state, Action action);
  void record(Node parent, const Successor& successor, Finding finding);
  std::size_t bytes() const;

  const Level& level_;
  Limits limits_;
  Trace* trace_;
  const GoalTest* goalTest_ = nullptr;
  std::vector<Action> actions_;
  std::size_t itemSlots_;
  std::size_t flipBytes_;
  std::size_t words_;

  KeyTable seen_;
  std::deque<Link> links_;
  std::deque<std::uint64_t> queue_;
  std::uint32_t depth_ = 0;
  std::vector<Successor> successors_;
  std::vector<std::uint64_t> packed_;
  std::vector<Trace::NodeId> traced_;
};

}  // namespace nudge::ice
