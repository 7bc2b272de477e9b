#include "ui/play/level_commands.h"

#include "base/text.h"
#include "library/catalogue.h"
#include "library/exchange.h"
#include "ui/puzzle_views.h"
#include "ui/sheets/file_sheet.h"
#include "ui/sheets/help_sheet.h"
#include "ui/sheets/level_browser.h"
#include "ui/sheets/settings_sheet.h"
#include "ui/sheets/solutions_sheet.h"
#include "ui/sheets/tiling_menu.h"

namespace nudge::ui {
namespace {

using Home = Command::Home;

void copy(Shell& shell, std::string_view what, const std::string& text) {
  setClipboardText(text);
  shell.toast("Copied " + std::string(what));
}

void copyLevel(Shell& shell, std::string_view what, std::shared_ptr<const Setup> setup) {
  const Workspace& workspace = shell.workspace();
  const LevelRecord& level = workspace.level();
  copy(shell, what,
       levelText({.title = level.title,
                  .author = workspace.collection()->authorOf(level),
                  .setup = std::move(setup)}));
}

void exportCollection(Shell& shell) {
  const std::string name =
      replaceAll(shell.workspace().collection()->title, "/", "-") + " with solutions.sok";
  shell.show(makeSaveSheet(shell, "Export with my solutions", name, Overwriting::Ask,
                           [&shell](const std::filesystem::path& path) {
                             Workspace& workspace = shell.workspace();
                             const auto losses = saveCollection(
                                 withOwnGames(*workspace.collection(), workspace.progress()), path);
                             if (losses.empty()) return shell.toast("Saved " + path.string());
                             shell.alert("Saved, but not all of it", join(losses, "\n"));
                           }));
}

Commands exchangeCommands(Shell& shell) {
  Workspace& workspace = shell.workspace();
  const bool playable = workspace.session() != nullptr;
  const auto copyPosition = [&] {
    copyLevel(shell, "the position", workspace.session()->timeline().game().toSetup());
  };
  return {
      {"Open…", "folder", "ctrl+o", Home::Menu, [&] { shell.show(makeOpenSheet(shell)); }},
      {"Export…", "export", "ctrl+e", Home::Menu, [&] { exportCollection(shell); }},
      {"Paste", "paste", "ctrl+v", Home::Menu,
       [&] { shell.toast(paste(workspace, clipboardText())); }},
      {"Copy board", "copy", "ctrl+c", Home::Menu,
       [&] { copyLevel(shell, "the board", workspace.level().setup); },
       workspace.level().setup->size().area() > 0},
      {"Copy position", "copy", "ctrl+shift+c", Home::Menu, copyPosition, playable},
      {"Copy moves", "copy", "ctrl+m", Home::Menu,
       [&] { copy(shell, "the moves", workspace.session()->timeline().movesSoFar()); }, playable},
  };
}

void correctTiling(Shell& shell, Tiling tiling) {
  Workspace& workspace = shell.workspace();
  Place place = workspace.place();
  place.tiling = tiling;
  const auto corrected = std::make_shared<const Collection>(loadCatalogued(place.address, tiling));
  if (place.level < corrected->levels.size() &&
      corrected->levels[place.level].setup->tiling() != tiling) {
    return shell.alert("The file names this level's tiling",
                       "To change it all the same, edit the level and choose Board, then Tiling.");
  }
  workspace.open(place, corrected);
}

void editLevel(Shell& shell) {
  const Workspace& workspace = shell.workspace();
  const Place& place = workspace.place();
  const LevelRecord& level = workspace.level();
  StoredDraft start{.level = level};
  if (!place.address.starts_with(kBuiltInPrefix)) {
    start.origin = LevelOrigin::of(level.file.empty() ? place.address : level.file, place.tiling,
                                   place.level, *level.setup);
  }
  edit(shell, start);
}

Commands editingCommands(Shell& shell) {
  const Setup& setup = *shell.workspace().level().setup;
  const bool readable = setup.size().area() > 0;
  const auto askForTiling = [&shell](const char* title, std::optional<Tiling> current,
                                     const std::function<void(Tiling)>& choose) {
    return [=, &shell] { shell.show(makeMenu(shell, title, tilingChoices(current, choose))); };
  };
  const auto create = [&shell, puzzle = setup.puzzleName()](Tiling tiling) {
    edit(shell, {.level = blankLevel(puzzle, tiling)});
  };
  const auto recover = [&shell] {
    if (!recoverDraft(shell)) shell.toast("There is no unsaved level");
  };
  const bool fromFile = !shell.workspace().place().address.starts_with(kBuiltInPrefix);
  return {
      {"Edit this level", "edit", "e", Home::Menu, [&] { editLevel(shell); }, readable},
      {"New level…", "add", "ctrl+n", Home::Menu, askForTiling("A new level on", {}, create),
       readable},
      {"Recover unsaved level", "restart", "ctrl+r", Home::Menu, recover},
      {"Tiling…", "hex", "g", Home::Menu,
       askForTiling("Read this file as", setup.tiling(),
                    [&](Tiling tiling) { correctTiling(shell, tiling); }),
       fromFile},
  };
}

Command reverseCommand(Workspace& workspace) {
  const bool reversed = workspace.place().mode == PlayMode::Reverse;
  const auto turn = [&workspace, reversed] {
    workspace.goToLevel(workspace.place().level, reversed ? PlayMode::Forward : PlayMode::Reverse);
  };
  return {reversed ? "Play forward" : "Play in reverse",
          "reverse",
          "v",
          Home::Menu,
          turn,
          workspace.session() != nullptr};
}

Commands windowCommands(Shell& shell) {
  Display& display = shell.display();
  return {
      {display.fullScreen() ? "Leave full screen" : "Full screen", "fit", "F11|f", Home::Menu,
       [&] { display.setFullScreen(!display.fullScreen()); }},
      {"Settings", "settings", "F2", Home::Menu, [&] { shell.show(makeSettingsSheet(shell)); }},
  };
}

}  // namespace

bool recoverDraft(Shell& shell) {
  const auto draft = latestDraft(shell.workspace().store());
  if (draft) edit(shell, *draft);
  return draft.has_value();
}

Commands trialCommands(Shell& shell, const Shell::Action& leave) {
  return joined(
      {{{"Editor", "edit", "e|t|F5", Home::Toolbar, leave}, reverseCommand(shell.workspace())},
       windowCommands(shell)});
}

Commands levelCommands(Shell& shell, const Shell::Action& playOn) {
  Workspace& workspace = shell.workspace();
  const std::size_t index = workspace.place().level;
  const bool playable = workspace.session() != nullptr;
  Commands commands{
      {"Levels", "levels", "l", Home::Toolbar, [&] { shell.show(makeLevelBrowser(shell)); }},
      {"Previous level",
       {},
       "PageUp|p",
       Home::KeysOnly,
       [&shell, index] { shell.workspace().goToLevel(index - 1); },
       index > 0},
      {"Next level",
       {},
       "PageDown|n",
       Home::KeysOnly,
       [&shell, index] { shell.workspace().goToLevel(index + 1); },
       index + 1 < workspace.collection()->levels.size()},
      {"Next unsolved", "next", "shift+n", Home::Menu,
       [&] { goToNextUnsolved(shell, workspace.place(), workspace.collection()); }},
      {"Solutions and snapshots", "solved", "F4", Home::Menu,
       [&shell, playOn] { shell.show(makeSolutionsSheet(shell, playOn)); }, playable},
      {"About this level", "info", "i", Home::Menu, [&] { shell.show(makeLevelNotes(shell)); }},
  };
  commands.push_back(reverseCommand(workspace));
  return joined({commands, exchangeCommands(shell), editingCommands(shell), windowCommands(shell)});
}

}  // namespace nudge::ui
