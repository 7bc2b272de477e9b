#pragma once

#include "crates/state/search_state.h"
#include "search/key_table.h"

namespace nudge::crates {

// Counts how often a search has had a crate on each spot, at each stage of its progress. A position
// that only mixes the places of earlier ones is seldom the way out of a stall.
class NoveltyCounter {
 public:
  // Counts the position, and returns how often its least used spot had held a crate before.
  std::uint32_t visit(const SearchState& state, std::uint64_t stage) {
    constexpr std::uint64_t kScatter = 0xD6E8FEB86659FD93;
    std::uint32_t fewest = UINT32_MAX;
    for (const Spot spot : state.crates()) {
      const std::uint64_t key = zobristKey(Kind{1}, spot) ^ stage * kScatter;
      fewest = std::min(fewest, visits_.insert(key, 0).first++);
    }
    return fewest;
  }

  std::size_t bytes() const { return visits_.bytes(); }

 private:
  KeyTable visits_;
};

}  // namespace nudge::crates
