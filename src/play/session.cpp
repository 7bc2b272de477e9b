#include "play/session.h"

#include <utility>

#include "base/overloaded.h"

namespace nudge {

void Session::submit(const Intent& intent) {
  const auto* command = std::get_if<intent::Command>(&intent);
  const bool undoesRunningSearch =
      planning() && waiting_.empty() && command != nullptr && *command == intent::Command::Undo;
  if (undoesRunningSearch) return cancel();
  waiting_.push_back(intent);
  carryOn();
}

void Session::pointAt(Cell target, Cell piece) {
  if (planning()) target = Cell::None;
  if (target == pointedAt_) return;
  pointedAt_ = target;
  preview_.reset();
  previewing_.reset();
  if (selection_) piece = selection_->piece;
  if (target == Cell::None || target == piece) return;

  const Request request = piece == Cell::None ? planner().goTo(target)
                                              : planner().send(piece, target, options_.preference);
  previewing_ = std::make_unique<Task>(request.search);
  collectPreview();
}

void Session::update(float seconds, float speed) {
  carryOn();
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

std::optional<Notice> Session::takeNotice() { return std::exchange(notice_, std::nullopt); }

void Session::carryOn() {
  while (planning() || !waiting_.empty()) {
    if (planning()) {
      auto result = planning_->take();
      if (!result) return;
      planning_.reset();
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
  const auto step = [this](intent::Step toward) {
    deselect();
    ask(planner().step(toward.direction, toward.grip));
  };
  const auto seek = [this](intent::Seek to) {
    deselect();
    timeline_.jumpTo(to.cursor);
  };
  std::visit(Overloaded{[this](intent::Tap on) { tap(on.cell); },
                        [this](intent::Grab grab) { select(grab.piece); },
                        [this](intent::Drop onto) { drop(onto); },
                        [this](intent::Command command) { run(command); }, step, seek},
             intent);
}

void Session::tap(Cell cell) {
  if (cell == Cell::None || (selection_ && cell == selection_->piece)) return deselect();
  if (planner().pieceAt(cell) == Role::Cargo) {
    if (selection_) notice_ = {cell, "That cell is taken, so this one is selected instead"};
    return select(cell);
  }
  ask(selection_ ? planner().send(selection_->piece, cell, options_.preference)
                 : planner().goTo(cell));
}

void Session::drop(const intent::Drop& drop) {
  if (drop.target == drop.piece) return;  // No more than a wobbly tap: it stays selected.
  deselect();
  if (drop.target == Cell::None) return;
  ask(planner().send(drop.piece, drop.target, options_.preference));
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
      return timeline_.restart();
    case intent::Command::Deselect:
      return;
  }
}

void Session::select(Cell piece) {
  deselect();
  if (planner().pieceAt(piece) == Role::Cargo) selection_ = {piece, planner().targetsOf(piece)};
}

void Session::deselect() {
  selection_.reset();
  pointAt(Cell::None);
}

void Session::ask(Request request) {
  request_ = std::move(request);
  planning_ = std::make_unique<Task>(request_.search);
}

void Session::settle(Task::Result result) {
  auto inquiry = std::make_shared<Inquiry>(Inquiry{std::move(request_), timeline_.game().clone(),
                                                   std::move(result.answer), result.seconds});
  const Answer& answer = inquiry->answer;
  if (!answer.found()) {
    notice_ = {inquiry->request.focus, answer.reason};
  } else if (options_.holdPlans && answer.moves.size() > 1) {
    timeline_.hold(answer.moves);
  } else {
    timeline_.play(answer.moves);
  }
  if (answer.found()) deselect();
  inquiry->revision = timeline_.revision();
  lastInquiry_ = std::move(inquiry);
}

void Session::collectPreview() {
  auto result = previewing_ ? previewing_->take() : std::nullopt;
  if (!result) return;
  previewing_.reset();
  if (result->answer.moves.empty()) return;
  const Score cost = timeline_.game().costOf(result->answer.moves);
  preview_ = {pointedAt_, std::move(result->answer.moves), cost};
}

}  // namespace nudge
