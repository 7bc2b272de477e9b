#pragma once

#include <optional>
#include <string_view>

#include "grid/point.h"

namespace nudge::ui {

// The size that a PNG, BMP or JPEG file claims, or nothing for any other bytes. SDL_image can only
// tell by decoding it, for which a small file could ask for gigabytes.
std::optional<Size> claimedSizeOf(std::string_view bytes);

}  // namespace nudge::ui
