#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/assistance.h"
#include "puzzle/game.h"
#include "puzzle/query.h"

namespace nudge {

inline Search always(Answer answer) {
  return [answer = std::move(answer)](Budget&, Trace*) { return answer; };
}

// Something the player asked for, and the search that works it out.
struct Request {
  std::string title;
  Cell focus = Cell::None;  // Where to show a refusal.
  Search search;
  // What the request itself needs. An answer that moves other pieces may need more.
  Assistance assistance = Assistance::None;
};

// A move that has no place on the board, and so gets a button.
struct Offer {
  enum class Kind : std::uint8_t { Swap, Import, Enter, Leave, Recur };

  Kind kind;
  Move move;
  std::string subject;  // The piece or the level that it is about.
  std::string item;
  Request request;
};

// What a planner may do to answer a request.
struct PlanOptions {
  static constexpr std::chrono::milliseconds kUsualTimeLimit{2000};

  Preference preference = Preference::FewestMoves;
  OtherPieces others = OtherPieces::Stay;
  // For a search over several pieces. Lighting up cells takes a part of it.
  std::chrono::milliseconds timeLimit = kUsualTimeLimit;
  std::shared_ptr<const KnownMoves> known;  // For OtherPieces::Known.
  bool findsOrder = true;  // Otherwise a group is sent piece by piece, as it was chosen.
};

// A cell to light up, and what it would take.
struct Target {
  Cell cell;
  OtherPieces others;
};
using ReportTarget = std::function<void(Target)>;
// A search that reports as it goes. It owns a copy of all it reads, and may be empty.
using TargetSearch = std::function<void(Budget&, const ReportTarget&)>;

// The cells to light up: those that are found within a frame, and a search for the rest.
struct Targets {
  std::vector<Cell> atOnce;
  TargetSearch more;
};

// Turns pointing into requests, in the present position of a Game. It never changes the game.
class Planner {
 public:
  virtual ~Planner() = default;

  // What does not change within a level.
  struct Traits {
    const AssistanceScale& assistance;
    Assistance assistanceToSelect = Assistance::OnePiece;
    bool drawsByDragging = false;  // From any cell, rather than taking a piece along.
    bool sendsOntoPieces = false;  // Otherwise a tap on another piece selects that.
    bool sendsGroups = false;
    bool canBeLost = true;  // Otherwise every move can be made good by another.
    std::size_t mostOffers = 0;
    // Ways of pointing. The first, if there are any, is the usual one.
    std::span<const std::string_view> tools;
  };
  virtual Traits traits() const = 0;

  virtual std::optional<Role> pieceAt(Cell cell) const = 0;
  // For cargo, where it can go. For any other cell, the pieces that can get to it, if the puzzle
  // answers that.
  virtual Targets targetsOf(Cell cell, const PlanOptions& options) const = 0;
  // Where the mover in control can go without moving cargo. Empty for any other cell.
  virtual std::vector<Cell> walkableFrom(Cell /*cell*/) const { return {}; }
  // What the cell is, for a tap on it that has nothing else to do. Otherwise empty.
  virtual std::string explain(Cell /*cell*/) const { return {}; }

  // Nothing if the query means nothing in this puzzle, or in this position.
  virtual std::optional<Request> requestFor(const Query& asked,
                                            const PlanOptions& options) const = 0;
  virtual std::vector<Offer> offers() const { return {}; }
};

}  // namespace nudge
