#pragma once

#include "crates/deadlock/jam_book.h"
#include "crates/state/search_tree.h"

namespace nudge::crates {

// Finds the parts of one tree that are lost, by the jams in a book and by looking for new ones.
class JamWatch {
 public:
  JamWatch(JamBook& jams, const SearchTree& tree)
      : jams_(jams), tree_(tree), state_(jams.problem().maze()) {}

  // Call for each node in turn. Looking for new jams may take half of the `work` that they took.
  void add(std::uint64_t work);

  enum class Effort : bool { KnownJams, NewJamsToo };
  bool isLost(SearchTree::Index node, Effort effort);

  std::size_t bytes() const { return states_.size() * sizeof(State); }

 private:
  struct State {
    std::uint32_t jamsChecked = 0;
    bool probed = false;
    bool lost = false;
  };

  bool hasNewlyKnownJam(SearchTree::Index node);
  void probe(SearchTree::Index node);

  JamBook& jams_;
  const SearchTree& tree_;
  SearchState state_;
  std::deque<State> states_;
  std::int64_t credit_ = 0;
};

}  // namespace nudge::crates
