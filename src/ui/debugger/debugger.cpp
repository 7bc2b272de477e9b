#include "ui/debugger/debugger.h"

#include <fmt/core.h>

#include "ui/shell/menus.h"
#include "ui/widgets/controls.h"
#include "ui/words/reasons.h"

namespace nudge::ui {
namespace {

constexpr std::array<std::string_view, 4> kPageNames{"Steps", "Search", "Queue", "Making"};

}  // namespace

Inspector* Debugger::inspector() {
  if (page_ == Page::Steps) return &plan_;
  if (page_ != Page::Making) return search_.get();
  if (!construction_) {
    construction_ =
        std::make_unique<ConstructionInspector>(shell_.background(), *recipe_, level_.key());
  }
  return construction_.get();
}

std::string Debugger::summary() {
  const Inspector* shown = inspector();
  return shown != nullptr ? shown->summary() : "";
}

void Debugger::advance(Gui& gui, bool hasTimelineChanged) {
  if (static_cast<std::size_t>(page_) >= pageCount()) page_ = Page::Steps;
  if (hasTimelineChanged) plan_.refresh();
  followSearch();
  if (inspector() != nullptr && construction_) construction_->collect();
  playOn(gui);
  if (search_) search_->advance(gui);
  if (playing_) plan_.refresh();
}

void Debugger::followSearch() {
  if (answered_ != level_.session().lastAnswered()) {
    answered_ = level_.session().lastAnswered();
    search_.reset();
    playing_ = false;
    startSearch(recording_, answered_->request.search, Recording::On);
  }
  if (auto result = recording_.take()) {
    search_ = std::make_unique<SearchInspector>(answered_, result->trace,
                                                level_.timeline().history().now().line);
    if (lastRequestFailed() && page_ == Page::Steps) page_ = Page::Search;
  }
}

void Debugger::step(std::ptrdiff_t by) {
  playing_ = false;
  plan_.refresh();
  if (Inspector* shown = inspector()) shown->step(by);
}

void Debugger::togglePlaying() {
  Inspector* shown = inspector();
  playing_ = !playing_ && shown != nullptr && shown->length() > 0;
  stepsDue_ = 0;
  if (playing_ && shown->position() == shown->length()) shown->seek(0);
}

void Debugger::toggleHolding() {
  shell_.set(&Settings::pauseBeforeRunning, !shell_.settings().pauseBeforeRunning);
}

void Debugger::playOn(Gui& gui) {
  Inspector* shown = inspector();
  playing_ = playing_ && shown != nullptr && shown->position() < shown->length();
  if (!playing_) return;
  gui.keepAnimating();
  stepsDue_ += gui.seconds() * shown->stepsPerSecond();
  const float whole = std::floor(stepsDue_);
  stepsDue_ -= whole;
  if (whole > 0) shown->step(static_cast<std::ptrdiff_t>(whole));
}

Commands Debugger::commands() {
  followSearch();  // A key before this one may have made a plan within the frame.
  return commandsOfPage();
}

Commands Debugger::commandsOfPage() {
  const auto stepBy = [this](std::ptrdiff_t by) { return [this, by] { step(by); }; };
  const auto stepInOrOut = [this] {
    playing_ = false;
    search_->stepInOrOut();
  };
  const auto turnPage = [this] {
    page_ = static_cast<Page>((static_cast<std::size_t>(page_) + 1) % pageCount());
  };
  const bool hasSearch = search_ != nullptr;
  return {
      {CommandId::DebuggerBack, stepBy(-1)},
      {CommandId::DebuggerForward, stepBy(1)},
      {CommandId::DebuggerStepInto, stepInOrOut, showsSearch() && search_->replay().canStepIn()},
      {CommandId::DebuggerPlay, [this] { togglePlaying(); }},
      {CommandId::DebuggerNextPage, turnPage},
      {CommandId::PauseBeforeRunning, [this] { toggleHolding(); }},
      {CommandId::NextCandidate, [this] { search_->selectBy(1); }, hasSearch},
      {CommandId::PreviousCandidate, [this] { search_->selectBy(-1); }, hasSearch},
      {CommandId::OpenCandidate, [this] { search_->toggleSelected(); }, hasSearch}};
}

void Debugger::draw(Gui& gui, Rect rect) {
  gui.cover(rect);
  Rect room = rect.grown(-gui.px(4));
  gui.box(room, gui.palette().panel, 14);
  room = room.grown(-gui.px(4));
  drawTabs(gui, cutTop(room, gui.px(kTouchSize)));
  drawTransport(gui, cutBottom(room, gui.px(kTouchSize)));
  if (page_ == Page::Steps) return drawSteps(gui, room);
  if (page_ == Page::Making) {
    drawHeading(gui, room, "How this level was made", gui.palette().text);
    return construction_->drawList(gui, room);
  }
  if (!search_) {
    return gui.paragraph(
        room,
        recording_.busy() ? "Recording the search…" : "Tap the board, and its search appears here",
        gui.quiet(Font::Body, Align::Centre));
  }
  search_->drawStory(gui, room);
  const auto tapped =
      page_ == Page::Search ? search_->drawTree(gui, room) : search_->drawQueue(gui, room);
  if (!tapped) return;
  playing_ = false;
  shell_.later([this, tapped] {
    page_ == Page::Search ? search_->visit(*tapped) : search_->select(*tapped);
  });
}

void Debugger::drawTabs(Gui& gui, Rect tabs) {
  if (iconButton(gui, cutRight(tabs, tabs.height()), "Close", "close")) shell_.later(close_);
  auto page = static_cast<std::size_t>(page_);
  if (choice(gui, tabs, std::span(kPageNames).first(pageCount()), page)) {
    playing_ = false;
    shell_.later([this, page] { page_ = static_cast<Page>(page); });
  }
}

void Debugger::drawHeading(Gui& gui, Rect& room, std::string_view title, Color color) {
  Rect lines = inset(cutTop(room, gui.px(50)), gui.px(6), gui.px(4));
  gui.text(cutTop(lines, gui.px(24)), title, {Font::Strong, Align::Left, color});
  gui.note(lines, summary());
}

void Debugger::drawSteps(Gui& gui, Rect room) {
  drawHeading(gui, room, lastRequestFailed() ? wordsFor(answered_->answer.reason) : plan_.heading(),
              lastRequestFailed() ? gui.palette().warning : gui.palette().text);
  bool holding = shell_.settings().pauseBeforeRunning;
  if (toggle(gui, cutBottom(room, gui.px(kTouchSize)), specOf(CommandId::PauseBeforeRunning).label,
             holding))
    toggleHolding();
  if (const auto position = plan_.drawList(gui, room)) seekLater(*position);
}

void Debugger::drawTransport(Gui& gui, Rect rect) {
  Inspector* shown = inspector();
  const Commands own = commandsOfPage();
  const auto key = [&](CommandId id, const ButtonStyle& style, std::string_view label = {}) {
    drawButton(gui, shell_, cutLeft(rect, style.look == Look::Tool ? gui.px(62) : rect.height()),
               own, id, style, label);
  };
  std::size_t position = shown != nullptr ? shown->position() : 0;
  const std::size_t length = shown != nullptr ? shown->length() : 0;
  key(CommandId::DebuggerBack, stepper("step-back", shown != nullptr && shown->canStep(-1)));
  key(CommandId::DebuggerPlay, {Look::IconOnly, playing_ ? "pause" : "play", {}, length > 0},
      playing_ ? "Pause" : "Play");
  key(CommandId::DebuggerForward, stepper("step-forward", shown != nullptr && shown->canStep(1)));
  if (showsSearch()) {
    const bool isInside = search_->replay().isInsideWalk();
    key(CommandId::DebuggerStepInto,
        {Look::Tool, isInside ? "step-out" : "step-into", {}, true, isInside},
        isInside ? "Step out" : "Step in");
  }
  if (rect.width() > gui.px(180)) {
    const float width = gui.measure(fmt::format("{0} / {0}", length), Font::Small).x + gui.px(16);
    gui.note(cutRight(rect, width), fmt::format("{} / {}", position, length), Align::Centre);
  }
  if (slider(gui, rect, "Progress", position, length)) seekLater(position);
}

void Debugger::seekLater(std::size_t position) {
  playing_ = false;
  shell_.later([this, position] { inspector()->seek(position); });
}

void Debugger::drawOnBoard(const Scene& scene, const PuzzleView& view) const {
  if (page_ == Page::Steps) {
    plan_.drawOnBoard(scene, view);
  } else if (search_) {
    search_->drawOnBoard(scene, view);
  }
}

void Debugger::drawOverPieces(const Scene& scene) const {
  if (showsSearch()) search_->drawOverPieces(scene);
}

}  // namespace nudge::ui
