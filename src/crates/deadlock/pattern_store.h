#pragma once

#include <atomic>
#include <mutex>

#include "crates/state/search_state.h"

namespace nudge::crates {

// A few crates and a region for the pusher, with which a position is lost wherever the other crates
// are.
struct DeadlockPattern {
  // The state has to be explored.
  bool isIn(const SearchState& state) const {
    const auto isThere = [&](const std::pair<Spot, Kind>& crate) {
      return state.hasCrate(crate.first) && state.kindAt(crate.first) == crate.second;
    };
    return std::ranges::all_of(crates, isThere) && pusherRegion[state.normalisedPusher()];
  }

  std::vector<std::pair<Spot, Kind>> crates;
  SpotMap<bool> pusherRegion;
};

// The patterns that all threads have found for one direction of search. A pattern never changes or
// moves once it is here, so reading needs no lock.
class PatternStore {
 public:
  PatternStore() { patterns_.reserve(kParameters.patterns.most); }

  std::size_t size() const { return size_.load(std::memory_order_acquire); }
  const DeadlockPattern& operator[](std::size_t index) const { return patterns_[index]; }
  std::size_t bytes() const {
    constexpr std::size_t kBytesForCrates = 200;
    return size() == 0 ? 0 : size() * (patterns_[0].pusherRegion.size() + kBytesForCrates);
  }

  // A full store ignores it.
  void add(DeadlockPattern pattern) {
    const std::scoped_lock lock(adding_);
    if (patterns_.size() == kParameters.patterns.most) return;
    patterns_.push_back(std::move(pattern));
    size_.store(patterns_.size(), std::memory_order_release);
  }

 private:
  std::mutex adding_;
  std::vector<DeadlockPattern> patterns_;
  std::atomic<std::size_t> size_ = 0;
};

}  // namespace nudge::crates
