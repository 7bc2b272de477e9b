#include "ui/play/banners.h"

#include <fmt/core.h>

#include "base/text.h"
#include "ui/sheets/assistance_sheet.h"
#include "ui/shell/menus.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

using Look = ButtonStyle::Look;

void drawCount(Gui& gui, Rect& bar, const Count& count) {
  const std::string number = std::to_string(count.value);
  const float widest =
      std::max(gui.measure(number, Font::Title).x, gui.measure(count.name.plural, Font::Small).x);
  Rect rect = cutRight(bar, std::max(gui.px(60), widest + gui.px(12)));
  gui.text(cutTop(rect, gui.px(26)), number, {Font::Title, Align::Centre});
  gui.text(rect, count.value == 1 ? count.name.singular : count.name.plural,
           {Font::Small, Align::Centre, gui.palette().quietText});
}

void drawStrip(Gui& gui, Rect& room, std::string_view text, Color background, Color ink) {
  const float width = std::min(room.width() - gui.px(32), gui.px(1000));
  const Rect strip = cutTop(room, gui.measure(text, Font::Body, width).y + gui.px(20));
  gui.panel(strip, background);
  gui.paragraph(noWiderThan(strip, width), text, {Font::Body, Align::Centre, ink});
}

void drawAssistanceButton(Gui& gui, Shell& shell, Rect& bar) {
  const Workspace& workspace = shell.workspace();
  const bool roomy = bar.width() > gui.px(520);
  const Rect rect =
      roomy ? inset(cutRight(bar, gui.px(196)), gui.px(8), 0) : cutRight(bar, gui.px(kTouchSize));
  gui.nameControl("Assistance", rect);
  if (workspace.emulatesFirstRelease()) gui.nameControl(nameOf(workspace.helpSetting()), rect);
  if (button(gui, rect, workspace.helpLevel().label,
             {roomy ? Look::Filled : Look::IconOnly, "assist"}))
    shell.show(makeAssistanceSheet(shell));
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

void drawHeader(Gui& gui, Shell& shell, Rect& room, const Viewport* viewport,
                const Commands& commands) {
  Workspace& workspace = shell.workspace();
  const std::size_t index = workspace.place().level;
  const float size = gui.px(kTouchSize);
  Rect bar = cutTop(room, gui.px(56));
  gui.panel(bar, gui.palette().panel);
  // Another card may be in the place of the errand's own.
  if (!workspace.errands().empty())
    progressBar(gui, {{bar.min.x, bar.max.y - gui.px(6)}, bar.max},
                std::max(workspace.errands().back()->share(), 0.02F));
  bar = inset(bar, gui.px(6), gui.px(6));

  drawButton(gui, shell, cutLeft(bar, size), commands, CommandId::PreviousLevel,
             {Look::IconOnly, "previous"}, "Previous");
  drawButton(gui, shell, cutLeft(bar, size), commands, CommandId::NextLevel,
             {Look::IconOnly, "next"}, "Next");
  if (workspace.session()) {
    std::vector<Count> counts = workspace.session()->timeline().game().counts();
    std::ranges::reverse(counts);
    for (const Count& count : counts) drawCount(gui, bar, count);
  }
  if (workspace.session()) drawAssistanceButton(gui, shell, bar);
  if (viewport != nullptr && !viewport->camera().fitted())
    drawButton(gui, shell, cutRight(bar, size), commands, CommandId::FitToWindow,
               {Look::IconOnly, "fit"}, "Fit");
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
  constexpr std::size_t kLongestTip = 300;
  if (const auto tip = noteOf(level, "Tip"))
    drawStrip(gui, room, tip->substr(0, kLongestTip), gui.palette().backdrop, gui.palette().accent);
}

void drawToolsAndOffers(Gui& gui, Session& session, Rect& room) {
  const Planner& planner = session.timeline().game().planner();
  const Planner::Traits traits = planner.traits();
  const auto cutRows = [&](std::size_t count) {
    return cutBottom(room, gui.px(54) * static_cast<float>(count));
  };
  const auto panelIn = [&](Rect row, float width) {
    const Rect panel = noWiderThan(inset(row, gui.px(6), gui.px(2)), gui.px(width));
    gui.panel(panel, gui.palette().panel, 14);
    return panel.grown(-gui.px(3));
  };
  if (std::size_t tool = session.tool();
      !traits.tools.empty() && choice(gui, panelIn(cutRows(1), 460), traits.tools, tool))
    session.takeTool(tool);
  if (traits.mostOffers == 0) return;

  // There is always room for them all, so that the board stays put as they come and go.
  const std::size_t perRow = gui.narrow() ? 2 : 4;
  Rect place = cutRows((traits.mostOffers + perRow - 1) / perRow);
  const std::vector<Request> offers = planner.offers();
  for (std::size_t first = 0; first < offers.size(); first += perRow) {
    const std::size_t count = std::min(perRow, offers.size() - first);
    const Rect row = panelIn(cutBottom(place, gui.px(54)), 300 * static_cast<float>(count));
    for (std::size_t column = 0; column < count; ++column) {
      const std::string& title = offers[first + column].title;
      if (button(gui, columnOf(row, column, count), title, {Look::Primary}))
        session.submit(intent::Accept{title});
    }
  }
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

}  // namespace nudge::ui
