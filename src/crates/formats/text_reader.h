#pragma once

#include <optional>
#include <string_view>

#include "play/collection.h"

namespace nudge::crates {

// Reads .sok, .xsb, .txt and their kin, which differ only in habit. `hint` is the tiling of levels
// that do not declare one.
Collection readText(std::string_view text, std::optional<Tiling> hint);

}  // namespace nudge::crates
