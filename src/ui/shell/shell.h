#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ui/input/presence.h"
#include "ui/platform/display.h"
#include "ui/shell/puzzle_ui.h"
#include "ui/shell/screen.h"
#include "ui/skins/current_skin.h"
#include "ui/sound/speaker.h"
#include "ui/widgets/timer.h"
#include "workspace/background_tasks.h"
#include "workspace/toolbox.h"

namespace nudge {
class Workspace;
}

namespace nudge::ui {

struct Reply {
  std::string label;
  std::function<void()> action;  // Runs after the question has closed; may be empty.
};

// How screens and sheets bring up one another, and where each picks up the parts of the workspace
// that it uses.
class Shell {
 public:
  using Action = std::function<void()>;

  // `showLevels` brings up the sheet Levels, for a folder that has been opened.
  Shell(Workspace& workspace, const Clock& clock, Display& display, PuzzleUis puzzles,
        void (*showLevels)(Shell&));

  OpenCollection& current() const;
  Collections& collections() const;
  BackgroundTasks& tasks() const;
  Background& background() const;
  Store& store() const;
  Progress& progress() const;
  Toolbox& toolbox() const;
  SettingsKeeper& settingsKeeper() const;
  const Settings& settings() const { return settingsKeeper().get(); }
  // Changes a setting once the frame is drawn.
  template <class Value>
  void set(Value Settings::*setting, std::type_identity_t<Value> value) {
    later([this, setting, value] { settingsKeeper().set(setting, value); });
  }

  const Clock& clock() const { return clock_; }
  Display& display() const { return display_; }
  Keymap keymap() const { return Keymap(settings().keys); }
  Presence& presence() { return presence_; }
  Speaker& speaker() { return speaker_; }
  const PuzzleUi& uiOf(const Setup& setup) const { return puzzles_.of(setup); }
  const PuzzleUis& puzzles() const { return puzzles_; }
  const CurrentSkin& currentSkin() const { return currentSkin_; }
  // The player's skin, if they have one and the level can wear it. Otherwise null.
  const SkinPicture* skinFor(const Setup& setup) const {
    return uiOf(setup).canWearSkin(setup) ? currentSkin_.worn() : nullptr;
  }

  // Runs `action` now, and shows an InputError that it throws. Returns whether it succeeded.
  bool attempt(const Action& action);
  // Attempts `action` once the frame is drawn. A control acts this way, so that drawing changes
  // nothing, and nothing refers any more to what the action replaces.
  void later(Action action) { deferred_.push_back(std::move(action)); }
  // Returns whether any action was waiting.
  bool runDeferred();
  // Call every frame. Tells the player of tasks that have ended, of a repair, and of a bad skin.
  void passOn(const std::vector<BackgroundTasks::Report>& reports, bool hasNewData);
  // Has the open sheets read their lists again, after a change to the library, the record or the
  // skins.
  void reloadSheets();

  std::shared_ptr<Screen> screen() const { return screens_.back(); }
  void enter(std::shared_ptr<Screen> screen) { screens_.push_back(std::move(screen)); }
  // Opens the level's editor over the present screen.
  void edit(const StoredDraft& start) {
    if (current().inPlay()) current().inPlay()->setReplaying(false);
    enter(uiOf(*start.level.setup).makeEditor(*this, start));
  }
  void leaveScreen() { screens_.pop_back(); }
  void returnToFirstScreen();

  std::shared_ptr<Sheet> sheet() const { return sheets_.empty() ? nullptr : sheets_.back(); }
  std::size_t sheetCount() const { return sheets_.size(); }
  void show(std::shared_ptr<Sheet> sheet);
  // Shows a new sheet of this kind, which is made from the shell and `arguments`.
  template <class Kind, class... Arguments>
  void show(Arguments&&... arguments) {
    show(std::make_shared<Kind>(*this, std::forward<Arguments>(arguments)...));
  }
  void closeSheet();
  void closeSheet(const Sheet& sheet);
  void closeAllSheets() { sheets_.clear(); }

  void askToQuit() { isAskedToQuit_ = true; }
  bool takeRequestToQuit() { return std::exchange(isAskedToQuit_, false); }

  // Opens a collection where the player left it. Where there are no levels, it looks for skins. Of
  // a folder with several collections it opens one, and shows them all.
  void open(const Address& address);
  // Opens the levels in dropped text, or plays its moves. Throws InputError.
  void takeText(std::string_view text);
  // Puts text on the clipboard, and tells the player what came of it, naming the text as `what`:
  // "moves". Without any text, the clipboard keeps what it has.
  void copyText(const std::string& what, const std::string& text);

  // The last reply is the suggested one.
  void ask(std::string title, std::string_view text, std::vector<Reply> replies);
  // A message that stays until dismissed, and one that passes.
  void alert(const std::string& title, const std::string& text);
  void toast(const std::string& text);
  void drawToast(Gui& gui);

  // The last thing that the player was told, for scripts.
  const std::string& lastMessage() const { return lastMessage_; }
  void noteMessage(const std::string& text) { lastMessage_ = text; }

 private:
  bool openCollectionsWithin(const Address& folder, const Collection& whole);

  Workspace& workspace_;
  const Clock& clock_;
  Display& display_;
  PuzzleUis puzzles_;
  void (*showLevels_)(Shell&);
  Speaker speaker_;
  Presence presence_;
  CurrentSkin currentSkin_;
  std::vector<std::shared_ptr<Screen>> screens_;
  std::vector<std::shared_ptr<Sheet>> sheets_;
  std::vector<Action> deferred_;
  std::string toast_;
  Timer toastTimer_;
  std::string lastMessage_;
  bool isAskedToQuit_ = false;
};

}  // namespace nudge::ui
