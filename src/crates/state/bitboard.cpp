#include "crates/state/bitboard.h"

#include <bit>
#include <cstring>
#include <stdexcept>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace nudge::crates {

Bitboard::Extent Bitboard::floodSmall(const Bitboard& open, Bit seed,
                                      std::span<const std::uint64_t> neighbours) {
  const std::uint64_t floor = std::uint64_t{open.rows_[1]} << kSide | open.rows_[0];
  std::uint64_t reached = 0;
  std::size_t count = 0;
  for (std::uint64_t seen = std::uint64_t{1} << static_cast<unsigned>(seed); seen != reached;
       ++count) {
    const int next = std::countr_zero(seen ^ reached);
    reached |= std::uint64_t{1} << next;
    seen |= neighbours[next] & floor;
  }
  rows_[0] = static_cast<std::uint32_t>(reached);
  rows_[1] = static_cast<std::uint32_t>(reached >> kSide);
  return {count, static_cast<Bit>(std::countr_zero(reached))};
}

#ifdef __x86_64__
namespace {

constexpr int kRowsInVector = 8;
using RowVector = std::uint32_t __attribute__((vector_size(4 * kRowsInVector)));

// All rows grow by a cell in each direction at once, and all the way to the right, since adding a
// row to the open cells carries along a run of them.
template <int kVectors>
[[gnu::target("avx2,popcnt")]] Bitboard::Extent floodRows(const std::uint32_t* openRows,
                                                          Bitboard::Bit seed, std::uint32_t* rows) {
  const auto seedRow = static_cast<std::uint32_t>(seed) / Bitboard::kSide;
  const std::uint32_t seedMask = 1U << static_cast<unsigned>(seed) % Bitboard::kSide;
  std::array<RowVector, kVectors> open;
  std::array<RowVector, kVectors + 2> reached{};
  std::memcpy(open.data(), openRows, sizeof open);
  for (std::uint32_t i = 0; i < kVectors; ++i) {
    const RowVector numbers = RowVector{0, 1, 2, 3, 4, 5, 6, 7} + i * kRowsInVector;
    reached[i + 1] = reinterpret_cast<RowVector>(numbers == seedRow) & seedMask;
  }

  for (bool growing = true; growing;) {
    RowVector news{};
    for (int i = 1; i <= kVectors; ++i) {
      const RowVector before = reached[i];
      const RowVector above =
          __builtin_shufflevector(reached[i - 1], before, 7, 8, 9, 10, 11, 12, 13, 14);
      const RowVector below =
          __builtin_shufflevector(before, reached[i + 1], 1, 2, 3, 4, 5, 6, 7, 8);
      const RowVector row = open[i - 1];
      reached[i] = (before | before >> 1 | ((row + before) ^ row) | above | below) & row;
      news |= reached[i] ^ before;
    }
    growing =
        _mm256_testz_si256(reinterpret_cast<__m256i>(news), reinterpret_cast<__m256i>(news)) == 0;
  }

  std::memcpy(rows, &reached[1], sizeof open);
  int count = 0;
  int first = 0;
  for (int row = kVectors * kRowsInVector - 1; row >= 0; --row) {
    count += std::popcount(rows[row]);
    first = rows[row] != 0 ? row : first;
  }
  return {static_cast<std::size_t>(count),
          static_cast<Bitboard::Bit>(first * Bitboard::kSide + std::countr_zero(rows[first]))};
}

}  // namespace

bool Bitboard::canFlood() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
}

Bitboard::Extent Bitboard::flood(const Bitboard& open, Bit seed, int rows) {
  constexpr std::array kByVectors{floodRows<1>, floodRows<2>, floodRows<3>, floodRows<4>};
  return kByVectors[(rows - 1) / kRowsInVector](open.rows_.data(), seed, rows_.data());
}

#else

bool Bitboard::canFlood() { return false; }

Bitboard::Extent Bitboard::flood(const Bitboard&, Bit, int) {
  throw std::logic_error("no vector flood on this processor");
}

#endif

}  // namespace nudge::crates
