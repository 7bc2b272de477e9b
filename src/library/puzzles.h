#pragma once

#include <span>
#include <string_view>

#include "play/puzzle.h"

namespace nudge {

// Every kind of puzzle, in the order in which they are offered a file.
std::span<const Puzzle* const> puzzles();

const Puzzle& puzzleOf(const Setup& setup);

}  // namespace nudge
