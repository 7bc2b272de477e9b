#include "play/history/apprentice.h"

#include <algorithm>
#include <utility>

#include "puzzle/planner.h"

namespace nudge {

void Apprentice::watch(const History& history, const Game& game) {
  const History::Plan& plan = history.line().planAt(history.cursor() - 1);
  if (!isLegwork(plan.assistance)) return;
  const auto learnFrom = [&](std::size_t begin) {
    const auto made = game.knownMovesIn(history.played().subspan(begin), plan.begin - begin);
    if (known_.addAll(made, history.now().line, begin)) copy_.reset();
  };
  learnFrom(plan.ownFrom);
  // What the player pointed out counts by itself too, even where it carries on an earlier move.
  if (!plan.isStep()) learnFrom(plan.begin);
  if (std::ranges::count(plan.relocations, Role::Cargo, &Relocation::role) > 0)
    watchForManoeuvres(plan, history, game);
}

void Apprentice::watchForManoeuvres(const History::Plan& plan, const History& history,
                                    const Game& game) {
  const bool carriesOn = plan.isStep() && history.now().line == unsettledSince_.line &&
                         plan.begin >= unsettledSince_.cursor;
  for (Manoeuvre& relay : std::exchange(unsettled_, {})) {
    copy_.reset();
    if (!carriesOn || game.planner().pieceAt(relay.places.front()) == Role::Cargo)
      learn(std::move(relay));
  }
  // Where Nudge put the moves together, the player has shown nothing new.
  if (plan.assistance >= Assistance::KnownMoves) return;
  unsettledSince_ = history.now();
  for (Manoeuvre& shown :
       game.manoeuvresIn(history.played().subspan(plan.ownFrom), plan.begin - plan.ownFrom)) {
    if (!plan.isStep() || !shown.isRelay()) {
      learn(std::move(shown));
    } else {
      unsettled_.push_back(std::move(shown));
      copy_.reset();
    }
  }
}

void Apprentice::learn(Manoeuvre manoeuvre) {
  for (const Cell place : manoeuvre.places) {
    if (std::ranges::count(places_, place) == 0) places_.push_back(place);
  }
  if (known_.add(std::move(manoeuvre))) copy_.reset();
}

void Apprentice::recall(KnownMoves stored) {
  for (const Manoeuvre& manoeuvre : known_.manoeuvres()) stored.add(manoeuvre);
  known_ = std::move(stored);
  copy_.reset();
}

std::shared_ptr<const KnownMoves> Apprentice::known() const {
  if (copy_) return copy_;
  const auto copy = std::make_shared<KnownMoves>(known_);
  for (const Manoeuvre& relay : unsettled_) copy->add(relay);
  return copy_ = copy;
}

}  // namespace nudge
