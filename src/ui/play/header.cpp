#include "ui/play/header.h"

#include <fmt/core.h>

#include "base/text.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

constexpr float kMargin = 12;

constexpr float kWidthOfTitleOrScore = 224;

// Whether the title, the card and the score all have places of their own.
bool isRoomy(const Gui& gui, float width) { return width >= gui.px(1040); }

float heightOfTitleLine(const Gui& gui) { return gui.px(gui.shallow() ? 24 : 32); }

float widthOfTip(const Gui& gui, float width) {
  const float rest = width - 2 * gui.px(kMargin + (isRoomy(gui, width) ? kWidthOfTitleOrScore : 0));
  return std::min(rest, gui.px(760));
}

// A tip is set small where it would otherwise take too much from the board.
Font fontOfTip(const Gui& gui, float width, std::string_view tip) {
  const float height = gui.measure(tip, Font::Body, widthOfTip(gui, width)).y;
  return height <= gui.px(gui.shallow() && !isRoomy(gui, width) ? 24 : 46) ? Font::Body
                                                                           : Font::Small;
}

// A figure has room for `longestName`, so that its neighbours stay put when the name changes.
void drawFigure(Gui& gui, Rect& bar, const std::string& figure, std::string_view name,
                std::string_view longestName, std::optional<Color> color = {}) {
  const float widest =
      std::max(gui.measure(figure, Font::Title).x, gui.measure(longestName, Font::Small).x);
  Rect rect = cutRight(bar, std::max(gui.px(56), widest + gui.px(12)));
  gui.text(cutTop(rect, gui.px(26)), figure, {Font::Title, Align::Centre, color});
  gui.note(rect, name, Align::Centre);
}

// A plan counts at once, but a replay counts along with the picture.
std::vector<Count> countsOf(const LevelInPlay& level) {
  const Game& shown = level.isReplaying() ? level.timeline().playback().frame().game : level.game();
  std::vector<Count> counts = shown.counts();
  counts.back().value -= static_cast<std::uint32_t>(level.entrancesWonElsewhere(shown).size());
  return counts;
}

void drawScore(Gui& gui, Rect& bar, const Shell& shell, const LevelTimer& timer) {
  const LevelInPlay& level = *shell.current().inPlay();
  std::vector<Count> counts = countsOf(level);
  std::ranges::reverse(counts);
  for (const auto& [name, value] : counts)
    drawFigure(gui, bar, std::to_string(value), value == 1 ? name.singular : name.plural,
               name.plural);
  if (shell.settings().timer)
    drawFigure(gui, bar, LevelTimer::describe(level.viewAndTime().time),
               timer.isRunning() ? "time" : "stopped", "stopped");
}

// Empty until the player has won the level and has the tool Solutions.
std::string bestIn(const Shell& shell) {
  const std::shared_ptr<LevelInPlay>& level = shell.current().inPlay();
  const KeptSolution* best =
      level && shell.toolbox().has(PlayTool::Solutions)
          ? level->solutions().best(level->preferredMetric(), KeptSolutions::Whose::Own)
          : nullptr;
  return best != nullptr ? level->game().scoring().abbreviate(best->replay.score) : "";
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

std::string titleIn(const OpenCollection& current) {
  const std::optional<Visit> visit = visitIn(current);
  return visit ? visit->title : captionOf(current.level(), current.place().level);
}

// A long title gets both lines.
void drawTitle(Gui& gui, Rect rect, const OpenCollection& current, const std::string& cost) {
  const std::string title = titleIn(current);
  if (!cost.empty()) {
    gui.text(cutBottom(rect, gui.px(18)), cost, {Font::Small, Align::Left, gui.palette().accent});
  } else if (gui.measure(title, Font::Strong).x <= rect.width()) {
    gui.note(cutBottom(rect, gui.px(18)),
             visitIn(current) ? "In " + captionOf(current.level(), current.place().level)
                              : subtitleOf(gui, current, rect.width()));
  }
  gui.fittedText(rect, title, {Font::Title});
}

// The title and the score in one line, which leaves the rest to a tip.
void drawTitleLine(Gui& gui, Rect line, const Shell& shell, const LevelTimer& timer) {
  const OpenCollection& current = shell.current();
  std::vector<std::string> figures;
  if (const std::string best = bestIn(shell); !best.empty()) figures.push_back("best " + best);
  if (const auto& level = current.inPlay()) {
    if (shell.settings().timer)
      figures.push_back(LevelTimer::describe(level->viewAndTime().time) +
                        (timer.isRunning() ? "" : " stopped"));
    for (const auto& [name, value] : countsOf(*level))
      figures.push_back(fmt::format("{} {}", value, value == 1 ? name.singular : name.plural));
  }
  const std::string score = join(figures, "  ·  ");
  gui.note(cutRight(line, gui.measure(score, Font::Small).x + gui.px(8)), score, Align::Right);
  gui.text(line, titleIn(current), {Font::Strong});
}

}  // namespace

