#include "play/coach/coach.h"

namespace nudge {

Coach::Coach(Session& session, Background& background, std::vector<std::string> storedGames,
             const HintLimits& limits)
    : session_(session),
      hinter_(session, background, std::move(storedGames), limits),
      deadCells_(background),
      finishes_(background) {}

void Coach::followChange() {
  hinter_.followChange();
  if (watch_) watch_->followChange();
  finishes_.reset();
}

void Coach::update(bool findsDeadCells) {
  hinter_.update();
  lookForFinish();

  const Timeline& timeline = session_.timeline();
  const Warnings warnings = session_.options().warnings;
  if (watch_ && watch_->warnings() != warnings) watch_.reset();
  if (!watch_ && warnings != Warnings::None) watch_.emplace(session_, finishes_.background());
  if (watch_) watch_->update();
  isWarning_ =
      watch_ && watch_->deadlock() != nullptr && (isWarning_ || !timeline.playback().moving());

  if (deadCells_.rekey(findsDeadCells) && findsDeadCells)
    deadCells_.start([game = timeline.start().clone()](Budget& budget) {
      return game->advisor().deadCells(budget);
    });
  deadCells_.get();
}

bool Coach::busy() const {
  return hinter_.step() == Hinter::Step::Searching || (watch_ && watch_->busy()) ||
         deadCells_.busy() || !finishes_.key() || finishes_.busy();
}

Losses Coach::losses() const {
  return watch_ ? Losses{watch_->losingTargets(), watch_->previewLoses()} : Losses();
}

std::span<const Cell> Coach::deadCells() const {
  return deadCells_.peek() ? *deadCells_.peek() : std::span<const Cell>();
}

Coach::Stage Coach::stage() const {
  const Game& game = session_.timeline().game();
  return {game.scoring().progressIn(game.score()), session_.options().assistance};
}

void Coach::lookForFinish() {
  if (finishes_.rekey({session_.options().assistance, session_.options().offersFinish})) {
    std::optional<Request> request = session_.finish();
    if (!request || !canFinish()) finishesAt_.reset();
    if (!request) return;
    finishes_.start([search = std::move(request->search)](Budget& budget) {
      return search(budget, nullptr).found();
    });
  }
  if (const auto finishes = finishes_.take())
    finishesAt_ = *finishes ? std::optional(stage()) : std::nullopt;
}

}  // namespace nudge
