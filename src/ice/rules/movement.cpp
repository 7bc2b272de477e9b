#include "ice/rules/movement.h"

#include <algorithm>
#include <utility>

namespace nudge::ice {
namespace {

constexpr int kDeepestStep = 10;
constexpr int kMostSteps = 10'000;
constexpr int kDeepestNesting = 100;
constexpr int kMostBounces = 4;

}  // namespace

void Movement::slide(Critter& critter, Direction direction) {
  while (step(critter, direction, 0, Footing::Grounded) == Then::Go) sweep(false);
  sweep(true);
  if (level_[critter.at].dusty) note(EventKind::RestOnDust, &critter, critter.at, critter.at);
}

Movement::Then Movement::step(Critter& critter, Direction direction, int depth, Footing footing) {
  void_ = void_ || ++steps_ > kMostSteps || nesting_ > kDeepestNesting;
  if (void_) return Then::Stop;
  ++nesting_;
  const Then then = takeStep({critter, direction, depth, critter.at}, footing);
  --nesting_;
  return then;
}

Movement::Then Movement::takeStep(const Step& step, Footing footing) {
  if (!keepsFooting(step, footing)) return Then::Stop;
  if (const std::optional<Then> then = warp(step.critter, step.direction)) return *then;
  if (step.depth == 0 && step.critter.held == Item::Rocket) {
    const Direction back = opposite(step.direction);
    if (Critter* behind = state_.critterAt(next(step.from, back))) shoveByExhaust(*behind, back, 1);
  }
  if (!crossesEdge(step)) {
    hitWall(step);
    return Then::Stop;
  }
  if (Critter* other = state_.critterAt(next(step.from, step.direction))) {
    collide(step, *other);
    return Then::Stop;
  }
  return advance(step);
}

bool Movement::keepsFooting(const Step& step, Footing footing) {
  const Level::CellInfo& info = level_[step.from];
  const bool wet = level_.isWet(state_, step.from);
  if (step.depth > kDeepestStep || (wet && footing == Footing::Grounded)) {
    remove(step.critter, step.depth > kDeepestStep ? EventKind::Launch : EventKind::Splash);
    return false;
  }
  if (info.ground == Ground::Cracked && !wet) {
    note(EventKind::BreakFloor, nullptr, step.from, step.from);
    state_.toggle(info.floorFlip);
  }
  void_ = void_ || info.ground == Ground::Block;
  return !void_;
}

void Movement::shoveByExhaust(Critter& behind, Direction direction, int depth) {
  note(EventKind::Exhaust, nullptr, next(behind.at, opposite(direction)), behind.at);
  if (step(behind, direction, depth, Footing::Grounded) == Then::Stop)
    remove(behind, EventKind::Vanish);
}

bool Movement::crossesEdge(const Step& step) {
  const Edge edge = level_.edgeOf(state_, step.from, step.direction);
  if (edge == Edge::Open) return true;
  const Place ahead = next(step.from, step.direction);
  if (edge == edgeOf(step.critter.hue)) {
    note(EventKind::PassWall, &step.critter, step.from, ahead);
    return true;
  }
  if (edge != Edge::Cracked) return false;
  note(EventKind::BreakWall, &step.critter, step.from, ahead);
  state_.toggle(level_[step.from].edgeFlips[indexOf(step.direction)]);
  return step.critter.held == Item::Hammer;
}

void Movement::hitWall(const Step& step) {
  note(EventKind::HitWall, &step.critter, step.from, next(step.from, step.direction));
  if (step.critter.held == Item::Spring) {
    rebound(step);
    warp(step.critter, opposite(step.direction));
  } else if (step.critter.held == Item::Rocket) {
    remove(step.critter, EventKind::Launch);
  }
}

void Movement::collide(const Step& step, Critter& other) {
  Critter& critter = step.critter;
  note(other.hue == Hue::Gray ? EventKind::HitGray : EventKind::HitCritter, &critter, step.from,
       other.at);
  if (other.held == Item::Bomb && step.depth == 0) {
    remove(other, EventKind::Blast);
    remove(critter, EventKind::Blast);
    return;
  }
  if (critter.held == Item::Spring) {
    rebound(step);
  } else if (critter.held == Item::Rocket) {
    remove(critter, EventKind::Launch);
  } else if (critter.held == Item::Hammer) {
    strike(step, other);
  }
  warp(critter, step.direction);
}

void Movement::rebound(const Step& step) {
  note(EventKind::Rebound, &step.critter, step.from, step.from);
  this->step(step.critter, opposite(step.direction), step.depth + 1, Footing::Airborne);
}

void Movement::strike(const Step& step, Critter& struck) {
  const Direction direction = step.direction;
  const Place seat = struck.at;
  const Place beyond = next(seat, direction);
  note(EventKind::Strike, &step.critter, step.from, seat);
  const bool isBoxedIn =
      level_.edgeOf(state_, seat, direction) != Edge::Open || state_.critterAt(beyond) != nullptr;
  if (struck.held == Item::Spring && isBoxedIn) remove(struck, EventKind::Vanish);
  if (!struck.gone) struck.at = Place::Nowhere;

  const bool meetsRocket = struck.held == Item::Rocket || state_.itemAt(seat) == Item::Rocket ||
                           state_.itemAt(beyond) == Item::Rocket;
  if (!meetsRocket) this->step(step.critter, direction, step.depth + 1, Footing::Airborne);
  teleportsLocked_ = false;
  warp(step.critter, direction);

  if (!struck.gone) {
    struck.at = seat;
    const State before = state_;
    slide(struck, direction);
    if (state_ == before) remove(struck, EventKind::Vanish);
  }
  if (struck.at == step.critter.at) remove(struck, EventKind::Vanish);
}

Movement::Then Movement::advance(const Step& step) {
  Critter& critter = step.critter;
  const Place to = next(step.from, step.direction);
  note(EventKind::Advance, &critter, step.from, to);
  critter.at = to;
  if (state_.itemAt(to) != Item::None) {
    note(EventKind::PickUp, &critter, to, to, state_.itemAt(to));
    const Item old = std::exchange(critter.held, state_.takeItem(to));
    if (old != Item::None) throwItem(old, to, step.direction);
  }
  if (level_[to].ground == Ground::Button) pressButton(to);
  teleportsLocked_ = false;
  if (critter.held != Item::Crutch) return Then::Go;
  note(EventKind::Hobble, &critter, to, to);
  warp(critter, step.direction);
  return critter.held == Item::Crutch ? Then::Stop : Then::Go;
}

void Movement::pressButton(Place place) {
  for (const Level::Wire wire : level_.wiresOf(level_[place])) {
    note(wire.toWall ? EventKind::ToggleWall : EventKind::ToggleFloor, nullptr, place, wire.at);
    state_.toggle(wire.flip);
  }
}

// Nothing where there is no teleport to take.
std::optional<Movement::Then> Movement::warp(Critter& critter, Direction direction) {
  const Level::CellInfo& info = level_[critter.at];
  if (info.ground != Ground::Teleport || teleportsLocked_) return std::nullopt;
  const auto trip =
      static_cast<std::uint32_t>((&critter - state_.critters().data()) << 16 |
                                 static_cast<int>(critter.at) << 2 | indexOf(direction));
  if (std::ranges::count(std::span(trips_).first(tripCount_), trip) > 0) {
    remove(critter, EventKind::Vanish);
    return Then::Stop;
  }
  if (Critter* squatter = state_.critterAt(info.target)) {
    remove(*squatter, EventKind::Vanish);
    return Then::Go;
  }
  void_ = void_ || tripCount_ == kMostTrips;
  if (void_) return Then::Stop;
  trips_[tripCount_++] = trip;
  teleportsLocked_ = true;
  note(EventKind::Warp, &critter, critter.at, info.target);
  critter.at = info.target;
  if (const Item item = state_.itemAt(info.target); item != Item::None) {
    note(EventKind::PickUp, &critter, info.target, info.target, item);
    critter.held = item;
    state_.clearItems(info.target);
  }
  return Then::Go;
}

// The item flies over all but a solid wall, and comes down just behind the first of those.
void Movement::throwItem(Item item, Place from, Direction direction) {
  Place over = from;
  while (level_[over].onBoard && level_.edgeOf(state_, over, direction) != Edge::Solid)
    over = next(over, direction);
  const Place place = level_[over].onBoard ? next(over, direction) : over;
  note(EventKind::Throw, nullptr, from, place, item);
  land(item, place, direction, 0);
}

void Movement::land(Item item, Place place, Direction direction, int bounces) {
  if (bounces > kMostBounces || level_.isWet(state_, place))
    return note(EventKind::Splash, nullptr, place, place, item);
  Critter* catcher = state_.critterAt(place);
  const Item displaced = catcher != nullptr ? catcher->held : state_.itemAt(place);
  if (displaced != Item::None) {
    const Direction onward = clockwise(direction);
    note(EventKind::Ricochet, nullptr, place, next(place, onward), displaced);
    land(displaced, next(place, onward), onward, bounces + 1);
  }
  if (catcher != nullptr) {
    catcher->held = item;
    return;
  }
  state_.clearItems(place);
  void_ = void_ || state_.itemCount == State::kMostItems;
  if (!void_) state_.addItem(place, item);
}

void Movement::sweep(bool crackedFloorToo) {
  for (Critter& critter : state_.critters()) {
    if (!critter.gone && (level_.isWet(state_, critter.at) ||
                          (crackedFloorToo && level_[critter.at].ground == Ground::Cracked)))
      remove(critter, EventKind::Splash);
  }
}

void Movement::remove(Critter& critter, EventKind how) {
  if (critter.at != Place::Nowhere) note(how, &critter, critter.at, critter.at);
  critter.gone = true;
  critter.at = Place::Nowhere;
}

// A critter that is in the air after a blow is shown where it was.
void Movement::record(EventKind what, const Critter* critter, Place from, Place to, Item item) {
  Event event{what, std::nullopt, from, to, item, state_};
  if (critter != nullptr) event.critter = critter - state_.critters().data();
  for (std::size_t index = 0; index < state_.critterCount && !events_->empty(); ++index) {
    Critter& shown = event.before.critters()[index];
    if (!shown.gone && shown.at == Place::Nowhere)
      shown.at = events_->back().before.critters()[index].at;
  }
  events_->push_back(event);
}

}  // namespace nudge::ice
