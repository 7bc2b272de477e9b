
#include <numbers>

#include "files/puzzles.h"
#include "ui/board/chapter_look.h"
#include "ui/browser/level_browser.h"
#include "ui/browser/new_puzzle_sheet.h"
#include "ui/campaign/campaign_sheet.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

// The chapters take the puzzles in turn, so they make a table: a road for each puzzle, and a stage
// for each round. The roads run across a wide window, and down any other.
class MapSheet final : public CampaignSheet {
 public:
  using CampaignSheet::CampaignSheet;

  bool isHome() const override { return true; }

  void draw(Gui& gui) override {
    next_ = allMarks() != nullptr ? allMarks()->next(latestLevel()) : std::nullopt;
    Rect room = drawFrame(gui, "Map", gui.screen().size());
    drawTotals(gui, gui.narrow()
                        ? cutTop(room, gui.px(26))
                        : Rect::at(room.min - Vec2{0, gui.px(48)}, {room.width(), gui.px(44)}));
    drawFooter(gui, room);

    const std::size_t stages = (chapters().size() + roads() - 1) / roads();
    const bool runsAcross = room.width() >= gui.px(kNarrowestStage) * static_cast<float>(stages);
    const std::size_t rows = runsAcross ? roads() : stages;
    const std::size_t columns = runsAcross ? stages : roads();
    if (next_ && !std::exchange(hasScrolled_, true) && !runsAcross)
      list_.reveal(numberOf(*next_->chapter) / roads());
    const float height = std::max(std::floor(room.height() / static_cast<float>(rows)),
                                  gui.px(runsAcross ? 132 : 168));
    list_.draw(gui, room, rows, height, [&](std::size_t row, Rect rect) {
      const auto numberAt = [&](std::size_t column) {
        return runsAcross ? column * roads() + row : row * roads() + column;
      };
      for (const auto drawPart : {&MapSheet::drawLand, &MapSheet::drawChapter}) {
        for (std::size_t column = 0; column < columns && numberAt(column) < chapters().size();
             ++column)
          (this->*drawPart)(gui, {numberAt(column), columnOf(rect, column, columns), runsAcross});
      }
    });
  }

 private:
  static constexpr float kNarrowestStage = 118;

  // One chapter's part of the map.
  struct Plot {
    std::size_t number;
    Rect rect;
    bool runsAcross;

    // Where the road is: it swings from side to side, and `along` is 0 in the plot's middle.
    Vec2 onRoad(float along, float swing) const {
      const std::size_t stage = number / roads();
      const float aside =
          swing * std::cos((static_cast<float>(stage) + along) * std::numbers::pi_v<float>);
      return rect.centre() +
             (runsAcross ? Vec2{along * rect.width(), aside} : Vec2{aside, along * rect.height()});
    }
  };

  static std::size_t roads() { return puzzles().size(); }
  static std::size_t numberOf(const Chapter& chapter) { return &chapter - chapters().data(); }

  CampaignLevel latestLevel() const {
    for (const Place& place : shell_.collections().places().all()) {
      if (const Chapter* chapter = chapterAt(place.address)) return {chapter, place.level};
    }
    return {&chapters().front(), 0};
  }

  void drawTotals(Gui& gui, Rect rect) const {
    if (allMarks() == nullptr) return;
    drawTally(gui, rect, [this](Mark mark) {
      std::size_t total = 0;
      for (const ChapterMarks& chapter : allMarks()->chapters) total += chapter.count(mark);
      return total;
    });
  }

  void drawFooter(Gui& gui, Rect& room) {
    Rect others = cutBottom(room, gui.px(60));
    const Rect onward = gui.narrow()
                            ? cutBottom(room, gui.px(52))
                            : inset(cutRight(others, others.width() * 0.42F), 0, gui.px(4));
    cutBottom(room, gui.px(6));
    const auto offer = [&](std::string_view label, std::string_view icon, float share,
                           void (*open)(Shell&)) {
      if (button(gui, cutLeft(others, others.width() * share), label, {Look::Tool, icon}))
        shell_.later([&shell = shell_, open] { open(shell); });
    };
    offer("Puzzle of the day", "calendar", 0.31F, openPuzzleOfTheDay);
    offer("New puzzle", "dice", 0.38F, showNewPuzzleSheet);
    offer("Library", "library", 0.5F, [](Shell& shell) { showShelves(shell, Shelves::Library); });
    offer("Extras", "levels", 1, [](Shell& shell) { showShelves(shell, Shelves::Extras); });

    if (!next_)
      return gui.text(onward, allMarks() != nullptr ? "Every level is solved" : "",
                      {Font::Strong, Align::Centre, gui.palette().success});
    gui.addFixedName("Continue", onward);
    const std::string& title = next_->chapter->collection->levels[next_->level].title;
    if (confirmingButton(gui, onward, "Next: " + title, "play")) play(*next_);
    takeFocusByDefault(gui);
  }

