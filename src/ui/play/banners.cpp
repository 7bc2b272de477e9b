#include "ui/play/banners.h"

#include <fmt/core.h>

#include "base/text.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

using Look = ButtonStyle::Look;

void drawCount(Gui& gui, Rect& bar, std::string_view label, std::uint32_t count) {
  const std::string number = std::to_string(count);
  Rect rect = cutRight(bar, std::max(gui.px(60), gui.measure(number, Font::Title).x + gui.px(12)));
  gui.text(cutTop(rect, gui.px(26)), number, {Font::Title, Align::Centre});
  gui.text(rect, label, {Font::Small, Align::Centre, gui.palette().quietText});
}

void drawStrip(Gui& gui, Rect& room, std::string_view text, Color background, Color ink) {
  const float width = std::min(room.width() - gui.px(32), gui.px(1000));
  const Rect strip = cutTop(room, gui.measure(text, Font::Body, width).y + gui.px(20));
  gui.panel(strip, background);
  gui.paragraph(noWiderThan(strip, width), text, {Font::Body, Align::Centre, ink});
}

std::string subtitleOf(const Workspace& workspace) {
  const Collection& collection = *workspace.collection();
  std::string text = fmt::format("{} of {}  ·  {}", workspace.place().level + 1,
                                 collection.levels.size(), collection.title);
  if (workspace.place().mode == PlayMode::Reverse) text.insert(0, "Reverse  ·  ");
  const std::string& author = collection.authorOf(workspace.level());
  return author.empty() ? text : text + "  ·  " + author;
}

}  // namespace

void drawHeader(Gui& gui, Shell& shell, Rect& room, Viewport* viewport) {
  Workspace& workspace = shell.workspace();
  const std::size_t index = workspace.place().level;
  const float size = gui.px(kTouchSize);
  Rect bar = cutTop(room, gui.px(56));
  gui.panel(bar, gui.palette().panel);
  bar = inset(bar, gui.px(6), gui.px(6));

  if (button(gui, cutLeft(bar, size), "Previous", {Look::IconOnly, "previous", {}, index > 0})) {
    shell.later([&shell, index] { shell.workspace().goToLevel(index - 1); });
  }
  if (button(gui, cutLeft(bar, size), "Next",
             {Look::IconOnly, "next", {}, index + 1 < workspace.collection()->levels.size()})) {
    shell.later([&shell, index] { shell.workspace().goToLevel(index + 1); });
  }
  if (workspace.session()) {
    const Score score = workspace.session()->timeline().game().score();
    drawCount(gui, bar, workspace.place().mode == PlayMode::Reverse ? "pulls" : "pushes",
              score.pushes);
    drawCount(gui, bar, "moves", score.moves);
  }
  if (viewport != nullptr && !viewport->camera().fitted() &&
      button(gui, cutRight(bar, size), "Fit", {Look::IconOnly, "fit"})) {
    viewport->camera().fit();
  }
  const std::string caption = captionOf(workspace.level(), index);
  bar = inset(bar, gui.px(8), 0);
  gui.text(cutTop(bar, gui.px(26)), caption, {Font::Title});
  gui.text(bar, subtitleOf(workspace), {Font::Small, Align::Left, gui.palette().quietText});
  shell.display().setTitle(caption + " – Nudge");
}

void drawSavingFailure(Gui& gui, Workspace& workspace, Rect& room) {
  const auto failure = workspace.store().failure();
  if (!failure) return;
  drawStrip(gui, room, *failure, gui.palette().warning, gui.palette().panel);
  gui.wakeIn(2);  // It is being tried again.
}

void drawTip(Gui& gui, const LevelRecord& level, Rect& room) {
  constexpr std::string_view kKey = "Tip: ";
  if (!level.notes.starts_with(kKey)) return;
  const std::string_view tip = std::string_view(level.notes).substr(kKey.size(), 300);
  drawStrip(gui, room, tip.substr(0, tip.find('\n')), gui.palette().backdrop, gui.palette().accent);
}

void drawProblem(Gui& gui, Shell& shell, Rect& room) {
  const Workspace& workspace = shell.workspace();
  const LevelRecord& level = workspace.level();
  const std::filesystem::path file = level.file.empty() ? workspace.place().address : level.file;
  const std::string text =
      "This level can't be played. " + level.setup->problem()->describe(file.filename().string());
  shell.noteMessage(text);
  drawStrip(gui, room, text, gui.palette().warning, gui.palette().panel);
}

bool drawWaiting(Gui& gui, Rect area, std::string_view text) {
  Rect pill = noWiderThan(inset(cutTop(area, gui.px(68)), gui.px(8), gui.px(8)),
                          gui.measure(text).x + gui.px(140));
  gui.panel(pill, gui.palette().panel, 14);
  pill = pill.grown(-gui.px(4));
  const bool cancelled = button(gui, cutRight(pill, gui.px(96)), "Cancel");
  gui.text(pill, text, {Font::Body, Align::Centre});
  return cancelled;
}

}  // namespace nudge::ui
