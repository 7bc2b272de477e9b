#pragma once

#include "ice/rules/events.h"
#include "ice/rules/level.h"

namespace nudge::ice {

// One slide and all that it sets off. The order of the rules within each function matters.
class Movement {
 public:
  // Without `events`, only the set of what happened is kept.
  Movement(const Level& level, State& state, Events* events)
      : level_(level), state_(state), events_(events) {}

  void slide(Critter& critter, Direction direction);
  // What a rocket can still do from dust.
  void shoveByExhaust(Critter& behind, Direction direction, int depth);

  // If it never ends or runs into a block, the state is of no use.
  bool isVoid() const { return void_; }
  EventKinds happened() const { return happened_; }

  void note(EventKind what, const Critter* critter, Place from, Place to, Item item = Item::None) {
    happened_ = happened_ | what;
    if (events_ != nullptr) record(what, critter, from, to, item);
  }

 private:
  enum class Then : bool { Stop, Go };
  enum class Footing : bool { Grounded, Airborne };
  // `depth` is 0 for a step of a slide, and more for one that another has caused.
  struct Step {
    Critter& critter;
    Direction direction;
    int depth;
    Place from;
  };

  Then step(Critter& critter, Direction direction, int depth, Footing footing);
  Then takeStep(const Step& step, Footing footing);
  bool keepsFooting(const Step& step, Footing footing);
  bool crossesEdge(const Step& step);
  void hitWall(const Step& step);
  void collide(const Step& step, Critter& other);
  void rebound(const Step& step);
  void strike(const Step& step, Critter& struck);
  Then advance(const Step& step);
  void pressButton(Place place);
  std::optional<Then> warp(Critter& critter, Direction direction);
  void throwItem(Item item, Place from, Direction direction);
  void land(Item item, Place place, Direction direction, int bounces);
  void sweep(bool crackedFloorToo);
  void remove(Critter& critter, EventKind how);
  void record(EventKind what, const Critter* critter, Place from, Place to, Item item);

  const Level& level_;
  State& state_;
  Events* events_;
  EventKinds happened_ = EventKinds::None;
  int steps_ = 0;
  int nesting_ = 0;
  bool void_ = false;

  // The lock on the teleports and the trips are shared by all critters.
  bool teleportsLocked_ = true;
  static constexpr std::size_t kMostTrips = 256;
  std::array<std::uint32_t, kMostTrips> trips_;
  std::size_t tripCount_ = 0;
};

}  // namespace nudge::ice
