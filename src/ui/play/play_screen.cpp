#include "ui/play/play_screen.h"

#include "base/changed.h"
#include "ui/browser/level_browser.h"
#include "ui/campaign/chapter_end.h"
#include "ui/play/banners.h"
#include "ui/play/direction_keys.h"
#include "ui/play/level_cards.h"
#include "ui/play/level_commands.h"
#include "ui/play/pointing_marks.h"
#include "ui/play/toolbar.h"
#include "ui/record/lines_sheet.h"
#include "ui/settings/switch_sheets.h"
#include "ui/shell/help_sheet.h"
#include "ui/shell/menus.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

bool isWide(const Gui& gui) { return gui.screen().width() > gui.screen().height(); }

}  // namespace

void PlayScreen::followWorkspace() {
  if (session_ != workspace_.session()) {
    const bool debugging = debugger_ != nullptr;
    debugger_.reset();
    board_.reset();
    coach_.reset();
    session_ = workspace_.session();
    if (session_) {
      cues_.emplace(*session_);
      coach_ = std::make_unique<Coach>(shell_, *session_, [this] { playOn(); });
      board_ = std::make_unique<BoardPane>(shell_, *session_, *workspace_.level().setup, *coach_);
    }
    if (debugging) toggleDebugger();
    if (const std::string& notice = workspace_.collection()->encodingNotice; !notice.empty())
      shell_.noteMessage(notice);
    wayOnInChapter_.reset();
    wasSolved_ = session_ && workspace_.inPlay()->solutions().isSolved();
    slider_ = {};
    timer_ = {};
    confetti_ = {};
    wasWon_ = won();
    playingOn_ = false;
  }
  const Settings& settings = workspace_.settings();
  if (session_) {
    session_->setOptions({settings.preference(), debugger_ && settings.pauseBeforeRunning,
                          workspace_.assistanceLevel().assistance, settings.warnings,
                          settings.offersFinish});
  }
}

Viewport* PlayScreen::viewport() {
  followWorkspace();
  return board_ ? &board_->viewport() : nullptr;
}

bool PlayScreen::busy() const {
  return session_ && (session_->busy() || session_->findingTargets() ||
                      session_->lookingForFinish() || playingOn_ || board_->isSimulating() ||
                      coach_->busy() || (debugger_ && debugger_->busy()));
}

bool PlayScreen::won() const {
  return session_ && !session_->timeline().playback().moving() &&
         (wasWon_ || !board_->isSimulating()) && session_->timeline().game().solved();
}

Reply PlayScreen::wayOn() {
  if (leaveTrial_) return {"Back to editor", leaveTrial_};
  if (const Chapter* chapter = workspace_.chapter()) {
    if (!wayOnInChapter_) wayOnInChapter_ = wayOnIn(shell_, *chapter, wasSolved_);
    return *wayOnInChapter_;
  }
  const std::size_t next = workspace_.place().level + 1;
  if (next < workspace_.collection()->levels.size())
    return {"Next level", [this, next] { workspace_.goToLevel(next); }};
  return {"More levels", [this] { shell_.show(makeLevelBrowser(shell_)); }};
}

void PlayScreen::playOn() {
  followWorkspace();
  playingOn_ = session_ != nullptr;
}

void PlayScreen::submit(const Intent& intent) {
  playingOn_ = false;
  if (session_) session_->submit(intent);
}

void PlayScreen::toggleDebugger() {
  debugger_ = debugger_ || !session_
                  ? nullptr
                  : std::make_unique<Debugger>(shell_, *session_, [this] { toggleDebugger(); });
}

void PlayScreen::onGesture(const Gesture& gesture) {
  followWorkspace();
  if (std::holds_alternative<gesture::Tap>(gesture) ||
      std::holds_alternative<gesture::Drag>(gesture))
    playingOn_ = false;
  if (board_) board_->onGesture(gesture);
}

Commands PlayScreen::commands() {
  followWorkspace();
  const auto pause = [this] { playingOn_ = false; };
  return joined({urgentCommands(),
                 followedBy(pause, debugger_ ? debugger_->commands() : Commands()),
                 followedBy(pause, board_ ? board_->commands() : Commands()), ownCommands()});
}

