#pragma once

#include <string>
#include <vector>

#include "base/fingerprint.h"
#include "puzzle/collection.h"

namespace nudge {

// What it takes to find a level and to tell how far the player has got, without reading its file.
struct IndexedLevel {
  std::string title;
  std::string author;  // Its own, or else the collection's.
  std::size_t crates = 0;
  std::vector<Fingerprint> twins;  // Its own first. None if it cannot be played.

  friend bool operator==(const IndexedLevel&, const IndexedLevel&) = default;
};

IndexedLevel indexed(const Collection& collection, std::size_t level);
// Nothing if the budget ends first.
std::optional<std::vector<IndexedLevel>> indexedLevelsOf(const Collection& collection,
                                                         Budget& budget);

}  // namespace nudge
