#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace nudge {

// A priority queue of the indices 0, 1, 2... in the order in which they are pushed, for searches
// that never push a priority below the last one popped. Items wait in a bucket for the upper half
// of their priority, and only the bucket being served is kept in order. Ties go to the newest.
class BucketQueue {
 public:
  using Item = std::uint32_t;

  bool empty() const { return size_ == 0; }
  std::size_t size() const { return size_; }
  // Of the item that was popped last.
  std::uint64_t lastPriority() const { return std::uint64_t{served_} << 32 | lastMinor_; }
  // For a moment, a list that grows holds its old items and room for twice as many.
  std::size_t bytesWhileGrowing() const {
    return 2 * links_.size() * sizeof(Link) + 3 * serving_.capacity() * sizeof(std::uint64_t);
  }

  void reserve(std::size_t items) { links_.reserve(items); }

  // Returns the new item.
  Item push(std::uint64_t priority) {
    const auto item = static_cast<Item>(links_.size());
    const auto bucket = static_cast<std::size_t>(priority >> 32);
    const auto minor = static_cast<std::uint32_t>(priority);
    ++size_;
    if (bucket == served_) {
      links_.emplace_back();
      serve(item, minor);
      return item;
    }
    if (bucket >= heads_.size()) heads_.resize(2 * bucket + kFirstBuckets, kNone);
    links_.push_back({heads_[bucket], minor});
    heads_[bucket] = item;
    return item;
  }

  Item pop() {
    if (serving_.empty()) serveNextBucket();
    if (serving_.size() > 1) std::ranges::pop_heap(serving_);
    const auto item = static_cast<Item>(serving_.back());
    lastMinor_ = ~static_cast<std::uint32_t>(serving_.back() >> 32);
    serving_.pop_back();
    --size_;
    return item;
  }

 private:
  static constexpr Item kNone = UINT32_MAX;
  static constexpr std::size_t kFirstBuckets = 64;

  struct Link {
    Item next = kNone;
    std::uint32_t minor = 0;
  };

  void serve(Item item, std::uint32_t minor) {
    serving_.push_back(std::uint64_t{~minor} << 32 | item);
    if (serving_.size() > 1) std::ranges::push_heap(serving_);
  }

  void serveNextBucket() {
    while (heads_[++served_] == kNone) {
    }
    for (Item item = heads_[served_]; item != kNone; item = links_[item].next)
      serve(item, links_[item].minor);
  }

  std::vector<Link> links_;
  std::vector<Item> heads_;
  std::vector<std::uint64_t> serving_;
  std::size_t served_ = 0;
  std::size_t size_ = 0;
  std::uint32_t lastMinor_ = 0;
};

}  // namespace nudge
