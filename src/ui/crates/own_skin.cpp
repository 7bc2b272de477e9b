#include "ui/board/cell_painter.h"
#include "ui/crates/skin.h"
#include "ui/crates/terrain.h"

namespace nudge::ui {
namespace {

class OwnSkin final : public Skin {
 public:
  explicit OwnSkin(const Scene& scene) : scene_(scene), canvas_(scene.canvas) {}

  void floors(const Terrain& terrain) override {
    const Palette& palette = scene_.palette;
    const Area points = terrain.pointsIn(scene_);
    CellPainter cells(scene_);
    for (const Point p : points) {
      if (terrain.showsOutside()) cells.tile(p, mix(palette.backdrop, palette.wallSide, 0.25F));
    }
    for (const Point p : points) {
      if (terrain.isFloor(p) && showsDepth()) cells.bed(p, palette.grout);
    }
    for (const Point p : points) {
      if (!terrain.isFloor(p)) continue;
      cells.tile(p, palette.floor);
      if (!terrain.isGoal(p)) cells.floorPattern(p, palette.floor);
    }
  }

  void walls(const Terrain& terrain) override {
    constexpr float kLift = 0.08F;
    const Area points = terrain.pointsIn(scene_);
    CellPainter cells(scene_);
    for (const Point p : points) {
      if (terrain.isWall(p) && showsDepth())
        cells.block(p, wallsAround(terrain, p), -0.05F, scene_.palette.wallSide);
    }
    for (const Point p : points) {
      if (terrain.isWall(p)) cells.block(p, wallsAround(terrain, p), kLift, scene_.palette.wallTop);
    }
    for (const Point p : points) {
      if (terrain.isWall(p))
        cells.pattern(p, scene_.palette.materials.walls, kLift,
                      mix(scene_.palette.wallTop, kWhite, 0.16F));
    }
  }

  // A goal's lines are so thin that it hides nothing, and can always be solid.
  void goal(Spot spot, float /*opacity*/) override {
    if (!canvas_.shows(spot.centre, spot.size)) return;
    const std::string_view crest = scene_.palette.materials.goals;
    canvas_.draw(art(goal_, crest.empty() ? "crates/goal" : "crates/goal-rim", spot.size),
                 spot.centre, scene_.palette.goal);
    if (!crest.empty()) canvas_.draw(crest, spot.centre, 0.29F * spot.size, scene_.palette.goal);
  }

  void crate(Spot spot, bool isHome, float opacity) override {
    if (!canvas_.shows(spot.centre, spot.size)) return;
    const bool square = scene_.projection.tiling() == Tiling::Square;
    const Picture& picture =
        isHome ? art(crateAtHome_, square ? "crates/crate-home" : "crates/cask-home", spot.size)
               : art(crate_, square ? "crates/crate" : "crates/cask", spot.size);
    canvas_.draw(picture, spot.centre, kWhite.faded(opacity));
  }

  void pusher(Spot spot, const Pose& pose, float opacity) override {
    const Color tint = pose.tint().faded(opacity);
    const Vec2 centre = rounded(spot.centre - Vec2{0, 0.05F * spot.size * pose.hop});
    const Vec2 heading = pose.heading;
    const auto drawHands = [&](bool inFront) {
      for (const float side : {-1.0F, 1.0F}) {
        const Vec2 offset = perpendicular(heading) * (side * std::lerp(0.36F, 0.2F, pose.reach)) +
                            heading * std::lerp(0.12F, 0.46F, pose.reach);
        if ((offset.y >= 0) == inFront)
          canvas_.draw("crates/pusher-hand", centre + offset * spot.size, 0.22F * spot.size, tint);
      }
    };

    drawHands(false);
    canvas_.draw("crates/pusher", centre, spot.size, tint);
    if (spot.size < kSmallestWithDetail) return;
    const std::string_view face = pose.mood == Pose::Mood::Asleep  ? "crates/face-asleep"
                                  : pose.mood == Pose::Mood::Happy ? "crates/face-happy"
                                                                   : "crates/face";
    canvas_.draw(face, centre + heading * Vec2{0.1F, 0.07F} * spot.size, spot.size,
                 kWhite.faded(opacity));
    drawHands(true);
  }

 private:
  // In small cells the grout and the sides of walls are a pixel or two wide, and yet they would
  // double the work, just when the most cells are in view.
  bool showsDepth() const {
    constexpr float kSmallestWithDepth = 16;
    return scene_.projection.unit() >= kSmallestWithDepth;
  }

  const Picture& art(RememberedPicture& last, std::string_view name, float size) {
    return last.at(size, [&]() -> const Picture& { return canvas_.art(name, size); });
  }

  CellPainter::Sides wallsAround(const Terrain& terrain, Point p) const {
    const Tiling tiling = scene_.projection.tiling();
    const auto& sides = geometry::shapeOf(tiling, p).sides;
    CellPainter::Sides walls = 0;
    for (std::size_t i = 0; i < sides.size(); ++i) {
      if (terrain.isWall(*neighbourOf(tiling, p, sides[i].across))) walls |= 1U << i;
    }
    return walls;
  }

  const Scene& scene_;
  Canvas& canvas_;
  RememberedPicture goal_;
  RememberedPicture crate_;
  RememberedPicture crateAtHome_;
};

}  // namespace

std::unique_ptr<Skin> makeOwnSkin(const Scene& scene) { return std::make_unique<OwnSkin>(scene); }

}  // namespace nudge::ui
