#include "ui/sheets/solutions_sheet.h"

#include <fmt/core.h>

#include "base/text.h"
#include "ui/shell/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scroll_list.h"

namespace nudge::ui {
namespace {

class SolutionsSheet final : public Sheet {
 public:
  SolutionsSheet(Shell& shell, Shell::Action playOn)
      : shell_(shell), workspace_(shell.workspace()), playOn_(std::move(playOn)) {
    gather();
  }

  void draw(Gui& gui) override {
    constexpr float kRow = 56;
    const float rows = std::clamp(static_cast<float>(games_.size()), 2.0F, 8.0F);
    Rect room =
        drawSheetFrame(gui, shell_, "Solutions and snapshots", {620, kRow * (rows + 1) + 4});
    const bool started = !workspace_.session()->timeline().history().atStart();
    if (button(gui, cutBottom(room, gui.px(50)), "Take a snapshot",
               {ButtonStyle::Look::Primary, "add", {}, started}))
      askForName();
    if (games_.empty()) {
      return gui.paragraph(room,
                           "Your best solutions will be kept here, with any snapshots you take.",
                           {Font::Body, Align::Centre, gui.palette().quietText});
    }
    list_.draw(gui, room, games_.size(), gui.px(kRow),
               [&](std::size_t index, Rect rect) { drawGame(gui, rect, games_[index]); });
  }

 private:
  enum class Source : std::uint8_t { Best, Snapshot, File };

  struct Listed {
    Source source;
    std::string name;
    std::string moves;
    Help help = Help::Unknown;
    std::optional<Replay> replay;  // Worked out when it comes into view.
  };

  void gather() {
    games_.clear();
    Progress& progress = workspace_.progress();
    const LevelKey& key = workspace_.levelKey();
    const Scoring& scoring = workspace_.level().setup->scoring();
    for (const Metric metric : scoring.mainMetrics()) {
      if (const auto best = progress.best(
              key, metric == Metric::Moves ? Preference::FewestMoves : Preference::FewestPushes))
        games_.push_back({Source::Best, fmt::format("Best by {}", scoring.nameOf(metric).plural),
                          best->moves, best->help});
    }
    for (const auto& [name, moves] : progress.snapshots(key))
      games_.push_back({Source::Snapshot, name, moves});
    for (const SavedGame& game : workspace_.level().games) {
      games_.push_back({Source::File, game.title.empty() ? "Saved game" : game.title, game.moves});
    }
  }

  // A name that is taken gets a number, so that no snapshot replaces another.
  std::string unusedName(std::string_view wanted) {
    const Snapshots taken = workspace_.progress().snapshots(workspace_.levelKey());
    std::string name(wanted);
    for (int number = 2; taken.contains(name); ++number)
      name = fmt::format("{} {}", wanted, number);
    return name;
  }

  void askForName() {
    shell_.show(
        makeForm(shell_, "Take a snapshot", {{"Name"}}, [this](const std::vector<Field>& fields) {
          const std::string_view name = trim(fields[0].text);
          workspace_.progress().setSnapshot(workspace_.levelKey(),
                                            unusedName(name.empty() ? "Snapshot" : name),
                                            workspace_.session()->timeline().movesSoFar());
          gather();
        }));
  }

  void askToDelete(const std::string& name) {
    const auto remove = [this, name] {
      workspace_.progress().setSnapshot(workspace_.levelKey(), name, std::nullopt);
      gather();
    };
    shell_.show(
        makeQuestion(shell_, "Delete this snapshot?", name, {{"Keep"}, {"Delete", remove}}));
  }

  void load(const Listed& game, bool replaying) {
    shell_.closeSheet();
    shell_.later([&shell = shell_, game, replaying, playOn = playOn_] {
      Workspace& workspace = shell.workspace();
      const auto error = workspace.loadMoves(game.moves, game.source == Source::File
                                                             ? Workspace::Credit::SomeoneElse
                                                             : Workspace::Credit::Player);
      if (error) shell.toast("These moves stop at " + *error);
      if (!replaying) return;
      workspace.session()->takeOverTimeline().jumpTo(0);
      playOn();
    });
  }

  void drawGame(Gui& gui, Rect rect, Listed& game) {
    using Look = ButtonStyle::Look;
    const Palette& palette = gui.palette();
    if (!game.replay) game.replay = replayStored(*workspace_.level().setup, game.moves);
    const float size = gui.px(kTouchSize);
    if (button(gui, cutRight(rect, size), "Replay " + game.name, {Look::IconOnly, "play"}))
      load(game, true);
    if (button(gui, cutRight(rect, size), "Copy " + game.name, {Look::IconOnly, "copy"})) {
      setClipboardText(game.moves);
      shell_.toast("Copied the moves");
    }
    if (game.source == Source::Snapshot &&
        button(gui, cutRight(rect, size), "Delete " + game.name, {Look::IconOnly, "delete"}))
      askToDelete(game.name);

    const Touch touch = hotspot(gui, rect, game.name);
    if (touch.hovered) gui.box(rect, palette.control, 10);
    if (touch.pressed) load(game, false);
    const Replay& replay = *game.replay;
    gui.icon(replay.solved  ? "solved"
             : replay.error ? "warning"
                            : "waiting",
             cutLeft(rect, size).centre(),
             replay.solved  ? palette.success
             : replay.error ? palette.warning
                            : palette.quietText);
    rect = inset(rect, 0, gui.px(6));
    gui.text(cutTop(rect, gui.px(24)), game.name, {Font::Strong});
    const std::string source =
        game.source == Source::File ? "  ·  from the file"
        : game.help == Help::Unknown || !workspace_.session()
            ? ""
            : fmt::format("  ·  assistance: {}", workspace_.helpScale().labelOf(game.help));
    gui.text(rect,
             replay.error.value_or(workspace_.level().setup->scoring().describe(replay.score))
                 .append(source),
             {Font::Small, Align::Left, palette.quietText});
  }

  Shell& shell_;
  Workspace& workspace_;
  Shell::Action playOn_;
  std::vector<Listed> games_;
  ScrollList list_;
};

}  // namespace

std::shared_ptr<Sheet> makeSolutionsSheet(Shell& shell, Shell::Action playOn) {
  return std::make_shared<SolutionsSheet>(shell, std::move(playOn));
}

}  // namespace nudge::ui
