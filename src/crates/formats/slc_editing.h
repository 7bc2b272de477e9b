#pragma once

#include "puzzle/puzzle.h"

// Changing .slc where it stands. A level that it cannot hold causes an InputError.
namespace nudge::crates {

std::vector<TextEdits> waysToChangeSlc(std::string_view text, LevelChanges changes);
TextEdits appendToSlc(std::string_view text, std::span<const LevelRecord> levels);

}  // namespace nudge::crates
