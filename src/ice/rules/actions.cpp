#include "ice/rules/actions.h"

#include "ice/rules/movement.h"

namespace nudge::ice {
namespace {

std::string_view slideCritter(const Level& level, State& state, Action action, Movement& movement) {
  Critter& critter = state.critters()[action.index];
  if (critter.gone) return "That critter is gone";
  if (critter.hue == Hue::Gray) return "Gray critters only move when others make them";
  if (level[critter.at].dusty) {
    if (critter.held != Item::Rocket) return "Dust holds this critter fast";
    const Direction back = opposite(action.direction);
    if (Critter* behind = state.critterAt(next(critter.at, back))) {
      movement.shoveByExhaust(*behind, back, 0);
      return {};
    }
  }
  movement.slide(critter, action.direction);
  return {};
}

std::string_view swapCritter(const Level& level, State& state, std::size_t index,
                             Movement& movement) {
  if (index >= level.board().swaps.size()) return "There is no such swap";
  if ((state.offers.usedSwaps >> index & 1) != 0) return "That swap has been used";
  const Board::Swap& offer = level.board().swaps[index];
  const Place place = placeOf(offer.critter.at);
  Critter* critter = state.critterAt(place);
  if (critter == nullptr) return "Nobody stands on that swap";
  movement.note(EventKind::Swap, critter, place, place);
  *critter = Critter{place, offer.item, offer.critter.hue, offer.critter.species};
  state.offers.usedSwaps |= 1U << index;
  return {};
}

std::string_view recur(const Level& level, State& state, Movement& movement) {
  if (!state.offers.canRecur) return "There is no way further in";
  const Critter* critter = state.critterAt(placeOf(*level.board().recursion));
  if (critter == nullptr) return "Nobody stands on the recursion";
  movement.note(EventKind::Recur, critter, critter->at, critter->at);
  const auto index = static_cast<std::size_t>(critter - state.critters().data());
  const Item held = critter->held;
  const std::uint16_t wonSublevels = state.offers.wonSublevels;
  state = level.start();
  state.offers.wonSublevels = wonSublevels;
  state.critters()[index].held = held;
  state.offers.canRecur = false;
  return {};
}

// Imports count in the order of the file, whichever order they are chosen in.
std::string_view import(const Level& level, State& state, std::size_t index, Movement& movement) {
  const std::vector<Board::Import>& imports = level.board().imports;
  if (index >= imports.size()) return "There is no such import";
  if (!state.offers.importsPending) return "Imports are chosen before the first move";
  if ((state.offers.chosenImports >> index & 1) != 0) return "That import has been chosen";
  state.offers.chosenImports |= 1U << index;
  for (std::size_t later = index + 1; later < imports.size(); ++later) {
    if ((state.offers.chosenImports >> later & 1) != 0 && imports[later].hue == imports[index].hue)
      return {};
  }
  for (Critter& critter : state.critters()) {
    if (critter.hue != imports[index].hue) continue;
    movement.note(EventKind::Import, &critter, critter.at, critter.at, imports[index].item);
    critter.held = imports[index].item;
    break;
  }
  return {};
}

std::string_view standAtEntrance(const Level& level, const State& state, std::size_t index,
                                 Movement& movement) {
  if (index >= level.sublevels().size()) return "There is no such sublevel";
  if (state.hasWon(index)) return "That sublevel has been won";
  const Critter* critter = state.critterAt(placeOf(level.sublevels()[index].at));
  if (critter == nullptr) return "Nobody stands on that entrance";
  movement.note(EventKind::Enter, critter, critter->at, critter->at);
  return {};
}

void closeImports(State& state) {
  state.offers.importsPending = false;
  state.offers.chosenImports = 0;
}

}  // namespace

Outcome attempt(const Level& level, State& state, Action action, Events* events) {
  Movement movement(level, state, events);
  if (action.kind != Action::Kind::Import) closeImports(state);
  std::string_view refusal;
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
      refusal = level.path().empty() ? "There is no level above this one" : "";
      break;
  }
  return {movement.isVoid() ? "That slide would never come to a proper end" : refusal,
          movement.happened()};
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
    return {"That would change nothing"};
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
