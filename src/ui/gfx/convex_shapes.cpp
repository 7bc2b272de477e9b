#include "ui/gfx/convex_shapes.h"

#include <SDL.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace nudge::ui {
namespace {

// A row of pixels is covered as much as these level lines through it are, on average.
constexpr int kLinesInRow = 8;

// The part of a level line that is inside a polygon. There is none if left is beyond right.
struct Chord {
  float left;
  float right;
};

std::vector<Chord> chordsOf(std::span<const Vec2> corners, Size size) {
  const int lines = size.height * kLinesInRow;
  const auto width = static_cast<float>(size.width);
  const auto heightOf = [](int line) { return (static_cast<float>(line) + 0.5F) / kLinesInRow; };
  const auto lineBelow = [lines](float y) {
    return std::clamp(static_cast<int>(std::ceil(y * kLinesInRow - 0.5F)), 0, lines);
  };
  std::vector<Chord> chords(lines, {width, 0});
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const auto [top, bottom] = std::minmax(corners[i], corners[(i + 1) % corners.size()],
                                           [](Vec2 a, Vec2 b) { return a.y < b.y; });
    const int end = lineBelow(bottom.y);
    for (int line = lineBelow(top.y); line < end; ++line) {
      const float along = (heightOf(line) - top.y) / (bottom.y - top.y);
      const float x = std::clamp(lerp(top, bottom, along).x, 0.0F, width);
      chords[line] = {std::min(chords[line].left, x), std::max(chords[line].right, x)};
    }
  }
  return chords;
}

float coveredShareOf(int column, std::span<const Chord> chords) {
  const auto x = static_cast<float>(column);
  float sum = 0;
  for (const Chord chord : chords)
    sum += std::max(0.0F, std::min(chord.right, x + 1) - std::max(chord.left, x));
  return sum / kLinesInRow;
}

// Several times as fast as std::fill is on colours.
void fillRun(Color* pixels, int count, Color color) {
  SDL_memset4(pixels, std::bit_cast<Uint32>(color), count);
}

}  // namespace

ConvexShapes::ConvexShapes(Size size, Color rim) : size_(size), pixels_(size.area()) {
  fillRun(pixels_.data(), size.area(), rim.faded(0));
}

void ConvexShapes::fill(std::span<const Vec2> corners, Color color) {
  const std::vector<Chord> all = chordsOf(corners, size_);
  for (int y = 0; y < size_.height; ++y) {
    const std::span chords = std::span(all).subspan(y * kLinesInRow, kLinesInRow);
    const auto [leastLeft, mostLeft] = std::ranges::minmax(chords, {}, &Chord::left);
    const auto [leastRight, mostRight] = std::ranges::minmax(chords, {}, &Chord::right);
    const auto solidBegin = static_cast<int>(std::ceil(mostLeft.left));
    const auto solidEnd = static_cast<int>(leastRight.right);
    const auto end = static_cast<int>(std::ceil(mostRight.right));
    Color* row = pixels_.data() + y * size_.width;
    for (auto x = static_cast<int>(leastLeft.left); x < end;) {
      if (x >= solidBegin && x < solidEnd) {
        fillRun(row + x, solidEnd - x, color);
        x = solidEnd;
      } else {
        row[x] = mix(row[x], color, coveredShareOf(x, chords));
        ++x;
      }
    }
  }
}

SdlHandle<SDL_Surface> ConvexShapes::surface() {
  return surfaceOver(pixels_.data(), size_, size_.width, SDL_PIXELFORMAT_RGBA32);
}

}  // namespace nudge::ui
