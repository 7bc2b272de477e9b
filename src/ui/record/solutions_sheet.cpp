#include "ui/record/solutions_sheet.h"

#include <fmt/core.h>

#include "base/changed.h"
#include "base/text.h"
#include "ui/record/effort_sheet.h"
#include "ui/record/solution_list.h"
#include "ui/shell/copying.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/menus.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scroll_list.h"

namespace nudge::ui {
namespace {

using Look = ButtonStyle::Look;

// Looking at a game never makes it the player's.
void view(Shell& shell, const ListedGame& game) {
  shell.closeAllSheets();
  if (const auto error = shell.workspace().loadMoves(game.moves, Workspace::Credit::SomeoneElse))
    shell.toast("These moves stop at " + *error);
}

// With the line that is on the timeline.
void compare(Shell& shell, const ListedGame& game) {
  Workspace& workspace = shell.workspace();
  shell.closeAllSheets();
  const PlayMode mode = workspace.level().setup->modeOf(game.moves);
  if (mode != workspace.place().mode) workspace.goToLevel(workspace.place().level, mode);
  const Game& start = workspace.inPlay()->session()->timeline().start();
  workspace.inPlay()->comparison().emplace(game.name, start,
                                           start.notation().read(game.moves).moves);
}

class SolutionsSheet final : public Sheet {
 public:
  SolutionsSheet(Shell& shell, Shell::Action playOn)
      : shell_(shell), workspace_(shell.workspace()), playOn_(std::move(playOn)) {}

  void draw(Gui& gui) override {
    if (changed(seen_,
                std::pair{workspace_.revision(), workspace_.session()->timeline().revision()}))
      games_ = listGames(workspace_);
    const float rowHeight = isStacked(gui) ? 84 : 56;
    const float rows = std::clamp(static_cast<float>(games_.size()), 2.0F, 8.0F);
    Rect room =
        drawSheetFrame(gui, shell_, "Solutions",
                       {scoring().names.size() > 1 ? 960.0F : 620.0F, rowHeight * rows + 94});
    drawFooter(gui, cutBottom(room, gui.px(50)));
    if (games_.empty()) {
      return gui.paragraph(room, "Every solution that you play or import will be kept here.",
                           {Font::Body, Align::Centre, gui.palette().quietText});
    }
    const Rect heading = cutTop(room, gui.px(40));
    float width = room.width();
    list_.draw(gui, room, games_.size(), gui.px(rowHeight), [&](std::size_t index, Rect rect) {
      width = rect.width();
      drawGame(gui, rect, games_[index]);
    });
    drawHeading(gui, Rect::at(heading.min, {width, heading.height()}));
  }

 private:
  const Scoring& scoring() const { return workspace_.level().setup->scoring(); }
  // Whether the numbers go under the name, for lack of room beside it.
  bool isStacked(const Gui& gui) const {
    return gui.screen().width() < gui.px(900) && scoring().names.size() > 1;
  }

  Rect cutNumbers(const Gui& gui, Rect& row) const {
    if (isStacked(gui)) return row;
    cutRight(row, gui.px(3 * kTouchSize));
    return cutRight(row, gui.px(68) * static_cast<float>(scoring().names.size()));
  }

  void drawHeading(Gui& gui, Rect rect) const {
    const Rect numbers = cutNumbers(gui, rect);
    for (const Metric metric : scoring().metrics()) {
      gui.paragraph(columnOf(numbers, indexOf(metric), scoring().names.size()),
                    replaceAll(scoring().nameOf(metric).plural, " ", "\n"),
                    {Font::Small, Align::Centre, gui.palette().quietText});
    }
  }

  void drawFooter(Gui& gui, Rect rect) const {
    const bool hasOwn =
        std::ranges::any_of(games_, [](const ListedGame& game) { return game.isOwnBest.any(); });
    const bool hasPar =
        std::ranges::any_of(games_, [](const ListedGame& game) { return game.isBestOfAll.any(); });
    const auto explain = [&](Mark mark, std::string_view text) {
      drawNumber(gui, cutLeft(rect, gui.px(40)), "#", mark);
      gui.text(cutLeft(rect, gui.measure(text, Font::Small).x + gui.px(20)), text,
               {Font::Small, Align::Left, gui.palette().quietText});
    };
    if (hasOwn) explain(Mark::OwnBest, "your best");
    if (hasPar) explain(Mark::Par, "par: the best that is not yours");
  }

  enum class Mark : std::uint8_t { None, OwnBest, Par };

  // The two marks differ in shape as well as in colour.
  static void drawNumber(Gui& gui, Rect rect, const std::string& text, Mark mark) {
    const Palette& palette = gui.palette();
    const Rect chip =
        Rect::around(rect.centre(), {gui.measure(text, Font::Strong).x + gui.px(14), gui.px(26)});
    if (mark == Mark::OwnBest) gui.box(chip, palette.accent, 8);
    if (mark == Mark::Par) gui.outline(chip, palette.goal, 8, 1.5F);
    gui.text(rect, text,
             {mark == Mark::None ? Font::Body : Font::Strong, Align::Centre,
              mark == Mark::OwnBest ? palette.onAccent : palette.text});
  }

  void drawNumbers(Gui& gui, Rect rect, const ListedGame& game) const {
    for (const Metric metric : scoring().metrics()) {
      const std::size_t index = indexOf(metric);
      drawNumber(gui, columnOf(rect, index, scoring().names.size()),
                 std::to_string(game.replay.metrics[metric]),
                 game.isOwnBest[index]     ? Mark::OwnBest
                 : game.isBestOfAll[index] ? Mark::Par
                                           : Mark::None);
    }
  }

