#include "ui/skins/picture_header.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <cstdint>

namespace nudge::ui {
namespace {

// What lies beyond the end reads as zeros.
std::uint32_t numberAt(std::string_view bytes, std::size_t offset, std::size_t length,
                       std::endian order = std::endian::big) {
  std::uint32_t number = 0;
  for (std::size_t i = 0; i < length; ++i) {
    const std::size_t at = offset + (order == std::endian::big ? i : length - 1 - i);
    number = number << 8 | (at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0U);
  }
  return number;
}

// A BMP whose rows run from the top has a negative height.
int sideOf(std::uint32_t number) {
  return static_cast<int>(
      std::min<std::int64_t>(std::abs(std::int64_t{static_cast<std::int32_t>(number)}), INT_MAX));
}

Size sizeOfBmp(std::string_view bytes) {
  constexpr std::uint32_t kOldestHeaderBytes = 12;
  const std::size_t length =
      numberAt(bytes, 14, 4, std::endian::little) == kOldestHeaderBytes ? 2 : 4;
  return {sideOf(numberAt(bytes, 18, length, std::endian::little)),
          sideOf(numberAt(bytes, 18 + length, length, std::endian::little))};
}

// It is a chain of segments, each with a marker and its length. One of them starts the frame.
Size sizeOfJpeg(std::string_view bytes) {
  constexpr std::uint32_t kPadding = 0xFF;
  for (std::size_t at = 2; numberAt(bytes, at, 1) == kPadding;) {
    const std::uint32_t marker = numberAt(bytes, at + 1, 1);
    const bool startsFrame =
        marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
    if (startsFrame)
      return {sideOf(numberAt(bytes, at + 7, 2)), sideOf(numberAt(bytes, at + 5, 2))};
    at += marker == kPadding ? 1 : 2 + numberAt(bytes, at + 2, 2);
  }
  return {};
}

}  // namespace

std::optional<Size> claimedSizeOf(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG"))
    return Size{sideOf(numberAt(bytes, 16, 4)), sideOf(numberAt(bytes, 20, 4))};
  if (bytes.starts_with("BM")) return sizeOfBmp(bytes);
  if (bytes.starts_with("\xFF\xD8")) return sizeOfJpeg(bytes);
  return std::nullopt;
}

}  // namespace nudge::ui
