#include "ui/shell/shell.h"

#include <utility>

#include "base/text.h"
#include "library/record_files.h"
#include "ui/actions/adding_skins.h"
#include "ui/actions/pasting.h"
#include "ui/actions/task_starters.h"
#include "ui/widgets/callout.h"
#include "workspace/workspace.h"

namespace nudge::ui {

constexpr std::string_view kFailureTitle = "That didn't work";

Shell::Shell(Workspace& workspace, const Clock& clock, Display& display, PuzzleUis puzzles,
             void (*showLevels)(Shell&))
    : workspace_(workspace),
      clock_(clock),
      display_(display),
      puzzles_(puzzles),
      showLevels_(showLevels),
      currentSkin_(store().folder()) {}

OpenCollection& Shell::current() const { return workspace_.current(); }
Collections& Shell::collections() const { return workspace_.collections(); }
BackgroundTasks& Shell::tasks() const { return workspace_.tasks(); }
Background& Shell::background() const { return workspace_.background(); }
Store& Shell::store() const { return workspace_.store(); }
Progress& Shell::progress() const { return workspace_.progress(); }
Toolbox& Shell::toolbox() const { return workspace_.toolbox(); }
SettingsKeeper& Shell::settingsKeeper() const { return workspace_.settings(); }

bool Shell::attempt(const Action& action) {
  try {
    action();
    return true;
  } catch (const InputError& error) {
    alert(std::string(kFailureTitle), error.what());
    return false;
  }
}

bool Shell::runDeferred() {
  const std::vector<Action> actions = std::exchange(deferred_, {});
  for (const Action& action : actions) attempt(action);
  return !actions.empty();
}

void Shell::returnToFirstScreen() {
  closeAllSheets();
  screens_.resize(1);
}

void Shell::show(std::shared_ptr<Sheet> sheet) {
  toastTimer_.stop();
  sheets_.push_back(std::move(sheet));
}

void Shell::closeSheet() {
  if (!sheets_.empty()) sheets_.pop_back();
}

void Shell::closeSheet(const Sheet& sheet) {
  std::erase_if(sheets_, [&](const auto& open) { return open.get() == &sheet; });
}

void Shell::passOn(const std::vector<BackgroundTasks::Report>& reports, bool hasNewData) {
  if (const auto news = store().takeNews()) alert("Your record needed repair", *news);
  if (const auto news = collections().added().takeNews(); !news.empty())
    alert("About your library", join(news, "\n"));
  for (const BackgroundTasks::Report& report : reports)
    report.isFailure ? alert(std::string(kFailureTitle), report.text) : toast(report.text);
  if (hasNewData) reloadSheets();
  try {
    currentSkin_.follow(settings());
  } catch (const InputError& error) {
    toast(std::string("The skin can't be worn. ") + error.what());
  }
}

void Shell::reloadSheets() {
  currentSkin_.tryAgain();
  for (const std::shared_ptr<Sheet>& sheet : std::vector(sheets_)) sheet->reload();
}

void Shell::open(const Address& address) {
  if (isRecordFile(address)) {
    const auto import = [this, address] {
      startImport(tasks(), address);
      toolbox().stopGrowing();
    };
    return ask("Import this record?",
               "Its solutions, lines and collections will be added to your own.",
               {{"Cancel"}, {"Import", import}});
  }
  const Place place = collections().placeOf(absoluteAddress(address));
  const auto [levels, report] =
      loadLevelsOrAddSkins(collections(), tasks(), settingsKeeper(), place);
  toast(report);
  if (!levels) return reloadSheets();
  if (!isDirectory(place.address) || !openCollectionsWithin(place.address, *levels)) {
    current().open(place, levels);
    returnToFirstScreen();
  }
  if (!levels->warnings.empty()) toast(levels->warnings.front());
}

// Returns false, and does nothing, if the folder is just one collection.
bool Shell::openCollectionsWithin(const Address& folder, const Collection& whole) {
  std::vector<CatalogueEntry> entries = collectionsWithin(folder, whole);
  const auto first = std::ranges::find_if(
      entries, [](const CatalogueEntry& entry) { return entry.icon != kIconOfUnreadable; });
  if (entries.size() < 2 || first == entries.end()) return false;
  current().open(collections().placeOf(first->address));
  collections().openFolder() = {whole.title, std::move(entries)};
  returnToFirstScreen();
  showLevels_(*this);
  return true;
}

void Shell::takeText(std::string_view text) {
  if (screen()->isEditor() && !holdsBoard(text))
    return toast("To play moves on this level, choose Test first");
  toast(paste(current(), text));
  // Moves leave an editor's test play going, and the editor under it.
  current().isOnTrial() ? closeAllSheets() : returnToFirstScreen();
}

void Shell::copyText(const std::string& what, const std::string& text) {
  if (trim(text).empty()) return toast("Nothing was copied: no " + what + " yet");
  toast(setClipboardText(text) ? "Copied the " + what
                               : "Nothing was copied: the clipboard can't be reached");
}

void Shell::alert(const std::string& title, const std::string& text) {
  noteMessage(text);
  ask(title, text, {{"OK"}});
}

void Shell::toast(const std::string& text) {
  if (text.empty()) return;
  noteMessage(text);
  toast_ = text;
  toastTimer_.startFor(clock_.now(), text);
}

void Shell::drawToast(Gui& gui) {
  if (!toastTimer_.running(gui)) return;
  const Rect room = noWiderThan(inset(gui.screen(), 0, gui.px(6)), gui.px(720));
  // The top of the window is the place of a card.
  const float y = !sheet() && screen()->report().card ? room.max.y : room.min.y;
  const Rect edge{{room.min.x, y}, {room.max.x, y}};
  callout(gui, {&edge, 1}, room, toast_, gui.palette().text, gui.palette().panel);
}

}  // namespace nudge::ui
