#include "ice/solve/deadlock_tests.h"

#include <algorithm>

namespace nudge::ice {

DeadlockTests::DeadlockTests(const Level& level) : level_(level) {
  for (const Level::Nest nest : level.nests()) {
    ++nests_[static_cast<std::size_t>(nest.hue)];
    killsFromAfar_ = killsFromAfar_ || level[nest.at].floorFlip != Flip::Fixed;
  }
  for (const Tile& tile : level.board().tiles) {
    killsFromAfar_ =
        killsFromAfar_ || (tile.ground == Ground::Teleport && level[placeOf(tile.target)].dusty);
  }
}

DeadlockTests::ItemSet DeadlockTests::itemsLeft(const State& state) const {
  ItemSet items = 0;
  for (const LooseItem loose : state.items()) items |= setOf(loose.item);
  for (const Critter& critter : state.critters()) {
    if (critter.at != Place::Nowhere) items |= setOf(critter.held);
  }
  return items;
}

bool DeadlockTests::isLost(const State& state) const {
  const Board& board = level_.board();
  if (state.offers.canRecur || state.offers.importsPending || !board.entrances.empty())
    return false;
  std::array<int, kHueNames.size()> lacking = nests_;
  bool canSwap = false;
  for (std::size_t index = 0; index < board.swaps.size(); ++index) {
    if ((state.offers.usedSwaps >> index & 1) != 0) continue;
    canSwap = true;
    const Board::Critter& offered = board.swaps[index].critter;
    lacking[static_cast<std::size_t>(offered.hue)] -= offered.species == Species::Penguin;
  }

  const ItemSet items = itemsLeft(state);
  const bool dustHolds = !canSwap && (items & (setOf(Item::Hammer) | setOf(Item::Rocket))) == 0;
  const bool stuckStays = dustHolds && !killsFromAfar_ && (items & setOf(Item::Bomb)) == 0;
  std::size_t bodies = 0;
  for (const Critter& critter : state.critters()) {
    if (critter.at == Place::Nowhere) continue;
    ++bodies;
    const Level::CellInfo& info = level_[critter.at];
    const bool isPenguin = critter.species == Species::Penguin;
    const bool isOnNest = info.ground == Ground::Nest;
    const bool isHome = isPenguin && isOnNest && board[pointOf(critter.at)].hue == critter.hue;
    if (info.dusty && dustHolds && !isHome && !critter.gone) {
      if (stuckStays && !isPenguin) return true;
      continue;
    }
    lacking[static_cast<std::size_t>(critter.hue)] -= isPenguin;
  }
  return bodies < level_.nests().size() ||
         std::ranges::any_of(lacking, [](int count) { return count > 0; });
}

}  // namespace nudge::ice
