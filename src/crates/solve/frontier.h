#pragma once

#include <mutex>

#include "crates/solve/strategy.h"
#include "crates/state/course.h"
#include "crates/state/search_tree.h"
#include "search/transposition_table.h"

namespace nudge::crates {

// Where the searches of all threads meet. A level is solved when a forward and a backward one hold
// the same position. The transposition table of each direction tells when that may be so, and only
// then are the trees themselves asked.
class MeetingPlace {
 public:
  // Each of the two tables takes `tableBytes`.
  MeetingPlace(const Maze& maze, std::size_t tableBytes);

  TranspositionTable& table(SearchMode mode) { return sides_[indexOf(mode)].table; }
  // For when no search is running.
  const std::optional<Course>& solution() const { return solution_; }

 private:
  friend class Frontier;

  struct Side {
    TranspositionTable table;
    std::vector<const SearchTree*> trees;
  };

  const Maze& maze_;
  std::mutex mutex_;  // For the lists of trees and the solution.
  std::array<Side, 2> sides_;
  std::optional<Course> solution_;
};

// The tree of one search, which those from the other end can meet for as long as it lives.
//
// A backward search cannot know which keys have been taken, so it has every door open. A meeting
// only counts if its pushes can be played with the doors locked.
class Frontier {
 public:
  // It starts with the positions from which the problem does.
  Frontier(MeetingPlace& place, const SearchProblem& problem);
  ~Frontier();
  Frontier(const Frontier&) = delete;
  Frontier& operator=(const Frontier&) = delete;

  SearchTree& tree() { return tree_; }
  const SearchTree& tree() const { return tree_; }

  // Call for each new node, with its explored state. Returns whether it has solved the level.
  // Arriving at the other end never goes unnoticed, but the tables can forget any other meeting.
  bool arrive(const SearchState& state);
  // What it means if the search has no position left to try.
  Strategy::Status statusAtEnd() const;
  // For a key that may soon arrive.
  void prefetch(std::uint64_t key) const {
    for (const MeetingPlace::Side& side : place_.sides_) side.table.prefetch(key);
  }
  // For a meeting that must not be missed.
  bool meets(const Frontier& other, std::uint64_t key);

 private:
  bool isOtherEnd(const SearchState& state) const;
  std::uint64_t keyWithDoorsOpen(const SearchState& state);
  bool solve(std::uint64_t key, const Pushes& other);

  MeetingPlace& place_;
  const SearchProblem& problem_;
  SearchTree tree_;
  std::uint64_t cratesKeyOfEnd_;
  std::optional<SearchState> unlocked_;
};

}  // namespace nudge::crates
