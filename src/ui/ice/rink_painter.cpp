#include "ui/ice/rink_painter.h"

#include <algorithm>

#include "ui/board/cell_painter.h"
#include "ui/board/marks.h"

namespace nudge::ui {
namespace {

using ice::Edge;
using ice::Ground;

// Each colour has a shape too, as the locks do.
std::string emblemOf(ice::Hue hue) {
  return std::string("emblems/") + "25317"[static_cast<std::size_t>(hue)];
}

}  // namespace

Color colorOf(ice::Hue hue) {
  constexpr std::array kColors{rgb(0xF0555F), rgb(0xF2BE2E), rgb(0x45BF6A), rgb(0x3F9BFF),
                               rgb(0xA3A9B5)};
  return kColors[static_cast<std::size_t>(hue)];
}

Vec2 RinkPainter::middleOf(Point p, std::optional<Direction> side) const {
  return scene_.projection.centreOf(p) +
         (side ? vectorOf(scene_.projection.asSeen(*side)) * (unit_ / 2) : Vec2{});
}

// Sizes go in steps, as each is a picture of its own.
void RinkPainter::effect(std::string_view name, Vec2 centre, float scale, Color color) const {
  const float size = unit_ * std::round(scale * 16) / 16;
  if (size >= 2) scene_.canvas.draw(name, centre, size, color);
}

void RinkPainter::markings(const ice::Board& board, Point p) const {
  const ice::Tile& tile = board[p];
  const Palette& palette = scene_.palette;
  const Vec2 centre = scene_.projection.centreOf(p);
  if (tile.ground == Ground::Water || tile.sunk) effect("ice/waves", centre, 1, kWhite.faded(0.3F));
  if (tile.ground == Ground::Cracked) effect("ice/cracks", centre, 1, palette.water);
  if (tile.ground == Ground::Dust || tile.dusty) effect("ice/dust", centre, 1, kWhite);
  if (tile.ground == Ground::Teleport) effect("ice/teleport", centre, 1, palette.detour);
  if (tile.ground == Ground::Button) {
    effect("marks/button", centre, 1, kWhite);
    drawGroupMark(scene_, centre - Vec2{0, 0.03F * unit_}, 0.44F * unit_, tile.letter - 'A' + 1);
  }
  if (tile.ground == Ground::Nest) {
    const float opacity = tile.sunk ? 0.55F : 1;
    effect(palette.materials.goals.empty() ? "scenery/nests/twigs" : palette.materials.goals,
           centre, 1, palette.nest.faded(opacity));
    effect("ice/lining", centre, 1, colorOf(tile.hue).faded(opacity));
    effect(emblemOf(tile.hue), centre + Vec2{0, 0.04F * unit_}, 0.3F, kWhite.faded(opacity));
  }
}

void RinkPainter::edge(Point p, Direction side, Edge edge) const {
  const Vec2 middle = middleOf(p, side);
  const Vec2 along = perpendicular(vectorOf(scene_.projection.asSeen(side))) * unit_;
  const Color color = edge > Edge::Cracked ? colorOf(hueOf(edge)) : scene_.palette.fence;
  const auto stretch = [&](float from, float to) {
    scene_.canvas.stroke(std::array{middle + along * from, middle + along * to}, 0.11F * unit_,
                         color);
  };
  if (edge == Edge::Solid) return stretch(-0.5F, 0.5F);
  if (edge == Edge::Cracked) {
    for (const float start : {-0.42F, -0.05F, 0.32F}) stretch(start, start + 0.1F);
    return;
  }
  stretch(-0.42F, 0.42F);
  tag(middle, hueOf(edge));
}

void RinkPainter::tag(Vec2 centre, ice::Hue hue) const {
  effect("marks/dot", centre, 0.25F, colorOf(hue));
  effect(emblemOf(hue), centre, 0.19F, kWhite);
}

// One stands at each end of a solid wall.
void RinkPainter::posts(const ice::Board& board) const {
  const std::string_view art = scene_.palette.materials.walls;
  if (art.empty()) return;
  const auto isSolid = [&](Point p, Direction side) {
    return board.size.contains(p) && board.edge(p, side) == Edge::Solid;
  };
  // Each is named by the cell whose top left corner it is on.
  for (const Point p : pointsOf(Size{board.size.width + 1, board.size.height + 1})) {
    const bool hasWall =
        isSolid(p, Direction::Left) || isSolid(p, Direction::Up) ||
        isSolid(p - Point{1, 0}, Direction::Right) || isSolid(p - Point{1, 0}, Direction::Up) ||
        isSolid(p - Point{0, 1}, Direction::Left) || isSolid(p - Point{0, 1}, Direction::Down) ||
        isSolid(p - Point{1, 1}, Direction::Right) || isSolid(p - Point{1, 1}, Direction::Down);
    if (hasWall)
      effect(art, lerp(middleOf(p, {}), middleOf(p - Point{1, 1}, {}), 0.5F), 0.25F,
             scene_.palette.fence);
  }
}

void RinkPainter::offers(const ice::Board& board) const {
  const Palette& palette = scene_.palette;
  for (auto swap = board.swaps.begin(); swap != board.swaps.end(); ++swap) {
    const auto earlier = std::count_if(
        board.swaps.begin(), swap,
        [&](const ice::Board::Swap& other) { return other.critter.at == swap->critter.at; });
    const Vec2 centre = middleOf(swap->critter.at, {});
    effect("ice/swap", centre, 1, palette.route.faded(0.7F));
    critter(centre + Vec2{0.2F * static_cast<float>(earlier), 0} * unit_,
            ice::Critter{ice::Place::Nowhere, swap->item, swap->critter.hue, swap->critter.species},
            0.5F, 0.75F);
  }
  if (board.recursion) effect("ice/recursion", middleOf(*board.recursion, {}), 1, palette.accent);
  for (const ice::Board::Entrance& entrance : board.entrances)
    effect(entrance.leadsTo ? "ice/igloo" : "ice/flag", middleOf(entrance.at, {}), 1,
           entrance.leadsTo ? kWhite : palette.goal);
}

void RinkPainter::waterBeyond(const ice::Board& board) const {
  constexpr float kReach = 0.45F;
  // The ground round a rink can be as dark as water is.
  const Color water = mix(scene_.palette.water, rgb(0x3F9BFF), 0.35F);
  for (const Point p : pointsOf(board.size)) {
    for (const Direction side : kWays) {
      if (board.size.contains(p + offsetOf(side)) || board.edge(p, side) != Edge::Open ||
          board[p].ground == Ground::Water || board[p].ground == Ground::Block)
        continue;
      const Vec2 outward = vectorOf(scene_.projection.asSeen(side)) * unit_;
      const Vec2 middle = middleOf(p, side);
      const Vec2 half = perpendicular(outward) / 2;
      scene_.canvas.fill(Rect::spanning(middle - half, middle + half + outward * kReach), water);
      effect("ice/waves", middle + outward * (kReach / 2), 0.6F, kWhite.faded(0.8F));
    }
  }
}

void RinkPainter::ground(const ice::Board& board) const {
  const Palette& palette = scene_.palette;
  const Area all = pointsOf(board.size);
  CellPainter cells(scene_);
  for (const Point p : all) cells.bed(p, palette.water);
  for (const Point p : all) {
    if (board[p].ground != Ground::Water && !board[p].sunk) cells.tile(p, palette.ice);
    // Only bare ice has a pattern, which could otherwise be taken for a part of a marking.
    if (board[p].ground == Ground::Floor) cells.floorPattern(p, palette.ice);
    if (board[p].ground == Ground::Block) cells.block(p, 0, 0, palette.wallTop);
    markings(board, p);
  }
  offers(board);
  for (const Point p : all) {
    if (board[p].ground != Ground::Teleport) continue;
    drawDots(scene_, middleOf(p, {}), middleOf(board[p].target, {}), palette.detour);
    effect("ice/landing", middleOf(board[p].target, {}), 1, palette.detour);
  }
  for (const Point p : all) {
    for (const Direction side : kWays) {
      const bool isShared = (side == Direction::Right || side == Direction::Down) &&
                            board.size.contains(p + offsetOf(side));
      if (!isShared && board.edge(p, side) != Edge::Open) edge(p, side, board.edge(p, side));
    }
  }
  posts(board);
  // A critter hides the lining of the nest that it is on, so a tag shows whose that is.
  for (const ice::Board::Critter& critter : board.critters) {
    if (!board.size.contains(critter.at) || board[critter.at].ground != Ground::Nest) continue;
    tag(middleOf(critter.at, {}) - Vec2{0.33F, 0.33F} * unit_, board[critter.at].hue);
  }
  for (const ice::Board::Toggle& toggle : board.toggles) {
    const float shift = toggle.side ? 0 : 0.24F * static_cast<float>((toggle.letter - 'A') % 3);
    const Vec2 corner = toggle.side ? Vec2{} : Vec2{shift - 0.3F, -0.3F} * unit_;
    drawGroupMark(scene_, middleOf(toggle.at, toggle.side) + corner, 0.26F * unit_,
                  toggle.letter - 'A' + 1);
  }
}

void RinkPainter::critter(Vec2 centre, const ice::Critter& critter, float scale,
                          float opacity) const {
  const bool isSeal = critter.species == ice::Species::Seal;
  const Color color = colorOf(critter.hue).faded(opacity);
  effect(isSeal ? "ice/seal" : "ice/penguin", centre, scale, color);
  effect(isSeal ? "ice/seal-face" : "ice/penguin-face", centre, scale, kWhite.faded(opacity));
  if (!isSeal && critter.hue == ice::Hue::Gray)
    effect("ice/eyelids", centre, scale, kWhite.faded(opacity));
  if (!isSeal)
    effect(emblemOf(critter.hue), centre + Vec2{0, 0.17F} * (scale * unit_), 0.19F * scale, color);
  if (critter.held != ice::Item::None)
    item(centre + Vec2{0.27F, 0.2F} * (scale * unit_), critter.held, 0.7F * scale, opacity);
}

void RinkPainter::item(Vec2 centre, ice::Item item, float scale, float opacity) const {
  effect("ice/" + std::string(nameOf(item)), centre, 0.7F * scale, kWhite.faded(opacity));
}

void RinkPainter::piecesOf(const ice::Board& board) const {
  for (const ice::Board::Critter& one : board.critters)
    critter(middleOf(one.at, {}), ice::Critter{.hue = one.hue, .species = one.species});
  for (const ice::Board::LooseItem& loose : board.items) {
    const bool isHeld = std::ranges::count(board.critters, loose.at, &ice::Board::Critter::at) > 0;
    item(middleOf(loose.at, {}) + (isHeld ? Vec2{0.27F, 0.2F} * unit_ : Vec2{}), loose.item,
         isHeld ? 0.7F : 1);
  }
  for (std::size_t index = 0; index < board.imports.size(); ++index) {
    const auto owner =
        std::ranges::find(board.critters, board.imports[index].hue, &ice::Board::Critter::hue);
    if (owner == board.critters.end()) continue;
    const Vec2 corner{0.28F * static_cast<float>(index % 3) - 0.3F, -0.34F};
    item(middleOf(owner->at, {}) + corner * unit_, board.imports[index].item, 0.45F, 0.7F);
  }
}

}  // namespace nudge::ui
