#include "ui/gfx/raster.h"

#include <SDL.h>
#include <gtest/gtest.h>

#include "search/threads.h"
#include "support/open_window.h"
#include "support/pictures.h"
#include "ui/board/cell_painter.h"
#include "ui/gfx/convex_shapes.h"
#include "ui/skins/tile.h"

namespace nudge::test {
namespace {

using ui::Canvas;
using ui::Color;

constexpr Size kSize{160, 120};
constexpr Color kGround = ui::rgb(0x204060);
constexpr Rect kClip{{41, 30}, {122, 91}};

int largestDifference(const Pixels& first, const Pixels& second, Area area = pointsOf(kSize)) {
  int largest = 0;
  for (const Point p : area) largest = std::max(largest, ui::differenceOf(first[p], second[p]));
  return largest;
}

class RasterTest : public testing::Test {
 protected:
  using Drawing = std::function<void(Canvas&)>;

  Pixels drawnByRaster(const Drawing& draw) { return drawnOn(window.app().gui().canvas(), draw); }

  // A renderer without a window has no Raster.
  static Pixels drawnBySdl(const Drawing& draw) {
    const auto surface = ui::own(
        SDL_CreateRGBSurfaceWithFormat(0, kSize.width, kSize.height, 32, SDL_PIXELFORMAT_RGB888),
        "make a picture");
    const auto renderer = ui::own(SDL_CreateSoftwareRenderer(surface.get()), "start the renderer");
    Canvas canvas(renderer.get());
    return drawnOn(canvas, draw);
  }

  static Pixels drawnOn(Canvas& canvas, const Drawing& draw) {
    canvas.clear(kGround);
    draw(canvas);
    canvas.clip(std::nullopt);
    return Pixels(canvas.toPng(kSize));
  }