  // The ground in the chapter's colour, and the road through it, which is lit as far as is done.
  void drawLand(Gui& gui, const Plot& plot) {
    constexpr int kDotsInPlot = 10;
    const Palette& palette = gui.palette();
    const Rect land =
        plot.runsAcross ? inset(plot.rect, 0, gui.px(3)) : inset(plot.rect, gui.px(3), 0);
    const auto colorOf = [&](std::size_t number) {
      return mix(palette.backdrop, rgb(chapters()[number].colours()[0]), 0.24F);
    };
    const Color here = colorOf(plot.number);
    const bool isFirst = plot.number < roads();
    const bool isLast = plot.number + roads() >= chapters().size();
    const Color before = isFirst ? here : colorOf(plot.number - roads());
    const Color after = isLast ? here : colorOf(plot.number + roads());
    Rect rest = land;
    for (int dot = 0; dot < kDotsInPlot; ++dot) {
      const float along = (static_cast<float>(dot) + 0.5F) / kDotsInPlot - 0.5F;
      // The strips overlap, or rounding would leave seams.
      const Rect strip = plot.runsAcross ? cutLeft(rest, land.width() / kDotsInPlot)
                                         : cutTop(rest, land.height() / kDotsInPlot);
      gui.box(strip.grown(0.5F), mix(here, along < 0 ? before : after, std::abs(along)));
    }
    for (int dot = isFirst ? kDotsInPlot / 2 : 0; dot < (isLast ? kDotsInPlot / 2 : kDotsInPlot);
         ++dot) {
      const float along = (static_cast<float>(dot) + 0.5F) / kDotsInPlot - 0.5F;
      const bool isLit =
          allMarks() != nullptr &&
          allMarks()->chapters[along < 0 ? plot.number - roads() : plot.number].isDone();
      gui.box(Rect::around(plot.onRoad(along, gui.px(kSwing)), {gui.px(6), gui.px(6)}),
              isLit ? palette.goal : palette.quietText.faded(0.5F), 3);
    }
  }

  void drawChapter(Gui& gui, const Plot& plot) {
    const Chapter& chapter = chapters()[plot.number];
    const Palette& palette = gui.palette();
    const Touch touch = hotspot(gui, plot.rect, chapter.title());
    if (touch.pressed) shell_.later([&shell = shell_, &chapter] { showLevelsOf(shell, chapter); });

    const float side =
        std::min({plot.rect.width() - gui.px(30), plot.rect.height() - gui.px(66), gui.px(150)});
    Rect room = Rect::around(plot.onRoad(0, gui.px(kSwing)),
                             {plot.rect.width() - gui.px(12), side + gui.px(40)});
    const bool isNext = next_ && next_->chapter == &chapter;
    const Rect picture = cutTop(room, side);
    if (isNext || touch.hovered)
      gui.box(Rect::around(picture.centre(), {side, side}),
              (isNext ? palette.accent : palette.text).faded(0.25F), side);
    drawScenery(gui, picture, chapter);
    const Vec2 corner = picture.centre() + Vec2{0.36F * side, -0.34F * side};
    if (isNext) drawSign(gui, corner, "play", palette.accent);

    // The name does not swing with the road, or it would touch the edge of a narrow lane.
    room = Rect::around({plot.rect.centre().x, room.centre().y},
                        {std::min(gui.px(124), plot.rect.width() - gui.px(14)), room.height()});
    gui.box(room, palette.panel, 10);
    gui.text(cutTop(room, gui.px(24)), chapter.title(), {Font::Small, Align::Centre});
    if (allMarks() == nullptr) return;
    const ChapterMarks& marks = (*allMarks())[chapter];
    if (marks.isDone()) {
      const MarkLook& least =
          kMarkLooks[static_cast<std::size_t>(std::ranges::min(marks.levels)) - 1];
      drawSign(gui, corner, least.icon, palette.*least.color);
    }
    drawPips(gui, cutTop(room, gui.px(12)), marks);
  }

  static void drawSign(Gui& gui, Vec2 centre, std::string_view icon, Color color) {
    gui.box(Rect::around(centre, {gui.px(28), gui.px(28)}), color, 14);
    gui.icon(icon, centre, gui.palette().panel, 20);
  }

  // A pip for each level, which grows once that is solved.
  static void drawPips(Gui& gui, Rect rect, const ChapterMarks& marks) {
    rect =
        noWiderThan(inset(rect, gui.px(8), 0), gui.px(9) * static_cast<float>(marks.levels.size()));
    for (std::size_t level = 0; level < marks.levels.size(); ++level) {
      const Mark mark = marks.levels[level];
      const Color color = mark == Mark::None
                              ? gui.palette().quietText.faded(0.6F)
                              : gui.palette().*kMarkLooks[static_cast<std::size_t>(mark) - 1].color;
      const float height = gui.px(4 + 2 * static_cast<float>(mark));
      gui.box(
          Rect::around(columnOf(rect, level, marks.levels.size()).centre(), {gui.px(4), height}),
          color, 2);
    }
  }

  static constexpr float kSwing = 9;

  std::optional<CampaignLevel> next_;
  bool hasScrolled_ = false;
};

}  // namespace

void showMap(Shell& shell) { shell.show<MapSheet>(); }

}  // namespace nudge::ui
