#pragma once

#include <algorithm>

#include "base/text.h"
#include "ice/rules/board.h"

// The names of things in levels and solutions, in either case.
namespace nudge::ice {

inline std::optional<Hue> hueNamed(std::string_view word) {
  return equalsIgnoringCase(word, "grey") ? Hue::Gray : valueNamed<Hue>(kHueNames, word);
}
inline std::optional<Species> speciesNamed(std::string_view word) {
  return valueNamed<Species>(kSpeciesNames, word);
}
inline std::optional<Direction> directionNamed(std::string_view word) {
  return valueNamed<Direction>(kDirectionNames, word);
}
inline std::optional<Item> itemNamed(std::string_view word) {
  const std::optional<Item> item = valueNamed<Item>(kItemNames, word);
  return item == Item::None ? std::nullopt : item;
}

}  // namespace nudge::ice
