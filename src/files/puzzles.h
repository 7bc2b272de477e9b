#pragma once

#include <span>

#include "puzzle/puzzle.h"

namespace nudge {

// In the order in which they are offered.
std::span<const Puzzle* const> puzzles();

// The puzzle that reads this text. The first of puzzles() takes whatever no other recognises.
const Puzzle& puzzleFor(std::string_view text);

// Throws InputError for a level that could not be read at all.
const Puzzle& puzzleOf(const Setup& setup);

// The level alone, with every detail that its identity may leave out, playable or not.
std::string exactTextOf(const LevelRecord& level);
// The exact text of a level that has this setup, and no title, notes or games.
std::string exactTextOf(const std::shared_ptr<const Setup>& setup);

}  // namespace nudge
