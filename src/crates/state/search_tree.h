#pragma once

#include <deque>
#include <mutex>

#include "crates/state/position_pool.h"
#include "crates/state/search_problem.h"
#include "search/branch.h"
#include "search/key_table.h"

namespace nudge::crates {

// The way from a root of a SearchTree to one of its nodes.
struct Branch {
  Spot pusher = Spot::Wall;  // At the root.
  std::vector<MacroMove> macros;
};

// The positions that one search has reached, and by which moves. Its transposition table, from
// Zobrist keys to nodes, finds a position that is reached again in another way.
class SearchTree {
 public:
  using Index = PositionPool::Index;
  static constexpr Index kNone = UINT32_MAX;

  struct Node {
    Index parent = kNone;
    MacroMove macro;             // For a root, only its pusher.
    Locks locked = Locks::None;  // add() takes them from the state.
  };

  SearchTree(const Maze& maze, SearchMode mode)
      : maze_(maze), mode_(mode), crates_(maze.crates().size()) {}
  explicit SearchTree(const SearchProblem& problem) : SearchTree(problem.maze(), problem.mode()) {}

  SearchMode mode() const { return mode_; }
  Index size() const { return static_cast<Index>(nodes_.size()); }
  const Node& operator[](Index index) const { return nodes_[index]; }
  std::span<const Spot> cratesOf(Index index) const { return crates_[index]; }
  std::size_t bytes() const {
    return size() * sizeof(Node) + crates_.bytes() + transpositions_.bytes();
  }

  std::optional<Index> find(std::uint64_t key) const;
  bool knows(std::uint64_t key) const { return transpositions_.find(key).has_value(); }
  Index add(std::uint64_t key, const SearchState& state, const Node& node);
  // Makes knows() true for a deadlocked position, without the cost of a node.
  void exclude(std::uint64_t key);

  void load(Index index, SearchState& state) const {
    state.load(cratesOf(index), nodes_[index].locked);
  }
  // Puts the state in the node's position and explores it.
  void visit(Index index, SearchState& state) const;
  // The nodes from a root to this one.
  std::vector<Index> branchTo(Index index) const { return branchOf(nodes_, index, kNone); }
  Branch movesTo(Index index) const;
  // The pushes from a root to the node: by macro move, and in one list.
  std::vector<Pushes> macrosTo(Index index, WorkMeter& meter) const;
  Pushes pushesTo(Index index, WorkMeter& meter) const;
  // Nothing if no node has the key. This is the one call that other threads may make.
  std::optional<Pushes> pushesToKey(std::uint64_t key, WorkMeter& meter) const;

 private:
  static constexpr Index kExcluded = kNone - 1;

  const Maze& maze_;
  SearchMode mode_;
  std::deque<Node> nodes_;
  PositionPool crates_;
  KeyTable transpositions_;
  mutable std::mutex growing_;
};

}  // namespace nudge::crates
