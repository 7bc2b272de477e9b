#include "ui/play/banners.h"

#include <fmt/core.h>

#include "ui/settings/settings_pages.h"
#include "ui/shell/menus.h"
#include "ui/widgets/controls.h"
#include "ui/words/reasons.h"

namespace nudge::ui {
namespace {

// A figure has room for `longestName`, so that its neighbours stay put when the name changes.
void drawFigure(Gui& gui, Rect& bar, const std::string& figure, std::string_view name,
                std::string_view longestName) {
  const float widest =
      std::max(gui.measure(figure, Font::Title).x, gui.measure(longestName, Font::Small).x);
  Rect rect = cutRight(bar, std::max(gui.px(60), widest + gui.px(12)));
  gui.text(cutTop(rect, gui.px(26)), figure, {Font::Title, Align::Centre});
  gui.note(rect, name, Align::Centre);
}

void drawCounts(Gui& gui, Rect& bar, const LevelInPlay& level, const LevelTimer* timer) {
  std::vector<Count> counts = level.game().counts();
  std::ranges::reverse(counts);
  for (const auto& [name, value] : counts)
    drawFigure(gui, bar, std::to_string(value), value == 1 ? name.singular : name.plural,
               name.plural);
  if (timer != nullptr)
    drawFigure(gui, bar, LevelTimer::describe(level.viewAndTime().time),
               timer->isRunning() ? "time" : "stopped", "stopped");
}

void drawStrip(Gui& gui, Rect& room, std::string_view text, Color background, Color ink) {
  const float width = std::min(room.width() - gui.px(32), gui.px(1000));
  const Rect strip = cutTop(room, gui.measure(text, Font::Body, width).y + gui.px(20));
  gui.panel(strip, background);
  gui.paragraph(noWiderThan(strip, width), text, {Font::Body, Align::Centre, ink});
}

void drawAssistanceButton(Gui& gui, Shell& shell, const LevelInPlay& level, Rect& bar) {
  const bool roomy = bar.width() > gui.px(520);
  const Rect rect =
      roomy ? inset(cutRight(bar, gui.px(196)), gui.px(8), 0) : cutRight(bar, gui.px(kTouchSize));
  gui.addFixedName("Assistance", rect);
  if (button(gui, rect, level.assistanceLevel().label,
             {roomy ? Look::Filled : Look::IconOnly, "assist"}))
    showAssistanceSheet(shell);
}

std::optional<Visit> visitIn(const OpenCollection& current) {
  return current.inPlay() ? current.inPlay()->timeline().playback().frame().game.visit()
                          : std::nullopt;
}

// The subtitle, with as many of its parts as there is room for.
std::string subtitleOf(Gui& gui, const OpenCollection& current, float width) {
  const Collection& collection = *current.collection();
  std::string text = fmt::format("{} of {}", current.place().level + 1, collection.levels.size());
  if (current.place().mode == PlayMode::Reverse) text.insert(0, "Reverse  ·  ");
  const std::string author =
      current.chapter() != nullptr ? "" : collection.authorOf(current.level());
  for (const std::string& part : {collection.title, author}) {
    const std::string longer = fmt::format("{}  ·  {}", text, part);
    if (part.empty() || gui.measure(longer, Font::Small).x > width) break;
    text = longer;
  }
  return text;
}

Rect drawPanel(Gui& gui, Rect row, float width) {
  const Rect panel = noWiderThan(inset(row, gui.px(6), gui.px(2)), gui.px(width));
  gui.panel(panel, gui.palette().panel, 14);
  return panel.grown(-gui.px(3));
}

}  // namespace

void drawHeader(Gui& gui, Shell& shell, Rect& room, const Viewport* viewport,
                const Commands& commands, const LevelTimer& timer) {
  const OpenCollection& current = shell.current();
  const std::size_t index = current.place().level;
  const float size = gui.px(kTouchSize);
  Rect bar = cutTop(room, gui.px(56));
  gui.panel(bar, gui.palette().panel);
  // Another card may be in the place of the task's own.
  if (!shell.tasks().all().empty())
    progressBar(gui, {{bar.min.x, bar.max.y - gui.px(6)}, bar.max},
                std::max(shell.tasks().all().back().share(), 0.02F));
  bar = inset(bar, gui.px(6), gui.px(6));

  drawButton(gui, shell, cutLeft(bar, size), commands, CommandId::PreviousLevel,
             {Look::IconOnly, "previous"}, "Previous");
  drawButton(gui, shell, cutLeft(bar, size), commands, CommandId::NextLevel,
             {Look::IconOnly, "next"}, "Next");
  if (const auto& level = current.inPlay()) {
    drawCounts(gui, bar, *level, shell.settings().timer ? &timer : nullptr);
    drawAssistanceButton(gui, shell, *level, bar);
  }
  if (viewport != nullptr && !viewport->camera().fitted())
    drawButton(gui, shell, cutRight(bar, size), commands, CommandId::FitToWindow,
               {Look::IconOnly, "fit"}, "Fit");
  const std::string caption = captionOf(current.level(), index);
  bar = inset(bar, gui.px(8), 0);
  const std::optional<Visit> visit = visitIn(current);
  const std::string& title = visit ? visit->title : caption;
  // A long title gets both lines.
  if (gui.measure(title, Font::Strong).x <= bar.width()) {
    gui.note(cutBottom(bar, gui.px(18)),
             visit ? "In " + caption : subtitleOf(gui, current, bar.width()));
  }
  gui.fittedText(bar, title, {Font::Title});
}

void drawSavingFailure(Gui& gui, const Store& store, Rect& room) {
  if (const auto failure = store.failure()) drawProblem(gui, *failure, room);
}

void drawTip(Gui& gui, const OpenCollection& current, Rect& room) {
  constexpr std::size_t kLongestTip = 300;
  const std::optional<Visit> visit = visitIn(current);
  if (const auto tip = noteIn(visit ? visit->notes : current.level().notes, "Tip"))
    drawStrip(gui, room, tip->substr(0, kLongestTip), gui.palette().backdrop, gui.palette().accent);
}

void drawToolRow(Gui& gui, Shell& shell, LevelInPlay& level, SimulationPlayer& simulation,
                 Rect place) {
  const std::span<const std::string_view> tools = level.game().planner().traits().tools;
  Rect row = drawPanel(gui, Rect::around(place.centre(), {place.width(), gui.px(54)}), 480);
  simulation.drawButton(gui, cutRight(row, gui.px(96)));
  // Each gets the width of its label, and an equal part of what is left.
  float spare = row.width();
  for (const std::string_view tool : tools) spare -= gui.measure(tool, Font::Strong).x;
  for (std::size_t tool = 0; tool < tools.size(); ++tool) {
    const Rect rect = cutLeft(
        row, gui.measure(tools[tool], Font::Strong).x + spare / static_cast<float>(tools.size()));
    if (button(gui, rect, tools[tool],
               {tool == level.session().tool() ? Look::Primary : Look::Filled}))
      shell.later([&level, tool] { level.takeTool(tool); });
  }
}

void drawOffers(Gui& gui, Shell& shell, LevelInPlay& level, Rect& room) {
  const Planner& planner = level.game().planner();
  const Planner::Traits traits = planner.traits();
  if (traits.mostOffers == 0) return;

  // There is always room for them all, so that the board stays put as they come and go.
  const std::size_t perRow = gui.narrow() ? 2 : 4;
  const std::size_t rows = (traits.mostOffers + perRow - 1) / perRow;
  Rect place = cutBottom(room, gui.px(54) * static_cast<float>(rows));
  const std::vector<Offer> offers = planner.offers();
  const std::vector<std::string> labels = labelsOf(offers);
  for (std::size_t first = 0; first < offers.size(); first += perRow) {
    const std::size_t count = std::min(perRow, offers.size() - first);
    const Rect row = drawPanel(gui, cutBottom(place, gui.px(54)), 300 * static_cast<float>(count));
    for (std::size_t column = 0; column < count; ++column) {
      const Offer& offer = offers[first + column];
      // The way out should not look like the thing to do.
      const bool leaves = offer.kind == Offer::Kind::Leave;
      if (button(gui, columnOf(row, column, count), labels[first + column],
                 {leaves ? Look::Filled : Look::Primary}))
        shell.later([&level, move = offer.move] { level.submit(intent::Accept{move}); });
      if (!leaves) takeFocusByDefault(gui);
    }
  }
}

void drawProblem(Gui& gui, std::string_view text, Rect& room) {
  drawStrip(gui, room, text, gui.palette().warning, gui.palette().panel);
}

}  // namespace nudge::ui
