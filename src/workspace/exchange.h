#pragma once

#include <string_view>

#include "library/shelves/own_files.h"
#include "workspace/workspace.h"

// Levels and moves on their way into and out of the workspace.
namespace nudge {

enum class Twins : bool { Add, Reuse };

// Adds levels to a file in the player's data folder, and opens the first of them. Returns why they
// are not in the file yet, if so.
std::optional<std::string> addToOwnFile(Workspace& workspace, const OwnFile& file,
                                        std::vector<LevelRecord> levels, Twins twins);

// Whether paste would take it for levels, and not for moves. Throws InputError.
bool holdsBoard(std::string_view text);

// Opens pasted levels, which are added to a collection in the data folder, or plays pasted moves.
// Returns a sentence on what happened. Throws InputError.
std::string paste(Workspace& workspace, std::string_view text);

// The next playable level after `after`, wrapping round, that the player has not solved.
std::optional<std::size_t> nextUnsolved(const Collection& collection, std::size_t after,
                                        Progress& progress);

}  // namespace nudge
