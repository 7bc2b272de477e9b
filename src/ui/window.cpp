#include "ui/window.h"

#include <ostream>

#include "base/unicode.h"
#include "system/folders.h"
#include "ui/app/app.h"
#include "ui/play/level_commands.h"
#include "ui/script/script_runner.h"
#include "ui/shell/waiting_screen.h"

namespace nudge::ui {
namespace {

void openRequested(Workspace& workspace, const WindowOptions& options) {
  Place place =
      options.file.empty() ? workspace.place() : workspace.placeOf(absoluteAddress(options.file));
  if (options.readAs.tiling) place.readAs.tiling = options.readAs.tiling;
  if (!options.readAs.encoding.empty()) place.readAs.encoding = options.readAs.encoding;
  const auto collection = Wardrobe(workspace).loadLevelsOrTake(place);
  if (!collection) {
    workspace.resume();
    return;
  }
  if (options.level) {
    place.level = indexOfLevel(*collection, *options.level, place.address);
    place.mode.reset();
  }
  workspace.open(place, collection);
}

// Returns false if the window is closed meanwhile.
bool waitForProgress(App& app) {
  constexpr float kPollSeconds = 0.05F;
  Shell& shell = app.shell();
  shell.enter(std::make_shared<WaitingScreen>(shell.workspace().store()));
  while (shell.screen()->busy()) {
    if (!app.runOnce(kPollSeconds)) return false;
  }
  shell.returnToFirstScreen();
  shell.workspace().reload();
  return true;
}

}  // namespace

bool runWindow(const WindowOptions& options, std::ostream& out, std::ostream& errors) {
  std::optional<ScriptSource> script;
  if (!options.script.empty()) script.emplace(options.script);

  Workspace workspace(options.dataFolder.empty() ? userDataFolder() : options.dataFolder);
  // The window usually opens last, so that a bad file is reported even where there is no display.
  const auto pacing = script ? Display::Pacing::Unpaced : Display::Pacing::WithScreen;
  std::optional<App> window;
  if (workspace.needsReload() && !waitForProgress(window.emplace(workspace, pacing))) return true;
  std::optional<std::string> lastIsGone = options.file.empty() ? workspace.resume() : std::nullopt;
  std::optional<std::string> failure;
  try {
    if (!options.file.empty() || options.level) openRequested(workspace, options);
  } catch (const InputError& error) {
    failure = error.what();
    errors << *failure << std::endl;
    if (!workspace.collection()) workspace.resume();
  }
  if (const std::string& notice = workspace.collection()->encodingNotice; !notice.empty())
    errors << printable(notice) << std::endl;
  if (const auto unsaved = workspace.store().failure()) errors << *unsaved << std::endl;

  App& app = window ? *window : window.emplace(workspace, pacing);
  if (failure) app.shell().alert("That can't be opened", *failure);
  if (lastIsGone) app.shell().toast("The last collection is gone. " + *lastIsGone);
  if (options.file.empty() && !options.level && recoverDraft(app.shell())) {
    app.shell().toast("This level had not been saved yet");
  }
  app.drawFrame();
  if (script) {
    runScript(app, *script, out);
  } else {
    constexpr float kLongestSleep = 3600;
    while (app.runOnce(kLongestSleep)) {
    }
  }
  return !failure;
}

}  // namespace nudge::ui