// These are only there while they apply, and then take their keys from other commands.
Commands PlayScreen::urgentCommands() {
  Commands urgent;
  if (!session_) return urgent;
  const bool interrupts =
      session_->planning() || session_->selection() || session_->proposal() || playingOn_;
  const auto cancel = [this, interrupts] {
    if (!interrupts) coach_->canDismiss() ? coach_->dismiss() : dismissUrgentCard(workspace_);
    playingOn_ = false;
    session_->cancel();
  };
  if (interrupts || coach_->canDismiss() || urgentCard(shell_))
    urgent.push_back({CommandId::Cancel, cancel});
  if (session_->timeline().game().solved()) urgent.push_back({CommandId::Continue, wayOn().action});
  return urgent;
}

Commands PlayScreen::historyCommands() {
  const auto run = [this](const Intent& intent) { return [this, intent] { submit(intent); }; };
  const auto undo = [this] {
    const History& history = session_->timeline().history();
    if (!history.atStart()) board_->flash(history.line().planAt(history.cursor() - 1));
    submit(intent::Command::Undo);
  };
  const History none;
  const History& history = session_ ? session_->timeline().history() : none;
  // What a running search will add can be undone already.
  const bool pending = session_ && session_->planning();
  return {
      {CommandId::Undo, undo, pending || history.canUndo()},
      {CommandId::Redo, run(intent::Command::Redo), pending || history.canRedo()},
      {CommandId::Restart, run(intent::Command::Restart), pending || !history.atStart()},
      {CommandId::Again, run(intent::Command::Again)},
      {CommandId::Finish, run(intent::Command::Finish), session_ && session_->canFinish()},
      {CommandId::BackOneMove, run(intent::Command::StepBack)},
      {CommandId::ForwardOneMove, run(intent::Command::StepForward)},
      {CommandId::TimelineStart, run(intent::Seek{0})},
      {CommandId::TimelineEnd, run(intent::Seek{SIZE_MAX})},
      {CommandId::PlayTimeline, [this] { playingOn_ = !playingOn_ && session_; }},
  };
}

Commands PlayScreen::lineCommands() {
  const auto goTo = [this](std::optional<Moment> moment) {
    playingOn_ = false;
    if (!moment) return;
    const std::string title = session_->timeline().history().find(moment->line)->label.title();
    session_->takeOverTimeline().goTo(*moment);
    shell_.toast(title);
  };
  const auto otherLine = [this] {
    return nextLine(session_->timeline().history(), slider_.branches(session_->timeline()));
  };
  const bool playable = session_ != nullptr;
  return {
      {CommandId::Lines, [this] { shell_.show(makeLinesSheet(shell_)); }, playable},
      {CommandId::SwitchLine, [=] { goTo(otherLine()); }, playable && otherLine()},
      {CommandId::Bookmark, [this] { dropBookmark(shell_); },
       playable && !session_->timeline().history().atStart()},
      {CommandId::NextBookmark,
       [this, goTo] { goTo(nextBookmark(session_->timeline().history())); }, playable},
      {CommandId::Join, [this] { workspace_.inPlay()->join(); },
       playable && workspace_.inPlay()->canJoin()},
  };
}

Commands PlayScreen::coachCommands() {
  return {
      {CommandId::Hint, [this] { coach_->hint(); }, coach_ && coach_->canHint()},
      {CommandId::PlayRestOfHint, [this] { coach_->playRest(); }, coach_ && coach_->hasHint()},
      {CommandId::GoBack, [this] { coach_->goBack(); }, coach_ && coach_->canGoBack()},
      {CommandId::Shorten, [this] { coach_->shorten(); }, coach_ && coach_->canShorten()},
  };
}

Commands PlayScreen::ownCommands() {
  const auto help = [this] {
    shell_.show(makeHelp(shell_, playHelp(shell_.uiOf(*workspace_.level().setup), shell_.keymap()),
                         ownCommands()));
  };
  const auto menu = [this] { shell_.show(makeMenu(shell_, "Menu", ownCommands())); };
  const auto fit = [this] { board_->viewport().camera().fit(); };
  return joined(
      {{{CommandId::Help, help}},
       historyCommands(),
       lineCommands(),
       coachCommands(),
       {{CommandId::View, [this] { shell_.show(makeViewSheet(shell_)); }}},
       board_ ? board_->turningCommands() : Commands(),
       leaveTrial_ ? trialCommands(shell_, leaveTrial_)
                   : levelCommands(shell_, [this] { playOn(); }),
       {{CommandId::Plan, [this] { toggleDebugger(); }, session_ != nullptr, debugger_ != nullptr},
        {CommandId::Menu, menu},
        {CommandId::FitToWindow, fit, board_ != nullptr}}});
}

