#pragma once

#include <span>
#include <string_view>

#include "play/puzzle.h"

namespace nudge {

// Every kind of puzzle, in the order in which they are offered a file.
std::span<const Puzzle* const> puzzles();

// Throws InputError for a setup that stands for an unreadable file.
const Puzzle& puzzleOf(const Setup& setup);

}  // namespace nudge
