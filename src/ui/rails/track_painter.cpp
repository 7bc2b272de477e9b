#include "ui/rails/track_painter.h"

#include "ui/board/cell_painter.h"
#include "ui/board/marks.h"

namespace nudge::ui {
namespace {

using rails::CarKind;
using rails::Device;
using rails::Piece;

constexpr Color kFreightColor = rgb(0xE0A13C);
constexpr Color kInk = rgb(0x222A3B);

float degreesOf(Direction way) { return std::array{180.0F, 0.0F, 270.0F, 90.0F}[indexOf(way)]; }

struct Sign {
  Color color;
  std::string emblem;
};

// Cars have the first colours and go by numbers. Groups count on from there, and tunnels count
// back, so that the first few of each are all unlike.
Sign signOf(const rails::Tile& tile) {
  constexpr std::array kColors{rgb(0xE8822E), rgb(0xD45CB8), rgb(0x7FA52B),
                               rgb(0xC9A227), rgb(0x6B7A99), rgb(0xB5553C),
                               rgb(0x3C7FB5), rgb(0x7A5FD0), rgb(0x1FA39A)};
  constexpr std::string_view kEmblems = "352967184";
  const std::size_t number =
      (static_cast<std::size_t>(tile.number) + kColors.size() - 1) % kColors.size();
  const std::size_t index = tile.device == Device::Tunnel ? kColors.size() - 1 - number : number;
  return {kColors[index], std::string("emblems/") + kEmblems[index]};
}

rails::Board::Car carServedBy(const rails::Tile& stop) {
  return {.kind = stop.device == Device::Stop ? CarKind::Passenger : CarKind::Freight,
          .number = stop.number};
}

}  // namespace

Color colorOf(const rails::Board::Car& car) {
  if (car.kind == CarKind::Decoy) return rgb(0x9AA2B5);
  if (car.kind == CarKind::Freight) return car.number % 2 == 0 ? kFreightColor : rgb(0xC98449);
  return mix(colorOfGroup(static_cast<std::size_t>(car.number) + 1), kWhite, 0.15F);
}

TrackPose TrackPainter::poseOn(Point p, Direction in, Direction out, float along) const {
  const Vec2 centre = scene_.projection.centreOf(p);
  in = seen(in);
  out = seen(out);
  if (in == out) return {centre + vectorOf(in) * ((along - 0.5F) * unit_), degreesOf(in)};
  const float angle = along * kPi / 2;
  const Vec2 offset = vectorOf(in) * (std::sin(angle) - 1) + vectorOf(out) * (1 - std::cos(angle));
  return {centre + offset * (unit_ / 2), degreesOf(in) + (out == clockwise(in) ? 90 : -90) * along};
}

Direction TrackPainter::alongOf(Piece piece) const {
  const bool liesAcross = hasSide(piece, Direction::Left) || hasSide(piece, Direction::Right);
  return liesAcross != scene_.projection.orientation().swapsAxes() ? Direction::Right
                                                                   : Direction::Down;
}

void TrackPainter::turned(std::string_view name, Point p, Direction way, Color tint) const {
  turned(name, {scene_.projection.centreOf(p), degreesOf(way)}, tint);
}

void TrackPainter::turned(std::string_view name, TrackPose pose, Color tint) const {
  Canvas& canvas = scene_.canvas;
  if (canvas.shows(pose.centre, unit_))
    canvas.draw(canvas.turnedArt(name, unit_, pose.degrees), pose.centre, tint);
}

Vec2 TrackPainter::cornerOf(Point p, Vec2 towards) const {
  return scene_.projection.centreOf(p) + towards * (0.33F * unit_);
}

void TrackPainter::sign(Vec2 centre, float size, const rails::Tile& tile) const {
  const Sign which = signOf(tile);
  scene_.canvas.draw("marks/dot", centre, size, which.color);
  scene_.canvas.draw(which.emblem, centre, 0.62F * size, kWhite);
}

void TrackPainter::meadow(const rails::Board& board) const {
  const Palette& palette = scene_.palette;
  const Color ballast = mix(palette.meadow, palette.wallSide, 0.45F);
  CellPainter cells(scene_);
  const Area visible = scene_.projection.pointsIn(scene_.visible, board.size);
  for (const Point p : visible) cells.bed(p, mix(palette.meadow, rgb(0x000000), 0.17F));
  for (const Point p : visible) {
    cells.tile(p, board[p].ground == rails::Ground::Rail ? ballast : palette.meadow);
    if (board[p].ground == rails::Ground::Empty) cells.floorPattern(p, palette.meadow);
  }
}

// A junction's curve lies on a bed of its own, over the straight, so that each can be followed
// among neighbouring junctions. The straight is fainter, since cars only ever come in along it.
void TrackPainter::piece(Point p, Piece piece, Color ties, Color rails) const {
  if (piece == Piece::None) return;
  const Direction toe = seen(shapeOf(piece).toe);
  const Direction branch = seen(shapeOf(piece).branch);
  const bool curves = branch != opposite(toe);
  const bool runsStraight = !curves || isJunction(piece);
  const Direction curve = branch == clockwise(toe) ? toe : branch;
  if (runsStraight) {
    turned("rails/straight-ties", p, toe, curves ? ties.faded(0.6F) : ties);
    turned("rails/straight", p, toe, curves ? rails.faded(0.7F) : rails);
  }
  if (!curves) return;
  Color bed = scene_.palette.meadow;
  bed.a = rails.a;
  if (runsStraight) turned("rails/curve-bed", p, curve, bed);
  turned("rails/curve-ties", p, curve, ties);
  turned("rails/curve", p, curve, rails);
}

void TrackPainter::fixedPiece(Point p, Piece which) const {
  const Palette& palette = scene_.palette;
  piece(p, which, mix(palette.wallTop, palette.wallSide, 0.4F), palette.route);
}

void TrackPainter::laidPiece(Point p, Piece which, float opacity) const {
  piece(p, which, rgb(0xB9834C).faded(opacity), scene_.palette.route.faded(opacity));
}

void TrackPainter::underCars(Point p, const rails::Tile& tile) const {
  const Vec2 centre = scene_.projection.centreOf(p);
  const std::string_view obstacle = scene_.palette.materials.walls;
  if (tile.ground == rails::Ground::Tree)
    scene_.canvas.draw(obstacle.empty() ? "rails/tree" : obstacle, centre, unit_);
  if (tile.ground == rails::Ground::Station) turned("rails/station", p, seen(tile.side));
  if (isEngine(tile.ground)) fixedPiece(p, rails::plainBetween(tile.side, opposite(tile.side)));
  if (tile.ground == rails::Ground::Mouth)
    turned("rails/stub", p, seen(tile.side), scene_.palette.route);
  if (tile.device == Device::Button) {
    const Vec2 at =
        isPlain(tile.piece)
            ? poseOn(p, opposite(shapeOf(tile.piece).toe), shapeOf(tile.piece).branch, 0.5F).centre
            : centre;
    scene_.canvas.draw("marks/button", at, 0.8F * unit_);
    sign(at - Vec2{0, 0.02F * unit_}, 0.4F * unit_, tile);
  }
  if (isStop(tile.device)) turned("rails/platform", p, alongOf(tile.piece));
}

void TrackPainter::overCars(Point p, const rails::Tile& tile, bool isWorked) const {
  const auto number = static_cast<std::size_t>(tile.number);
  const float mark = 0.3F * unit_;
  if (tile.ground == rails::Ground::Mouth) {
    turned("rails/mouth", p, seen(tile.side));
    sign(scene_.projection.centreOf(p) - vectorOf(seen(tile.side)) * (0.1F * unit_), 1.3F * mark,
         tile);
  }
  if (isGate(tile.device)) {
    const bool isShut = (tile.device == Device::ShutGate) != isWorked;
    const Direction along = alongOf(tile.piece);
    turned(isShut ? "rails/gate-shut" : "rails/gate-open", p, along,
           mix(signOf(tile).color, kWhite, 0.35F));
    sign(cornerOf(p, vectorOf(opposite(clockwise(along)))), 1.15F * mark, tile);
  }
  if (isFlippable(tile.device)) {
    const Vec2 corner = cornerOf(p, vectorOf(opposite(seen(shapeOf(tile.piece).branch))));
    scene_.canvas.draw("marks/dot", corner, mark, scene_.palette.text);
    scene_.canvas.draw("icons/rotate", corner, 0.8F * mark, scene_.palette.panel);
    if (tile.device == Device::Switch) sign(corner, 1.15F * mark, tile);
  }
  if (isStop(tile.device)) {
    const Vec2 house =
        cornerOf(p, alongOf(tile.piece) == Direction::Right ? Vec2{0, -1.3F} : Vec2{-1.3F, 0});
    scene_.canvas.draw("rails/stop", house, 0.62F * unit_, colorOf(carServedBy(tile)));
    const Vec2 wall = house + Vec2{0, 0.09F * unit_};
    isWorked ? scene_.canvas.draw("icons/check", wall, 0.9F * mark, kInk)
             : drawNumber(scene_.canvas, wall, 2.1F * mark, number + 1, kInk);
  }
}

void TrackPainter::semaphore(Point p, bool isRed, float opacity) const {
  scene_.canvas.draw(isRed ? "rails/semaphore-red" : "rails/semaphore-open",
                     cornerOf(p, {0.8F, -0.7F}), 0.6F * unit_, kWhite.faded(opacity));
}

void TrackPainter::car(const rails::Board::Car& car, TrackPose pose, float opacity) const {
  constexpr std::array<std::string_view, 3> kBodies{"rails/car", "rails/freight", "rails/decoy"};
  const bool isDecoy = car.kind == CarKind::Decoy;
  turned(kBodies[static_cast<std::size_t>(car.kind)], pose,
         (isDecoy ? kWhite : colorOf(car)).faded(opacity));
  if (!isDecoy)
    drawNumber(scene_.canvas, pose.centre, 0.85F * unit_, static_cast<std::size_t>(car.number) + 1,
               kInk.faded(opacity));
}

void TrackPainter::engine(rails::Ground which, TrackPose pose, float opacity) const {
  turned("rails/engine", pose,
         (which == rails::Ground::Engine ? rgb(0xE8605A) : kFreightColor).faded(opacity));
  const std::string_view crest = scene_.palette.materials.goals;
  const float angle = pose.degrees * kPi / 180;
  const Vec2 cab = pose.centre - Vec2{std::cos(angle), std::sin(angle)} * (0.24F * unit_);
  if (!crest.empty()) scene_.canvas.draw(crest, cab, 0.25F * unit_, kWhite.faded(opacity));
}

void TrackPainter::whole(const rails::Board& board) const {
  meadow(board);
  for (const Point p : pointsOf(board.size)) {
    fixedPiece(p, board[p].piece);
    underCars(p, board[p]);
  }
  for (const rails::Board::Car& one : board.cars)
    car(one, poseOn(one.at, one.heading, one.heading, 0.5F));
  for (const Point p : pointsOf(board.size)) {
    overCars(p, board[p], false);
    const Direction heading = opposite(board[p].side);
    if (isEngine(board[p].ground)) engine(board[p].ground, poseOn(p, heading, heading, 0.5F));
    if (board[p].device == Device::Semaphore) semaphore(p, true);
  }
}

}  // namespace nudge::ui
