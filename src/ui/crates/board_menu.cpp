#include "ui/crates/board_menu.h"

#include <fmt/core.h>

#include "crates/edit/resize.h"
#include "ui/shell/tiling_menu.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

using crates::Draft;
using crates::Edge;

// A strip at the bottom rather than a dialog, so that the board stays in view as it changes.
class SizeSheet final : public Sheet {
 public:
  SizeSheet(Shell& shell, crates::DraftHistory& history) : shell_(shell), history_(history) {}

  void draw(Gui& gui) override {
    constexpr std::array<std::string_view, 4> kEdgeNames{"left", "right", "top", "bottom"};
    Rect screen = gui.screen();
    Rect room = cutBottom(screen, gui.px(128));
    gui.box(room, gui.palette().panel);
    if (tappedOutside(room)) shell_.closeSheet();
    room = noWiderThan(room.grown(-gui.px(6)), gui.px(620));

    Rect heading = cutTop(room, gui.px(kTouchSize));
    if (iconButton(gui, cutRight(heading, heading.height()), "Close", "close")) shell_.closeSheet();
    const Size size = history_.draft().board.size();
    gui.text(inset(heading, gui.px(8), 0), fmt::format("Size: {} × {}", size.width, size.height),
             {Font::Strong});
    for (std::size_t i = 0; i < kEdgeNames.size(); ++i)
      drawEdge(gui, inset(columnOf(room, i, kEdgeNames.size()), gui.px(4), 0), static_cast<Edge>(i),
               kEdgeNames[i]);
  }

 private:
  void drawEdge(Gui& gui, Rect rect, Edge edge, std::string_view name) {
    gui.note(cutTop(rect, gui.px(22)), name, Align::Centre);
    for (const bool adds : {false, true}) {
      const Rect key = columnOf(rect, adds ? 1 : 0, 2);
      gui.box(key.grown(-gui.px(2)), gui.palette().control, 10);
      if (!iconButton(gui, key, fmt::format("{} {}", adds ? "Add" : "Remove", name),
                      adds ? "add" : "remove"))
        continue;
      shell_.later([&history = history_, edge, adds] {
        history.change([=](Draft& draft) {
          draft.setBoard(adds ? grownTo(withLinesAdded(draft.board, edge, 1), {1, 1})
                              : withLinesRemoved(draft.board, edge, 1));
        });
      });
    }
  }

  Shell& shell_;
  crates::DraftHistory& history_;
};

void askForTiling(Shell& shell, crates::DraftHistory& history) {
  showChoiceMenu(
      shell, "Tiling", tilingChoices(history.draft().board.tiling(), [&history](Tiling tiling) {
        history.change([tiling](Draft& draft) { draft.board = onTiling(draft.board, tiling); });
      }));
}

}  // namespace

Commands gridCommands(Shell& shell, crates::DraftHistory& history) {
  return {
      {CommandId::ChangeTiling, [&] { askForTiling(shell, history); }},
      {CommandId::Resize, [&] { shell.show<SizeSheet>(history); }},
  };
}

Commands cleaningCommands(crates::DraftHistory& history) {
  using Kind = Transform::Kind;
  const auto apply = [&history](Kind kind) {
    return [&history, kind] { history.change([kind](Draft& draft) { draft.apply({kind}); }); };
  };
  return {
      {CommandId::Trim, apply(Kind::Trim)},
      {CommandId::Enclose, apply(Kind::Enclose)},
      {CommandId::Normalize, apply(Kind::Normalize)},
      {CommandId::Tidy, apply(Kind::Tidy)},
  };
}

}  // namespace nudge::ui
