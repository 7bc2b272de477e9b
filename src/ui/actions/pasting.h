#pragma once

#include "workspace/open_collection.h"

namespace nudge::ui {

// Whether paste would take it for levels, and not for moves. Throws InputError.
bool holdsBoard(std::string_view text);

// Opens pasted levels, which are added to a collection in the data folder, or plays pasted moves.
// Returns a sentence on what happened. Throws InputError.
std::string paste(OpenCollection& current, std::string_view text);

}  // namespace nudge::ui
