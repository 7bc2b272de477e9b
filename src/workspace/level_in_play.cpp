#include "workspace/level_in_play.h"

#include <algorithm>
#include <utility>

#include "base/changed.h"
#include "record/wins.h"

namespace nudge {

using Whose = KeptSolutions::Whose;

LevelInPlay::LevelInPlay(Progress& progress, LevelRecord level, LevelName name, PlayMode mode)
    : progress_(progress),
      level_(std::move(level)),
      name_(std::move(name)),
      history_(progress, *level_.setup, mode),
      session_(std::make_shared<Session>(history_.restore())),
      solutions_(progress, level_.setup) {
  recoverOldWins(*level_.setup, history_, session_->takeOverTimeline(), solutions_);
  savedRevisions_ = revisions();
  checkedCursor_ = timeline().history().cursor();
  if (!level_.setup->hasReversePlay()) return;
  if (const SavedHistory other(progress, *level_.setup, opposite(mode)); !other.isEmpty())
    otherEnd_.emplace(other.restore());
}

void LevelInPlay::update() {
  if (!changed(checkedRevision_, timeline().revision())) return;
  winIsNewBest_ = false;
  repeat_ = solutionOfVisit(timeline().game(), progress_);
  const std::size_t before = std::exchange(checkedCursor_, timeline().history().cursor());
  if (isWorld_) wonVisit_ = keepWonVisits(timeline(), before, progress_, name_.collection);
  if (!timeline().game().solved()) return lookForMeeting();
  const Line& line = timeline().history().line();
  const std::optional<Moment> win = winAt(timeline(), timeline().history().now());
  if (win && win->cursor != line.label.settledWin &&
      line.planAt(win->cursor - 1).assistance != Assistance::Unknown)
    keepWin(Origin::Played);
}

void LevelInPlay::save() {
  update();
  if (changed(savedRevisions_, revisions())) history_.save(timeline());
  if (viewAndTime_ != savedViewAndTime_)
    progress_.saveViewAndTime(key(), std::exchange(savedViewAndTime_, viewAndTime_), viewAndTime_);
}

std::optional<WrittenSolution> LevelInPlay::win() const {
  const auto moment =
      timeline().game().solved() ? winAt(timeline(), timeline().history().now()) : std::nullopt;
  return moment ? solutionAt(*level_.setup, timeline(), *moment) : std::nullopt;
}

const std::vector<WrittenSolution>& LevelInPlay::fileSolutions() {
  if (!fileSolutions_) fileSolutions_ = solutionsOf(level_);
  return *fileSolutions_;
}

bool LevelInPlay::isKnownAlready(const WrittenSolution& solution) {
  return std::ranges::count(fileSolutions(), solution.moves, &WrittenSolution::moves) > 0 ||
         std::ranges::count(solutions_.all(), solution.moves, &KeptSolution::moves) > 0;
}

void LevelInPlay::keepWin(Origin origin) {
  const std::optional<WrittenSolution> won = win();
  if (!won) return;
  const Moment moment = *winAt(timeline(), timeline().history().now());
  checkedRevision_ = timeline().revision();
  session_->settleWin(moment);
  // Watching most of a solution, and then making its last moves, is not solving either.
  const Line& line = timeline().history().line();
  if (origin == Origin::Played && line.plans.front().assistance == Assistance::Unknown &&
      isKnownAlready(*won))
    return;
  solutions_.reload();
  winIsNewBest_ = std::ranges::any_of(level_.setup->scoring().mainMetrics(), [&](Metric metric) {
    const KeptSolution* best = solutions_.best(metric, Whose::Own);
    return best != nullptr &&
           Metrics(won->metrics.score()).beats(Metrics(best->replay.score), metric);
  });
  Solution details{.origin = origin};
  if (origin == Origin::Played) {
    details.assistance = line.assistanceUpTo(moment.cursor);
    details.wonAs = name_;
  }
  solutions_.add(*won, std::move(details));
}

std::optional<Metrics> LevelInPlay::par(Metric metric) {
  std::optional<Metrics> best;
  if (const KeptSolution* machine = solutions_.best(metric, Whose::Machine))
    best = machine->replay.metrics;
  for (const WrittenSolution& solution : fileSolutions()) {
    const auto isImported = [&](const KeptSolution& kept) {
      return kept.stored.origin == Origin::Imported && kept.moves == solution.moves;
    };
    if ((!best || solution.metrics.beats(*best, metric)) &&
        std::ranges::none_of(solutions_.all(), isImported))
      best = solution.metrics;
  }
  return best;
}

const KeptSolution* LevelInPlay::solutionOfTwin() const {
  const KeptSolution* twin = nullptr;
  for (const KeptSolution& kept : solutions_.all()) {
    if (!isOwn(kept.stored.origin)) continue;
    const LevelName& wonAs = kept.stored.wonAs;
    if (!solutions_.isTurned(kept) && (wonAs == name_ || wonAs.collection.empty())) return nullptr;
    if (twin == nullptr) twin = &kept;
  }
  return twin;
}

const Game* LevelInPlay::otherEnd() const {
  return otherEnd_ && otherEnd_->game().score().pushes > 0 ? &otherEnd_->game() : nullptr;
}

Score LevelInPlay::scoreOfLine() {
  const History& history = timeline().history();
  if (changed(measuredEdits_, history.edits()))
    scoreOfLine_ = timeline().start().scoreOfSolution(history.line().moves);
  return scoreOfLine_;
}

const Game* LevelInPlay::ghost() {
  if (comparison_) return &comparison_->gameAt(timeline().history().cursor());
  return timeline().game().solved() ? nullptr : otherEnd();
}

// A line that wins by itself, or any line of a level that is solved, would be met at every turn.
// So those are only joined when the player asks, and so is a position that they have gone back to.
void LevelInPlay::lookForMeeting() {
  meeting_.reset();
  if (!otherEnd_) return;
  std::vector<MoveSpan> lines;
  for (const Line& line : otherEnd_->history().lines()) lines.emplace_back(line.moves);
  const MoveSpan played = timeline().history().played();
  std::optional<Meeting> found =
      timeline().start().advisor().meet(played, otherEnd_->start(), lines);
  if (!found || found->moves == 0) return;

  const Line& met = otherEnd_->history().lines()[found->otherLine];
  const bool isFirstWin = timeline().history().atEnd() && !solutions_.isSolved() &&
                          !otherEnd_->gameAt(met.end())->solved();
  const bool isHere = std::ranges::all_of(
      played.subspan(found->moves), [this](Move move) { return timeline().game().isWalk(move); });
  if (!isFirstWin && (!isHere || givesOwnSolution(*found))) return;
  meeting_ = std::move(found);
  meetingRevision_ = timeline().revision();
  if (isFirstWin) join();
}

bool LevelInPlay::givesOwnSolution(const Meeting& meeting) const {
  const MoveSpan played = timeline().history().played().first(meeting.moves);
  Moves joined(played.begin(), played.end());
  joined.insert(joined.end(), meeting.onward.begin(), meeting.onward.end());
  const std::string moves = timeline().start().notation().writeAs(Notation::Form::Solution, joined);
  return std::ranges::any_of(solutions_.all(), [&](const KeptSolution& kept) {
    return isOwn(kept.stored.origin) && kept.moves == moves;
  });
}

void LevelInPlay::join() {
  if (!canJoin()) return;
  const Meeting meeting = *std::exchange(meeting_, std::nullopt);
  const Assistance assistance =
      otherEnd_->history().lines()[meeting.otherLine].assistanceUpTo(meeting.otherMoves);
  Timeline& line = session_->takeOverTimeline();
  line.glideTo(meeting.moves);
  line.play(meeting.onward, assistance);
  keepWin(Origin::Played);
  joinedRevision_ = line.revision();
}

}  // namespace nudge