  static bool rowButton(Gui& gui, Rect& row, const std::string& verb, std::string_view icon,
                        const ListedGame& game) {
    return button(gui, cutRight(row, gui.px(kTouchSize)), verb + game.name, {Look::IconOnly, icon});
  }

  void drawButtons(Gui& gui, Rect& row, const ListedGame& game) {
    if (rowButton(gui, row, "More for ", "more", game)) showMenu(game);
    if (rowButton(gui, row, "Copy ", "copy", game)) copyToClipboard(shell_, "moves", game.moves);
    if (!rowButton(gui, row, "Replay ", "play", game)) return;
    shell_.later([&shell = shell_, game, playOn = playOn_] {
      view(shell, game);
      shell.workspace().session()->takeOverTimeline().jumpTo(0);
      playOn();
    });
  }

  void drawGame(Gui& gui, Rect rect, const ListedGame& game) {
    const Palette& palette = gui.palette();
    Rect rest = rect;
    const Rect numbers =
        isStacked(gui) ? inset(cutBottom(rect, gui.px(34)), 0, gui.px(2)) : cutNumbers(gui, rest);
    drawButtons(gui, rect, game);
    const Touch touch = hotspot(gui, rect, game.name);
    if (touch.hovered) gui.box(rect, palette.control, 10);
    if (touch.pressed) shell_.later([&shell = shell_, game] { view(shell, game); });
    drawNumbers(gui, numbers, game);

    if (!isStacked(gui)) rect = rest;
    const Replay& replay = game.replay;
    const bool isPlayers = game.kept && isOwn(game.kept->stored.origin);
    const std::string_view icon = replay.error                  ? "warning"
                                  : !replay.solved              ? "waiting"
                                  : !game.kept                  ? "file"
                                  : !isPlayers                  ? "assist"
                                  : game.kept->stored.hasStar() ? "star"
                                                                : "solved";
    gui.icon(icon, cutLeft(rect, gui.px(kTouchSize)).centre(),
             replay.error ? palette.warning
             : isPlayers  ? palette.success
                          : palette.quietText);
    rect = Rect::around(rect.centre(), {rect.width(), gui.px(44)});
    gui.text(cutTop(rect, gui.px(24)), game.name, {Font::Strong});
    gui.text(rect, replay.error.value_or(game.about + (replay.solved ? "" : "  ·  unfinished")),
             {Font::Small, Align::Left, palette.quietText});
  }

  void showMenu(const ListedGame& game) {
    const auto written = solutionIn(*workspace_.level().setup, game.moves);
    shell_.show(makeChoiceMenu(
        shell_, game.name,
        {{"Compare…", "compare", [this, game] { askWhatToCompare(game); }, !game.replay.error},
         {"Shorten…", "tidy", [this, written] { askToShorten(shell_, *written); },
          written && canShorten(workspace_)},
         {"Rename…", "edit", [this, game] { askForName(*game.kept); }, game.kept.has_value()},
         {"Delete…", "delete", [this, game] { askToDelete(game); }, game.kept.has_value()}}));
  }

  void askWhatToCompare(const ListedGame& game) {
    const Setup& setup = *workspace_.level().setup;
    std::vector<MenuItem> items{{"The present line", "lines",
                                 [&shell = shell_, game] { compare(shell, game); },
                                 !workspace_.session()->timeline().history().line().moves.empty()}};
    for (const ListedGame& other : games_) {
      if (other.moves == game.moves || other.replay.error ||
          setup.modeOf(other.moves) != setup.modeOf(game.moves))
        continue;
      items.push_back({other.name, "solved", [&shell = shell_, game, other] {
                         view(shell, game);
                         compare(shell, other);
                         // Up to here there is nothing to see.
                         Timeline& timeline = shell.workspace().session()->takeOverTimeline();
                         timeline.jumpTo(
                             sharedLength(timeline.history().line().moves,
                                          shell.workspace().inPlay()->comparison()->moves()));
                       }});
    }
    shell_.show(makeChoiceMenu(shell_, "Compare with", items));
  }

  void askForName(const KeptSolution& kept) {
    shell_.show(makeForm(shell_, "Rename this solution", {{"Name", kept.stored.name}},
                         [this, kept](const std::vector<Field>& fields) {
                           workspace_.inPlay()->solutions().rename(
                               kept, std::string(trim(fields[0].text)));
                           games_ = listGames(workspace_);
                         }));
  }

  void askToDelete(const ListedGame& game) {
    const auto remove = [this, kept = *game.kept] {
      workspace_.inPlay()->solutions().remove(kept);
      games_ = listGames(workspace_);
    };
    shell_.show(makeQuestion(shell_, "Delete this solution?",
                             game.name + ": " + scoring().describe(game.replay.score),
                             {{"Keep"}, {"Delete", remove}}));
  }

  Shell& shell_;
  Workspace& workspace_;
  Shell::Action playOn_;
  std::optional<std::pair<std::uint64_t, std::uint64_t>> seen_;
  std::vector<ListedGame> games_;
  ScrollList list_;
};

}  // namespace

std::shared_ptr<Sheet> makeSolutionsSheet(Shell& shell, Shell::Action playOn) {
  return std::make_shared<SolutionsSheet>(shell, std::move(playOn));
}

}  // namespace nudge::ui
