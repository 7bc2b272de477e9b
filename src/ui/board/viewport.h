#pragma once

#include "ui/board/camera.h"
#include "ui/board/scene.h"
#include "ui/input/gestures.h"
#include "ui/widgets/gui.h"

namespace nudge::ui {

// The part of the window that shows a board, with its camera and a cursor for the keyboard.
class Viewport {
 public:
  Viewport(Tiling tiling, Size board) : camera_(tiling, board) {}

  Camera& camera() { return camera_; }
  const Camera& camera() const { return camera_; }
  Projection projection() const { return camera_.projection(); }

  // Glides to `area` when panels come and go, and clips the canvas to it until endDrawing().
  Scene beginDrawing(Gui& gui, Rect area, const SkinPicture* skin = nullptr);
  void endDrawing(const Scene& scene) const;

  void look(const gesture::Look& look);
  void zoomAtCentre(float factor) { camera_.zoom(factor, camera_.viewport().centre()); }

  const std::optional<Point>& cursor() const { return cursor_; }
  void setCursor(std::optional<Point> cursor);

  // Brings all these cells into view at once, and gives their centres on the screen.
  std::vector<Vec2> reveal(const std::vector<Point>& points);

 private:
  Camera camera_;
  Rect wanted_;
  Rect window_;
  float uiScale_ = 1;
  std::optional<Point> cursor_;
};

}  // namespace nudge::ui
