#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grid/direction.h"
#include "puzzle/reason.h"
#include "search/move.h"

namespace nudge {

// Where written moves stop being legal.
struct MoveError {
  std::string text;  // The place, and the cause too if that lies in how they are written.
  Reason reason;     // What the rules object to there, if anything.
};

// Written moves, as far as they are legal.
struct ParsedMoves {
  Moves moves;
  std::optional<std::size_t> mark;  // Where the text marks the present position.
  std::optional<MoveError> error;
};

// A node of the plan tree, covering the plan's moves from `begin` up to `end`.
struct PlanNode {
  std::string label;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<PlanNode> parts;
  bool partsLeadUp = false;  // They come before what the label says, instead of making it up.
  std::string caption;       // What a hint says of it, where a picture does not say it all.
  // The way that the caption names, which a turned view has to change.
  std::optional<Direction> way;
  std::string purpose;  // What it is for, where the label only says what it does.
};

struct PositionText {
  std::vector<std::string> rows;
  // What comes of it, in a puzzle where something runs once the player is done.
  std::optional<std::string> outcome;
};

// A Game's position as text, and moves that start from that position.
class Notation {
 public:
  enum class Form : std::uint8_t {
    Usual,     // As players exchange them, which may only say what the moves come to.
    Exact,     // So that read() gives back the very same moves.
    Solution,  // Winning moves as a solution for forward play, however they were played.
  };

  virtual ~Notation() = default;

  virtual PositionText describePosition() const = 0;
  // What a report on a game says of its last position, beyond whether that is solved.
  virtual std::optional<std::string> outcome() const { return describePosition().outcome; }

  // Throws InputError if the text is not moves at all.
  virtual ParsedMoves read(std::string_view text) const = 0;
  std::string write(MoveSpan moves) const { return writeAs(Form::Usual, moves); }
  virtual std::string writeAs(Form form, MoveSpan moves) const = 0;
  // The exact form, with a mark after the first `played` moves if the notation has one.
  virtual std::string writeMarked(MoveSpan moves, std::size_t /*played*/) const {
    return writeAs(Form::Exact, moves);
  }

  // The plan tree.
  virtual std::vector<PlanNode> outline(MoveSpan moves) const = 0;
  // Cuts a long game into the plans that a player would have made, and gives their lengths.
  virtual std::vector<std::size_t> cutIntoPlans(MoveSpan moves) const {
    return std::vector<std::size_t>(moves.size(), 1);
  }
};

}  // namespace nudge
