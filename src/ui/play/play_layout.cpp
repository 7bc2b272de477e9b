#include "ui/play/play_layout.h"

#include "ui/play/direction_keys.h"
#include "ui/play/header.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

constexpr float kRowOfMainTools = 54;
constexpr float kRowOfButtons = 48;
constexpr float kColumnOfMainTools = 62;
constexpr float kColumnOfLevelTools = 88;
constexpr float kColumnOfPuzzleButtons = 100;
constexpr float kNarrowestPuzzleButton = 92;

// How much of the window a board in `area` takes, along the axis where that is more.
float shareOfWindow(const Gui& gui, Vec2 board, Rect area) {
  const Vec2 units = area.size() / (board + Vec2{0.2F, 0.2F});
  const Vec2 shares = board * std::min(units.x, units.y) / gui.window();
  return std::max(shares.x, shares.y);
}

PlayLayout::Needs withoutWhatTheDebuggerDisplaces(const Gui& gui, PlayLayout::Needs needs) {
  if (!needs.hasDebugger) return needs;
  // It has a timeline of its own.
  if (gui.screen().width() < gui.px(1000)) needs.hasLevelTools = needs.hasTimeline = false;
  return needs;
}

// The board keeps what it can use of a tall window, up to two fifths.
Rect cutDebugger(const Gui& gui, Rect& room, Vec2 board) {
  if (gui.wide()) return cutRight(room, std::min(gui.px(460), std::round(room.width() * 0.58F)));
  const float wanted = room.width() * board.y / board.x + gui.px(24);
  return cutBottom(room, room.height() - std::round(std::min(wanted, room.height() * 0.36F)));
}

Rect arrange(const Gui& gui, const PlayLayout::Needs& needs, bool hasButtonsInRow,
             PlayLayout& layout) {
  const auto sizeIf = [&gui](bool isThere, float size) { return isThere ? gui.px(size) : 0; };
  const bool hasButtonsInColumn = needs.puzzleButtons > 0 && !hasButtonsInRow;

  Rect room = gui.screen();
  const auto cutHeader = [&] {
    layout.header = cutTop(room, heightOfHeader(gui, room.width(), needs.tip));
  };
  // In a low window the columns need all of its height.
  if (!gui.shallow()) cutHeader();
  if (gui.wide()) {
    layout.mainTools = cutRight(room, gui.px(kColumnOfMainTools + (gui.shallow() ? 0 : 14)));
    layout.levelTools = cutLeft(
        room, std::max(sizeIf(needs.hasLevelTools, kColumnOfLevelTools + (gui.shallow() ? 0 : 8)),
                       sizeIf(hasButtonsInColumn, kColumnOfPuzzleButtons)));
  }
  if (gui.shallow()) cutHeader();
  if (!gui.wide()) {
    layout.mainTools = cutBottom(room, gui.px(kRowOfMainTools));
    layout.levelTools = cutTop(room, sizeIf(needs.hasLevelTools, kRowOfButtons));
  }
  layout.debugger = needs.hasDebugger ? cutDebugger(gui, room, needs.board) : Rect();
  layout.timeline = cutBottom(room, sizeIf(needs.hasTimeline, kTouchSize));
  if (!hasButtonsInColumn) {
    layout.puzzleButtons = cutBottom(room, sizeIf(needs.puzzleButtons > 0, kRowOfButtons));
  } else if (!gui.wide()) {
    layout.puzzleButtons = cutLeft(room, gui.px(kColumnOfPuzzleButtons));
  } else {
    const float wanted =
        gui.px(kTouchSize) * static_cast<float>(std::max<std::size_t>(needs.puzzleButtons, 3));
    const float all = layout.levelTools.height();
    layout.puzzleButtons =
        cutBottom(layout.levelTools, needs.hasLevelTools ? std::min(wanted, all / 2) : all);
  }
  const float pad = sizeIf(needs.hasArrowPad, kArrowPadSize);
  Rect strip = gui.wide() ? cutRight(room, pad) : cutBottom(room, pad);
  layout.arrowPad = cutBottom(strip, pad);
  return room;
}

}  // namespace

// A puzzle's buttons are best under the board, but go beside it where they would leave it small.
PlayLayout::PlayLayout(const Gui& gui, const Needs& allNeeds) {
  constexpr float kAmpleShare = 0.73F;
  const Needs needs = withoutWhatTheDebuggerDisplaces(gui, allNeeds);
  const float shareBeside = shareOfWindow(gui, needs.board, arrange(gui, needs, false, *this));
  board = arrange(gui, needs, true, *this);
  const bool isCrowded = puzzleButtons.width() <
                         gui.px(kNarrowestPuzzleButton) * static_cast<float>(needs.puzzleButtons);
  if (isCrowded || shareOfWindow(gui, needs.board, board) < std::min(kAmpleShare, shareBeside))
    board = arrange(gui, needs, false, *this);
}

}  // namespace nudge::ui