std::string tipIn(const OpenCollection& current) {
  constexpr std::size_t kLongestTip = 300;
  const std::optional<Visit> visit = visitIn(current);
  return std::string(noteIn(visit ? visit->notes : current.level().notes, "Tip")
                         .value_or("")
                         .substr(0, kLongestTip));
}

float heightOfHeader(const Gui& gui, float width, std::string_view tip) {
  const float tipHeight = gui.measure(tip, fontOfTip(gui, width, tip), widthOfTip(gui, width)).y;
  return std::max(gui.px(gui.shallow() ? 58 : 68),
                  tipHeight + (isRoomy(gui, width) ? gui.px(8) : heightOfTitleLine(gui)));
}

void Header::draw(Gui& gui, Rect rect) const {
  // Another card may be in the place of the task's own.
  if (!shell.tasks().all().empty())
    progressBar(gui, {rect.min, {rect.max.x, rect.min.y + gui.px(6)}},
                std::max(shell.tasks().all().back().share(), 0.02F));
  const float width = rect.width();
  const bool hasRoom = isRoomy(gui, width);
  if (card) {
    Card shown = *card;
    if (!costOfPreview.empty() && shown.isAboutPointing) shown.detail = costOfPreview;
    shown.draw(gui, shell, hasRoom ? noWiderThan(rect, widthOfTip(gui, width)) : rect);
    if (!hasRoom) return;
  }
  rect = inset(rect, gui.px(kMargin), 0);
  const bool sharesLine = !hasRoom && !tip.empty();
  if (sharesLine) drawTitleLine(gui, cutTop(rect, heightOfTitleLine(gui)), shell, timer);
  if (!card && (hasRoom || sharesLine)) {
    gui.paragraph(
        hasRoom ? noWiderThan(rect, widthOfTip(gui, width)) : rect,
        costOfPreview.empty() ? tip : costOfPreview,
        {fontOfTip(gui, width, tip), hasRoom ? Align::Centre : Align::Left, gui.palette().accent});
  }
  if (sharesLine) return;

  Rect bar = Rect::around(rect.centre(), {rect.width(), gui.px(44)});
  if (shell.current().inPlay()) drawScore(gui, bar, shell, timer);
  if (const std::string best = bestIn(shell); !best.empty())
    drawFigure(gui, bar, best, "best", "best", gui.palette().success);
  // Without a card or a tip, a long title may run on into their place.
  const bool sharesBar = hasRoom && (card || !tip.empty() || !costOfPreview.empty());
  drawTitle(gui,
            sharesBar ? cutLeft(bar, (rect.width() - widthOfTip(gui, width)) / 2 - gui.px(6)) : bar,
            shell.current(), hasRoom ? "" : costOfPreview);
}

void drawProblem(Gui& gui, std::string_view text, Rect& room) {
  const float width = std::min(room.width() - gui.px(32), gui.px(1000));
  const Rect strip = cutTop(room, gui.measure(text, Font::Body, width).y + gui.px(20));
  gui.panel(strip, gui.palette().warning);
  gui.paragraph(noWiderThan(strip, width), text, {Font::Body, Align::Centre, gui.palette().panel});
}

void drawSavingFailure(Gui& gui, const Store& store, Rect& room) {
  if (const auto failure = store.failure()) drawProblem(gui, *failure, room);
}

}  // namespace nudge::ui
