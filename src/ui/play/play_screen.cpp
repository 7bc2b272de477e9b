#include "ui/play/play_screen.h"

#include "base/changed.h"
#include "ui/browser/level_browser.h"
#include "ui/campaign/campaign_sheet.h"
#include "ui/play/direction_keys.h"
#include "ui/play/header.h"
#include "ui/play/level_commands.h"
#include "ui/play/pointing_marks.h"
#include "ui/play/tools.h"
#include "ui/record/effort_sheet.h"
#include "ui/record/lines_sheet.h"
#include "ui/settings/settings_pages.h"
#include "ui/shell/command_menu.h"
#include "ui/shell/help_sheet.h"
#include "ui/shell/menus.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
void PlayScreen::followOpenLevel() {
  if (level_ == current_.inPlay()) return;
  const bool debugging = debugger_ != nullptr;
  debugger_.reset();
  board_.reset();
  card_.reset();
  level_ = current_.inPlay();
  if (level_) {
    announcer_.emplace(*level_);
    board_ = std::make_unique<BoardPane>(shell_, *level_);
  }
  if (debugging) toggleDebugger();
  if (const std::string& notice = current_.collection()->encodingNotice; !notice.empty())
    shell_.noteMessage(notice);
  wayOnInChapter_.reset();
  wasSolved_ = level_ && level_->solutions().isSolved();
  isCelebrating_ = level_ && level_->win() && !level_->isAnimating();
  timeline_ = {};
  timer_ = {};
  cheer_ = {};
}

void PlayScreen::advance(Gui& gui) {
  followOpenLevel();
  shell_.display().setTitle(captionOf(current_.level(), current_.place().level) + " – Nudge");
  level_ ? advanceLevel(gui) : shell_.noteMessage(problem());
}

void PlayScreen::advanceLevel(Gui& gui) {
  advanceTimer(gui);
  const LevelInPlay::News news = level_->takeNews();
  board_->advance(gui, news);
  if (debugger_) debugger_->advance(gui, news.hasChanged);
  if (level_->isAnimating()) gui.keepAnimating();

  const bool showsWin = level_->win() && !level_->timeline().playback().moving() &&
                        (isCelebrating_ || !board_->isSimulating());
  if (changed(isCelebrating_, showsWin)) {
    wayOnInChapter_.reset();
    cheer_ = showsWin && !gui.reducesMotion() ? Cheer{0} : Cheer();
    if (showsWin) shell_.speaker().ask(Sound::Win);
  } else if (!cheer_.isOver()) {
    cheer_.age += gui.seconds();
  }
  if (!cheer_.isOver()) gui.keepAnimating();

  const auto secondsOf = [now = gui.now()](bool goesOn, std::optional<double>& since) {
    since = goesOn ? since.value_or(now) : std::optional<double>();
    return static_cast<float>(now - since.value_or(now));
  };
  CardSource source = cardSource();
  source.secondsPlanning = secondsOf(level_->session().planning(), planningSince_);
  source.secondsHinting =
      secondsOf(level_->coach().hinter().step() == Hinter::Step::Searching, hintingSince_);
  if (planningSince_) gui.wakeIn(CardSource::kSecondsBeforePlanningCard);
  if (isCelebrating_) source.wayOn = wayOn();
  announcer_->follow(source, board_->showsNotice(gui));
  card_ = cardFor(source);
}

void PlayScreen::advanceTimer(Gui& gui) {
  const bool runs = shell_.settings().timer && !shell_.sheet() &&
                    shell_.presence().isHere(gui.now()) && !level_->win();
  LevelTimer::Time& time = level_->viewAndTime().time;
  time += timer_.advance(gui.now(), runs);
  if (runs) gui.wakeIn(1 - static_cast<float>(time.count() % 1000) / 1000);
}

CardSource PlayScreen::cardSource() { return {shell_, *level_, board_->viewport().projection()}; }

Viewport* PlayScreen::viewport() {
  followOpenLevel();
  return board_ ? &board_->viewport() : nullptr;
}

bool PlayScreen::busy() const {
  return level_ && (level_->busy() || board_->isSimulating() || (debugger_ && debugger_->busy()));
}

ScreenReport PlayScreen::report() {
  return {.card = card_ ? std::optional(card_->title) : std::nullopt,
          .crosses = level_ ? level_->coach().losses().targets.size() : 0,
          .debugger = debugger_ ? std::optional(debugger_->summary()) : std::nullopt};
}

std::string PlayScreen::problem() const {
  const LevelRecord& level = current_.level();
  const std::filesystem::path file = level.file.empty() ? current_.place().address : level.file;
  return "This level can't be played. " +
         level.setup->problem()->describe(file.filename().string());
}

