#pragma once

#include "puzzle/puzzle.h"

// JSON: one board, or a collection of them. docs/manual/formats.md lists the fields.
namespace nudge::crates {

Collection readJson(std::string_view text, std::optional<Tiling> hint);
Written writeJson(const Collection& collection, const WriteOptions& options);

// Puzzle::waysToChange and waysToAppend.
std::vector<TextEdits> waysToChangeJson(std::string_view text, LevelChanges changes);
TextEdits appendToJson(std::string_view text, std::span<const LevelRecord> levels);

}  // namespace nudge::crates
