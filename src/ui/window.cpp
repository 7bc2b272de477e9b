#include "ui/window.h"

#include <ostream>

#include "base/unicode.h"
#include "system/folders.h"
#include "ui/app/app.h"
#include "ui/play/level_commands.h"
#include "ui/script/script_runner.h"

namespace nudge::ui {
namespace {

void openRequested(Workspace& workspace, const WindowOptions& options) {
  Place place =
      options.file.empty() ? workspace.place() : workspace.placeOf(absoluteAddress(options.file));
  if (options.readAs.tiling) place.readAs.tiling = options.readAs.tiling;
  if (!options.readAs.encoding.empty()) place.readAs.encoding = options.readAs.encoding;
  const auto collection = CurrentSkin(workspace).loadLevelsOrTake(place);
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

bool offerDraft(Shell& shell) try { return recoverDraft(shell); } catch (const RecordError&) {
  return false;  // The window warns of that, and the draft is offered at the next launch.
}

}  // namespace

bool runWindow(const WindowOptions& options, std::ostream& out, std::ostream& errors) {
  std::optional<ScriptSource> script;
  if (!options.script.empty()) script.emplace(options.script);

  Workspace workspace(options.dataFolder.empty() ? userDataFolder() : options.dataFolder);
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

  // The window opens last, so that a bad file is reported even where there is no display.
  std::optional<App> window(std::in_place, workspace,
                            script ? Display::Pacing::Unpaced : Display::Pacing::WithScreen);
  App& app = *window;
  if (failure) app.shell().alert("That can't be opened", *failure);
  if (lastIsGone) app.shell().toast("The last collection is gone. " + *lastIsGone);
  if (options.file.empty() && !options.level && offerDraft(app.shell())) {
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
  window.reset();
  for (const std::string& words : workspace.close()) errors << printable(words) << std::endl;
  return !failure;
}

}  // namespace nudge::ui