Reply PlayScreen::wayOn() {
  if (leaveTrial_) return {"Back to editor", leaveTrial_};
  if (const Chapter* chapter = current_.chapter()) {
    if (!wayOnInChapter_) wayOnInChapter_ = wayOnIn(shell_, *chapter, wasSolved_);
    return *wayOnInChapter_;
  }
  const std::size_t next = current_.place().level + 1;
  if (next < current_.collection()->levels.size())
    return {"Next level", [this, next] { current_.goToLevel(next); }};
  return {"More levels", [this] { showLevelBrowser(shell_); }};
}

void PlayScreen::toggleDebugger() {
  debugger_ = debugger_ || !level_
                  ? nullptr
                  : std::make_unique<Debugger>(shell_, *level_, [this] { toggleDebugger(); });
  if (level_) level_->setDebugging(debugger_ != nullptr);
}

void PlayScreen::onGesture(const Gesture& gesture) {
  followOpenLevel();
  if (!level_) return;
  if (std::holds_alternative<gesture::Tap>(gesture) ||
      std::holds_alternative<gesture::Drag>(gesture))
    level_->setReplaying(false);
  board_->onGesture(gesture);
}

Commands PlayScreen::commands() {
  followOpenLevel();
  if (!level_) return ownCommands();
  return joined(
      {urgentCommands(),
       followedBy([this] { level_->setReplaying(false); },
                  joined({debugger_ ? debugger_->commands() : Commands(), board_->commands()})),
       ownCommands()});
}

// Commands that are only there while they apply, and then take their keys from other commands.
Commands PlayScreen::urgentCommands() {
  Commands urgent;
  const Session& session = level_->session();
  if (session.planning() || session.selection() || session.proposal() ||
      !session.walkable().empty() || level_->isReplaying()) {
    urgent.push_back({CommandId::Cancel, [this] { level_->cancel(); }});
  } else if (const Shell::Action dismiss = dismissalOf(cardSource())) {
    urgent.push_back({CommandId::Cancel, dismiss});
  }
  if (level_->win()) urgent.push_back({CommandId::Continue, wayOn().action});
  return urgent;
}

Commands PlayScreen::historyCommands() {
  const auto run = [this](const Intent& intent) {
    return [this, intent] {
      if (level_) level_->submit(intent);
    };
  };
  const auto undo = [this] {
    const History& history = level_->timeline().history();
    if (!history.atStart()) board_->flash(history.line().planAt(history.cursor() - 1));
    level_->submit(intent::Command::Undo);
  };
  const History none;
  const History& history = level_ ? level_->timeline().history() : none;
  // What a running search will add can be undone already.
  const bool pending = level_ && level_->session().planning();
  return {
      {CommandId::Undo, undo, pending || history.canUndo()},
      {CommandId::Redo, run(intent::Command::Redo), pending || history.canRedo()},
      {CommandId::Restart, run(intent::Command::Restart), pending || !history.atStart()},
      {CommandId::Again, run(intent::Command::Again),
       level_ && !level_->win() && level_->game().planner().traits().sendsGroups},
      {CommandId::Finish, run(intent::Command::Finish), level_ && level_->coach().canFinish()},
      {CommandId::BackOneMove, run(intent::Command::StepBack)},
      {CommandId::ForwardOneMove, run(intent::Command::StepForward)},
      {CommandId::TimelineStart, run(intent::Seek{0})},
      {CommandId::TimelineEnd, run(intent::Seek{SIZE_MAX})},
  };
}

Commands PlayScreen::lineCommands() {
  const auto goTo = [this](std::optional<Moment> moment) {
    level_->setReplaying(false);
    if (!moment) return;
    shell_.toast(level_->timeline().history().find(moment->line)->label.title());
    level_->edit([&](Timeline& timeline) { timeline.goTo(*moment); });
  };
  const auto otherLine = [this] {
    return nextLine(level_->timeline().history(), timeline_.branches(level_->timeline()));
  };
  const bool playable = level_ != nullptr;
  return {
      {CommandId::Lines, [this] { showLinesSheet(shell_); }, playable},
      {CommandId::SwitchLine, [=] { goTo(otherLine()); }, playable && otherLine()},
      {CommandId::Bookmark, [this] { dropBookmark(shell_); },
       playable && !level_->timeline().history().atStart()},
      {CommandId::NextBookmark, [this, goTo] { goTo(nextBookmark(level_->timeline().history())); },
       playable && nextBookmark(level_->timeline().history())},
      {CommandId::Join, [this] { level_->join(); }, playable && level_->canJoin()},
  };
}

Commands PlayScreen::coachCommands() {
  return {
      {CommandId::Hint, [this] { level_->askForHint(); }, level_ && !level_->win()},
      {CommandId::PlayRestOfHint, [this] { level_->playRestOfHint(); },
       level_ && level_->coach().hinter().isOnRung()},
      {CommandId::GoBack, [this] { level_->goBack(); },
       level_ && level_->coach().warning() != nullptr},
      {CommandId::Shorten, [this] { askToShortenWin(shell_); }, level_ && canShortenWin(*level_)},
  };
}

