#pragma once

#include <algorithm>

#include "grid/vec2.h"

// Screens are laid out by cutting strips off a rectangle.
namespace nudge::ui {

inline Rect cutTop(Rect& rect, float height) {
  const Rect strip{rect.min, {rect.max.x, std::min(rect.min.y + height, rect.max.y)}};
  rect.min.y = strip.max.y;
  return strip;
}

inline Rect cutBottom(Rect& rect, float height) {
  const Rect strip{{rect.min.x, std::max(rect.max.y - height, rect.min.y)}, rect.max};
  rect.max.y = strip.min.y;
  return strip;
}

inline Rect cutLeft(Rect& rect, float width) {
  const Rect strip{rect.min, {std::min(rect.min.x + width, rect.max.x), rect.max.y}};
  rect.min.x = strip.max.x;
  return strip;
}

inline Rect cutRight(Rect& rect, float width) {
  const Rect strip{{std::max(rect.max.x - width, rect.min.x), rect.min.y}, rect.max};
  rect.max.x = strip.min.x;
  return strip;
}

inline Rect inset(Rect rect, float across, float down) {
  return {rect.min + Vec2{across, down}, rect.max - Vec2{across, down}};
}

// Whether a window has width to spare, but so little height that bars would crowd out the board.
inline bool isShallow(Vec2 window, float uiScale) {
  const Vec2 size = window / uiScale;
  return size.y < 620 && size.x >= 620;
}

// The index-th of `count` equal columns.
inline Rect columnOf(Rect rect, std::size_t index, std::size_t count) {
  const float width = rect.width() / static_cast<float>(count);
  return Rect::at({rect.min.x + width * static_cast<float>(index), rect.min.y},
                  {width, rect.height()});
}

// The index-th of `count` equal places along the longer side of `rect`. They keep together in its
// middle where each would be longer than `longest`.
inline Rect placeAlong(Rect rect, std::size_t index, std::size_t count, Vec2 longest) {
  const auto places = static_cast<float>(count);
  const bool isRow = rect.width() >= rect.height();
  const Vec2 step = isRow ? Vec2{std::min(rect.width() / places, longest.x), 0}
                          : Vec2{0, std::min(rect.height() / places, longest.y)};
  return Rect::around(rect.centre() + step * (static_cast<float>(index) + 0.5F - places / 2),
                      isRow ? Vec2{step.x, rect.height()} : Vec2{rect.width(), step.y});
}

inline Rect noWiderThan(Rect rect, float width) {
  return Rect::around(rect.centre(), {std::min(width, rect.width()), rect.height()});
}

}  // namespace nudge::ui
