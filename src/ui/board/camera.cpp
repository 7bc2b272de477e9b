#include "ui/board/camera.h"

#include <algorithm>

namespace nudge::ui {
namespace {

constexpr float kLargestUnit = 160;
constexpr float kSmallestTappableUnit = 11;
constexpr float kSmallestTouchableUnit = 18;
constexpr float kComfortableUnit = 28;
constexpr float kLargestUnitOfRoom = 36;
constexpr float kSmallestUnitThatSpares = 52;
// In cells. The ground under a rink reaches out as far.
constexpr float kHeightOfWalls = 0.08F;
// In cells: enough to tap beyond a door.
constexpr float kMarginOfRoom = 2;

}  // namespace

void Camera::setViewport(Rect viewport, float uiScale) {
  viewport_ = viewport;
  uiScale_ = uiScale;
  keepBoardInView();
}

void Camera::setBoard(Tiling tiling, Size board) {
  tiling_ = tiling;
  board_ = board;
}

void Camera::setOrientation(Orientation orientation) {
  orientation_ = orientation;
  keepBoardInView();
}

bool Camera::gainsByTurning(Rect area) const {
  return std::floor(unitToFit(area, Orientation::turnedRight())) > std::floor(unitToFit(area, {}));
}

float Camera::unitToFit(Rect area, Orientation orientation) const {
  // A low area has no pixels to spare.
  const float margin = std::clamp((area.height() - 590 * uiScale_) / 3, 0.0F, 20 * uiScale_);
  const bool isNarrow = area.width() < 600 * uiScale_;
  const float unit = Projection::unitToFit(tiling_, board_, area.grown(isNarrow ? 0 : -margin),
                                           orientation, kHeightOfWalls);
  if (!largestFit_) return std::max(1.0F, unit);
  // Cells that are small already give up nothing for the room.
  const float spared = Projection::unitToFit(tiling_, board_, {{}, *largestFit_}, orientation, 0);
  return std::clamp(std::max(spared, kSmallestUnitThatSpares * uiScale_), 1.0F,
                    std::max(1.0F, unit));
}

Projection Camera::projection() const {
  const Vec2 focus = unit_ ? centre_ : geometry::boundsOf(tiling_, board_).centre();
  return {tiling_, unit_.value_or(fittedUnit()), focus, viewport_.centre(), orientation_};
}

Rect Camera::boardOnScreen() const {
  return projection().regionOnScreen(geometry::boundsOf(tiling_, board_));
}

void Camera::startAt(Vec2 position, std::optional<Rect> room) {
  // A narrow window is likely to be touched, and a finger needs more room than a mouse.
  const bool isNarrow =
      viewport_.width() < 600 * uiScale_ && viewport_.width() < viewport_.height();
  if (fittedUnit() >= (isNarrow ? kSmallestTouchableUnit : kSmallestTappableUnit) * uiScale_)
    return fit();
  const Vec2 units = room ? sizeOfView() / room->grown(kMarginOfRoom).size() : Vec2{};
  unit_ = std::clamp(std::floor(std::min(units.x, units.y)), kComfortableUnit * uiScale_,
                     kLargestUnitOfRoom * uiScale_);
  // If the cells can stay comfortable, the board is whole along one axis at least.
  const Vec2 wholeAt =
      sizeOfView() / geometry::boundsOf(tiling_, board_).grown(kHeightOfWalls).size();
  if (const float whole = std::floor(std::max(wholeAt.x, wholeAt.y));
      whole >= kComfortableUnit * uiScale_)
    unit_ = std::min(*unit_, whole);
  centre_ = room ? room->centre() : position;
  follow(position, 1, room);
}

void Camera::zoom(float factor, Vec2 aboutScreen) {
  const Vec2 held = projection().toBoard(aboutScreen);
  unit_ = std::min(unit_.value_or(fittedUnit()) * factor,
                   std::max(kLargestUnit * uiScale_, 1.5F * fittedUnit()));
  if (*unit_ <= fittedUnit()) return fit();
  centre_ = held - orientation_.inverse()(aboutScreen - viewport_.centre()) / projection().scale();
  keepBoardInView();
}

void Camera::pan(Vec2 byScreen) {
  centre_ = centre_ - orientation_.inverse()(byScreen) / projection().scale();
  keepBoardInView();
}

bool Camera::follow(Vec2 position, float share, std::optional<Rect> room) {
  if (fitted()) return false;
  const Vec2 spare = room ? sizeOfView() - room->size() * projection().scale() : Vec2{-1, -1};
  const bool showsRoom = spare.x >= 0 && spare.y >= 0;
  const Vec2 offset =
      projection().toScreen(showsRoom ? room->centre() : position) - viewport_.centre();
  const Vec2 slack = showsRoom ? Vec2{} : viewport_.size() * 0.3F;
  const Vec2 excess = offset - Vec2{std::clamp(offset.x, -slack.x, slack.x),
                                    std::clamp(offset.y, -slack.y, slack.y)};
  const Vec2 before = centre_;
  pan(excess * -share);
  return length(excess) > 2 && centre_ != before;
}

void Camera::keepBoardInView() {
  const Rect bounds = geometry::boundsOf(tiling_, board_);
  const Vec2 overhang = (bounds.grown(1).size() - sizeOfView() / projection().scale()) / 2;
  const Vec2 slack{std::max(overhang.x, 0.0F), std::max(overhang.y, 0.0F)};
  const Vec2 middle = bounds.centre();
  centre_ = {std::clamp(centre_.x, middle.x - slack.x, middle.x + slack.x),
             std::clamp(centre_.y, middle.y - slack.y, middle.y + slack.y)};
}

}  // namespace nudge::ui
