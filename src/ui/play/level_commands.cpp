#include "ui/play/level_commands.h"

#include "base/text.h"
#include "library/exchange.h"
#include "ui/sheets/file_sheet.h"
#include "ui/sheets/help_sheet.h"
#include "ui/sheets/level_browser.h"
#include "ui/sheets/settings_sheet.h"
#include "ui/sheets/solutions_sheet.h"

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

}  // namespace

Commands levelCommands(Shell& shell, const Shell::Action& playOn) {
  Workspace& workspace = shell.workspace();
  Display& display = shell.display();
  const std::size_t index = workspace.place().level;
  const bool playable = workspace.session() != nullptr;
  Commands commands{
      {"Levels", "levels", "l", Home::Toolbar, [&] { shell.show(makeLevelBrowser(shell)); }},
      {"Previous level",
       {},
       "PageUp|p",
       Home::KeysOnly,
       [&shell, index] { goToLevel(shell, index - 1); },
       index > 0},
      {"Next level",
       {},
       "PageDown|n",
       Home::KeysOnly,
       [&shell, index] { goToLevel(shell, index + 1); },
       index + 1 < workspace.collection()->levels.size()},
      {"Next unsolved", "next", "shift+n", Home::Menu,
       [&] { goToNextUnsolved(shell, workspace.place(), workspace.collection()); }},
      {"Solutions and snapshots", "solved", "F4", Home::Menu,
       [&shell, playOn] { shell.show(makeSolutionsSheet(shell, playOn)); }, playable},
      {"About this level", "info", "i", Home::Menu, [&] { shell.show(makeLevelNotes(shell)); }},
  };
  const Commands exchange = exchangeCommands(shell);
  commands.insert(commands.end(), exchange.begin(), exchange.end());
  commands.insert(
      commands.end(),
      {
          {display.fullScreen() ? "Leave full screen" : "Full screen", "fit", "F11|f", Home::Menu,
           [&] { display.setFullScreen(!display.fullScreen()); }},
          {"Settings", "settings", "F2", Home::Menu, [&] { shell.show(makeSettingsSheet(shell)); }},
      });
  return commands;
}

void goToLevel(Shell& shell, std::size_t index) { shell.workspace().goToLevel(index); }

void goOnAfterWin(Shell& shell) {
  const std::size_t next = shell.workspace().place().level + 1;
  if (next < shell.workspace().collection()->levels.size()) return goToLevel(shell, next);
  shell.show(makeLevelBrowser(shell));
}

}  // namespace nudge::ui