  OpenWindow window;
};

TEST_F(RasterTest, DrawsForTheSoftwareRendererOfAWindow) {
  EXPECT_TRUE(ui::Raster::of(window.app().shell().display().renderer()));
}

TEST_F(RasterTest, BlendsAndClipsAsSdlDoes) {
  constexpr int kRounding = 4;
  for (const Color tint : {ui::kWhite, ui::rgb(0xE08040), ui::rgb(0x40E080).faded(0.4F)}) {
    for (const float side : {1.0F, 6.0F, 23.0F, 40.0F}) {
      const Drawing draw = [&](Canvas& canvas) {
        const auto stripe = [](Canvas& own) { own.fill({{2, -1}, {30, 3}}, ui::kBlack); };
        const ui::Picture& opaque = canvas.painted({"opaque", {9, 7}, ui::kWhite, stripe});
        canvas.clip(kClip);
        for (const Vec2 centre : {kClip.min, kClip.centre(), kClip.max, Vec2{-50, 60}})
          canvas.draw("crates/crate", centre, side, tint);
        canvas.draw(opaque, {kClip.max.x, kClip.min.y}, tint);
        canvas.draw(opaque, {80, 35}, tint);
        canvas.fill(Rect::around({kClip.min.x, kClip.max.y}, {side, side}), tint);
      };
      EXPECT_LE(largestDifference(drawnByRaster(draw), drawnBySdl(draw)), kRounding) << side;
    }
  }
}

TEST_F(RasterTest, DrawsSlantedLinesOfTheirWidthWithinTheClip) {
  const Pixels picture = drawnByRaster([](Canvas& canvas) {
    canvas.clip(kClip);
    canvas.stroke(std::array{Vec2{-100, -100}, Vec2{300, 300}}, 10, ui::kWhite);
  });
  EXPECT_EQ((picture[{60, 60}]), ui::kWhite);
  EXPECT_EQ((picture[{66, 60}]), ui::kWhite);
  EXPECT_NEAR((picture[{67, 60}].r), 155, 10);
  EXPECT_EQ((picture[{68, 60}]), kGround);
  EXPECT_EQ((picture[{40, 40}]), kGround);
  EXPECT_EQ((picture[{91, 91}]), kGround);
}

TEST_F(RasterTest, MakesNoArtThatIsOutOfView) {
  drawnByRaster([](Canvas& canvas) {
    canvas.clip(kClip);
    canvas.draw("crates/crate", {200, 60}, 51);
    EXPECT_FALSE(canvas.has("crates/crate 51"));
    canvas.draw("crates/crate", {140, 60}, 51);
    EXPECT_TRUE(canvas.has("crates/crate 51"));
  });
}

TEST_F(RasterTest, LeavesOutNoCellThatReachesIntoView) {
  for (const Tiling tiling : kTilings) {
    for (float unit = 6; unit < 80; unit += 7) {
      const auto cellsWithin = [&](std::optional<Rect> clip) {
        return drawnByRaster([&](Canvas& canvas) {
          canvas.clip(clip);
          const ui::Scene scene{canvas, ui::kDarkPalette, {tiling, unit, {}, {}}, kClip};
          ui::CellPainter cells(scene);
          for (const Point p : pointsOf({30, 30})) {
            cells.bed(p, ui::kBlack.faded(0.2F));
            cells.block(p, 0, 0.08F, ui::kWhite.faded(0.2F));
          }
        });
      };
      EXPECT_EQ(largestDifference(cellsWithin(kClip), cellsWithin({}), {{41, 30}, {81, 61}}), 0)
          << nameOf(tiling) << ' ' << unit;
    }
  }
}

TEST_F(RasterTest, PaintsOnThreadsWhatItPaintsAlone) {
  constexpr int kSide = 20;
  const Area places = pointsOf({kSize.width / kSide, kSize.height / kSide});
  std::vector<Canvas::Painting> paintings;
  for (const Point p : places) {
    const auto paint = [p](Canvas& own) {
      own.draw("crates/crate", vec2(5 + p.x, 8), static_cast<float>(10 + p.y));
    };
    paintings.push_back({toString(p), {kSide, kSide}, ui::kWhite, paint});
  }
  const auto drawn = [&](bool isPaintedAhead) {
    return drawnByRaster([&](Canvas& canvas) {
      canvas.forgetPictures();
      if (isPaintedAhead) canvas.paintAhead(paintings);
      EXPECT_EQ(canvas.has(paintings.back().key), isPaintedAhead && coreCount() > 1);
      auto painting = paintings.begin();
      for (const Point p : places)
        canvas.draw(canvas.painted(*painting++), (vec2(p.x, p.y) + Vec2{0.5F, 0.5F}) * kSide);
    });
  };
  EXPECT_EQ(largestDifference(drawn(true), drawn(false)), 0);
}

// Too large for one frame to rasterise. The corner of the crate is in view.
void drawLargeCrate(Canvas& canvas) { canvas.draw("crates/crate", {200, 200}, 400); }

TEST_F(RasterTest, ADraftLooksMuchLikeTheArtThatItStandsFor) {
  const Drawing draft = [](Canvas& canvas) {
    canvas.forgetPictures();
    canvas.allowDrafts();
    drawLargeCrate(canvas);
    EXPECT_TRUE(canvas.showsDrafts());
    canvas.endFrame();
  };
  const Pixels sharp = drawnByRaster(drawLargeCrate);
  for (const Pixels& rough : {drawnByRaster(draft), drawnBySdl(draft)}) {
    int sum = 0;
    for (const Point p : pointsOf(kSize)) sum += ui::differenceOf(sharp[p], rough[p]);
    EXPECT_GT(sum, 0);
    EXPECT_LT(sum, 4 * kSize.area());
  }
}

TEST_F(RasterTest, APaintingHoldsNoDraft) {
  Canvas& canvas = window.app().gui().canvas();
  const auto drawn = [&] {
    return drawnByRaster([](Canvas& own) {
      own.forgetPictures();
      own.draw(own.painted({"crate", kSize, kGround, drawLargeCrate}), {80, 60});
    });
  };
  const Pixels sharp = drawn();
  canvas.allowDrafts();
  EXPECT_EQ(largestDifference(drawn(), sharp), 0);
}

TEST(Drafts, AreSharpenedBeforeTheWindowRests) {
  OpenWindow window("#####\n#@$.#\n#####\n");
  window.run("resize 2560x1440;wait");
  ui::App& app = window.app();
  const auto shown = [&] { return app.gui().canvas().toPng({2560, 1440}); };
  const std::string sharp = shown();

  app.gui().canvas().forgetPictures();
  app.drawFrame();
  EXPECT_FALSE(shown() == sharp);
  window.run("wait");
  EXPECT_TRUE(shown() == sharp);
}

float areaCoveredBy(ui::ConvexShapes& shapes) {
  const auto surface = shapes.surface();
  const ui::Tile tile(*surface, {}, surface->w);
  float area = 0;
  for (const Point p : tile.points()) area += static_cast<float>(tile[p].a) / 0xFF;
  return area;
}

TEST(ConvexShapes, CoverAsManyPixelsAsTheirArea) {
  ui::ConvexShapes shapes({40, 40}, ui::kWhite);
  shapes.fill(std::array{Vec2{2.5F, 3.25F}, Vec2{32.5F, 3.25F}, Vec2{11, 33.25F}}, ui::kWhite);
  EXPECT_NEAR(areaCoveredBy(shapes), 450, 1);
  shapes.fill(std::array{Vec2{10, 6}, Vec2{10, 16}, Vec2{20, 6}}, ui::kWhite.faded(0));
  EXPECT_NEAR(areaCoveredBy(shapes), 400, 1);
  shapes.fill(std::array{Vec2{-99, -9}, Vec2{199, -9}, Vec2{20, 199}}, ui::kWhite);
  EXPECT_EQ(areaCoveredBy(shapes), 1600);
}

}  // namespace
}  // namespace nudge::test