void PlayScreen::advanceTimer(Gui& gui) {
  const double now = eventTimeNow();
  const bool runs = workspace_.settings().timer && gui.interactive() &&
                    shell_.presence().isHere(now) && !session_->timeline().game().solved();
  LevelTimer::Time& time = workspace_.inPlay()->viewAndTime().time;
  time += timer_.advance(now, runs);
  if (runs) gui.wakeIn(1 - static_cast<float>(time.count() % 1000) / 1000);
}

void PlayScreen::advance(Gui& gui) {
  advanceTimer(gui);
  session_->update(gui.seconds(), static_cast<float>(workspace_.settings().speedPercent) / 100);
  if (playingOn_ && !session_->busy()) {
    playingOn_ = !session_->timeline().history().atEnd();
    if (playingOn_) session_->submit(intent::Command::Redo);
  }
  board_->animate(gui);
  workspace_.keepProgress();
  secondsPlanning_ = session_->planning() ? secondsPlanning_ + gui.seconds() : 0;
  coach_->update(gui);
  if (session_->busy() || playingOn_) gui.keepAnimating();
  if (session_->findingTargets() || session_->lookingForFinish()) gui.wakeIn(0.04F);
  cues_->follow(*session_, shell_.speaker());
  if (!changed(wasWon_, won())) return;
  wayOnInChapter_.reset();
  confetti_ = {};
  if (!wasWon_) return;
  confetti_.burst();
  shell_.speaker().ask(Sound::Win);
}

void PlayScreen::draw(Gui& gui) {
  followWorkspace();
  if (session_) advance(gui);
  advice_ = {.crosses = coach_ ? coach_->losses().targets.size() : 0};
  Rect room = gui.screen();
  const Commands own = ownCommands();
  // On a small screen the debugger, which has a timeline of its own, needs the room.
  const bool hasTimeline = !(gui.narrow() && debugger_);
  const Toolbar toolbar(gui, room, commandsAt(CommandSpec::Home::Toolbar, own), hasTimeline);
  drawHeader(gui, shell_, room, viewport(), own, timer_);
  toolbar.draw(gui, shell_);
  drawTimeline(gui, toolbar.timeline(), own);
  session_ ? drawLevel(gui, room) : drawUnplayableLevel(gui, room);
}

void PlayScreen::drawUnplayableLevel(Gui& gui, Rect room) {
  drawSavingFailure(gui, workspace_, room);
  drawProblem(gui, shell_, room);
  const Setup& setup = *workspace_.level().setup;
  const Rect area = room.grown(-gui.px(12));
  shell_.uiOf(setup).drawSetup(
      {gui.canvas(), gui.palette(),
       Projection::fitting(setup.tiling(), setup.size(), area, gui.px(64)), area},
      setup);
}

// What Nudge is waiting for comes before its advice.
std::optional<Card> PlayScreen::card(Gui& gui) {
  constexpr float kSecondsBeforeCard = 0.15F;
  std::optional<Card> card =
      coach_->card(won() ? std::optional(wayOn()) : std::nullopt, board_->viewport().projection());
  for (const std::optional<Card>& other : {meetingCard(*workspace_.inPlay()), urgentCard(shell_)}) {
    if (other && !coach_->canDismiss()) card = other;
  }
  if (std::string prompt = promptFor(*session_); !prompt.empty())
    card = {.icon = "assist", .title = std::move(prompt), .isAboutPointing = true};
  if (secondsPlanning_ > kSecondsBeforeCard) {
    card = {.icon = "plan",
            .title = "Planning…",
            .replies = {{"Cancel", [this] { session_->cancel(); }}}};
  }
  if (!card) card = quietCard(shell_, [this] { playOn(); });
  if (const auto failure = workspace_.store().failure()) {
    gui.wakeIn(2);  // It is being tried again.
    if (!card) return Card{Card::Tone::Bad, "warning", *failure};
    card->tone = Card::Tone::Bad;
    card->icon = "warning";
    card->detail = *failure;
  }
  return card;
}

