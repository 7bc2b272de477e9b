#include "ui/board/chapter_look.h"
#include "ui/browser/level_browser.h"
#include "ui/browser/new_puzzle_sheet.h"
#include "ui/campaign/campaign_sheet.h"
#include "ui/campaign/map_plot.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

// The roads run across a wide window, and down any other.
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

    const bool runsAcross =
        room.width() >=
        gui.px(kWidthOfSignpost + kNarrowestStage * static_cast<float>(stageCount()));
    const std::size_t rows = runsAcross ? roadCount() : stageCount();
    const std::size_t columns = runsAcross ? stageCount() : roadCount();
    if (next_ && !std::exchange(hasScrolled_, true) && !runsAcross)
      list_.reveal(numberOf(*next_->chapter) / roadCount());
    if (!runsAcross) {
      const Rect signposts = cutTop(room, gui.px(30));
      for (std::size_t road = 0; road < roadCount(); ++road)
        drawSignpost(gui, columnOf(signposts, road, roadCount()), road);
    }
    const float height = std::max(std::floor(room.height() / static_cast<float>(rows)),
                                  gui.px(runsAcross ? 132 : 168));
    list_.draw(gui, room, rows, height, [&](std::size_t row, Rect rect) {
      if (runsAcross) drawSignpost(gui, cutLeft(rect, gui.px(kWidthOfSignpost)), row);
      std::vector<MapPlot> plots;
      for (std::size_t column = 0; column < columns; ++column) {
        plots.push_back({runsAcross ? row : column, runsAcross ? column : row,
                         columnOf(rect, column, columns), runsAcross, allMarks()});
        plots.back().drawLand(gui);
      }
      for (const MapPlot& plot : plots) drawChapter(gui, plot);
    });
  }

 private:
  static constexpr float kNarrowestStage = 112;
  static constexpr float kWidthOfSignpost = 72;

  static std::size_t numberOf(const Chapter& chapter) { return &chapter - chapters().data(); }

  CampaignLevel latestLevel() const {
    for (const Place& place : shell_.collections().places().all()) {
      if (const Chapter* chapter = chapterAt(place.address)) return {chapter, place.level};
    }
    return {&chapters().front(), 0};
  }

  void drawTotals(Gui& gui, Rect rect) const {
    if (allMarks() == nullptr) return;
    drawTally(gui, rect, [this](Mark mark) { return allMarks()->count(mark); });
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

  // The road's name has its icon above it where it is higher than wide, and else beside it.
  void drawSignpost(Gui& gui, Rect rect, std::size_t road) const {
    const Chapter& first = chapters()[road];
    const std::string_view name = shell_.uiOf(*first.collection->levels.front().setup).road;
    const bool isUpright = rect.height() > rect.width();
    rect = Rect::around(rect.centre(),
                        isUpright
                            ? Vec2{rect.width() - gui.px(8), gui.px(76)}
                            : Vec2{gui.measure(name, Font::Strong).x + gui.px(32), rect.height()});
    gui.icon(first.puzzle(),
             (isUpright ? cutTop(rect, gui.px(32)) : cutLeft(rect, gui.px(28))).centre(),
             gui.palette().accent);
    gui.paragraph(rect, name, {Font::Strong, Align::Centre});
  }

  void drawChapter(Gui& gui, const MapPlot& plot) {
    const Chapter* chapter = plot.chapter();
    if (chapter == nullptr) return;
    const Touch touch = hotspot(gui, plot.rect, chapter->title());
    if (touch.pressed) shell_.later([&shell = shell_, chapter] { showLevelsOf(shell, *chapter); });
    const bool isNext = next_ && next_->chapter == chapter;
    const std::optional<Color> glow = isNext          ? gui.palette().accent
                                      : touch.hovered ? gui.palette().text
                                                      : std::optional<Color>();
    plot.drawChapter(gui, glow, isNext);
  }

  std::optional<CampaignLevel> next_;
  bool hasScrolled_ = false;
};

}  // namespace

void showMap(Shell& shell) { shell.show<MapSheet>(); }

}  // namespace nudge::ui
