#include "ui/app/quitting.h"

#include "ui/browser/collection_actions.h"

namespace nudge::ui {

void Quitting::begin() {
  constexpr double kLongestWait = 3;
  if (!exported_.expired()) return atOnce();
  if (!isUnderWay()) asksAt_ = shell_.clock().now() + kLongestWait;
}

void Quitting::update() {
  if (!isUnderWay()) return;
  shell_.current().save();
  const Store& store = shell_.store();
  if (!store.hasUnsavedWork()) return atOnce();
  if (asksAt_ && (!store.busy() || shell_.clock().now() >= *asksAt_)) ask();
}

void Quitting::ask() {
  asksAt_.reset();
  const Shell::Action quit = [this] { atOnce(); };
  const auto offerToQuit = [this, quit](const std::filesystem::path& record) {
    shell_.ask(
        "Your record is exported",
        "Once Nudge can save again, drop this file on its window to import it:\n" + record.string(),
        {{"Keep playing"}, {"Quit", quit}});
    exported_ = shell_.sheet();
  };
  const std::string text =
      shell_.store().failure().value_or("Saving is taking long") +
      ".\nNudge keeps trying, and closes when it succeeds. To be safe, export "
      "your record to another disk. If you quit now, what you played last may be lost.";
  shell_.ask("Your progress is not saved", text,
             {{"Quit anyway", quit},
              {"Keep playing"},
              {"Export…", [this, offerToQuit] { askWhereToExportRecord(shell_, offerToQuit); }}});
  question_ = shell_.sheet();
  shell_.noteMessage(text);
}

}  // namespace nudge::ui
