#pragma once

#include "base/dice.h"
#include "crates/rules/board.h"

namespace nudge::crates {

// What a floor looks like as a whole.
enum class Form : std::uint8_t {
  Mirror,    // The right half is the left one in a mirror.
  Pinwheel,  // It is the same after half a turn.
  Rooms,     // Rooms that only corridors join.
  Ring,      // A corridor that comes round to where it began, with rooms on it.
  Bay,       // A room, with all the goals in an area beside it.
};
inline constexpr std::array<std::string_view, 5> kFormNames{"mirror", "pinwheel", "rooms", "ring",
                                                            "bay"};

// A floor of squares, held as a few rectangles. Changing those instead of single cells keeps it
// looking planned, however long it is worked on.
class Blueprint {
 public:
  struct Brief {
    Form form{};
    int goals = 2;
    bool hasGoalArea = false;  // Otherwise the goals lie anywhere. A bay always has one.
    bool hasOneWayDoor = false;
  };

  // With its parts anywhere.
  Blueprint(const Brief& brief, Dice& dice);

  // Moves or resizes one part.
  void alter(Dice& dice);

  // Floor and goals. Nothing unless the floor is all of a piece and has the form.
  std::optional<Board> draw() const;

  // The cell that the form's symmetry pairs with this one. Without a symmetry, itself.
  Point imageOf(Point p) const;
  bool isSymmetric() const { return brief_.form <= Form::Pinwheel; }
  // Where the one-way door has its crate.
  std::optional<Point> doorCrate() const;

 private:
  // In the order in which they are drawn.
  enum class Use : std::uint8_t { Room, Corridor, Ring, Pillar, Door, GoalArea, Goal };

  struct Part {
    Use use{};
    Area area;
    Direction ahead{};        // The way in which a door is entered.
    bool isMirrored = false;  // Otherwise a door has its loop on the left.
  };

  Part scattered(Use use, Dice& dice) const;
  bool isSound(const Part& part) const;
  bool roomsTouch() const;
  bool paint(const Part& part, Board& board) const;

  Brief brief_;
  Size size_;
  std::vector<Part> parts_;
};

}  // namespace nudge::crates
