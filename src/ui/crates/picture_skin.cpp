#include <fmt/core.h>

#include <algorithm>
#include <concepts>
#include <unordered_map>

#include "grid/square_ways.h"
#include "ui/board/cell_painter.h"
#include "ui/crates/skin.h"
#include "ui/crates/terrain.h"
#include "ui/skins/skin_picture.h"

namespace nudge::ui {
namespace {

constexpr Area kAround{{-1, -1}, {3, 3}};

int sideFor(float size) { return std::max(1, static_cast<int>(std::lround(size))); }

class PictureSkin final : public Skin {
 public:
  explicit PictureSkin(const Scene& scene)
      : scene_(scene), skin_(*scene.skin), unit_(scene.projection.unit()) {}

  void floors(const Terrain& terrain) override {
    const Picture& floor = pictureOf("floor", unit_, [&] { return skin_.floor(); });
    drawBackground([&](Point p) { return floor.isOpaque && hasFloor(terrain, p); });
    CellPainter cells(scene_);
    for (const Point p : terrain.pointsIn(scene_)) {
      if (hasFloor(terrain, p)) {
        scene_.canvas.draw(floor, scene_.projection.centreOf(p));
      } else if (terrain.showsOutside()) {
        cells.tile(p, rgb(0x808080).faded(0.35F));
      }
    }
  }

  void walls(const Terrain& terrain) override {
    std::unordered_map<WallsAround, const Picture*> pictures;
    for (const Point p : terrain.pointsIn(scene_)) {
      if (!terrain.isWall(p) || !scene_.canvas.shows(scene_.projection.centreOf(p), unit_))
        continue;
      const WallsAround around = wallsAround(terrain, p);
      const Picture*& picture = pictures[around];
      const auto join = [&] { return skin_.walls(sideFor(unit_)).joinedTo(around); };
      if (picture == nullptr) picture = &pictureOf("wall " + around.to_string(), unit_, join);
      scene_.canvas.draw(*picture, scene_.projection.centreOf(p));
    }
  }

  void goal(Spot spot, float opacity) override {
    draw(goal_, "goal", spot, kWhite.faded(opacity), [&] { return skin_.goal(); });
  }

  // The tile of a piece on a goal can hold parts of that goal, so it is only for one at rest.
  void crate(Spot spot, bool isHome, float opacity) override {
    const bool isOnGoal = isHome && !spot.isBetweenCells;
    draw(isOnGoal ? crateOnGoal_ : crate_, isOnGoal ? "crate on goal" : "crate", spot,
         kWhite.faded(opacity), [&] { return skin_.crate(isOnGoal); });
  }

  void pusher(Spot spot, const Pose& pose, float opacity) override {
    const bool isOnGoal = pose.isOnGoal && !spot.isBetweenCells;
    std::optional<Direction> facing;
    if (pose.facing && skin_.usesDirections())
      facing = std::ranges::max(kWays, {},
                                [&](Direction way) { return dot(vectorOf(way), *pose.facing); });
    const Picture& picture =
        pictureOf(fmt::format("pusher {} {}", isOnGoal, facing ? letterOf(*facing) : '-'),
                  spot.size, [&] { return skin_.pusher(isOnGoal, facing); });
    scene_.canvas.draw(picture, spot.centre, pose.tint().faded(opacity));
  }

 private:
  const Picture& pictureOf(std::string_view name, float size,
                           const std::function<Tile()>& make) const {
    const int side = sideFor(size);
    return scene_.canvas.keep(fmt::format("skin {} {} {}", skin_.key(), name, side), [&] {
      const Tile tile = make().scaled(side, skin_.enlarging());
      Picture picture = scene_.canvas.upload(*tile.surface());
      picture.isOpaque = tile.isOpaque();
      return picture;
    });
  }

  template <class Make>
  void draw(RememberedPicture& last, std::string_view name, Spot spot, Color tint, Make make) {
    if (!scene_.canvas.shows(spot.centre, spot.size)) return;
    const auto find = [&]() -> const Picture& { return pictureOf(name, spot.size, make); };
    scene_.canvas.draw(last.at(spot.size, find), spot.centre, tint);
  }

  // The background goes on beyond the board, where tiny tiles would be countless.
  void drawBackground(std::predicate<Point> auto isHidden) const {
    if (unit_ < CellPainter::kSmallestDetailedUnit)
      return scene_.canvas.fill(scene_.visible, skin_.backgroundColor());
    const Picture& background = pictureOf("background", unit_, [&] { return skin_.background(); });
    for (const Point p : scene_.projection.pointsIn(scene_.visible)) {
      if (!isHidden(p)) scene_.canvas.draw(background, scene_.projection.centreOf(p));
    }
  }

  // What shows through a transparent wall is floor, unless the wall borders on the outside.
  static bool hasFloor(const Terrain& terrain, Point p) {
    if (terrain.isFloor(p)) return true;
    return terrain.isWall(p) && std::ranges::all_of(kWays, [&](Direction way) {
             return terrain.isWall(p + offsetOf(way)) || terrain.isFloor(p + offsetOf(way));
           });
  }

  // The walls as they lie on the screen, since the art stays upright in a turned view.
  // A diagonal neighbour counts only if it can change the tile, so that more walls share a picture.
  WallsAround wallsAround(const Terrain& terrain, Point p) const {
    const auto isWall = [&](Point offset) {
      return terrain.isWall(p + scene_.projection.stepOnBoard(offset));
    };
    WallsAround walls;
    std::size_t bit = 0;
    for (const Point offset : kAround)
      walls[bit++] = isWall(offset) && isWall({offset.x, 0}) && isWall({0, offset.y});
    return walls;
  }

  const Scene& scene_;
  const SkinPicture& skin_;
  float unit_;
  RememberedPicture goal_;
  RememberedPicture crate_;
  RememberedPicture crateOnGoal_;
};

}  // namespace

std::unique_ptr<Skin> makePictureSkin(const Scene& scene) {
  return std::make_unique<PictureSkin>(scene);
}

}  // namespace nudge::ui