void PlayScreen::drawCardOrCost(Gui& gui, std::optional<Card> shown, Rect place) {
  const std::string cost = costOfPreview(*session_, coach_->losses());
  if (!shown) return gui.text(cutTop(place, gui.px(44)), cost, {Font::Strong, Align::Centre});
  if (!cost.empty() && shown->isAboutPointing) shown->detail = cost;
  shown->draw(gui, shell_, place);
}

// Whatever comes and goes in play has a place that is kept for it, so that the board stays put.
void PlayScreen::drawLevel(Gui& gui, Rect room) {
  board_->takeMessages(gui);
  const std::optional<Card> shown = card(gui);
  if (shown) advice_.card = shown->title;
  // Under the board there is no room for both, so there it is the debugger that makes way.
  const bool isCramped = debugger_ && !isWide(gui);
  if (isCramped) {
    Rect panel = cutBottom(room, std::round(room.height() * 0.6F));
    if (shown) shown->draw(gui, shell_, Card::cutPlace(gui, panel));
    debugger_->draw(gui, panel);
  } else if (debugger_) {
    debugger_->draw(gui, cutRight(room, std::min(gui.px(440), std::round(room.width() * 0.55F))));
  }
  if (debugger_ && debugger_->drawInsteadOfBoard(gui, room)) return;
  if (!debugger_) drawTip(gui, workspace_, room);
  SimulationPlayer* simulation = board_->view().simulation();
  const bool sharesRow = !isCramped && room.width() > gui.px(1150);
  if (simulation != nullptr && !sharesRow)
    drawToolRow(gui, shell_, *simulation, cutBottom(room, gui.px(58)));
  Rect cardPlace = isCramped ? Rect() : Card::cutPlace(gui, room);
  if (simulation != nullptr && sharesRow)
    drawToolRow(gui, shell_, *simulation, cutRight(cardPlace, gui.px(480)));
  if (!isCramped) drawCardOrCost(gui, shown, cardPlace);
  drawOffers(gui, *session_, room);
  if (workspace_.settings().arrowPad) drawArrowPad(gui, room);
  board_->draw(gui, room, debugger_.get(), won());
  confetti_.draw(gui, room);
}

void PlayScreen::drawTimeline(Gui& gui, Rect rect, const Commands& own) {
  if (!session_ || rect.height() == 0) return;
  SimulationPlayer* simulation = board_->view().simulation();
  if (simulation != nullptr && simulation->isUnderWay()) return simulation->drawTimeline(gui, rect);
  using Look = ButtonStyle::Look;
  const History& history = session_->timeline().history();
  const float size = gui.px(kTouchSize);
  const bool isRoomy = rect.width() > gui.px(520);
  if (session_->allowsGroups())
    drawButton(gui, shell_, cutRight(rect, gui.px(isRoomy ? 112 : 68)), own, CommandId::Again,
               {Look::Filled, isRoomy ? "again" : "", {}, !session_->timeline().game().solved()},
               "Again");
  drawButton(gui, shell_, cutLeft(rect, size), own, CommandId::SwitchLine,
             {Look::IconOnly, "switch"});
  drawButton(gui, shell_, cutLeft(rect, size), own, CommandId::BackOneMove,
             {.look = Look::IconOnly,
              .icon = "step-back",
              .enabled = !history.atStart(),
              .repeats = true});
  if (button(gui, cutRight(rect, size), "Replay",
             {Look::IconOnly, playingOn_ ? "pause" : "play", {}, !history.line().moves.empty()})) {
    const bool starts = !playingOn_;
    if (starts && history.atEnd()) submit(intent::Seek{0});
    playingOn_ = starts;
  }
  drawButton(gui, shell_, cutRight(rect, size), own, CommandId::ForwardOneMove,
             {.look = Look::IconOnly,
              .icon = "step-forward",
              .enabled = !history.atEnd(),
              .repeats = true});
  const std::optional<Comparison>& compared = workspace_.inPlay()->comparison();
  if (const auto cursor =
          slider_.draw(gui, rect, session_->timeline(), compared ? &*compared : nullptr))
    submit(intent::Seek{*cursor});
}

void PlayScreen::drawArrowPad(Gui& gui, Rect& room) {
  const float size = gui.px(kArrowPadSize);
  Rect strip = isWide(gui) ? cutRight(room, size) : cutBottom(room, size);
  if (const auto direction =
          arrowPad(gui, cutBottom(strip, size), board_->viewport().projection())) {
    submit(intent::Step{*direction});
  }
}

}  // namespace nudge::ui
