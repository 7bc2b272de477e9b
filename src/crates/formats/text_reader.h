#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "puzzle/collection.h"

namespace nudge::crates {

// Where the parts of a level stand, as views into the text that it was read from.
struct LevelPlaces {
  std::vector<std::string_view> rows;
  std::optional<std::string_view> heading;  // The title, where it has a line to itself.
  std::map<std::string_view, std::string_view> properties;  // Values, by their keys in lower case.
  std::vector<std::string_view> games;                      // The moves of each.
  std::string_view lastLine;
};

// Reads .sok, .xsb, .txt and their kin, which differ only in habit. `hint` is the tiling of levels
// that do not declare one.
Collection readText(std::string_view text, std::optional<Tiling> hint);

// For each level that readText finds.
std::vector<LevelPlaces> findPlaces(std::string_view text, std::optional<Tiling> hint);

}  // namespace nudge::crates
