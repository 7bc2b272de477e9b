#pragma once

#include <string_view>

// What must hold for any input at all. Each throws std::logic_error if it does not.
namespace nudge::test {

// Reads the bytes as a collection in whichever format they look like, and writes that in every
// format and reads it back.
void checkCollectionParsers(std::string_view bytes);

// Reads the bytes as moves, on every tiling and in both modes.
void checkMoveParser(std::string_view bytes);

// Unpacks the bytes, and reads what they hold as one collection. Returns how many levels it has.
std::size_t checkArchiveReader(std::string_view bytes);

// Decodes the bytes as a skin, and makes its pieces. Returns whether they are one.
bool checkSkinReader(std::string_view bytes);

}  // namespace nudge::test