Commands PlayScreen::ownCommands() {
  const auto help = [this] { showPlayHelp(shell_, ownCommands()); };
  const auto menu = [this] { showMenu(shell_, "Menu", playMenu(), commands()); };
  const auto fit = [this] { board_->viewport().camera().fit(); };
  return joined(
      {{{CommandId::Help, help}},
       historyCommands(),
       replayCommands(shell_),
       lineCommands(),
       coachCommands(),
       {{CommandId::View, [this] { showViewSheet(shell_); }}},
       board_ ? board_->turningCommands() : Commands(),
       leaveTrial_ ? trialCommands(shell_, leaveTrial_) : levelCommands(shell_),
       {{CommandId::Plan, [this] { toggleDebugger(); }, level_ != nullptr, debugger_ != nullptr},
        {CommandId::Menu, menu},
        {CommandId::FitToWindow, fit, board_ && !board_->viewport().camera().fitted()}}});
}

PlayLayout::Needs PlayScreen::needsOf(std::string_view tip) const {
  PlayLayout::Needs needs{.hasLevelTools = hasLevelTools(shell_.toolbox()), .tip = tip};
  if (!level_) return needs;
  needs.hasTimeline = shell_.toolbox().has(PlayTool::Timeline);
  needs.puzzleButtons = mostPuzzleButtons(*level_, board_->view().simulation());
  needs.hasArrowPad = shell_.settings().arrowPad;
  needs.hasDebugger = debugger_ != nullptr;
  const Setup& setup = *level_->level().setup;
  needs.board =
      level_->viewAndTime().view.sizeOf(geometry::boundsOf(setup.tiling(), setup.size()).size());
  return needs;
}

void PlayScreen::draw(Gui& gui) {
  const Commands own = ownCommands();
  const std::string tip = debugger_ ? "" : tipIn(current_);
  const PlayLayout layout(gui, needsOf(tip));
  const bool isZoomed = board_ && !board_->viewport().camera().fitted();
  // The bars only stand out from the backdrop where the board or a skin reaches up to them.
  const bool showsBars = isZoomed || shell_.skinFor(*current_.level().setup) != nullptr;
  for (const Rect bar :
       {layout.header, layout.mainTools, layout.levelTools, layout.puzzleButtons, layout.timeline})
    showsBars ? gui.panel(bar, gui.palette().panel) : gui.cover(bar);

  drawMainTools(gui, shell_, layout.mainTools, own);
  if (layout.levelTools.width() * layout.levelTools.height() > 0)
    drawLevelTools(gui, shell_, layout.levelTools, own);
  Rect header = layout.header;
  if (isZoomed)
    drawButton(gui, shell_, cutRight(header, gui.px(kTouchSize)), own, CommandId::FitToWindow,
               {Look::Tool, "fit"}, "Fit");
  if (card_ && card_->medals) card_->medals->arrival = {cheer_.age, layout.board.centre()};
  Header{shell_, timer_, card_, tip,
         level_ ? costOfPreview(level_->session(), level_->coach().losses()) : ""}
      .draw(gui, header);
  if (!level_) return drawUnplayableLevel(gui, layout.board);
  if (layout.timeline.height() > 0)
    drawTimeline(gui, noWiderThan(layout.timeline, gui.px(900)), own);
  drawLevel(gui, layout);
}

void PlayScreen::drawUnplayableLevel(Gui& gui, Rect room) {
  drawSavingFailure(gui, shell_.store(), room);
  drawProblem(gui, problem(), room);
  const Setup& setup = *current_.level().setup;
  const Rect area = room.grown(-gui.px(12));
  shell_.uiOf(setup).drawSetup(
      {gui.canvas(), gui.palette(),
       Projection::fitting(setup.tiling(), setup.size(), area, gui.px(64)), area},
      setup);
}

void PlayScreen::drawLevel(Gui& gui, const PlayLayout& layout) {
  drawPuzzleButtons(gui, shell_, layout.puzzleButtons, *level_, board_->view().simulation());
  if (shell_.settings().arrowPad) {
    if (const auto direction = arrowPad(gui, layout.arrowPad, board_->viewport().projection()))
      shell_.later([level = level_, direction] { level->submit(intent::Step{*direction}); });
  }
  if (debugger_) debugger_->draw(gui, layout.debugger);
  if (debugger_ && debugger_->drawInsteadOfBoard(gui, layout.board)) return;
  board_->draw(gui, layout.board, debugger_.get(),
               isCelebrating_ ? std::optional(cheer_) : std::nullopt);
}

void PlayScreen::drawTimeline(Gui& gui, Rect rect, const Commands& own) {
  SimulationPlayer* simulation = board_->view().simulation();
  if (simulation != nullptr && simulation->isUnderWay()) return simulation->drawTimeline(gui, rect);
  timeline_.draw(gui, shell_, rect, own);
  markIfNew(gui, shell_.toolbox(), PlayTool::Timeline, rect);
}

}  // namespace nudge::ui
