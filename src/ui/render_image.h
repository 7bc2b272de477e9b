#pragma once

#include <string>

#include "play/setup.h"

namespace nudge::ui {

// The bytes of a PNG file of the position. It needs no display.
std::string renderImage(const Setup& setup, const Game& game, Size size);

}  // namespace nudge::ui
