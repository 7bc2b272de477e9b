#pragma once

#include <algorithm>
#include <bit>

#include "crates/state/search_state.h"

namespace nudge::crates {

// The positions that a search has stored, each as the same number of spots. They are kept in
// blocks, so that none ever moves and their memory never doubles at a stroke.
class PositionPool {
 public:
  using Index = std::uint32_t;

  explicit PositionPool(std::size_t width = 0)
      : width_(width), blockBits_(std::countr_zero(std::bit_ceil(kSpotsInBlock / (width + 1)))) {}

  bool empty() const { return size_ == 0; }
  std::size_t bytes() const { return size_ * width_ * sizeof(Spot); }
  std::span<const Spot> operator[](Index index) const {
    return std::span(blocks_[index >> blockBits_]).subspan(offsetOf(index), width_);
  }

  Index add(std::span<const Spot> position) {
    std::ranges::copy(position, nextRoom());
    return size_++;
  }

  // Stores only the `chosen` ones of the crates, which may be fewer than the pool has room for.
  Index addSome(std::span<const Spot> crates, std::span<const CrateIndex> chosen) {
    std::ranges::transform(chosen, nextRoom(), [&](CrateIndex crate) { return crates[crate]; });
    return size_++;
  }

  // Keeps the memory, for searches that run by the thousand.
  void clear() { size_ = 0; }

 private:
  static constexpr std::size_t kSpotsInBlock = 4096;  // Roughly.

  std::size_t offsetOf(Index index) const { return (index & ((1U << blockBits_) - 1)) * width_; }

  Spot* nextRoom() {
    const Index block = size_ >> blockBits_;
    if (block == blocks_.size()) blocks_.emplace_back(width_ << blockBits_);
    return blocks_[block].data() + offsetOf(size_);
  }

  std::size_t width_;
  int blockBits_;  // A block holds a power of two of positions, which saves a division.
  Index size_ = 0;
  std::vector<std::vector<Spot>> blocks_;
};

}  // namespace nudge::crates
