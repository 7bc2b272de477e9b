#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace nudge {

// SplitMix64, with choices made here and not by the standard library, so that a seed means the same
// on every machine. Draw one number a statement: the order of a call's arguments is open too.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t value = state_ += 0x9E3779B97F4A7C15;
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
  }

  // One of any number of dice that do not depend on each other. The first is a copy of these.
  Dice fork(std::uint64_t number) const {
    return number == 0 ? *this : Dice(Dice(state_ ^ number).next());
  }

  std::size_t below(std::size_t limit) { return static_cast<std::size_t>(next() % limit); }
  int between(int least, int most) { return least + static_cast<int>(below(most - least + 1)); }
  bool oneIn(std::size_t chances) { return below(chances) == 0; }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(items.size())];
  }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left)
      std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace nudge
