#pragma once

#include <cstddef>

namespace nudge::limits {

inline constexpr std::size_t kFileBytes = std::size_t{64} << 20;
inline constexpr int kBoardSide = 512;
inline constexpr int kSkinSide = 4096;  // In pixels.
inline constexpr std::size_t kGroupDepth = 32;
inline constexpr std::size_t kMoves = 50'000'000;

// Run-length encoding is packing too: without this, a small file could ask for terabytes.
inline constexpr std::size_t kCellsInFile = kFileBytes;

}  // namespace nudge::limits
