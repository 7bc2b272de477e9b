#include <fmt/core.h>

#include "ui/board/chapter_look.h"
#include "ui/campaign/campaign_sheet.h"
#include "ui/campaign/ending.h"
#include "ui/gfx/easing.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

class ChapterEnd final : public CampaignSheet {
 public:
  ChapterEnd(Shell& shell, const Chapter& chapter) : CampaignSheet(shell), chapter_(chapter) {
    confetti_.burst();
    shell.speaker().ask(Sound::Win);
    shell.noteMessage(std::string(chapter.epilogue()));
  }

  void advance(Gui& gui) override {
    CampaignSheet::advance(gui);
    age_ = gui.reducesMotion() ? seconds_ : std::min(age_ + gui.seconds(), seconds_);
    if (age_ < seconds_) gui.keepAnimating();
  }
  bool busy() const override { return CampaignSheet::busy() || age_ < seconds_; }

  void draw(Gui& gui) override {
    const CampaignMarks* marks = allMarks();
    const std::optional<CampaignLevel> next =
        marks != nullptr ? marks->next({&chapter_, 0}) : std::nullopt;
    const bool isAllDone = marks != nullptr && !next;
    Rect whole = drawFrame(gui,
                           isAllDone             ? "The whole campaign is done"
                           : chapter_.isFinale() ? "The end of the road"
                                                 : "Chapter complete",
                           gui.screen().size());
    drawWaysOn(gui, noWiderThan(cutBottom(whole, gui.px(112)), gui.px(560)), next,
               marks != nullptr ? marks->next({&chapter_, 0}, chapter_.puzzle()) : std::nullopt);
    gui.box(whole, gui.palette().backdrop, 16);
    Rect room = inset(whole, gui.px(12), gui.px(12));
    const Rect tally = cutBottom(room, gui.px(gui.shallow() ? 26 : 48));
    if (marks != nullptr) {
      drawTally(gui, tally, [&](Mark mark) {
        return chapter_.isFinale() ? marks->count(mark) : (*marks)[chapter_].count(mark);
      });
    }
    gui.paragraph(noWiderThan(cutBottom(room, gui.px(gui.shallow() ? 48 : 64)), gui.px(560)),
                  chapter_.epilogue(), {Font::Body, Align::Centre});
    gui.text(cutBottom(room, gui.px(36)), chapter_.title(), {Font::Title, Align::Centre});
    if (!chapter_.isFinale()) {
      drawRisingPicture(gui, room);
    } else if (marks != nullptr) {
      drawEnding(gui, room, *marks, age_);
    }
    confetti_.draw(gui, whole);
  }

 private:
  static constexpr float kRiseSeconds = 0.7F;

  void drawRisingPicture(Gui& gui, Rect room) const {
    const float risen = easedOut(age_ / seconds_);
    const Vec2 size = Vec2{1, 1} * std::min({room.width(), room.height(), gui.px(420)});
    drawPictureOf(gui, Rect::around(room.centre() + Vec2{0, gui.px(40) * (1 - risen)}, size),
                  chapter_, kWhite.faded(risen));
  }

  // The next chapter is usually of another puzzle, so a player can also keep to this one. For a
  // player who has passed over the other puzzle before, that is the first choice.
  void drawWaysOn(Gui& gui, Rect room, std::optional<CampaignLevel> next,
                  std::optional<CampaignLevel> nextAlike) {
    Rect others = cutBottom(room, gui.px(52));
    const Rect first = cutBottom(room, gui.px(52));
    const bool offersAlike = next && nextAlike && nextAlike->chapter != next->chapter;
    const bool leadsAlike = offersAlike && next->chapter < &chapter_;
    const Rect second = offersAlike ? cutRight(others, others.width() / 2) : Rect();
    const std::string more = fmt::format("More {}", chapter_.puzzle());
    if (next) {
      const CampaignLevel& lead = leadsAlike ? *nextAlike : *next;
      gui.addFixedName("Next chapter", leadsAlike ? second : first);
      if (leadsAlike) gui.addFixedName(more, first);
      if (confirmingButton(gui, first, "On to " + lead.chapter->title(), lead.chapter->puzzle()))
        play(lead);
      takeFocusByDefault(gui);
    }
    if (offersAlike) {
      const CampaignLevel& other = leadsAlike ? *next : *nextAlike;
      if (button(gui, second, leadsAlike ? other.chapter->title() : more,
                 {Look::Filled, other.chapter->puzzle()}))
        play(other);
    }
    if (button(gui, others, "Map", {Look::Filled, "map"})) {
      shell_.later([&shell = shell_] {
        shell.closeAllSheets();
        showMap(shell);
      });
    }
  }

  const Chapter& chapter_;
  float seconds_ = chapter_.isFinale() ? kSecondsOfEnding : kRiseSeconds;
  Confetti confetti_;
  float age_ = 0;
};

}  // namespace

Reply wayOnIn(Shell& shell, const Chapter& chapter, bool wasSolved) {
  OpenCollection& current = shell.current();
  ChapterMarks marks = ChapterMarks::of(chapter, shell.progress().summariesReader()());
  const std::size_t level = current.place().level;
  // A solution that was only watched earns no mark, but is no reason to stay.
  marks.levels[level] = std::max(marks.levels[level], Mark::Solved);
  const bool isLast = level + 1 == marks.levels.size();
  if (marks.isDone() && (isLast || !wasSolved))
    return {"End chapter", [&shell, &chapter] { shell.show<ChapterEnd>(chapter); }};
  const std::size_t next = isLast ? *marks.nextUnsolved() : level + 1;
  return {isLast ? "Next unsolved" : "Next level", [&current, next] { current.goToLevel(next); }};
}

}  // namespace nudge::ui
