#pragma once

#include <unordered_map>

#include "crates/deadlock/freezing.h"

namespace nudge::crates {

// Finds bipartite deadlocks. It checks that every crate can have a target of its own, with frozen
// crates counting as walls.
class BipartiteMatcher {
 public:
  explicit BipartiteMatcher(const SearchProblem& problem);

  // Crates that together have too few targets left; none if all is well or the maze is too large.
  std::span<const Spot> unmatched(const SearchState& state);
  std::size_t bytes() const {
    return reaches_.size() * problem_.maze().size() * words_ * sizeof(Word);
  }

 private:
  using Word = std::uint64_t;
  // For each spot, a bit for each target that a crate there can get to.
  using Reach = std::vector<Word>;

  const Reach& reachAround(const SearchState& state, std::span<const Spot> frozen);
  bool assign(const SearchState& state, const Reach& reach, CrateIndex crate);

  const SearchProblem& problem_;
  std::size_t words_;
  FreezeFinder freezer_;
  MacroMoveGenerator generator_;
  SearchState walls_;
  std::unordered_map<std::uint64_t, Reach> reaches_;
  std::vector<Word> free_;
  std::vector<Word> untried_;
  std::vector<CrateIndex> owners_;
  std::vector<Spot> involved_;
};

}  // namespace nudge::crates
