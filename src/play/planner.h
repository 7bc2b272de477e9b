#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/game.h"
#include "search/task.h"

namespace nudge {

// Something the player asked for, and the search that works it out.
struct Request {
  std::string title;
  Cell focus = Cell::None;  // Where to show a refusal.
  Search search;
};

// Whether a single step may move cargo along.
enum class Grip : bool { Holding, Free };

// Turns pointing into requests, in the present position of a Game. It never changes the game.
class Planner {
 public:
  virtual ~Planner() = default;

  virtual std::optional<Role> pieceAt(Cell cell) const = 0;
  virtual std::vector<Cell> targetsOf(Cell cargo) const = 0;

  virtual Request step(Direction direction, Grip grip) const = 0;
  virtual Request goTo(Cell target) const = 0;
  virtual Request send(Cell piece, Cell target, Preference preference) const = 0;
};

}  // namespace nudge
