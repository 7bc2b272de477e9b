#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "play/game.h"
#include "play/help.h"
#include "search/task.h"

namespace nudge {

inline Search always(Answer answer) {
  return [answer = std::move(answer)](Budget&, Trace*) { return answer; };
}

// Something the player asked for, and the search that works it out.
struct Request {
  std::string title;
  Cell focus = Cell::None;  // Where to show a refusal.
  Search search;
  Help help = Help::None;  // Before anything that the answer does to other pieces.
};

// What a planner may do to answer a request.
struct PlanOptions {
  Preference preference = Preference::FewestMoves;
  Others others = Others::Stay;
  std::chrono::milliseconds timeLimit{2000};  // With searches over several pieces.
  std::shared_ptr<const KnownMoves> known;    // For Others::Known.
  bool findsOrder = true;  // Otherwise a group is sent piece by piece, as it was chosen.
};

// A cell to light up, and what it would take.
struct Target {
  Cell cell;
  Others others;
};
using ReportTarget = std::function<void(Target)>;
// A search that reports as it goes. It owns a copy of all it reads, and may be empty.
using TargetSearch = std::function<void(Budget&, const ReportTarget&)>;

// A drag: the cell that it began on, and every cell that it has crossed, on the board or off it.
struct Stroke {
  Cell from = Cell::None;
  Cell to = Cell::None;  // None off the board.
  std::vector<Point> path;
};

// Whether a single step may move cargo along.
enum class Grip : bool { Holding, Free };

// For puzzles in which several pieces can be sent at once. An area is named by any of its cells.
class GroupPlanner {
 public:
  virtual ~GroupPlanner() = default;

  // With as many targets as pieces.
  virtual Request sendAll(std::vector<Cell> pieces, std::vector<Cell> targets,
                          const PlanOptions& planOptions) const = 0;
  // Nothing unless there is an area with room for them.
  virtual std::optional<Request> pack(std::vector<Cell> pieces, Cell area,
                                      const PlanOptions& planOptions) const = 0;
  virtual std::optional<Request> packNext(Cell area, const PlanOptions& planOptions) const = 0;
};

// Turns pointing into requests, in the present position of a Game. It never changes the game.
class Planner {
 public:
  virtual ~Planner() = default;

  // What does not change within a level.
  struct Traits {
    const HelpScale& help;
    Help helpToSelect = Help::OnePiece;
    bool drawsByDragging = false;  // From any cell, rather than taking a piece along.
    bool sendsOntoPieces = false;  // Otherwise a tap on another piece selects that.
    std::size_t mostOffers = 0;
    // Ways of pointing. The first, if there are any, is the usual one.
    std::span<const std::string_view> tools;
  };
  virtual Traits traits() const = 0;

  virtual std::optional<Role> pieceAt(Cell cell) const = 0;
  // Where it can go: the cells that are found within a frame, and a search for the rest.
  virtual std::vector<Cell> targetsOf(Cell cargo, const PlanOptions& planOptions) const = 0;
  virtual TargetSearch moreTargetsOf(Cell /*cargo*/, const PlanOptions& /*planOptions*/) const {
    return {};
  }
  // The pieces that can get to the cell.
  virtual TargetSearch sourcesOf(Cell /*target*/, const PlanOptions& /*planOptions*/) const {
    return {};
  }
  // What the cell is, for a tap on it that has nothing else to do. Otherwise empty.
  virtual std::string explain(Cell /*cell*/) const { return {}; }

  // `chosen` is the selected piece, if there is one.
  virtual Request step(Direction direction, Grip grip, Cell chosen) const = 0;
  // What a tap means without a plan. Nothing if it would take one.
  virtual std::optional<Request> stepOnto(Cell /*cell*/) const { return std::nullopt; }
  virtual Request goTo(Cell target, const PlanOptions& planOptions) const = 0;
  virtual Request send(Cell piece, Cell target, const PlanOptions& planOptions) const = 0;
  virtual std::optional<Request> drag(const Stroke& stroke, const PlanOptions& planOptions) const {
    if (stroke.to == Cell::None) return std::nullopt;
    return send(stroke.from, stroke.to, planOptions);
  }
  // With any tool but the first. A tap is a stroke of one cell.
  virtual std::optional<Request> useTool(std::size_t /*tool*/, const Stroke& /*stroke*/) const {
    return std::nullopt;
  }
  // What can be done now that has no place on the board. Each title is a button's label.
  virtual std::vector<Request> offers() const { return {}; }
  // A search that wins the level if only legwork is left. Nothing where that is out of the
  // question.
  virtual std::optional<Request> finish(const PlanOptions& /*planOptions*/) const {
    return std::nullopt;
  }

  virtual const GroupPlanner* groups() const { return nullptr; }
};

}  // namespace nudge
