#pragma once

#include "library/campaign/marks.h"
#include "ui/widgets/gui.h"

namespace nudge::ui {

// The theme, in the chapter's colours and materials. What carries a meaning, such as goals and
// routes, keeps its own colour.
Palette paletteOf(const Chapter& chapter, const Palette& theme);

// The chapter's picture, in the middle of `rect` and as large as fits.
void drawPictureOf(Gui& gui, Rect rect, const Chapter& chapter, Color tint = kWhite);

// A mark's icon and colour, and what it is for.
struct MarkLook {
  Mark mark;
  std::string_view icon;
  Color Palette::*color;
  std::string_view label;
};
inline constexpr std::array<MarkLook, 3> kMarkLooks{{
    {Mark::Solved, "solved", &Palette::success, "solved"},
    {Mark::Star, "star", &Palette::goal, "with a star"},
    {Mark::Par, "par", &Palette::detour, "on par"},
}};

// Not of Mark::None.
constexpr const MarkLook& lookOf(Mark mark) {
  return kMarkLooks[static_cast<std::size_t>(mark) - 1];
}

inline constexpr float kSizeOfMedal = 28;
inline constexpr float kSizeOfLargeMedal = 88;
// A mark on a disc of its colour, or on a blank one until it is earned. `size` is in pixels.
void drawMedal(Gui& gui, Vec2 centre, float size, const MarkLook& look, bool isEarned = true);
// All three icons in the middle of `rect`, with those that are not earned left faint.
void drawMarks(Gui& gui, Rect rect, Mark earned);
// "12 solved, 9 with a star, 4 on par", with their icons. `count` says how many have a mark.
void drawTally(Gui& gui, Rect rect, const std::function<std::size_t(Mark)>& count);

}  // namespace nudge::ui
