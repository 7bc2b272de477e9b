#pragma once

#include <string>

#include "puzzle/setup.h"

namespace nudge::ui {

// The bytes of a PNG file of the position, in the skin of that file if one is named and the level
// can wear it. It needs no display. Throws InputError.
std::string renderImage(const Setup& setup, const Game& game, Size size,
                        const std::string& skinFile);

bool canWearSkin(const Setup& setup);

}  // namespace nudge::ui
