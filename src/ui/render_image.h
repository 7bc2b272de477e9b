#pragma once

#include <filesystem>

#include "play/setup.h"

namespace nudge::ui {

// Writes a PNG of a position of `setup`, without a window. Throws InputError.
void renderImage(const Setup& setup, const Game& game, Size size,
                 const std::filesystem::path& path);

}  // namespace nudge::ui
