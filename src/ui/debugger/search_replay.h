#pragma once

#include "ui/debugger/search_tree.h"

namespace nudge::ui {

// A recorded search, stopped at one moment of its run. A candidate with an inner walk has three
// stops, and one can step into the second, wave by wave.
class SearchReplay {
 public:
  using NodeId = Trace::NodeId;

  enum class Phase : std::uint8_t {
    Start,
    Take,   // The outer search takes the candidate from the queue.
    Walk,   // The inner walk spreads to its sides.
    Judge,  // What follows from it is added to the queue, or rejected.
    End
  };

  // It starts at the end. `tree` has to outlast it.
  explicit SearchReplay(const SearchTree& tree);

  // Inside a walk, these count its waves.
  std::size_t position() const { return wave_.value_or(stop_); }
  std::size_t length() const { return wave_ ? walk_->waves.size() - 1 : stops_.size() - 1; }
  // Beyond either end of a walk, it steps out of that.
  void step(std::ptrdiff_t by);
  void seek(std::size_t position);
  // Goes to where the candidate is taken. Returns false if it never is.
  bool seekTo(NodeId candidate);

  bool isInsideWalk() const { return wave_.has_value(); }
  bool canStepIn() const { return walk_.has_value(); }
  void stepInOrOut();

  Phase phase() const { return stops_[stop_].phase; }
  // How many candidates have been taken, with the present one.
  Trace::Tick taken() const { return stops_[stop_].tick; }
  // The time of the tree and the queue, which only change once a candidate is judged.
  Trace::Tick tick() const {
    return phase() == Phase::Take || phase() == Phase::Walk ? taken() - 1 : taken();
  }
  // None at the start and at the end.
  NodeId candidate() const;
  // Which of the trace's searches is at work.
  std::uint32_t method() const;
  // While the candidate is being taken, it is still the first.
  const std::vector<NodeId>& queue() const { return queue_; }
  // Nothing unless the candidate has one.
  const std::optional<Trace::InnerWalk>& walk() const { return walk_; }
  // The candidate in which the plan ends. None if there is no plan.
  NodeId winner() const { return winner_; }

 private:
  struct Stop {
    Trace::Tick tick;
    Phase phase;
  };

  const Trace& trace() const { return tree_.trace(); }
  bool hasWalk(NodeId node) const {
    return trace().methodOf(node).innerWalkOf && !endsItsSearch(node);
  }
  bool endsItsSearch(NodeId node) const;
  void goTo(std::size_t stop);

  const SearchTree& tree_;
  std::vector<Stop> stops_;
  std::size_t stop_ = 0;
  std::optional<std::size_t> wave_;
  std::vector<NodeId> queue_;
  std::optional<Trace::InnerWalk> walk_;
  NodeId winner_ = NodeId::None;
};

}  // namespace nudge::ui
