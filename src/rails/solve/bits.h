#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace nudge::rails {

// Unlike std::bitset, it shifts by less than a word only, which takes no branch.
template <std::size_t kWords>
class Bits {
 public:
  static Bits only(std::size_t bit) {
    Bits bits;
    bits.put(bit, true);
    return bits;
  }

  bool has(std::size_t bit) const { return (words_[bit / 64] >> bit % 64 & 1) != 0; }
  void put(std::size_t bit, bool value) {
    std::uint64_t& word = words_[bit / 64];
    word = (word & ~(std::uint64_t{1} << bit % 64)) | std::uint64_t{value} << bit % 64;
  }
  bool any() const {
    std::uint64_t all = 0;
    for (const std::uint64_t word : words_) all |= word;
    return all != 0;
  }

  friend Bits operator&(Bits a, const Bits& b) {
    for (std::size_t i = 0; i < kWords; ++i) a.words_[i] &= b.words_[i];
    return a;
  }
  friend Bits operator|(Bits a, const Bits& b) { return a |= b; }
  friend Bits operator-(Bits a, const Bits& b) {
    for (std::size_t i = 0; i < kWords; ++i) a.words_[i] &= ~b.words_[i];
    return a;
  }
  Bits& operator|=(const Bits& other) {
    for (std::size_t i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
    return *this;
  }

  // `by` is from 1 to 63.
  friend Bits operator<<(Bits a, unsigned by) {
    for (std::size_t i = kWords; i-- > 0;)
      a.words_[i] = a.words_[i] << by | (i > 0 ? a.words_[i - 1] >> (64 - by) : 0);
    return a;
  }
  friend Bits operator>>(Bits a, unsigned by) {
    for (std::size_t i = 0; i < kWords; ++i)
      a.words_[i] = a.words_[i] >> by | (i + 1 < kWords ? a.words_[i + 1] << (64 - by) : 0);
    return a;
  }

 private:
  std::array<std::uint64_t, kWords> words_{};
};

}  // namespace nudge::rails
