#include <fmt/core.h>

#include "ui/campaign/campaign_sheet.h"
#include "ui/campaign/chapter_look.h"
#include "ui/shell/thumbnails.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

class ChapterSheet final : public CampaignSheet {
 public:
  ChapterSheet(Shell& shell, const Chapter& chapter) : CampaignSheet(shell), chapter_(chapter) {}

  bool busy() const override { return CampaignSheet::busy() || thumbnails_.isBehind(); }
  bool isHome() const override { return true; }
  const Chapter* chapter() const override { return &chapter_; }

  void draw(Gui& gui) override {
    const ChapterMarks* marks = allMarks() != nullptr ? &(*allMarks())[chapter_] : nullptr;
    thumbnails_.beginFrame(gui);
    Rect room = drawFrame(gui, chapter_.title(), gui.screen().size());
    Rect heading = noWiderThan(cutTop(room, gui.px(116)), gui.px(620));
    drawScenery(gui, cutLeft(heading, gui.px(112)), chapter_);
    const Rect tally = cutBottom(heading, gui.px(40));
    if (marks != nullptr) drawTally(gui, tally, [marks](Mark mark) { return marks->count(mark); });
    gui.paragraph(inset(heading, gui.px(8), 0), chapter_.idea(), {Font::Body, Align::Centre});

    const std::size_t count = chapter_.collection->levels.size();
    const auto columns = std::max<std::size_t>(
        2, static_cast<std::size_t>(room.width() / gui.px(gui.narrow() ? 140 : 170)));
    const std::optional<std::size_t> next = marks != nullptr ? marks->nextUnsolved() : std::nullopt;
    if (next && !std::exchange(hasScrolled_, true)) list_.reveal(*next);
    list_.drawGrid(gui, room, count, columns, gui.px(168), [&](std::size_t level, Rect rect) {
      drawLevel(gui, rect, level, marks != nullptr ? marks->levels[level] : Mark::None,
                level == next);
    });
  }

 private:
  void drawLevel(Gui& gui, Rect rect, std::size_t index, Mark mark, bool isNext) {
    const Palette& palette = gui.palette();
    const LevelRecord& level = chapter_.collection->levels[index];
    if (gridCard(gui, rect, fmt::format("Level {}", index + 1), isNext, 8))
      play({&chapter_, index});
    Rect status = cutBottom(rect, gui.px(20));
    drawMarks(gui, cutRight(status, gui.px(66)), mark);
    gui.text(status, isLesson(level) ? "Lesson" : std::to_string(index + 1),
             {Font::Small, Align::Left, isLesson(level) ? palette.accent : palette.quietText});
    gui.fittedText(cutBottom(rect, gui.px(30)), level.title, {Font::Strong});
    thumbnails_.draw(gui, rect, shell_, *level.setup, index);
  }

  const Chapter& chapter_;
  Thumbnails thumbnails_;
  bool hasScrolled_ = false;
};

}  // namespace

void showChapterSheet(Shell& shell, const Chapter& chapter) { shell.show<ChapterSheet>(chapter); }

}  // namespace nudge::ui
