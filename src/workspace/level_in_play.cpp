#include "workspace/level_in_play.h"

#include <utility>

#include "base/changed.h"

namespace nudge {

LevelInPlay::LevelInPlay(Progress& progress, const Settings& settings, Background& background,
                         LevelRecord level, LevelName name, PlayMode mode)
    : progress_(progress),
      settings_(settings),
      level_(std::move(level)),
      history_(progress, *level_.setup, mode),
      session_(history_.restore(), background),
      solutions_(progress, level_, std::move(name)),
      coach_(session_, background, solutions_.gamesForHints(mode, timeline().start()),
             {.threads = background.threadsForSolver()}),
      proof_(background) {
  recoverOldWins(*level_.setup, history_, session_.takeOverTimeline(), solutions_);
  solvedInside_ = solvedLevelsIn(*level_.setup, progress_);
  coach_.hinter().setClue(std::string(noteOf(level_, "Clue").value_or("")));
  savedEdits_ = timeline().history().edits();
  cursorBefore_ = timeline().history().cursor();
  if (level_.setup->hasReversePlay()) {
    if (const SavedHistory other(progress, *level_.setup, opposite(mode)); !other.isEmpty())
      otherEnd_.emplace(other.restore());
  }
  followSettings();
  session_.takeChange();
  lookAtPosition();
}

void LevelInPlay::advance(float seconds) {
  followSettings();
  const int percent =
      replaying_ == Replaying::Line ? settings_.replaySpeedPercent : settings_.speedPercent;
  session_.update(seconds, static_cast<float>(percent) / 100);
  if (isReplaying() && !session_.busy())
    timeline().history().atEnd() ? setReplaying(false) : session_.submit(intent::Command::Redo);
  followChange();
  coach_.update(settings_.deadCells);
  tryToProveWin();
}

bool LevelInPlay::busy() const {
  return session_.busy() || session_.findingTargets() || coach_.busy() || isReplaying() ||
         isProving();
}

void LevelInPlay::save() {
  if (hasUnsavedMoves()) {
    history_.save(timeline());
    savedEdits_ = timeline().history().edits();
    isSaved_ = true;
    isUntouched_ = false;
  }
  if (viewAndTime_ != savedViewAndTime_)
    progress_.saveViewAndTime(key(), std::exchange(savedViewAndTime_, viewAndTime_), viewAndTime_);
}

void LevelInPlay::followSettings() {
  session_.setOptions({settings_.preference(), isDebugging_ && settings_.pauseBeforeRunning,
                       assistanceLevel().assistance, settings_.warnings, settings_.offersFinish});
}

void LevelInPlay::followChange(std::optional<Origin> origin) {
  if (!session_.takeChange()) return;
  hasChanged_ = true;
  isSaved_ = false;
  coach_.followChange();
  moveComparison();
  lookAtPosition(origin);
}

void LevelInPlay::lookAtPosition(std::optional<Origin> origin) {
  repeat_ = solutionOfVisit(game(), progress_);
  const std::size_t before = std::exchange(cursorBefore_, timeline().history().cursor());
  if (isWorld_) {
    WonVisits won = keepWonVisits(timeline(), before, progress_, solutions_.name().collection);
    wonVisit_ = std::move(won.byLastMove);
    if (won.areAny) solvedInside_ = solvedLevelsIn(*level_.setup, progress_);
  }
  findWin(origin);
  hasNewWin_ = hasNewWin_ || wonVisit_ || win_;
  findWinOfWorld();
  joining_ = otherEnd_ && !win_ ? findJoining(timeline(), *otherEnd_, solutions_) : std::nullopt;
  if (joining_ && joining_->isFirstWin) join();
}

void LevelInPlay::findWin(std::optional<Origin> origin) {
  win_.reset();
  if (!game().solved()) return;
  win_ = {.score = game().score(), .assistance = timeline().history().assistanceUsed()};
  const std::optional<Moment> moment = winAt(timeline(), timeline().history().now());
  if (moment) win_->solution = solutionAt(*level_.setup, timeline(), *moment);
  if (!win_->solution) return;
  win_->score = win_->solution->metrics.score();

  const Line& line = timeline().history().line();
  const bool isNewAndByHand = moment->cursor != line.label.settledWin &&
                              line.planAt(moment->cursor - 1).assistance != Assistance::Unknown;
  if (!origin && !isNewAndByHand) return;
  session_.settleWin(*moment);
  win_->isNewBest =
      solutions_.keepWin(*win_->solution, line, moment->cursor, origin.value_or(Origin::Played));
}

void LevelInPlay::findWinOfWorld() {
  const KeptSolution* best = solutions_.best(Metric::MoveCount, KeptSolutions::Whose::Own);
  if (!isWorld_ || win_ || best == nullptr || game().visit()) return;
  const std::size_t left = game().entrancesLeft().size();
  if (left > 0 && left == entrancesWonElsewhere(game()).size())
    win_ = {
        .score = best->replay.score, .assistance = best->stored.assistance, .isPutTogether = true};
}

std::vector<Cell> LevelInPlay::entrancesWonElsewhere(const Game& shown) const {
  std::vector<Cell> won;
  for (const Entrance& entrance : shown.entrancesLeft()) {
    if (solvedInside_.contains(entrance.setup->identity())) won.push_back(entrance.cell);
  }
  return won;
}

void LevelInPlay::reloadSolutions() {
  solutions_.reload();
  solvedInside_ = solvedLevelsIn(*level_.setup, progress_);
  findWinOfWorld();
}

// A small level takes a moment, and then there is no point in offering Shorten. If the win is not
// the best, the better way is left for the player to find or to ask for.
void LevelInPlay::tryToProveWin() {
  const Metric metric = preferredMetric();
  if (win_ && win_->solution && !solutions_.hasProvedBest(metric) &&
      proof_.rekey({win_->solution->moves, metric})) {
    proof_.start([setup = level_.setup, win = *win_->solution, metric](Budget& budget) mutable {
      Budget limited = budget.branch({.time = std::chrono::seconds(2), .work = 5'000'000});
      const std::optional<WrittenSolution> best =
          shortened(*setup, win, {.metric = metric, .aim = OptimiseOptions::Aim::Prove}, limited);
      win.isProvedBest = best && best->isProvedBest && best->metrics.score() == win.metrics.score();
      return win;
    });
  }
  if (const auto tried = proof_.take(); tried && tried->isProvedBest)
    solutions_.addShortened(*tried, *tried, proof_.key()->second);
}

void LevelInPlay::submit(const Intent& intent) {
  setReplaying(false);
  followSettings();
  session_.submit(intent);
  followChange();
}

void LevelInPlay::cancel() {
  setReplaying(false);
  session_.cancel();
}

void LevelInPlay::edit(const std::function<void(Timeline&)>& change) {
  change(session_.takeOverTimeline());
  followChange();
}

void LevelInPlay::load(const ParsedMoves& parsed, Credit credit) {
  session_.takeOverTimeline().load(parsed.moves);
  if (credit == Credit::Player && game().solved()) followChange(Origin::Imported);
  if (parsed.mark) session_.takeOverTimeline().jumpTo(*parsed.mark);
  followChange();
}

void LevelInPlay::append(MoveSpan moves) {
  session_.takeOverTimeline().append(moves, Assistance::Unknown);
  followChange(Origin::Played);
}

void LevelInPlay::askForHint() {
  coach_.hinter().ask();
  followChange();
}

void LevelInPlay::playRestOfHint() {
  if (!coach_.hinter().isOnRung()) return;
  coach_.hinter().queueRest();
  followChange();
  replaying_ = Replaying::Hint;
}

void LevelInPlay::goBack() {
  if (const Deadlock* deadlock = coach_.warning())
    edit([&](Timeline& lost) { lost.glideTo(lost.history().line().planAt(deadlock->move).begin); });
}

void LevelInPlay::join() {
  if (!joining_) return;
  Timeline& line = session_.takeOverTimeline();
  line.glideTo(joining_->meeting.moves);
  line.play(joining_->meeting.onward, joining_->assistance);
  followChange(Origin::Played);
  if (win_) win_->isJoined = true;
}

void LevelInPlay::compareWith(std::optional<Comparison> other) {
  comparison_ = std::move(other);
  moveComparison();
}

void LevelInPlay::moveComparison() {
  if (!comparison_) return;
  const History& history = timeline().history();
  comparison_->moveTo(history.cursor());
  if (changed(scoredEdits_, history.edits()))
    scoreOfLine_ = timeline().start().scoreOfSolution(history.line().moves);
}

const Game* LevelInPlay::otherEnd() const {
  return otherEnd_ && otherEnd_->game().score().pushes > 0 ? &otherEnd_->game() : nullptr;
}

const Game* LevelInPlay::ghost() const {
  if (comparison_) return &comparison_->game();
  return win_ ? nullptr : otherEnd();
}

}  // namespace nudge
