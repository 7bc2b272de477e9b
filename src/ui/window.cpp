#include "ui/window.h"

#include <ostream>

#include "base/unicode.h"
#include "system/folders.h"
#include "ui/actions/adding_skins.h"
#include "ui/app/app.h"
#include "ui/play/level_commands.h"
#include "ui/script/script_runner.h"

namespace nudge::ui {
namespace {

void openRequested(Workspace& workspace, const WindowOptions& options) {
  OpenCollection& current = workspace.current();
  Place place = options.file.empty()
                    ? current.place()
                    : workspace.collections().placeOf(absoluteAddress(options.file));
  if (options.readAs.tiling) place.readAs.tiling = options.readAs.tiling;
  if (!options.readAs.encoding.empty()) place.readAs.encoding = options.readAs.encoding;
  const auto collection =
      loadLevelsOrAddSkins(workspace.collections(), workspace.tasks(), workspace.settings(), place)
          .levels;
  if (!collection) {
    current.resume();
    return;
  }
  if (options.level) {
    place.level = indexOfLevel(*collection, *options.level, place.address);
    place.mode.reset();
  }
  current.open(place, collection);
}

bool offerDraft(Shell& shell) try { return recoverDraft(shell); } catch (const RecordError&) {
  return false;  // The window warns of that, and the draft is offered at the next launch.
}

}  // namespace

bool runWindow(const WindowOptions& options, Clock& clock, std::ostream& out,
               std::ostream& errors) {
  std::optional<ScriptSource> script;
  if (!options.script.empty()) script.emplace(options.script);

  Background background;
  Workspace workspace(options.dataFolder.empty() ? userDataFolder() : options.dataFolder,
                      background);
  OpenCollection& current = workspace.current();
  std::optional<std::string> lastIsGone = options.file.empty() ? current.resume() : std::nullopt;
  std::optional<std::string> failure;
  try {
    if (!options.file.empty() || options.level) openRequested(workspace, options);
  } catch (const InputError& error) {
    failure = error.what();
    errors << *failure << std::endl;
    if (!current.collection()) current.resume();
  }
  if (const std::string& notice = current.collection()->encodingNotice; !notice.empty())
    errors << printable(notice) << std::endl;
  if (const auto unsaved = workspace.store().failure()) errors << *unsaved << std::endl;

  // The window opens last, so that a bad file is reported even where there is no display.
  std::optional<App> window(std::in_place, workspace, clock,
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
