#include "ice/rules/actions.h"

#include "ice/rules/movement.h"

namespace nudge::ice {
namespace {

Why slideCritter(const Level& level, State& state, Action action, Movement& movement) {
  Critter& critter = state.critters()[action.index];
  if (critter.gone) return Why::CritterGone;
  if (critter.hue == Hue::Gray) return Why::CritterGray;
  if (level[critter.at].dusty) {
    if (critter.held != Item::Rocket) return Why::CritterInDust;
    const Direction back = opposite(action.direction);
    if (Critter* behind = state.critterAt(next(critter.at, back))) {
      movement.shoveByExhaust(*behind, back, 0);
      return Why::None;
    }
  }
  movement.slide(critter, action.direction);
  return Why::None;
}

Why swapCritter(const Level& level, State& state, std::size_t index, Movement& movement) {
  if (index >= level.board().swaps.size()) return Why::NoSuchSwap;
  if ((state.offers.usedSwaps >> index & 1) != 0) return Why::SwapUsed;
  const Board::Swap& offer = level.board().swaps[index];
  const Place place = placeOf(offer.critter.at);
  Critter* critter = state.critterAt(place);
  if (critter == nullptr) return Why::NobodyOnSwap;
  movement.note(EventKind::Swap, critter, place, place);
  *critter = Critter{place, offer.item, offer.critter.hue, offer.critter.species};
  state.offers.usedSwaps |= 1U << index;
  return Why::None;
}

Why recur(const Level& level, State& state, Movement& movement) {
  if (!state.offers.canRecur) return Why::CannotRecur;
  const Critter* critter = state.critterAt(placeOf(*level.board().recursion));
  if (critter == nullptr) return Why::NobodyOnRecursion;
  movement.note(EventKind::Recur, critter, critter->at, critter->at);
  const auto index = static_cast<std::size_t>(critter - state.critters().data());
  const Item held = critter->held;
  const std::uint16_t wonSublevels = state.offers.wonSublevels;
  state = level.start();
  state.offers.wonSublevels = wonSublevels;
  state.critters()[index].held = held;
  state.offers.canRecur = false;
  return Why::None;
}

// Imports count in the order of the file, whichever order they are chosen in.
Why import(const Level& level, State& state, std::size_t index, Movement& movement) {
  const std::vector<Board::Import>& imports = level.board().imports;
  if (index >= imports.size()) return Why::NoSuchImport;
  if (!state.offers.importsPending) return Why::TooLateToImport;
  if ((state.offers.chosenImports >> index & 1) != 0) return Why::ImportChosen;
  state.offers.chosenImports |= 1U << index;
  for (std::size_t later = index + 1; later < imports.size(); ++later) {
    if ((state.offers.chosenImports >> later & 1) != 0 && imports[later].hue == imports[index].hue)
      return Why::None;
  }
  for (Critter& critter : state.critters()) {
    if (critter.hue != imports[index].hue) continue;
    movement.note(EventKind::Import, &critter, critter.at, critter.at, imports[index].item);
    critter.held = imports[index].item;
    break;
  }
  return Why::None;
}

Why standAtEntrance(const Level& level, const State& state, std::size_t index, Movement& movement) {
  if (index >= level.sublevels().size()) return Why::NoSuchSublevel;
  if (state.hasWon(index)) return Why::SublevelWon;
  const Critter* critter = state.critterAt(placeOf(level.sublevels()[index].at));
  if (critter == nullptr) return Why::NobodyOnEntrance;
  movement.note(EventKind::Enter, critter, critter->at, critter->at);
  return Why::None;
}

void closeImports(State& state) {
  state.offers.importsPending = false;
  state.offers.chosenImports = 0;
}

}  // namespace

Outcome attempt(const Level& level, State& state, Action action, Events* events) {
  Movement movement(level, state, events);
  if (action.kind != Action::Kind::Import) closeImports(state);
  Why refusal = Why::None;
  switch (action.kind) {
    case Action::Kind::Slide:
      refusal = slideCritter(level, state, action, movement);
      break;
    case Action::Kind::Swap:
      refusal = swapCritter(level, state, action.index, movement);
      break;
    case Action::Kind::Recur:
      refusal = recur(level, state, movement);
      break;
    case Action::Kind::Import:
      refusal = import(level, state, action.index, movement);
      break;
    case Action::Kind::Enter:
      refusal = standAtEntrance(level, state, action.index, movement);
      break;
    case Action::Kind::Leave:
      refusal = level.path().empty() ? Why::NoOuterLevel : Why::None;
      break;
  }
  return {movement.isVoid() ? Why::EndlessSlide : refusal, movement.happened()};
}

Outcome perform(const Level& level, State& state, Action action) {
  State after = state;
  const Outcome outcome = attempt(level, after, action);
  State unchanged = state;
  closeImports(unchanged);
  // A blast of exhaust from dust counts as a move whatever comes of it.
  const bool blastsFromDust = action.kind == Action::Kind::Slide &&
                              level[state.critters()[action.index].at].dusty &&
                              overlap(outcome.happened, EventKinds::None | EventKind::Exhaust);
  if (outcome.accepted() && after == unchanged && action.kind == Action::Kind::Slide &&
      !blastsFromDust)
    return {Why::IdleSlide};
  if (outcome.accepted()) state = after;
  return outcome;
}

std::vector<Action> offersIn(const Level& level, const State& state) {
  std::vector<Action> offers{{Action::Kind::Recur}};
  for (std::size_t index = 0; index < level.board().swaps.size(); ++index)
    offers.push_back({Action::Kind::Swap, static_cast<std::uint8_t>(index)});
  for (std::size_t index = 0; index < level.board().imports.size(); ++index)
    offers.push_back({Action::Kind::Import, static_cast<std::uint8_t>(index)});
  for (std::size_t index = 0; index < level.sublevels().size(); ++index)
    offers.push_back({Action::Kind::Enter, static_cast<std::uint8_t>(index)});
  offers.push_back({Action::Kind::Leave});
  std::erase_if(offers, [&](Action offer) {
    State after = state;
    return !attempt(level, after, offer).accepted();
  });
  return offers;
}

}  // namespace nudge::ice
