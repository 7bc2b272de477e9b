#include "ice/generate/themes.h"

#include <algorithm>

namespace nudge::ice {
namespace {

Hue unusedHue(const Board& board) {
  for (const Hue hue : {Hue::Red, Hue::Blue, Hue::Yellow}) {
    if (std::ranges::count(board.critters, hue, &Board::Critter::hue) == 0) return hue;
  }
  return Hue::Green;
}

void addSeal(Board& board, Dice& dice) {
  board.critters.push_back({spareCell(board, dice), unusedHue(board), Species::Seal});
}

void addCompanyIfAlone(Board& board, Dice& dice) {
  if (board.critters.size() < 2)
    dice.oneIn(2) ? addSeal(board, dice) : addPenguinWithNest(board, dice);
}

void addItem(Board& board, Dice& dice, Item item) {
  board.items.push_back({spareCell(board, dice), item});
}

Item anyItem(Dice& dice) { return static_cast<Item>(dice.between(1, 3)); }

template <Item kItem>
void addItemAndCompany(Board& board, Dice& dice) {
  if (kItem == Item::Bomb || (kItem == Item::Rocket && board.critters.size() < 2))
    addSeal(board, dice);
  if (kItem == Item::Hammer) addCompanyIfAlone(board, dice);
  addItem(board, dice, kItem);
}

// Stuck on dust, it can do nothing but shove.
void addGroundedRocket(Board& board, Dice& dice) {
  const Point p = spareCell(board, dice);
  board[p] = {Ground::Dust};
  board.critters.push_back({p, unusedHue(board)});
  board.items.push_back({p, Item::Rocket});
}

template <Ground kGround>
void addGround(Board& board, Dice& dice) {
  board[spareCell(board, dice)] = {kGround};
}

template <Edge kEdge>
void addEdge(Board& board, Dice& dice) {
  const Point p = spareCell(board, dice);
  board.edge(p, dice.pick(kWays)) = kEdge;
}

template <bool kToWall>
void addButton(Board& board, Dice& dice) {
  const auto letter = static_cast<char>('A' + board.toggles.size());
  board[spareCell(board, dice)] = {Ground::Button, letter};
  Board::Toggle toggle{letter, spareCell(board, dice)};
  if (kToWall) toggle.side = dice.pick(kWays);
  kToWall ? void(board.edge(toggle.at, *toggle.side) = Edge::Solid)
          : void(board[toggle.at] = {Ground::Water});
  board.toggles.push_back(toggle);
}

void addTeleport(Board& board, Dice& dice) {
  const Point target = spareCell(board, dice);
  board[spareCell(board, dice)] = {.ground = Ground::Teleport, .target = target};
}

template <int kItems>
void addItemsToThrow(Board& board, Dice& dice) {
  for (int count = 0; count < kItems; ++count) addItem(board, dice, anyItem(dice));
}

void addSwap(Board& board, Dice& dice) {
  const Hue hue = unusedHue(board);
  addSeal(board, dice);
  board.swaps.push_back({{spareCell(board, dice), hue, Species::Penguin}});
  board.addNest(spareCell(board, dice), hue);
}

void addImports(Board& board, Dice& /*dice*/) {
  for (const Item item : {Item::Spring, Item::Hammer, Item::Rocket})
    board.imports.push_back({board.critters.front().hue, item});
}

void addRecursion(Board& board, Dice& dice) {
  board.recursion = spareCell(board, dice);
  addItem(board, dice, dice.oneIn(2) ? Item::Spring : Item::Crutch);
}

void addEntrance(Board& board, Dice& dice) {
  std::ranges::replace_if(
      board.tiles, [](const Tile& tile) { return tile.ground == Ground::Nest; }, Tile{});
  board.entrances = {{spareCell(board, dice), "Onward"}};
}

}  // namespace

const ThemeList<Theme>& themes() {
  static const ThemeList<Theme> all({
      {"entrance", std::nullopt, addEntrance},
      {"walls", EventKind::HitWall, addEdge<Edge::Solid>},
      {"friend", EventKind::HitCritter, addPenguinWithNest},
      {"seal", EventKind::Splash, addSeal},
      {"gray", EventKind::HitGray,
       [](Board& board, Dice& dice) {
         board.critters.push_back({spareCell(board, dice), Hue::Gray});
       }},
      {"dust", EventKind::RestOnDust,
       [](Board& board, Dice& dice) {
         board.critters.push_back({spareCell(board, dice), unusedHue(board)});
         for (int count = 0; count < 2; ++count) addGround<Ground::Dust>(board, dice);
       }},
      {"thin-ice", EventKind::BreakFloor, addGround<Ground::Cracked>},
      {"cracked-wall", EventKind::BreakWall, addEdge<Edge::Cracked>},
      {"coloured-wall", EventKind::PassWall,
       [](Board& board, Dice& dice) {
         addCompanyIfAlone(board, dice);
         addEdge<Edge::Red>(board, dice);
         addEdge<Edge::Blue>(board, dice);
       }},
      {"teleport", EventKind::Warp, addTeleport},
      {"bridge", EventKind::ToggleFloor, addButton<false>},
      {"gate", EventKind::ToggleWall, addButton<true>},
      {"spring", EventKind::Rebound, addItemAndCompany<Item::Spring>},
      {"crutch", EventKind::Hobble, addItemAndCompany<Item::Crutch>},
      {"hammer", EventKind::Strike, addItemAndCompany<Item::Hammer>},
      {"bomb", EventKind::Blast,
       [](Board& board, Dice& dice) {
         addSeal(board, dice);
         addItemAndCompany<Item::Bomb>(board, dice);
       }},
      {"rocket", EventKind::Launch, addItemAndCompany<Item::Rocket>},
      {"exhaust", EventKind::Exhaust, addGroundedRocket},
      {"throw", EventKind::Throw, addItemsToThrow<2>},
      {"ricochet", EventKind::Ricochet, addItemsToThrow<3>},
      {"swap", EventKind::Swap, addSwap},
      {"import", EventKind::Import, addImports},
      {"recursion", EventKind::Recur, addRecursion},
  });
  return all;
}

Point spareCell(const Board& board, Dice& dice) {
  constexpr int kTries = 40;
  Point p;
  for (int tries = 0; tries < kTries; ++tries) {
    p = {dice.between(0, board.size.width - 1), dice.between(0, board.size.height - 1)};
    const auto isThere = [p](const auto& object) { return object.at == p; };
    if (board[p].ground == Ground::Floor && board.recursion != p &&
        std::ranges::none_of(board.critters, isThere) &&
        std::ranges::none_of(board.items, isThere) &&
        std::ranges::none_of(board.toggles, isThere) &&
        std::ranges::none_of(board.entrances, isThere) &&
        std::ranges::none_of(board.swaps, isThere, &Board::Swap::critter))
      break;
  }
  return p;
}

void addPenguinWithNest(Board& board, Dice& dice) {
  const Hue hue = unusedHue(board);
  board.critters.push_back({spareCell(board, dice), hue, Species::Penguin});
  board.addNest(spareCell(board, dice), hue);
}

}  // namespace nudge::ice
