#pragma once

#include "puzzle/puzzle.h"

// Puzzle::waysToChange and waysToAppend for the text formats.
namespace nudge::crates {

std::vector<TextEdits> waysToChangeText(std::string_view text, std::optional<Tiling> hint,
                                        LevelChanges changes);
std::vector<TextEdits> waysToAppendText(std::string_view text, std::optional<Tiling> hint,
                                        std::span<const LevelRecord> levels);

}  // namespace nudge::crates
