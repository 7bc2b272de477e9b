#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/text.h"
#include "grid/square_ways.h"

namespace nudge::ice {

enum class Hue : std::uint8_t { Red, Yellow, Green, Blue, Gray };
enum class Species : std::uint8_t { Penguin, Seal };
enum class Item : std::uint8_t { None, Spring, Hammer, Crutch, Bomb, Rocket };
enum class Ground : std::uint8_t { Water, Floor, Cracked, Dust, Block, Button, Teleport, Nest };
// The coloured ones are in the order of Hue.
enum class Edge : std::uint8_t { Open, Solid, Cracked, Red, Yellow, Green, Blue, Gray };

inline constexpr std::array<std::string_view, 5> kHueNames{"red", "yellow", "green", "blue",
                                                           "gray"};
inline constexpr std::array<std::string_view, 2> kSpeciesNames{"penguin", "seal"};
inline constexpr std::array<std::string_view, 6> kItemNames{"none",   "spring", "hammer",
                                                            "crutch", "bomb",   "rocket"};
inline constexpr std::array<std::string_view, 4> kDirectionNames{"left", "right", "up", "down"};

constexpr std::string_view nameOf(Hue hue) { return kHueNames[static_cast<std::size_t>(hue)]; }
constexpr std::string_view nameOf(Item item) { return kItemNames[static_cast<std::size_t>(item)]; }
constexpr std::string_view nameOf(Species species) {
  return kSpeciesNames[static_cast<std::size_t>(species)];
}
// The names are read in either case.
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

constexpr Edge edgeOf(Hue hue) {
  return static_cast<Edge>(static_cast<int>(Edge::Red) + static_cast<int>(hue));
}
constexpr Hue hueOf(Edge edge) {
  return static_cast<Hue>(static_cast<int>(edge) - static_cast<int>(Edge::Red));
}

struct Tile {
  Ground ground = Ground::Floor;
  char letter = 0;  // Of a button.
  Point target;     // Of a teleport.
  Hue hue{};        // Only a nest has a hue, and is dusty or sunk.
  bool dusty = false;
  bool sunk = false;
};

struct Sublevel;

// A level as written or drawn, which need not be playable. Points count from 0.
struct Board {
  static constexpr int kLongestSide = 32;

  struct Critter {
    Point at;
    Hue hue{};
    Species species{};
  };
  struct LooseItem {
    Point at;
    Item item{};
  };
  // Of the cell's floor, or of one of its edges.
  struct Toggle {
    char letter = 0;
    Point at;
    std::optional<Direction> side;
    int line = 0;
  };
  struct Swap {
    Critter critter;
    Item item{};
  };
  struct Import {
    Hue hue{};
    Item item{};
  };
  // Resting on one that leads to no sublevel wins.
  struct Entrance {
    Point at;
    std::string name;
    int line = 0;
    std::shared_ptr<const Sublevel> leadsTo;
  };

  Board() = default;
  explicit Board(Size extent);

  Tile& operator[](Point p) { return tiles[p.y * size.width + p.x]; }
  const Tile& operator[](Point p) const { return tiles[p.y * size.width + p.x]; }
  // The two cells on either side share it.
  Edge& edge(Point p, Direction side) { return edges[edgeIndex(p, side)]; }
  Edge edge(Point p, Direction side) const { return edges[edgeIndex(p, side)]; }
  std::size_t edgeIndex(Point p, Direction side) const;

  // Lays a nest on whatever is there.
  void addNest(Point p, Hue hue);
  // Takes away all that stands on the cell or refers to it.
  void clearObjectsAt(Point p);
  // Keeps the top left corner.
  Board resized(Size extent) const;

  Size size;
  std::vector<Tile> tiles;
  std::vector<Edge> edges;
  std::vector<Critter> critters;
  std::vector<LooseItem> items;
  std::vector<Toggle> toggles;
  std::vector<Swap> swaps;
  std::vector<Import> imports;
  std::optional<Point> recursion;
  std::vector<Entrance> entrances;
};

struct Sublevel {
  std::string title;
  std::string notes;
  Board board;
};

// Of the sublevel that it leads to.
inline const std::string& titleOf(const Board::Entrance& entrance) {
  return entrance.leadsTo->title.empty() ? entrance.name : entrance.leadsTo->title;
}

}  // namespace nudge::ice
