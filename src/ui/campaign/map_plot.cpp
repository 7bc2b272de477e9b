#include "ui/campaign/map_plot.h"

#include "files/puzzles.h"
#include "ui/board/chapter_look.h"

namespace nudge::ui {
namespace {

constexpr int kStepsInPlot = 10;
constexpr int kStripsInPlot = 40;

bool isLastStage(std::size_t stage) { return stage + 1 == stageCount(); }

const Chapter& chapterOn(std::size_t road, std::size_t stage) {
  return isLastStage(stage) ? chapters().back() : chapters()[stage * roadCount() + road];
}

// From 0 to 1.
float shareSolved(const MapPlot& plot, std::size_t stage) {
  if (plot.marks == nullptr) return 0;
  const ChapterMarks& marks = (*plot.marks)[chapterOn(plot.road, stage)];
  return static_cast<float>(marks.count(Mark::Solved)) / static_cast<float>(marks.levels.size());
}

// `along` is 0 in the plot's middle. The road swings from side to side.
Vec2 onRoad(const Gui& gui, const MapPlot& plot, float along) {
  const Vec2 size = plot.rect.size();
  float aside = gui.px(7) * std::cos((static_cast<float>(plot.stage) + along) * kPi);
  if (isLastStage(plot.stage)) {
    const float toMiddle = static_cast<float>(roadCount() - 1) / 2 - static_cast<float>(plot.road);
    aside += toMiddle * (plot.runsAcross ? size.y : size.x) * std::pow(2 * along + 1, 3.0F);
  }
  return plot.rect.centre() +
         (plot.runsAcross ? Vec2{along * size.x, aside} : Vec2{aside, along * size.y});
}

void drawRoad(Gui& gui, const MapPlot& plot) {
  const bool bends = plot.chapter() == nullptr;
  const int steps = bends ? 3 * kStepsInPlot : kStepsInPlot;
  for (int step = 0; step < steps; ++step) {
    const float along = (static_cast<float>(step) + 0.5F) / static_cast<float>(steps) - 0.5F;
    if (along < 0 ? plot.stage == 0 : isLastStage(plot.stage)) continue;
    const bool isLit = shareSolved(plot, along < 0 ? plot.stage - 1 : plot.stage) == 1;
    const float side = gui.px(isLit ? 8 : 5);
    const Vec2 centre = onRoad(gui, plot, along);
    if (plot.rect.contains(centre))
      gui.box(Rect::around(centre, {side, side}),
              isLit ? gui.palette().goal : gui.palette().quietText.faded(0.5F), 4);
  }
}

// A pip for each level, which grows once that is solved.
void drawPips(Gui& gui, Rect rect, const ChapterMarks& marks) {
  rect =
      noWiderThan(inset(rect, gui.px(8), 0), gui.px(9) * static_cast<float>(marks.levels.size()));
  for (std::size_t level = 0; level < marks.levels.size(); ++level) {
    const Mark mark = marks.levels[level];
    const Color color = mark == Mark::None ? gui.palette().quietText.faded(0.6F)
                                           : gui.palette().*lookOf(mark).color;
    const float height = gui.px(4 + 2 * static_cast<float>(mark));
    gui.box(Rect::around(columnOf(rect, level, marks.levels.size()).centre(), {gui.px(4), height}),
            color, 2);
  }
}

// They grow up on both sides of a chapter that is done.
void drawProps(Gui& gui, Rect picture, const Scenery& scenery) {
  for (const auto& [prop, aside] : {std::pair(1, -0.46F), {2, 0.46F}}) {
    const Picture& art = gui.canvas().art(scenery.props[prop], 0.42F * picture.height());
    gui.picture(art,
                Rect::around(picture.centre() + Vec2{aside, 0.3F} * picture.height(), art.size));
  }
}

}  // namespace

std::size_t roadCount() { return puzzles().size(); }
std::size_t stageCount() { return (chapters().size() - 1) / roadCount() + 1; }

const Chapter* MapPlot::chapter() const {
  return isLastStage(stage) && road != roadCount() / 2 ? nullptr : &chapterOn(road, stage);
}

void MapPlot::drawLand(Gui& gui) const {
  const auto colorAt = [&](std::size_t at) {
    const float solved = shareSolved(*this, at);
    return mix(gui.palette().backdrop, rgb(chapterOn(road, at).scenery.ground.colour),
               solved == 1 ? 0.6F : 0.1F + 0.25F * solved);
  };
  const Color here = colorAt(stage);
  const Color before = stage == 0 ? here : colorAt(stage - 1);
  const Color after = isLastStage(stage) ? here : colorAt(stage + 1);
  const float gap = isLastStage(stage) ? 0 : gui.px(2);
  const Rect land = runsAcross ? inset(rect, 0, gap) : inset(rect, gap, 0);
  Rect rest = land;
  for (int step = 0; step < kStripsInPlot; ++step) {
    const float along = (static_cast<float>(step) + 0.5F) / kStripsInPlot - 0.5F;
    // The strips overlap, or rounding would leave seams.
    const Rect strip = runsAcross ? cutLeft(rest, land.width() / kStripsInPlot)
                                  : cutTop(rest, land.height() / kStripsInPlot);
    gui.box(strip.grown(0.5F), mix(here, along < 0 ? before : after, std::abs(along)));
  }
  drawRoad(gui, *this);
}

void MapPlot::drawChapter(Gui& gui, std::optional<Color> glow, bool isNext) const {
  const Chapter& shown = *chapter();
  const Palette& palette = gui.palette();
  const float side = std::min({rect.width() - gui.px(24), rect.height() - gui.px(62), gui.px(150)});
  Rect room = Rect::around(onRoad(gui, *this, 0), {rect.width() - gui.px(12), side + gui.px(40)});
  const Rect picture = cutTop(room, side);
  const float solved = shareSolved(*this, stage);
  if (glow) gui.box(Rect::around(picture.centre(), {side, side}), glow->faded(0.25F), side);
  // A place that has not been visited lies in the shade, but not so deep as to seem locked.
  drawPictureOf(gui, picture, shown, solved > 0 || glow ? kWhite : rgb(0xB8BCCC));
  const Vec2 corner = picture.centre() + Vec2{0.36F * side, -0.34F * side};
  if (isNext) {
    gui.box(Rect::around(corner, {gui.px(28), gui.px(28)}), palette.accent, 14);
    gui.icon("play", corner, palette.panel, 20);
  }
  if (solved == 1) {
    drawProps(gui, picture, shown.scenery);
    drawMedal(gui, corner, gui.px(kSizeOfMedal), lookOf(std::ranges::min((*marks)[shown].levels)));
  }

  // The name does not swing with the road, or it would touch the edge of a narrow lane.
  room = Rect::around({rect.centre().x, room.centre().y},
                      {std::min(gui.px(124), rect.width() - gui.px(10)), room.height()});
  gui.box(room, palette.panel, 10);
  gui.text(cutTop(room, gui.px(24)), shown.title(), {Font::Small, Align::Centre});
  if (marks != nullptr) drawPips(gui, cutTop(room, gui.px(12)), (*marks)[shown]);
}

}  // namespace nudge::ui
