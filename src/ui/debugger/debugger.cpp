#include "ui/debugger/debugger.h"

#include <fmt/core.h>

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
  if (hasTimelineChanged) plan_.refresh();
  followSearch();
  if (inspector() != nullptr && construction_) construction_->collect();
  playOn(gui);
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
    search_ = std::make_unique<SearchInspector>(answered_, result->trace);
    if (lastRequestFailed() && page_ == Page::Steps) page_ = Page::Search;
  }
}

void Debugger::step(std::ptrdiff_t by) {
  Inspector* shown = inspector();
  if (shown == nullptr) return;
  const auto to = static_cast<std::ptrdiff_t>(shown->position()) + by;
  shown->seek(std::clamp<std::ptrdiff_t>(to, 0, static_cast<std::ptrdiff_t>(shown->length())));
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
  const Inspector* shown = inspector();
  playing_ = playing_ && shown != nullptr && shown->position() < shown->length();
  if (!playing_) return;
  gui.keepAnimating();
  stepsDue_ += gui.seconds() * shown->stepsPerSecond();
  const float whole = std::floor(stepsDue_);
  stepsDue_ -= whole;
  if (whole > 0) step(static_cast<std::ptrdiff_t>(whole));
}

Commands Debugger::commands() {
  followSearch();  // A key before this one may have made a plan within the frame.
  const auto stepBy = [this](std::ptrdiff_t by) {
    return [this, by] {
      playing_ = false;
      plan_.refresh();
      step(by);
    };
  };
  const auto turnPage = [this] {
    page_ = static_cast<Page>((static_cast<std::size_t>(page_) + 1) % pageCount());
  };
  const bool hasSearch = search_ != nullptr;
  return {{CommandId::DebuggerBack, stepBy(-1)},
          {CommandId::DebuggerForward, stepBy(1)},
          {CommandId::DebuggerPlay, [this] { togglePlaying(); }},
          {CommandId::DebuggerNextPage, turnPage},
          {CommandId::PauseBeforeRunning, [this] { toggleHolding(); }},
          {CommandId::NextCandidate, [this] { search_->selectBy(1); }, hasSearch},
          {CommandId::PreviousCandidate, [this] { search_->selectBy(-1); }, hasSearch},
          {CommandId::OpenCandidate, [this] { search_->toggleSelected(); }, hasSearch}};
}

void Debugger::draw(Gui& gui, Rect rect) {
  const float row = gui.px(kTouchSize);
  gui.cover(rect);
  Rect room = rect.grown(-gui.px(6));
  gui.box(room, gui.palette().panel, 14);
  room = room.grown(-gui.px(6));

  drawHeading(gui, room);
  bool holding = shell_.settings().pauseBeforeRunning;
  if (toggle(gui, inset(cutBottom(room, row), gui.px(4), 0),
             specOf(CommandId::PauseBeforeRunning).label, holding))
    toggleHolding();
  drawTransport(gui, cutBottom(room, row));

  if (page_ == Page::Steps) {
    if (const auto position = plan_.drawList(gui, room)) seekLater(*position);
  } else if (page_ == Page::Making) {
    construction_->drawList(gui, room);
  } else if (!search_) {
    gui.paragraph(
        room,
        recording_.busy() ? "Recording the search…" : "Tap the board, and its search appears here",
        gui.quiet(Font::Body, Align::Centre));
  } else if (page_ == Page::Search) {
    search_->drawCause(gui, room);
    search_->drawTree(gui, room);
  } else {
    search_->drawQueue(gui, room);
  }
}

void Debugger::drawHeading(Gui& gui, Rect& room) {
  const Palette& palette = gui.palette();
  Rect tabs = cutTop(room, gui.px(kTouchSize));
  if (iconButton(gui, cutRight(tabs, tabs.height()), "Close", "close")) shell_.later(close_);
  auto page = static_cast<std::size_t>(page_);
  if (choice(gui, tabs, std::span(kPageNames).first(pageCount()), page)) {
    playing_ = false;
    shell_.later([this, page] { page_ = static_cast<Page>(page); });
  }

  Rect lines = inset(cutTop(room, gui.px(50)), gui.px(8), gui.px(4));
  Rect title = cutTop(lines, gui.px(24));
  if (page_ == Page::Making) {
    gui.text(title, "How this level was made", {Font::Strong});
  } else if (page_ == Page::Steps || !answered_) {
    gui.text(title, lastRequestFailed() ? wordsFor(answered_->answer.reason) : plan_.heading(),
             {Font::Strong, Align::Left, lastRequestFailed() ? palette.warning : palette.text});
  } else {
    const bool found = answered_->answer.found();
    const std::string outcome =
        fmt::format("{} in {:.3f} ms", found ? "found" : "failed", answered_->seconds * 1000);
    gui.text(cutRight(title, gui.measure(outcome, Font::Small).x + 1), outcome,
             {Font::Small, Align::Right, found ? palette.quietText : palette.warning});
    gui.text(title, answered_->request.title, {Font::Strong});
  }
  gui.note(lines, summary());
}

void Debugger::drawTransport(Gui& gui, Rect rect) {
  Inspector* shown = inspector();
  std::size_t position = shown != nullptr ? shown->position() : 0;
  const std::size_t length = shown != nullptr ? shown->length() : 0;
  const auto key = [&](std::string_view label, const ButtonStyle& style) {
    return button(gui, cutLeft(rect, rect.height()), label, style);
  };
  const bool back = key(specOf(CommandId::DebuggerBack).label, stepper("step-back", position > 0));
  if (key(playing_ ? "Pause" : "Play",
          {Look::IconOnly, playing_ ? "pause" : "play", {}, length > 0}))
    shell_.later([this] { togglePlaying(); });
  const bool forward =
      key(specOf(CommandId::DebuggerForward).label, stepper("step-forward", position < length));
  const std::string count = fmt::format("{} / {}", position, length);
  const float countWidth =
      gui.measure(fmt::format("{0} / {0}", length), Font::Small).x + gui.px(16);
  gui.note(cutRight(rect, countWidth), count, Align::Centre);
  const bool scrubbed = slider(gui, rect, "Progress", position, length);
  if (back || forward || scrubbed) seekLater(position + (forward ? 1 : 0) - (back ? 1 : 0));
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
  if (page_ == Page::Search && search_ && lastRequestFailed()) search_->markCause(scene);
}

}  // namespace nudge::ui
