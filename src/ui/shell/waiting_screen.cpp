#include "ui/shell/waiting_screen.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace nudge::ui {

void WaitingScreen::draw(Gui& gui) {
  gui.cover(gui.screen());
  Rect room = noWiderThan(Rect::around(gui.screen().centre(), {gui.screen().width(), gui.px(160)}),
                          gui.px(340));
  gui.text(cutTop(room, gui.px(40)), "Waiting for your progress…", {Font::Title, Align::Centre});
  if (button(gui, cutBottom(room, gui.px(52)), specOf(CommandId::PlayWithoutProgress).label))
    givesUpAt_ = {};
  gui.paragraph(room, "Another program is using the file.",
                {Font::Body, Align::Centre, gui.palette().quietText});
}

Commands WaitingScreen::commands() {
  return {{CommandId::PlayWithoutProgress, [this] { givesUpAt_ = {}; }}};
}

bool WaitingScreen::busy() const { return store_.locked() && Clock::now() < givesUpAt_; }

}  // namespace nudge::ui
