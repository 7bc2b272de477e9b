#include "play/session/session.h"

#include <algorithm>
#include <utility>

#include "base/overloaded.h"

namespace nudge {

namespace {

bool goesAlongTimeline(const Intent& intent) {
  const auto* command = std::get_if<intent::Command>(&intent);
  if (command == nullptr) return std::holds_alternative<intent::Seek>(intent);
  return *command != intent::Command::Again && *command != intent::Command::Finish;
}

}  // namespace

void Session::setOptions(const Options& options) {
  if (options.assistance != options_.assistance) cancel();
  options_ = options;
  pointing_.allow(options.assistance, options.preference, options.timeLimit);
}

void Session::submit(const Intent& intent) {
  const auto* command = std::get_if<intent::Command>(&intent);
  const bool undoesRunningSearch =
      planning() && waiting_.empty() && command != nullptr && *command == intent::Command::Undo;
  if (undoesRunningSearch) return cancel();
  waiting_.push_back(intent);
  carryOn();
}

void Session::pointAlong(const Stroke& given) {
  const Stroke stroke = planning() || proposal_ || hasLineEnded() ? Stroke() : given;
  if (stroke.to == pointedAt_ && stroke.path.size() == strokeLength_) return;
  pointedAt_ = stroke.to;
  strokeLength_ = stroke.path.size();
  preview_.reset();
  previewing_.reset();
  const std::optional<Request> request = pointing_.foresee(stroke);
  if (request) startSearch(previewing_, request->search);
  collectPreview();
}

void Session::update(float seconds, float speed) {
  carryOn();
  pointing_.update();
  if (selection() || (!timeline_.history().atStart() && !timeline_.game().solved()))
    noteWarningsSeen();
  if (learnedAt_ != progress()) learnedAt_.reset();
  collectPreview();
  timeline_.animate(seconds, speed);
}

void Session::cancel() {
  planning_.reset();
  waiting_.clear();
  deselect();
}

Timeline& Session::takeOverTimeline() {
  cancel();
  return timeline_;
}

bool Session::takeChange() {
  const bool hasChanged = timeline_.takeChange();
  if (hasChanged) hasJustFailed_ = false;
  return hasChanged;
}

std::optional<Notice> Session::takeNotice() { return std::exchange(notice_, std::nullopt); }

void Session::carryOn() {
  while (planning() || !waiting_.empty()) {
    if (planning()) {
      auto result = planning_.take();
      if (!result) return;
      settle(std::move(*result));
    } else {
      const Intent next = waiting_.front();
      waiting_.pop_front();
      act(next);
    }
  }
}

void Session::act(const Intent& intent) {
  pointAt(Cell::None);
  if (!std::holds_alternative<intent::Tap>(intent)) proposal_.reset();
  if (hasLineEnded() && !goesAlongTimeline(intent)) {
    notice_ = Notice{.says = Reason{Why::LineHasEnded}, .isRefusal = false};
    return;
  }
  const auto step = [this](intent::Step toward) {
    const Cell chosen = selection() ? selection()->piece : Cell::None;
    deselect();
    follow(planner().requestFor(query::Step{toward.direction, toward.grip, chosen}, {}).value());
  };
  const auto accept = [this](const intent::Accept& wanted) {
    for (Offer& offer : planner().offers()) {
      if (offer.move == wanted.offer) follow(std::move(offer.request));
    }
  };
  const auto seek = [this](intent::Seek to) {
    deselect();
    timeline_.jumpTo(to.cursor);
  };
  std::visit(
      Overloaded{[this](intent::Tap on) { tap(on); },
                 [this](intent::Mark on) { follow(pointing_.mark(on.cell)); },
                 [this](intent::Hold on) { follow(pointing_.hold(on.cell)); },
                 [this](const intent::Lasso& round) { follow(pointing_.lasso(round.cells)); },
                 [this](intent::Grab grab) { pointing_.grab(grab.piece); },
                 [this](const intent::Drop& drop) { follow(pointing_.drop(drop.stroke)); }, accept,
                 [this](intent::Command command) { run(command); }, step, seek},
      intent);
}

void Session::tap(intent::Tap on) {
  const std::optional<Proposal> proposal = std::exchange(proposal_, std::nullopt);
  if (!proposal) return follow(on.pushes ? pointing_.pushOrTap(on.cell) : pointing_.tap(on.cell));
  if (on.cell == proposal->target) play(proposal->answer, proposal->assistance, proposal->title);
}

void Session::follow(Pointing::Meaning meaning) {
  if (auto* notice = std::get_if<Notice>(&meaning)) notice_ = std::move(*notice);
  if (auto* request = std::get_if<Request>(&meaning)) {
    request_ = std::move(*request);
    startSearch(planning_, request_.search);
  }
}

void Session::run(intent::Command command) {
  deselect();
  switch (command) {
    case intent::Command::Undo:
      return timeline_.undo();
    case intent::Command::Redo:
      return timeline_.redo();
    case intent::Command::StepBack:
      return timeline_.stepBack();
    case intent::Command::StepForward:
      return timeline_.stepForward();
    case intent::Command::Restart:
      // In a level within the game, it is that one which starts again.
      if (const std::optional<Visit> visit = timeline_.game().visit(); visit && visit->moves > 0)
        return timeline_.jumpTo(timeline_.history().cursor() - visit->moves);
      return timeline_.restart();
    case intent::Command::Again:
      return follow(pointing_.again());
    case intent::Command::Finish:
      if (auto request = finish()) follow(std::move(*request));
      return;
    case intent::Command::Deselect:
      return;
  }
}

void Session::deselect() {
  pointing_.deselect();
  proposal_.reset();
  pointAt(Cell::None);
}

void Session::play(const Answer& answer, Assistance assistance, const std::string& title) {
  std::shared_ptr<const PlanNote> note;
  if (assistance != Assistance::None)
    note = std::make_shared<const PlanNote>(PlanNote{title, answer.optimal, answer.repetitions});
  const std::size_t placesBefore = timeline_.placesOfManoeuvres().size();
  if (options_.holdPlans && answer.moves.size() > 1) {
    timeline_.hold(answer.moves, assistance, std::move(note));
  } else {
    timeline_.play(answer.moves, assistance, std::move(note));
  }
  if (timeline_.placesOfManoeuvres().size() > placesBefore) learnedAt_ = progress();
  noteWarningsSeen();
}

// Even where no warning comes, the player has learned that Nudge sees no loss.
void Session::noteWarningsSeen() {
  if (options_.warnings == Warnings::All && planner().traits().canBeLost)
    timeline_.noteSeen(Assistance::AllWarnings);
}

std::pair<LineNumber, std::uint32_t> Session::progress() const {
  const Game& game = timeline_.game();
  return {timeline_.history().now().line, game.scoring().progressIn(game.score())};
}

std::span<const Cell> Session::placesOfManoeuvres() const {
  return options_.assistance == Assistance::KnownMoves ? timeline_.placesOfManoeuvres()
                                                       : std::span<const Cell>();
}

void Session::settle(SearchResult result) {
  auto answered = std::make_shared<AnsweredRequest>(AnsweredRequest{
      std::move(request_), timeline_.game().clone(), std::move(result.answer), result.seconds});
  const Answer& answer = answered->answer;
  const Assistance assistance =
      std::max(answered->request.assistance, assistanceNeededFor(answer.others));
  if (answer.found()) deselect();
  if (!answer.found()) {
    const bool pointsOut = answer.culprit != Cell::None;
    notice_ = {pointsOut ? answer.culprit : answered->request.focus, answer.reason, pointsOut, true,
               answer.inTheWay};
  } else if (!answer.caution.isGiven()) {
    play(answer, assistance, answered->request.title);
  } else {
    auto outcome = timeline_.game().clone();
    outcome->applyAll(answer.moves);
    std::vector<Relocation> relocations = outcome->relocations(answer.moves);
    proposal_ = {
        answered->request.focus, answer, assistance, answered->request.title, std::move(outcome),
        std::move(relocations)};
  }
  hasJustFailed_ = !answer.found();
  lastAnswered_ = std::move(answered);
}

void Session::collectPreview() {
  auto result = previewing_.take();
  if (!result || result->answer.moves.empty()) return;
  const Answer& answer = result->answer;
  preview_ = {pointedAt_, answer.moves, timeline_.game().costOf(answer.moves), answer.others,
              selection() ? selection()->piece : Cell::None};
  if (answer.others == OtherPieces::Stay) return;
  const auto outcome = timeline_.game().clone();
  outcome->applyAll(answer.moves);
  for (const Relocation& moved : outcome->relocations(answer.moves)) {
    if (moved.role != Role::Cargo || outcome->planner().pieceAt(moved.from) != Role::Cargo)
      continue;
    preview_->steppingAside.push_back(moved.from);
    preview_->isRelay = preview_->isRelay || moved.to != moved.from;
  }
}

}  // namespace nudge
