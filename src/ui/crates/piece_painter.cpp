#include "ui/crates/piece_painter.h"

#include "ui/board/marks.h"

namespace nudge::ui {
namespace {

using crates::Tag;

Color colorOf(Tag tag) { return colorOfGroup(static_cast<std::size_t>(tag)); }

}  // namespace

std::string emblemOf(crates::Lock lock) { return "emblems/" + std::to_string(indexOf(lock)); }

Color colorOf(crates::Lock lock) {
  constexpr std::array<Color, crates::kLockCount> kColors{
      rgb(0x4FA3F7), rgb(0xF0607A), rgb(0x56C271), rgb(0xB07FF0), rgb(0xE8B730),
      rgb(0x2FC4C0), rgb(0xF08A3C), rgb(0xE872CF), rgb(0x9AA7BD)};
  return kColors[indexOf(lock) - 1];
}

PiecePainter::PiecePainter(const Scene& scene)
    : scene_(scene),
      sizes_{scene.projection.pieceSizeAt({0, 0}), scene.projection.pieceSizeAt({1, 0})},
      skin_(makeSkin(scene)) {}

Spot PiecePainter::spotOf(Point p) const {
  return {scene_.projection.centreOf(p),
          sizes_[static_cast<std::size_t>(parityOf(scene_.projection.tiling(), p))]};
}

Spot PiecePainter::spotBetween(Point from, Point to, float progress) const {
  return {lerp(spotOf(from).centre, spotOf(to).centre, progress),
          std::lerp(spotOf(from).size, spotOf(to).size, progress), from != to && progress > 0};
}

void PiecePainter::goal(Point p, Tag tag, float opacity) {
  const Spot spot = spotOf(p);
  if (tag == Tag::None || scene_.skin != nullptr) skin_->goal(spot, opacity);
  if (tag == Tag::None) return;
  drawCasing(scene_, spot.centre, 0.63F * spot.size);
  scene_.canvas.draw("crates/goal-tagged", spot.centre, spot.size, colorOf(tag));
  tagLabel(spot, tag, scene_.palette.text);
}

void PiecePainter::crate(Spot spot, Tag tag, bool home, float opacity) {
  skin_->crate(spot, home, opacity);
  if (tag == Tag::None) return;
  const Spot lid{spot.centre - Vec2{0, 0.05F * spot.size}, spot.size};
  drawCasing(scene_, lid.centre, 0.52F * spot.size, opacity);
  scene_.canvas.draw("marks/dot", lid.centre, 0.52F * spot.size, colorOf(tag).faded(opacity));
  tagLabel(lid, tag, kWhite.faded(opacity));
  if (home)
    scene_.canvas.draw("crates/tick", lid.centre + Vec2{0.27F, 0.27F} * spot.size, 0.3F * spot.size,
                       kWhite.faded(opacity));
}

void PiecePainter::tagLabel(Spot spot, Tag tag, Color color) {
  if (spot.size >= kSmallestWithDetail)
    drawNumber(scene_.canvas, spot.centre, spot.size, static_cast<std::size_t>(tag), color);
}

void PiecePainter::lock(Point p, crates::Tile tile, float gone) {
  Spot spot = spotOf(p);
  Canvas& canvas = scene_.canvas;
  if (tile.isKey()) spot.centre.y -= 0.5F * gone * spot.size;
  if (tile.isKey()) drawCasing(scene_, spot.centre, 0.85F * spot.size, 1 - gone);
  canvas.draw(tile.isKey() ? "crates/key" : "crates/door", spot.centre, spot.size,
              colorOf(tile.lock).faded(1 - gone));
  if (spot.size < kSmallestWithDetail) return;
  const Vec2 offset = tile.isKey() ? Vec2{-0.17F, -0.02F} : Vec2{0, -0.02F};
  canvas.draw(emblemOf(tile.lock), spot.centre + offset * spot.size,
              (tile.isKey() ? 0.3F : 0.42F) * spot.size, kWhite.faded(1 - gone));
}

void PiecePainter::piecesOf(const crates::Board& board) {
  for (const Point p : scene_.projection.pointsIn(scene_.visible, board.size())) {
    const crates::Tile tile = board[p];
    if (tile.hasCrate())
      crate(spotOf(p), tile.crateTag, tile.isGoal() && tile.goalTag == tile.crateTag);
    if (tile.lock != crates::Lock::None) lock(p, tile);
    if (tile.hasPusher()) pusher(spotOf(p), {.isOnGoal = tile.isGoal()});
  }
}

}  // namespace nudge::ui
