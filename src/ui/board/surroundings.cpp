#include "ui/board/surroundings.h"

#include <algorithm>

#include "base/dice.h"

namespace nudge::ui {
namespace {

// Plots are a grid over the ground, and each holds one thing at most. Sizes are in plots.
constexpr float kPlotsAcrossWindow = 13;
constexpr float kSizeOfLandmark = 2.9F;
constexpr float kSizeOfProp = 1.7F;
constexpr float kSizeOfSmallProp = 1.15F;

struct Planted {
  std::string_view art;
  Rect rect;
};

class Planter {
 public:
  Planter(const Surroundings& around, const Scene& scene)
      : around_(around),
        scene_(scene),
        plot_(std::round(std::min(around.window.width(), around.window.height()) /
                         kPlotsAcrossWindow)),
        room_(roomFor(scene.visible, around.window, plot_ / 2)) {
    listPlots();
  }

  // `gap` is to the others, in plots.
  void plant(std::span<const std::string> arts, float size, float gap, std::size_t most) {
    const Vec2 extent = rounded(Vec2{size, size} * plot_);
    for (const auto& [centre, choice] : plots_) {
      const Rect rect = Rect::around(centre, extent);
      if (most == 0 || !isFree(rect, gap * plot_)) continue;
      planted_.push_back({arts[choice % arts.size()], rect});
      --most;
    }
  }

  std::vector<Planted> take() && { return std::move(planted_); }

 private:
  struct Plot {
    Vec2 centre;
    std::uint64_t choice;
  };

  // A prop may reach over the window's edge, but not under the header or the tools.
  static Rect roomFor(Rect visible, Rect window, float overhang) {
    const auto widened = [](float edge, float ofWindow, float by) {
      return std::abs(edge - ofWindow) < 1 ? edge + by : edge;
    };
    return {{widened(visible.min.x, window.min.x, -overhang), visible.min.y},
            {widened(visible.max.x, window.max.x, overhang),
             widened(visible.max.y, window.max.y, overhang)}};
  }

  // In an order that only depends on the plots themselves, so that a pan changes little.
  void listPlots() {
    const Vec2 middle = around_.camera.boardOnScreen().centre();
    const float pitch = plot_ / 2 * around_.camera.magnification();
    const auto plotAt = [&](Vec2 screen) {
      const Vec2 at = rounded((screen - middle) / pitch);
      return Point{static_cast<int>(at.x), static_cast<int>(at.y)};
    };
    for (const Point p : Area::spanning(plotAt(room_.min), plotAt(room_.max))) {
      Dice dice(around_.seed + static_cast<std::uint64_t>(p.y * 4096 + p.x));
      plots_.push_back({middle + vec2(p.x, p.y) * pitch, dice.next()});
    }
    std::ranges::sort(plots_, {}, &Plot::choice);
  }

  bool isFree(Rect rect, float gap) const {
    const auto isNear = [&](const Planted& other) {
      const Vec2 apart = rect.centre() - other.rect.centre();
      return length(apart) < (rect.width() + other.rect.width()) / 2 + gap;
    };
    if (!room_.contains(rect.min) || !room_.contains(rect.max) ||
        std::ranges::any_of(planted_, isNear))
      return false;
    const Projection& projection = scene_.projection;
    const Rect reach = rect.grown(0.56F * projection.unit());
    bool isClear = true;
    for (const Point p : projection.pointsIn(reach, around_.camera.board()))
      isClear = isClear && !(reach.contains(projection.centreOf(p)) && around_.isBuiltOn(p));
    return isClear;
  }

  const Surroundings& around_;
  const Scene& scene_;
  float plot_;
  Rect room_;
  std::vector<Plot> plots_;
  std::vector<Planted> planted_;
};

}  // namespace

void Surroundings::draw(const Scene& scene) const {
  const std::span<const std::string> props = scenery.props;
  Planter planter(*this, scene);
  planter.plant(props.first(1), kSizeOfLandmark, 0, 1);
  planter.plant(props.subspan(1), kSizeOfProp, 0.35F, 12);
  planter.plant(props.subspan(1), kSizeOfSmallProp, 0.5F, 8);
  planter.plant({&scenery.ground.art, 1}, 1, 0, 40);
  // In the dark theme it is dusk, and the props do not outshine the pieces.
  const Color light = scene.palette.isLight ? kWhite.faded(0.9F) : rgb(0xB4B9CD).faded(0.85F);
  const Color texture = scene.palette.patternOn(scene.palette.patternOn(scene.palette.backdrop));
  for (const auto& [art, rect] : std::move(planter).take())
    scene.canvas.draw(art, rect.centre(), rect.width(),
                      art == scenery.ground.art ? texture : light);
}

}  // namespace nudge::ui
