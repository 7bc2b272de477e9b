#include "play/coach/hinter.h"

#include <algorithm>
#include <utility>

#include "puzzle/collection.h"

namespace nudge {
namespace {

MoveSpan restOfPresentLevel(const Game& game, MoveSpan solution) {
  const std::optional<Visit> present = game.visit();
  if (!present) return solution;
  const std::unique_ptr<Game> ahead = game.clone();
  for (std::size_t index = 0; index < solution.size(); ahead->apply(solution[index++])) {
    if (std::ranges::count(ahead->visitsWonBy(solution[index]), present->title, &Visit::title) > 0)
      return solution.first(index + 1);
  }
  return solution;
}

}  // namespace

Hinter::Hinter(Session& session, Background& background, std::vector<std::string> storedGames,
               const HintLimits& limits)
    : session_(session),
      storedGames_(std::move(storedGames)),
      limits_(limits),
      search_(background, {.limit = Why::OutOfMemory}) {}

void Hinter::dismiss() {
  search_.reset();
  advice_.paused.reset();
  step_ = Step::None;
}

void Hinter::update() {
  if (auto advice = search_.take()) receive(std::move(*advice));
}

bool Hinter::hasOnlyWalked() const {
  const MoveSpan played = session_.timeline().history().played();
  const auto isWalk = [&](Move move) { return session_.timeline().game().isWalk(move); };
  return sharedLength(played, playedAtSearch_) == playedAtSearch_.size() &&
         std::ranges::all_of(played.subspan(playedAtSearch_.size()), isWalk);
}

void Hinter::followChange() {
  if (step_ == Step::Searching && hasOnlyWalked()) return;
  dismiss();
  if (std::exchange(followsOwnMove_, false) && resume()) step_ = Step::Moved;
}

void Hinter::ask() {
  const Timeline& timeline = session_.timeline();
  if (timeline.game().solved() || session_.planning()) return;
  if (step_ == Step::CanBeWon && !clue().empty()) {
    step_ = Step::Clue;
  } else if (step_ == Step::CanBeWon || step_ == Step::Clue || step_ == Step::Moved) {
    nameThePiece();
  } else if (step_ == Step::WhichPiece) {
    step_ = Step::WhereTo;
  } else if (step_ == Step::WhereTo) {
    makeTheMove();
  } else if (step_ == Step::Lost && canGoBack()) {
    session_.takeOverTimeline().glideTo(advice_.cursor);
  } else if (step_ != Step::Searching && !resume()) {
    search();
  }
}

std::string Hinter::clue() const {
  const std::optional<Visit> visit = session_.timeline().game().visit();
  return visit ? std::string(noteIn(visit->notes, "Clue").value_or("")) : clue_;
}

bool Hinter::hasChoiceOfPieces() const {
  const Game& game = session_.timeline().game();
  const Planner& planner = game.planner();
  if (planner.traits().drawsByDragging || !planner.offers().empty()) return true;
  std::size_t pieces = 0;
  for (const Point p : pointsOf(game.grid().size()))
    pieces += planner.pieceAt(game.grid().cellAt(p)) == Role::Cargo ? 1 : 0;
  return pieces > 1;
}

void Hinter::nameThePiece() { step_ = hasChoiceOfPieces() ? Step::WhichPiece : Step::WhereTo; }

void Hinter::makeTheMove() {
  const Game& game = session_.timeline().game();
  followsOwnMove_ = restOfPresentLevel(game, onward_).size() != nextPlanLength_;
  session_.takeOverTimeline().play(nextPlan(), Assistance::Hints);
}

// A solver that cannot go on from where it stopped has to start again, so it gets twice as long.
void Hinter::search() {
  if (!canGoOn()) {
    solving_ = limits_.solving;
    timeBefore_.reset();
  } else {
    timeBefore_ = timeBefore_.value_or(Budget::Seconds::zero()) + Budget::Seconds(advice_.seconds);
    if (!advice_.paused) solving_ = solving_.doubled();
  }
  HintLimits limits = limits_;
  limits.solving = solving_;
  step_ = Step::Searching;
  const MoveSpan played = session_.timeline().history().played();
  playedAtSearch_.assign(played.begin(), played.end());
  search_.start(HintSearch(session_.timeline(), storedGames_, limits, std::move(advice_.paused)));
}

// Goes on with the known solution, if the present position is on its way.
bool Hinter::resume() {
  const Game& game = session_.timeline().game();
  auto onward = game.advisor().rejoin(session_.timeline().start(), advice_.game);
  if (!onward || onward->empty()) return false;
  onward_ = std::move(*onward);
  nextPlanLength_ = game.notation().cutIntoPlans(onward_).front();
  const auto after = game.clone();
  after->applyAll(nextPlan());
  relocation_ = std::ranges::max(after->relocations(nextPlan()), {}, &Relocation::role);
  session_.takeOverTimeline().noteSeen(Assistance::Hints);
  step_ = Step::CanBeWon;
  // That is no news at the start of a level that has a clue, or in which nothing can be lost.
  const std::optional<Visit> visit = game.visit();
  if (visit ? visit->moves > 0 : game.score() != Score{}) return true;
  if (!clue().empty()) {
    step_ = Step::Clue;
  } else if (!game.planner().traits().canBeLost) {
    nameThePiece();
  }
  return true;
}

void Hinter::receive(Advice advice) {
  advice_ = std::move(advice);
  const bool found = advice_.verdict == Verdict::Found && resume();
  if (!found && session_.timeline().history().cursor() != playedAtSearch_.size()) {
    // What was found or paused starts where the mover no longer is, as after picking up a key.
    advice_.paused.reset();
    if (advice_.verdict == Verdict::Found) return search();
  }
  if (!found) step_ = advice_.verdict == Verdict::Impossible ? Step::Lost : Step::GaveUp;
  if (step_ == Step::Lost) session_.takeOverTimeline().noteSeen(Assistance::Hints);

  // For the debugger, which runs it again on one thread.
  const std::shared_ptr<const Game> game = session_.timeline().game().clone();
  const Search search = [game](Budget& budget, Trace* trace) {
    Budget limited = budget.branch({.time = std::chrono::seconds(5)});
    return game->advisor().solve({}, limited, trace);
  };
  session_.offerForInspection({{"Solve from here", Cell::None, search},
                               game->clone(),
                               {advice_.verdict, {}, {Why::NoSolutionFound}},
                               advice_.seconds});
}

void Hinter::queueRest() {
  Timeline& timeline = session_.takeOverTimeline();
  const std::size_t here = timeline.history().cursor();
  timeline.append(restOfPresentLevel(timeline.game(), onward_), Assistance::Hints);
  timeline.jumpTo(here);
}

}  // namespace nudge
