#include "ui/record/solutions_sheet.h"

#include "base/text.h"
#include "ui/record/effort_sheet.h"
#include "ui/record/solution_list.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/menus.h"
#include "ui/widgets/controls.h"
#include "ui/words/reasons.h"

namespace nudge::ui {
namespace {

// Looking at a game never makes it the player's.
void view(Shell& shell, const ListedGame& game) {
  shell.closeAllSheets();
  if (const auto error = shell.current().loadMoves(game.moves, LevelInPlay::Credit::SomeoneElse))
    shell.toast("These moves stop at " + wordsFor(*error));
}

// Compares the game with the line that is on the timeline.
void compare(Shell& shell, const ListedGame& game) {
  OpenCollection& current = shell.current();
  shell.closeAllSheets();
  const PlayMode mode = current.level().setup->modeOf(game.moves);
  if (mode != current.place().mode) current.goToLevel(current.place().level, mode);
  const Game& start = current.inPlay()->timeline().start();
  current.inPlay()->compareWith(
      Comparison(game.name, start, start.notation().read(game.moves).moves));
}

class SolutionsSheet final : public Dialog {
 public:
  explicit SolutionsSheet(Shell& shell) : Dialog(shell) { reload(); }

  void reload() override {
    if (!level_) return;
    level_->solutions().reload();
    games_ = listGames(*level_);
    listed_ = level_->solutions().all().size();
  }

  // A plan that was still being searched for may win, and a proof may come.
  void advance(Gui& /*gui*/) override {
    if (!level_) return shell_.closeSheet();
    if (listed_ != level_->solutions().all().size()) reload();
  }

  void draw(Gui& gui) override {
    const float rowHeight = isStacked(gui) ? 84 : 56;
    const float rows = std::clamp(static_cast<float>(games_.size()), 2.0F, 8.0F);
    Rect room = drawFrame(gui, "Solutions",
                          {scoring().names.size() > 1 ? 960.0F : 620.0F, rowHeight * rows + 94});
    drawFooter(gui, cutBottom(room, gui.px(50)));
    if (games_.empty()) {
      return gui.paragraph(room, "Every solution that you play or import will be kept here.",
                           gui.quiet(Font::Body, Align::Centre));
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
  const Scoring& scoring() const { return level_->level().setup->scoring(); }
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
                    gui.quiet(Font::Small, Align::Centre));
    }
  }

  void drawFooter(Gui& gui, Rect rect) const {
    const bool hasOwn =
        std::ranges::any_of(games_, [](const ListedGame& game) { return game.isOwnBest.any(); });
    const bool hasPar =
        std::ranges::any_of(games_, [](const ListedGame& game) { return game.isBestOfAll.any(); });
    const auto explain = [&](Mark mark, std::string_view text) {
      drawNumber(gui, cutLeft(rect, gui.px(40)), "#", mark);
      gui.note(cutLeft(rect, gui.measure(text, Font::Small).x + gui.px(20)), text);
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

  void drawButtons(Gui& gui, Rect& row, const ListedGame& game) {
    const auto isPressed = [&](const std::string& verb, std::string_view icon) {
      return iconButton(gui, cutRight(row, gui.px(kTouchSize)), verb + game.name, icon);
    };
    if (isPressed("More for ", "more")) showMenu(game);
    if (isPressed("Copy ", "copy"))
      shell_.later([&shell = shell_, game] { shell.copyText("moves", game.moves); });
    if (!isPressed("Replay ", "play")) return;
    shell_.later([&shell = shell_, game] {
      view(shell, game);
      shell.current().inPlay()->submit(intent::Seek{0});
      shell.current().inPlay()->setReplaying(true);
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
    gui.note(rect, replay.error ? wordsFor(*replay.error)
                                : game.about + (replay.solved ? "" : "  ·  unfinished"));
  }

  void showMenu(const ListedGame& game) {
    const auto written = solutionIn(*level_->level().setup, game.moves);
    const bool isProved = level_->solutions().hasProvedBest(level_->preferredMetric());
    showChoiceMenu(
        shell_, game.name,
        {{"Compare…", "compare", [this, game] { askWhatToCompare(game); }, !game.replay.error},
         {isProved ? "Best by another metric…" : "Shorten…", "tidy",
          [this, written] { askToShorten(shell_, *written); }, written && canShorten(*level_)},
         {"Rename…", "edit", [this, game] { askForName(*game.kept); }, game.kept.has_value()},
         {"Delete…", "delete", [this, game] { askToDelete(game); }, game.kept.has_value()}});
  }

  void askWhatToCompare(const ListedGame& game) {
    const Setup& setup = *level_->level().setup;
    std::vector<MenuItem> items{{"The present line", "lines",
                                 [&shell = shell_, game] { compare(shell, game); },
                                 !level_->timeline().history().line().moves.empty()}};
    for (const ListedGame& other : games_) {
      if (other.moves == game.moves || other.replay.error ||
          setup.modeOf(other.moves) != setup.modeOf(game.moves))
        continue;
      items.push_back({other.name, "solved", [&shell = shell_, game, other] {
                         view(shell, game);
                         compare(shell, other);
                         // Up to here there is nothing to see.
                         LevelInPlay& level = *shell.current().inPlay();
                         level.submit(
                             intent::Seek{sharedLength(level.timeline().history().line().moves,
                                                       level.comparison()->moves())});
                       }});
    }
    showChoiceMenu(shell_, "Compare with", items);
  }

  void askForName(const KeptSolution& kept) {
    showForm(shell_, "Rename this solution", {{"Name", kept.stored.name}},
             [this, kept](const std::vector<Field>& fields) {
               level_->solutions().rename(kept, std::string(trim(fields[0].text)));
               reload();
             });
  }

  void askToDelete(const ListedGame& game) {
    const auto remove = [this, kept = *game.kept] {
      level_->solutions().remove(kept);
      reload();
    };
    shell_.ask("Delete this solution?", game.name + ": " + scoring().describe(game.replay.score),
               {{"Keep"}, {"Delete", remove}});
  }

  const std::shared_ptr<LevelInPlay>& level_ = shell_.current().inPlay();
  std::size_t listed_ = 0;  // Of the kept solutions.
  std::vector<ListedGame> games_;
};

}  // namespace

void showSolutionsSheet(Shell& shell) { shell.show<SolutionsSheet>(); }

}  // namespace nudge::ui
