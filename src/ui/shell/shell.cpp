#include "ui/shell/shell.h"

#include <utility>

#include "base/text.h"
#include "library/record_files.h"
#include "ui/shell/dialogs.h"
#include "ui/widgets/callout.h"
#include "ui/widgets/layout.h"
#include "workspace/exchange.h"
#include "workspace/task_starters.h"

namespace nudge::ui {

bool Shell::attempt(const Action& action) {
  try {
    action();
    return true;
  } catch (const InputError& error) {
    alert("That didn't work", error.what());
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

void Shell::passOnNews() {
  if (const auto news = currentSkin_.takeNews()) toast(*news);
  if (const auto news = workspace_.store().takeNews()) alert("Your record needed repair", *news);
  if (const auto news = workspace_.library().takeNews(); !news.empty())
    alert("About your library", join(news, "\n"));
  attempt([this] {
    const std::optional<std::string> report = workspace_.concludeTask();
    if (report && !report->empty()) toast(*report);
  });
}

void Shell::open(const Address& address) {
  if (isRecordFile(address)) {
    return show(makeQuestion(
        *this, "Import this record?",
        "Its solutions, lines and collections will be added to your own.",
        {{"Cancel"}, {"Import", [this, address] { startImport(workspace_, address); }}}));
  }
  const Place place = workspace_.placeOf(absoluteAddress(address));
  const auto collection = currentSkin_.loadLevelsOrTake(place);
  if (!collection) return;
  workspace_.open(place, collection);
  returnToFirstScreen();
  if (!workspace_.collection()->warnings.empty()) toast(workspace_.collection()->warnings.front());
}

void Shell::takeText(std::string_view text) {
  if (screen()->isEditor() && !holdsBoard(text))
    return toast("To play moves on this level, choose Test first");
  toast(paste(workspace_, text));
  // Moves leave an editor's test play going, and the editor under it.
  workspace_.isOnTrial() ? closeAllSheets() : returnToFirstScreen();
}

void Shell::alert(const std::string& title, const std::string& text) {
  noteMessage(text);
  show(makeQuestion(*this, title, text, {{"OK"}}));
}

void Shell::toast(const std::string& text) {
  noteMessage(text);
  toast_ = text;
  toastTimer_.startFor(text);
}

void Shell::drawToast(Gui& gui) {
  if (!toastTimer_.running(gui)) return;
  const Rect room = noWiderThan(inset(gui.screen(), 0, gui.px(6)), gui.px(720));
  const Rect topEdge{room.min, {room.max.x, room.min.y}};
  callout(gui, {&topEdge, 1}, room, toast_, gui.palette().text, gui.palette().panel);
}

}  // namespace nudge::ui
