#pragma once

#include <string_view>

#include "ui/gfx/color.h"

namespace nudge::ui {

// The art that a chapter's boards are made of. Where a name is empty, the plain look is used.
struct Materials {
  std::string_view floor;
  std::string_view walls;
  std::string_view goals;
};

struct Palette {
  bool isLight = false;
  Color backdrop;
  Color panel;
  Color control;
  Color text;
  Color quietText;
  Color accent;
  Color onAccent;
  Color success;
  Color warning;

  Color floor;
  Color grout;
  Color wallTop;
  Color wallSide;
  Color goal;
  Color route;
  Color ice;
  Color water;
  Color fence;  // The walls of a rink.
  Color nest;
  Color meadow;
  Color detour;  // A way for which other pieces have to move.
  Color known;   // A detour by moves that the player has made before.
  Materials materials;

  // For a pattern on a surface of this colour. It is too faint to be taken for a mark.
  constexpr Color patternOn(Color surface) const {
    return isLight ? mix(surface, kBlack, 0.065F) : mix(surface, kWhite, 0.06F);
  }
};

inline constexpr Palette kDarkPalette{
    .backdrop = rgb(0x171C28),
    .panel = rgb(0x212838),
    .control = rgb(0x313B52),
    .text = rgb(0xE9EDF5),
    .quietText = rgb(0x9AA6BE),
    .accent = rgb(0x62D0C4),
    .onAccent = rgb(0x0E2A2A),
    .success = rgb(0x8ED67F),
    .warning = rgb(0xFF9580),
    .floor = rgb(0x323C54),
    .grout = rgb(0x252C3F),
    .wallTop = rgb(0x7587B3),
    .wallSide = rgb(0x47547A),
    .goal = rgb(0xF5C56B),
    .route = rgb(0xE9F4FF),
    .ice = rgb(0x55739A),
    .water = rgb(0x17324F),
    .fence = rgb(0xE9F4FF),
    .nest = rgb(0xD9A96B),
    .meadow = rgb(0x33493F),
    .detour = rgb(0xC3A3FF),
    .known = rgb(0x7DBBFF),
};

inline constexpr Palette kLightPalette{
    .isLight = true,
    .backdrop = rgb(0xE6EAF1),
    .panel = rgb(0xFBFCFE),
    .control = rgb(0xE0E6F0),
    .text = rgb(0x222B3D),
    .quietText = rgb(0x5C6880),
    .accent = rgb(0x12857B),
    .onAccent = rgb(0xFFFFFF),
    .success = rgb(0x2F8A3B),
    .warning = rgb(0xC4432B),
    .floor = rgb(0xFBF6EA),
    .grout = rgb(0xE9DFC9),
    .wallTop = rgb(0xA2B5DA),
    .wallSide = rgb(0x677BA6),
    .goal = rgb(0xD08A1E),
    .route = rgb(0x2B3A58),
    .ice = rgb(0xF2FAFF),
    .water = rgb(0x8FC3E8),
    .fence = rgb(0x2B3A58),
    .nest = rgb(0xD9A96B),
    .meadow = rgb(0xDDEBC8),
    .detour = rgb(0x7A4FD0),
    .known = rgb(0x1F66D0),
};

}  // namespace nudge::ui
