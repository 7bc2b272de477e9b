#include "ui/play/board_pane.h"

#include <algorithm>
#include <utility>

#include "base/changed.h"
#include "base/overloaded.h"
#include "ui/board/cell_painter.h"
#include "ui/board/marks.h"
#include "ui/board/rulers.h"
#include "ui/board/surroundings.h"
#include "ui/play/coach_marks.h"
#include "ui/play/direction_keys.h"
#include "ui/play/pointing_marks.h"
#include "ui/play/strokes.h"
#include "ui/shell/viewport_commands.h"
#include "ui/widgets/callout.h"
#include "ui/words/reasons.h"

namespace nudge::ui {
namespace {

std::string textOf(const Notice& notice) {
  const auto* reason = std::get_if<Reason>(&notice.says);
  return reason != nullptr ? wordsFor(*reason) : std::get<std::string>(notice.says);
}

}  // namespace

BoardPane::BoardPane(Shell& shell, LevelInPlay& level)
    : shell_(shell),
      level_(level),
      view_(shell.uiOf(*level.level().setup).makeView(level.timeline().start())),
      outermost_(level.level().setup->size()),
      viewport_(level.level().setup->tiling(), outermost_) {
  orient();
}

bool BoardPane::isSimulating() const {
  return view_->simulation() != nullptr && view_->simulation()->isMoving();
}

Cell BoardPane::cellAt(Vec2 position) const {
  if (!viewport_.camera().viewport().contains(position)) return Cell::None;
  const Point p = viewport_.projection().pointAt(position);
  return viewport_.camera().board().contains(p) ? game().grid().cellAt(p) : Cell::None;
}

void BoardPane::onGesture(const Gesture& gesture) {
  const auto tap = [this](gesture::Tap on) {
    if (on.afterHold) return;
    noticeTimer_.stop();
    cursor_.hide();
    const Cell cell = cellAt(on.at);
    level_.submit(on.shift ? Intent(intent::Mark{cell}) : intent::Tap{cell, settings().tapPushes});
  };
  const auto hold = [this](gesture::Hold on) {
    noticeTimer_.stop();
    level_.submit(intent::Hold{cellAt(on.at)});
  };
  const auto hover = [this](gesture::Hover over) {
    // A walk is only previewed on a board at rest, where it starts from what the player sees.
    const bool wanted = session_.selection() || !session_.timeline().playback().moving();
    hovered_ = over.at ? cellAt(*over.at) : Cell::None;
    level_.pointAlong({.to = wanted ? hovered_ : Cell::None});
  };
  const auto look = [this](const gesture::Look& by) {
    following_ = false;
    viewport_.look(by);
  };
  std::visit(
      Overloaded{tap, hold, hover, look, [this](const gesture::Drag& along) { drag(along); }},
      gesture);
}

void BoardPane::dragLasso(const gesture::Drag& drag) {
  using Phase = gesture::Drag::Phase;
  if (drag.phase != Phase::Cancel) lasso_->extendTo(viewport_.projection().toBoard(drag.at));
  if (drag.phase == Phase::End) level_.submit(intent::Lasso{lasso_->cellsInside(game().grid())});
  if (drag.phase != Phase::Move) lasso_.reset();
}

// Dragging a piece sends it; dragging anything else moves the view, draws a lasso, or is a swipe.
void BoardPane::beginDrag(const gesture::Drag& drag) {
  noticeTimer_.stop();
  const Planner& planner = game().planner();
  const Cell cell = cellAt(drag.start);
  const bool draws = planner.traits().drawsByDragging;
  isSwiping_ = settings().swipeSteps && drag.isByFinger && !drag.deliberate && !draws &&
               planner.pieceAt(cell) != Role::Cargo;
  if (isSwiping_) return;
  // While a search runs, where the pieces will be is not known yet; the session finds out later.
  const bool takesHold = draws || session_.planning() || planner.pieceAt(cell);
  stroke_ = {takesHold ? cell : Cell::None, cell, {viewport_.projection().pointAt(drag.start)}};
  if (stroke_.from != Cell::None) {
    level_.submit(intent::Grab{draws ? Cell::None : cell});
  } else if (drag.deliberate && planner.traits().sendsGroups) {
    lasso_.emplace(viewport_.projection().toBoard(drag.start));
    level_.submit(intent::Lasso{});
  }
}

void BoardPane::drag(const gesture::Drag& drag) {
  using Phase = gesture::Drag::Phase;
  if (drag.phase == Phase::Begin) {
    beginDrag(drag);
  } else if (isSwiping_) {
    if (drag.phase == Phase::End)
      level_.submit(intent::Step{directionNearest(viewport_.projection(), drag.at - drag.start)});
  } else if (lasso_) {
    dragLasso(drag);
  } else if (stroke_.from == Cell::None) {
    onGesture(gesture::Look{drag.at, drag.step});
    const bool wobbled = drag.phase == Phase::End && viewport_.camera().fitted() &&
                         cellAt(drag.at) == cellAt(drag.start);
    if (wobbled) onGesture(gesture::Tap{drag.start});
  } else if (drag.phase == Phase::Cancel) {
    stroke_ = {};
    level_.submit(intent::Command::Deselect);
  } else {
    extendStroke(stroke_, viewport_.projection().pointAt(drag.at), cellAt(drag.at));
    if (drag.phase == Phase::Move) return level_.pointAlong(stroke_);
    level_.submit(intent::Drop{std::exchange(stroke_, {})});
  }
}

// The tools come first, and then the offers.
Commands BoardPane::choiceCommands() {
  std::vector<Shell::Action> actions;
  for (std::size_t tool = 0; tool < game().planner().traits().tools.size(); ++tool)
    actions.emplace_back([this, tool] { level_.takeTool(tool); });
  for (const Offer& offer : game().planner().offers())
    actions.emplace_back([this, move = offer.move] { level_.submit(intent::Accept{move}); });

  Commands commands;
  for (const Shell::Action& action : actions) {
    const auto id =
        static_cast<CommandId>(static_cast<std::size_t>(CommandId::Choice1) + commands.size());
    if (id <= CommandId::Choice9) commands.push_back({id, action});
  }
  return commands;
}

Commands BoardPane::commands() {
  const auto step = [this](intent::Step toward) {
    noticeTimer_.stop();
    level_.submit(toward);
  };
  return joined({choiceCommands(),
                 view_->simulation() != nullptr ? view_->simulation()->commands() : Commands(),
                 cursor_.commands(),
                 {{CommandId::NextPiece, [this] { takeNextPiece(); }}},
                 stepCommands(viewport_.projection(), step),
                 followedBy([this] { following_ = true; }, zoomCommands(viewport_))});
}

Commands BoardPane::turningCommands() {
  const auto show = [this](Orientation view) {
    return [this, view] {
      chosenView() = view;
      level_.save();
      following_ = true;
      orient();
    };
  };
  const Orientation now = chosenView();
  return {{CommandId::TurnViewLeft, show(now.then(Orientation::turnedLeft()))},
          {CommandId::TurnViewRight, show(now.then(Orientation::turnedRight()))},
          {CommandId::MirrorView, show(now.then(Orientation::leftToRight()))},
          {CommandId::FlipView, show(now.then(Orientation::topToBottom()))},
          {CommandId::ResetView, show({}), now != Orientation{}}};
}

// The player's turns come last, so that each does on the screen what its name says.
void BoardPane::orient() {
  const Orientation fitting = isTurnedToFit_ ? Orientation::turnedRight() : Orientation{};
  viewport_.camera().setOrientation(fitting.then(chosenView()));
}

// Takes the pusher after the one in control, in reading order. Without pushers, it takes a piece.
void BoardPane::takeNextPiece() {
  const Grid& grid = game().grid();
  const Cell inControl = grid.cellAt(geometry::pointAt(grid.tiling(), view_->focusOf({game()})));
  const Role wanted = game().planner().pieceAt(inControl).value_or(Role::Cargo);
  const Cell active =
      wanted == Role::Cargo && session_.selection() ? session_.selection()->piece : inControl;
  for (std::size_t step = 1; step < grid.cellCount(); ++step) {
    const auto cell = static_cast<Cell>((indexOf(active) + step) % grid.cellCount());
    if (game().planner().pieceAt(cell) != wanted) continue;
    level_.submit(intent::Command::Deselect);
    return level_.submit(intent::Tap{cell});
  }
}

void BoardPane::flash(const History::Plan& plan) {
  flashed_ = plan.relocations;
  flashTimer_.start(shell_.clock().now(), 0.7);
}

void BoardPane::followAction(Gui& gui, const Frame& frame) {
  const Cell hinted =
      notice_.pointsOut && noticeTimer_.running(gui) ? notice_.cell : hinter_.piece();
  following_ = following_ || (hinted != Cell::None && hinted != seenHint_);
  seenHint_ = hinted;
  if (following_ && stroke_.from == Cell::None) {
    const Grid& grid = game().grid();
    const Vec2 focus = hinted != Cell::None
                           ? geometry::centreOf(grid.tiling(), grid.pointOf(hinted))
                           : view_->focusOf(frame);
    const std::optional<Rect> room = hinted == Cell::None ? view_->roomOf(frame) : std::nullopt;
    const float share = gui.reducesMotion() ? 1 : 1 - std::exp(-10 * gui.seconds());
    const bool behind = viewport_.camera().follow(focus, share, room);
    following_ = behind || frame.move;
    if (behind) gui.keepGliding();
  }
}

void BoardPane::advanceSimulation(SimulationPlayer& simulation) {
  simulation.setSpeed(static_cast<float>(settings().speedPercent) / 100);
  // A crash and its message would cover what the hint points at.
  if (changed(seenHintStep_, hinter_.step()) && simulation.failure()) {
    const Commands commands = simulation.commands();
    if (const Command* clear = commandFor(CommandId::Cancel, commands)) clear->action();
  }
}

void BoardPane::advance(Gui& gui, LevelInPlay::News news) {
  SimulationPlayer* simulation = view_->simulation();
  if (simulation != nullptr) advanceSimulation(*simulation);
  const History& history = session_.timeline().history();
  if (!session_.timeline().playback().moving() && history.cursor() > 0)
    view_->restAfter(history.line().moves[history.cursor() - 1]);
  if (view_->animate(session_.timeline().playback().frame(), gui.seconds())) gui.keepAnimating();
  const std::optional<Notice> failure =
      simulation != nullptr ? simulation->failure() : std::nullopt;
  if (changed(hadFailure_, failure.has_value()) && failure) {
    shell_.noteMessage(textOf(*failure));
    shell_.speaker().ask(Sound::Warn);
  }

  following_ = following_ || news.hasChanged;
  // What a notice speaks of may have moved.
  if (news.hasChanged) noticeTimer_.stop();
  if (!news.notice) return;
  notice_ = std::move(*news.notice);
  noticeTimer_.startFor(gui.now(), textOf(notice_));
  if (notice_.isRefusal) shell_.speaker().ask(Sound::Refuse);
  shell_.noteMessage(textOf(notice_));
}

void BoardPane::draw(Gui& gui, Rect area, const Debugger* debugger, std::optional<Cheer> cheer) {
  const Frame frame = session_.timeline().playback().frame();
  const bool hasRulers = debugger != nullptr || settings().coordinates;
  if (hasRulers) area = insideRulers(gui, area);
  showBoardOf(frame);
  const SkinPicture* skin = shell_.skinFor(*level_.level().setup);
  const Chapter* chapter = shell_.current().chapter();
  const Scenery* scenery =
      chapter != nullptr && debugger == nullptr && skin == nullptr ? &chapter->scenery : nullptr;
  viewport_.camera().setLargestFit(scenery != nullptr
                                       ? std::optional(gui.window() * Surroundings::kShareOfBoard)
                                       : std::nullopt);
  // The debugger takes room from the board, but does not turn it.
  if (debugger == nullptr) {
    isTurnedToFit_ = settings().turnsToFit && gui.screen().height() > gui.screen().width() &&
                     area.height() > area.width() && viewport_.camera().gainsByTurning(area);
  }
  orient();
  if (!std::exchange(placed_, true)) {
    viewport_.camera().setViewport(area, gui.scale());
    viewport_.camera().startAt(view_->focusOf(frame), view_->roomOf(frame));
  }
  followAction(gui, frame);

  const Scene scene = viewport_.beginDrawing(gui, area, skin);
  drawGround(scene, frame, scenery, gui.screen());
  if (debugger != nullptr) debugger->drawOnBoard(scene, *view_);
  drawAdviceUnderPieces(scene, *view_, level_);
  cursor_.drawDrag(scene);
  drawMarks(gui, scene);
  const Cell selected = session_.selection() ? session_.selection()->piece : Cell::None;
  if (const Game* candidate = debugger != nullptr ? debugger->candidate() : nullptr) {
    view_->drawPieces(scene, {*candidate}, {.isCandidate = true});
  } else {
    const Game* ghost = session_.proposal() ? session_.proposal()->outcome.get() : nullptr;
    const Game* faintGhost = ghost == nullptr ? level_.ghost() : nullptr;
    view_->drawPieces(scene, frame, {selected, ghost, cheer, faintGhost, gui.reducesMotion()});
  }
  if (noticeTimer_.running(gui)) {
    for (const Cell piece : notice_.inTheWay) drawObstacle(scene, game().grid().pointOf(piece));
  }
  drawPointingOverPieces(scene, session_);
  drawAdviceOverPieces(scene, level_);
  if (debugger != nullptr) debugger->drawOverPieces(scene);
  if (lasso_) lasso_->draw(scene, gui.px(3));
  viewport_.endDrawing(scene);
  if (hasRulers) drawRulers(gui, scene, viewport_.camera().board());
  const std::optional<Notice> failure =
      view_->simulation() != nullptr ? view_->simulation()->failure() : mishapIn(level_);
  if (noticeTimer_.running(gui) || failure)
    drawNotice(gui, scene, noticeTimer_.running(gui) ? notice_ : *failure);
}

// A level inside the one in play has a board of another size.
void BoardPane::showBoardOf(const Frame& frame) {
  const std::optional<Visit> visit = frame.game.visit();
  const Size size = visit ? visit->setup->size() : outermost_;
  if (size == viewport_.camera().board()) return;
  viewport_.camera().setBoard(frame.game.grid().tiling(), size);
  cursor_.hide();
  hovered_ = Cell::None;
  placed_ = false;
}

void BoardPane::drawGround(const Scene& scene, const Frame& frame, const Scenery* scenery,
                           Rect window) const {
  view_->drawGround(scene, frame);
  for (const Cell entrance : level_.entrancesWonElsewhere(frame.game))
    view_->drawAsWon(scene, game().grid().pointOf(entrance));
  if (scenery == nullptr) return;
  Surroundings{*scenery, viewport_.camera(), window,
               static_cast<std::uint64_t>(fingerprintOf(level_.level().title)),
               [this](Point p) { return view_->isBuiltOn(p); }}
      .draw(scene);
}

void BoardPane::drawMarks(Gui& gui, const Scene& scene) const {
  drawPointingUnderPieces(scene, *view_, session_, level_.coach().losses());
  CellPainter cells(scene);
  const bool isAtRest = !session_.timeline().playback().moving() && !level_.win();
  if (hovered_ != Cell::None && isAtRest && game().planner().pieceAt(hovered_) == Role::Cargo) {
    // Not in the accent's colour, or it would seem to be selected already.
    cells.tile(game().grid().pointOf(hovered_), scene.palette.text.faded(0.3F));
  }
  if (notice_.cell != Cell::None && noticeTimer_.running(gui)) {
    cells.frame(game().grid().pointOf(notice_.cell),
                notice_.pointsOut ? scene.palette.warning : scene.palette.quietText);
  }
  if (!flashTimer_.running(gui)) return;
  for (const Relocation& moved : flashed_) {
    if (moved.role == Role::Cargo)
      cells.frame(game().grid().pointOf(moved.to), scene.palette.quietText);
  }
}

void BoardPane::drawNotice(Gui& gui, const Scene& scene, const Notice& notice) const {
  const auto placeOf = [&](Cell cell) {
    const Vec2 centre = scene.projection.centreOf(game().grid().pointOf(cell));
    return Rect{centre, centre}.grown(0.55F * scene.projection.unit());
  };
  const Vec2 top{scene.visible.centre().x, scene.visible.min.y};
  std::vector subjects{notice.cell == Cell::None ? Rect{top, top} : placeOf(notice.cell)};
  std::ranges::transform(notice.inTheWay, std::back_inserter(subjects), placeOf);
  if (session_.selection() && session_.selection()->piece != Cell::None)
    subjects.push_back(placeOf(session_.selection()->piece));
  callout(gui, subjects, scene.visible, textOf(notice),
          notice.isRefusal ? gui.palette().warning : gui.palette().text, gui.palette().panel);
}

}  // namespace nudge::ui
