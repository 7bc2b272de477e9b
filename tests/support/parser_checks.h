#pragma once

#include <string_view>

// What must hold for any input at all. Each throws std::logic_error if it does not.
namespace nudge::test {

// Reads the bytes as a collection in whichever format they look like, and writes that in every
// format and reads it back.
void checkCollectionParsers(std::string_view bytes);

// Reads the bytes as moves, on every tiling and in both modes.
void checkMoveParser(std::string_view bytes);

}  // namespace nudge::test
