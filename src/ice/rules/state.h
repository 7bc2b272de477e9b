#pragma once

#include <span>

#include "ice/rules/board.h"
#include "search/move.h"

namespace nudge::ice {

// A cell of a plane that reaches well beyond any board.
enum class Place : std::uint16_t { Nowhere = 0 };

inline constexpr int kPlaneSide = 2 * Board::kLongestSide;
inline constexpr int kPlaneMargin = Board::kLongestSide / 2;

constexpr Place placeOf(Point p) {
  return static_cast<Place>((p.y + kPlaneMargin) * kPlaneSide + p.x + kPlaneMargin);
}
constexpr Point pointOf(Place place) {
  const int number = static_cast<int>(place);
  return {number % kPlaneSide - kPlaneMargin, number / kPlaneSide - kPlaneMargin};
}
constexpr Place next(Place place, Direction direction) {
  constexpr std::array kSteps{-1, 1, -kPlaneSide, kPlaneSide};
  return static_cast<Place>((static_cast<int>(place) + kSteps[indexOf(direction)]) &
                            (kPlaneSide * kPlaneSide - 1));
}

struct Critter {
  Place at = Place::Nowhere;
  Item held = Item::None;
  Hue hue : 4 = Hue::Red;
  Species species : 3 = Species::Penguin;
  bool gone : 1 = false;

  friend bool operator==(const Critter&, const Critter&) = default;
};

struct LooseItem {
  Place at : 12 = Place::Nowhere;
  Item item : 4 = Item::None;

  friend bool operator==(const LooseItem&, const LooseItem&) = default;
};

// A floor or an edge that can change has one of these. Fixed never flips.
enum class Flip : std::uint8_t { Fixed = 0 };

// All that changes in play: a plain value of one size, so that moving allocates nothing.
struct State {
  static constexpr std::size_t kMostCritters = 16;
  static constexpr std::size_t kMostItems = 32;
  static constexpr std::size_t kMostFlips = 255;
  static constexpr std::size_t kMostSwaps = 16;
  static constexpr std::size_t kMostImports = 8;
  static constexpr std::size_t kMostSublevels = 16;

  struct Offers {
    std::uint16_t usedSwaps = 0;     // A bit for each swap.
    std::uint16_t wonSublevels = 0;  // A bit for each sublevel.
    std::uint8_t chosenImports = 0;  // A bit for each import.
    bool importsPending : 1 = false;
    bool canRecur : 7 = false;

    friend bool operator==(const Offers&, const Offers&) = default;
  };

  std::span<Critter> critters() { return {critterSlots.data(), critterCount}; }
  std::span<const Critter> critters() const { return {critterSlots.data(), critterCount}; }
  std::span<const LooseItem> items() const { return {itemSlots.data(), itemCount}; }

  Critter* critterAt(Place place) {
    for (Critter& critter : critters()) {
      if (critter.at == place) return &critter;
    }
    return nullptr;
  }
  const Critter* critterAt(Place place) const { return const_cast<State*>(this)->critterAt(place); }

  Item itemAt(Place place) const {
    for (const LooseItem loose : items()) {
      if (loose.at == place) return loose.item;
    }
    return Item::None;
  }
  void addItem(Place place, Item item) { itemSlots[itemCount++] = LooseItem{place, item}; }
  // The first item there.
  Item takeItem(Place place);
  void clearItems(Place place) {
    while (takeItem(place) != Item::None) {
    }
  }

  bool hasWon(std::size_t sublevel) const { return (offers.wonSublevels >> sublevel & 1) != 0; }

  bool isFlipped(Flip flip) const {
    return (flips[static_cast<std::size_t>(flip) / 8] >> static_cast<unsigned>(flip) % 8 & 1) != 0;
  }
  void toggle(Flip flip) {
    flips[static_cast<std::size_t>(flip) / 8] ^= 1U << static_cast<unsigned>(flip) % 8;
  }

  friend bool operator==(const State&, const State&) = default;

  std::array<Critter, kMostCritters> critterSlots{};
  std::array<LooseItem, kMostItems> itemSlots{};  // Those not in use are empty.
  std::array<std::uint8_t, (kMostFlips + 1) / 8> flips{};
  Offers offers;
  std::uint8_t critterCount = 0;
  std::uint8_t itemCount = 0;
};

inline Item State::takeItem(Place place) {
  for (std::size_t index = 0; index < itemCount; ++index) {
    if (itemSlots[index].at != place) continue;
    const Item item = itemSlots[index].item;
    for (--itemCount; index < itemCount; ++index) itemSlots[index] = itemSlots[index + 1];
    itemSlots[itemCount] = LooseItem{};
    return item;
  }
  return Item::None;
}

// One thing that the player does, packed into a Move.
struct Action {
  enum class Kind : std::uint8_t { Slide, Swap, Recur, Import, Enter, Leave };

  static constexpr Action of(Move move) {
    const auto bits = static_cast<std::uint32_t>(move);
    return {static_cast<Kind>(bits & 7), static_cast<std::uint8_t>(bits >> 5),
            static_cast<Direction>(bits >> 3 & 3)};
  }
  constexpr Move move() const {
    return static_cast<Move>(index << 5 | indexOf(direction) << 3 | static_cast<unsigned>(kind));
  }
  // Towards the score.
  constexpr bool counts() const { return kind != Kind::Import; }

  Kind kind = Kind::Slide;
  std::uint8_t index = 0;  // Of the critter that slides, the offer or the sublevel.
  Direction direction{};
};

}  // namespace nudge::ice
