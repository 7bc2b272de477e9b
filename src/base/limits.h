#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace nudge::limits {

inline constexpr std::size_t kFileBytes = std::size_t{64} << 20;
inline constexpr int kBoardSide = 512;
inline constexpr int kSkinSide = 4096;  // In pixels.
inline constexpr std::size_t kGroupDepth = 32;
inline constexpr std::size_t kMoves = 50'000'000;

// In a file, or in all the files of a folder or archive. Each of these takes far more memory than
// the few bytes that it can be written in.
inline constexpr std::size_t kLevels = 250'000;
inline constexpr std::size_t kGames = 1'000'000;
// In one file: lines, JSON values, or XML elements and attributes.
inline constexpr std::size_t kPartsOfFile = 5'000'000;

// Run-length encoding is packing too: without these, a small file could ask for terabytes.
inline constexpr std::size_t kMovesInFile = kFileBytes;
constexpr std::size_t cellsFor(std::size_t bytes) {
  return std::min(kFileBytes, kFileBytes / 4 + 4 * bytes);
}

// "there are more levels than the limit of 250,000".
std::string tooMany(std::string_view things, std::size_t limit);

// Throws InputError if they are beyond the limit.
std::size_t countLines(std::string_view text);

}  // namespace nudge::limits
