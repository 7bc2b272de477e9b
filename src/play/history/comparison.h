#pragma once

#include <string>

#include "play/history/line.h"

namespace nudge {

// Another line or solution, which keeps step with the timeline.
class Comparison {
 public:
  Comparison(std::string name, const Game& start, Moves moves)
      : name_(std::move(name)),
        moves_(std::move(moves)),
        score_(start.scoreOfSolution(moves_)),
        game_(start.clone()) {}

  const std::string& name() const { return name_; }
  MoveSpan moves() const { return moves_; }
  Score score() const { return score_; }
  const Game& game() const { return *game_; }

  // Takes its game to the position after as many moves, or to its end.
  void moveTo(std::size_t cursor) {
    while (cursor_ < std::min(cursor, moves_.size())) game_->apply(moves_[cursor_++]);
    while (cursor_ > cursor) game_->revert(moves_[--cursor_]);
  }

 private:
  std::string name_;
  Moves moves_;
  Score score_;
  std::unique_ptr<Game> game_;
  std::size_t cursor_ = 0;
};

}  // namespace nudge
