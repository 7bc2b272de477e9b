#include "ui/play/coach.h"

#include "base/changed.h"
#include "library/campaign/marks.h"
#include "search/job.h"
#include "ui/board/cell_painter.h"
#include "ui/board/marks.h"
#include "ui/play/hint_card.h"
#include "ui/play/level_cards.h"
#include "ui/record/effort_sheet.h"

namespace nudge::ui {
namespace {

// As they read in the session's mode.
std::vector<std::string> storedGamesOf(Workspace& workspace, const Game& start) {
  const LevelRecord& level = workspace.level();
  std::vector<std::string> games;
  for (const SavedGame& game : level.games) {
    if (level.setup->modeOf(game.moves) == PlayMode::Forward) games.push_back(game.moves);
  }
  if (const KeptSolution* best =
          workspace.inPlay()->solutions().best(Metric::MoveCount, KeptSolutions::Whose::Anyone))
    games.push_back(best->moves);
  if (workspace.place().mode == PlayMode::Forward) return games;

  const auto forward = level.setup->start(PlayMode::Forward);
  std::vector<std::string> reversed;
  for (const std::string& text : games) {
    if (!replayStored(*level.setup, text).solved) continue;
    const Moves moves = forward->notation().read(text).moves;
    const std::array<MoveSpan, 1> lines{moves};
    if (const auto meeting = start.advisor().meet({}, *forward, lines))
      reversed.push_back(start.notation().write(meeting->onward));
  }
  return reversed;
}

}  // namespace

Coach::Coach(Shell& shell, Session& session, Shell::Action playOn)
    : shell_(shell),
      session_(session),
      playOn_(std::move(playOn)),
      hinter_(session, storedGamesOf(shell.workspace(), session.timeline().start())) {}

Coach::~Coach() = default;

void Coach::update(Gui& gui) {
  const Settings& settings = shell_.workspace().settings();
  if (watch_ && watch_->warnings() != session_.warnings()) watch_.reset();
  if (!watch_ && session_.warnings() != Warnings::None) watch_.emplace(session_);
  if (watch_) watch_->update();
  // The warning waits for the picture to catch up with the push.
  warned_ = watch_ && watch_->deadlock() != nullptr &&
            (warned_ || !session_.timeline().playback().moving());
  hinter_.update();
  if (changed(hadJustLearned_, session_.hasJustLearned()) && hadJustLearned_)
    shell_.noteMessage(std::string(kLearned));
  if (!settings.deadCells) deadCells_.reset();
  if (settings.deadCells && !deadCells_) deadCells_.emplace(session_.timeline().start());
  if (deadCells_) deadCells_->update();

  tryToProveWin();
  const bool working = hinter_.step() == Hinter::Step::Searching;
  const auto now = std::chrono::steady_clock::now();
  if (!working) idleAt_ = now;
  secondsWorking_ = std::chrono::duration<float>(now - idleAt_).count();
  // Slowly, to leave the cores to the search.
  if (busy()) gui.wakeIn(secondsWorking_ > 0.3F ? 0.1F : 0);
}

bool Coach::busy() const {
  return proving_ || hinter_.step() == Hinter::Step::Searching || (watch_ && watch_->busy()) ||
         (deadCells_ && deadCells_->busy());
}

bool Coach::canHint() const { return !session_.timeline().game().solved(); }

bool Coach::canShorten() const {
  return session_.timeline().game().solved() && ui::canShorten(shell_.workspace());
}

// The menu of solutions still has it for the other metrics.
bool Coach::offersShorten() const {
  Workspace& workspace = shell_.workspace();
  return !proving_ && !workspace.inPlay()->solutions().hasProvedBest(workspace.preferredMetric());
}

const Deadlock* Coach::warning() const { return warned_ && watch_ ? watch_->deadlock() : nullptr; }

Losses Coach::losses() const {
  return watch_ ? Losses{watch_->losingTargets(), watch_->previewLoses()} : Losses();
}

Cell Coach::hintedPiece() const {
  const bool isNamed =
      hinter_.step() == Hinter::Step::WhichPiece || hinter_.step() == Hinter::Step::WhereTo;
  return isNamed ? hinter_.relocation().from : Cell::None;
}

std::optional<Notice> Coach::mishap() const {
  const Deadlock* deadlock = warning();
  const bool isLatest =
      deadlock != nullptr && deadlock->move + 1 == session_.timeline().history().cursor();
  return isLatest && deadlock->spot != Cell::None
             ? std::optional(Notice{deadlock->spot, deadlock->reason})
             : std::nullopt;
}

void Coach::playRest() {
  if (!hasHint()) return;
  hinter_.queueRest();
  playOn_();
}

void Coach::goBack() {
  if (canGoBack()) session_.takeOverTimeline().glideTo(watch_->beforeTheLoss());
}

void Coach::dismiss() { hinter_.dismiss(); }

void Coach::hint() {
  if (hinter_.step() != Hinter::Step::Searching) idleAt_ = std::chrono::steady_clock::now();
  hinter_.ask();
}

void Coach::shorten() {
  if (const auto win = shell_.workspace().inPlay()->win()) askToShorten(shell_, *win);
}

// A small level takes a moment, and then there is no point in offering Shorten. If the win is not
// the best, the better way is left for the player to find or to ask for.
void Coach::tryToProveWin() {
  constexpr std::uint64_t kWork = 5'000'000;
  Workspace& workspace = shell_.workspace();
  LevelInPlay& level = *workspace.inPlay();
  const Metric metric = workspace.preferredMetric();
  if (const auto proved = proving_ ? proving_->take() : std::nullopt) {
    proving_.reset();
    if (*proved) level.solutions().addShortened(**proved, **proved, metric);
  }
  if (changed(winRevision_, session_.timeline().revision())) win_ = level.win();
  if (proving_ || !win_ || !changed(provedRevision_, winRevision_) ||
      level.solutions().hasProvedBest(metric))
    return;
  proving_ = std::make_unique<Job<std::optional<WrittenSolution>>>([setup = workspace.level().setup,
                                                                    win = *win_,
                                                                    metric](Budget& budget) {
    Budget limited = budget.branch({.time = std::chrono::seconds(2), .work = kWork});
    const std::optional<WrittenSolution> best = shortened(*setup, win, metric, limited);
    const bool isProved =
        best && best->isProvedBest && best->metrics.score() == win.metrics.score();
    return isProved ? std::optional<WrittenSolution>({win.moves, win.metrics, true}) : std::nullopt;
  });
}

Card Coach::winCard(const Reply& wayOn) {
  Workspace& workspace = shell_.workspace();
  LevelInPlay& level = *workspace.inPlay();
  const Scoring scoring = session_.timeline().game().scoring();
  const Score score = win_ ? win_->metrics.score() : session_.timeline().game().score();
  const Assistance assistance = session_.timeline().history().assistanceUsed();
  const std::string title = level.isJoined()       ? "Solved! The two ends met"
                            : level.winIsNewBest() ? "Solved! A new best"
                                                   : "Solved!";
  Card card{Card::Tone::Good,
            isLegwork(assistance) ? "star" : "solved",
            title + "  ·  " + starNoteFor(assistance, workspace.assistanceScale()),
            scoring.describe(score),
            {wayOn}};
  const Metric metric = workspace.preferredMetric();
  const KeptSolution* best = level.solutions().best(metric, KeptSolutions::Whose::Own);
  if (best != nullptr && best->replay.score != score)
    card.detail += "  ·  your best " + scoring.abbreviate(best->replay.score);
  if (best != nullptr && best->replay.score == score && best->stored.provedBest[indexOf(metric)]) {
    card.detail += "  ·  can't be beaten";
  } else if (const auto par = level.par(metric)) {
    card.detail += "  ·  par " + scoring.abbreviate(par->score());
  }
  if (workspace.chapter() != nullptr && isLegwork(assistance) &&
      score.moves <= parOf(workspace.level()).moves) {
    card.icon = "par";
    card.title = title + "  ·  a star, and on par";
  }
  if (offersShorten())
    card.replies.insert(card.replies.begin(), {"Shorten", [this] { shorten(); }});
  return card;
}

std::optional<Card> Coach::card(const std::optional<Reply>& wayOn, const Projection& view) {
  std::optional<Card> card =
      wayOn ? winCard(*wayOn)
            : hintCard(hinter_, session_.timeline().game(), view, secondsWorking_,
                       {[this] { hint(); }, [this] { playRest(); }, [this] { dismiss(); }});
  if (const Deadlock* deadlock = warning(); !card && deadlock != nullptr) {
    card = {Card::Tone::Bad,
            "warning",
            deadlock->reason,
            "The level can't be won from here",
            {{"Go back", [this] { goBack(); }}}};
  }
  const std::string title = card ? card->title : "";
  if (changed(lastTitle_, title) && card && !wayOn) {
    shell_.noteMessage(title);
    if (card->tone == Card::Tone::Bad) shell_.speaker().ask(Sound::Warn);
  }
  if (!card && session_.canFinish()) {
    card = {Card::Tone::Good,
            "check",
            "Only legwork is left",
            "Nudge can take the rest home",
            {{"Finish", [this] { session_.submit(intent::Command::Finish); }}}};
  }
  return card;
}

void Coach::drawUnderPieces(const Scene& scene, const PuzzleView& view) const {
  const Game& game = session_.timeline().game();
  CellPainter cells(scene);
  // A selected piece has crosses there instead.
  if (deadCells_ && !session_.selection()) drawDeadCells(scene, game.grid(), deadCells_->all());
  if (hintedPiece() != Cell::None)
    cells.tile(game.grid().pointOf(hintedPiece()), scene.palette.goal);
  if (const std::optional<Notice> notice = mishap())
    cells.frame(game.grid().pointOf(notice->cell), scene.palette.warning);
  if (hinter_.step() == Hinter::Step::WhereTo) {
    cells.frame(game.grid().pointOf(hinter_.relocation().to), scene.palette.goal);
    view.drawRoute(scene, game, hinter_.nextPlan(), {});
  }
  if (const Deadlock* deadlock = warning()) {
    for (const Cell cell : deadlock->culprits) {
      if (game.planner().pieceAt(cell) == Role::Cargo)
        cells.tile(game.grid().pointOf(cell), scene.palette.warning);
    }
  }
}

void Coach::drawOverPieces(const Scene& scene) const {
  const Game& game = session_.timeline().game();
  if (hintedPiece() != Cell::None) {
    const Point piece = game.grid().pointOf(hintedPiece());
    CellPainter(scene).frame(piece, scene.palette.text);
    drawBadge(scene, piece, "hint", scene.palette.text);
  }
  if (const Deadlock* deadlock = warning()) {
    for (const Cell cell : deadlock->culprits) {
      if (game.planner().pieceAt(cell) == Role::Cargo)
        drawBadge(scene, game.grid().pointOf(cell), "close", scene.palette.warning);
    }
  }
}

}  // namespace nudge::ui
