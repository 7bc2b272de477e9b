#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace nudge {

// A well-mixed key for a position that is packed into some words.
constexpr std::uint64_t keyOfWords(std::span<const std::uint64_t> words) {
  std::uint64_t key = 0;
  for (const std::uint64_t word : words) {
    key = (key ^ word) * 0x9E3779B97F4A7C15;
    key = (key ^ key >> 32) * 0xBF58476D1CE4E5B9;
    key ^= key >> 29;
  }
  return key;
}

// A visited table from well-mixed 64-bit keys to numbers, with open addressing.
class KeyTable {
 public:
  using Value = std::uint32_t;

  std::size_t size() const { return size_; }
  std::size_t bytes() const { return slots_.size() * sizeof(Slot); }
  // For a moment, a table that grows holds its old slots and twice as many new ones.
  std::size_t bytesWhileGrowing() const {
    return 2 * size_ < slots_.size() ? bytes() : 3 * bytes();
  }

  std::optional<Value> find(std::uint64_t key) const {
    const Slot& slot = slots_[placeOf(key)];
    return slot.used() ? std::optional(slot.value) : std::nullopt;
  }

  // For a key that is soon to be looked up.
  void prefetch(std::uint64_t key) const {
    __builtin_prefetch(&slots_[(key >> 32) * slots_.size() >> 32]);
  }

  // Returns the value that the key has, and whether it is new. The reference lasts until the next
  // insertion. UINT32_MAX is not a value.
  std::pair<Value&, bool> insert(std::uint64_t key, Value value) {
    if (3 * size_ >= 2 * slots_.size()) grow();
    Slot& slot = slots_[placeOf(key)];
    if (slot.used()) return {slot.value, false};
    slot = {static_cast<std::uint32_t>(key), static_cast<std::uint32_t>(key >> 32), value};
    ++size_;
    return {slot.value, true};
  }

  // Keeps a small table's memory, for searches that run by the thousand.
  void clear() {
    slots_.assign(kFirstSlots, {});
    size_ = 0;
  }
  // For a table that is going to get about as full again.
  void clearKeepingRoom() {
    slots_.assign(std::max(kFirstSlots, std::bit_ceil(3 * size_)), {});
    size_ = 0;
  }

 private:
  static constexpr std::size_t kFirstSlots = 64;

  // In halves, to take 12 bytes rather than 16.
  struct Slot {
    std::uint32_t low = 0;
    std::uint32_t high = 0;
    Value value = UINT32_MAX;

    bool used() const { return value != UINT32_MAX; }
    std::uint64_t key() const { return std::uint64_t{high} << 32 | low; }
  };

  // By the key's upper half, so that growing moves the slots in order, which is kind to the cache.
  std::size_t placeOf(std::uint64_t key) const {
    std::size_t place = (key >> 32) * slots_.size() >> 32;
    while (slots_[place].used() && slots_[place].key() != key)
      place = (place + 1) & (slots_.size() - 1);
    return place;
  }

  void grow() {
    std::vector<Slot> old(2 * slots_.size());
    old.swap(slots_);
    for (const Slot& slot : old) {
      if (slot.used()) slots_[placeOf(slot.key())] = slot;
    }
  }

  std::vector<Slot> slots_{kFirstSlots};
  std::size_t size_ = 0;
};

}  // namespace nudge
