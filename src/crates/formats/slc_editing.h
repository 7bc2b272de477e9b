#pragma once

#include "play/puzzle.h"

// Changing .slc where it stands. Both throw InputError for a level that it cannot hold.
namespace nudge::crates {

TextEdits changeInSlc(std::string_view text, const LevelChange& change);
TextEdits appendToSlc(std::string_view text, std::span<const LevelRecord> levels);

}  // namespace nudge::crates
