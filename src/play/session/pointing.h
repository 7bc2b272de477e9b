#pragma once

#include <variant>

#include "play/history/timeline.h"
#include "puzzle/planner.h"
#include "search/latest.h"

namespace nudge {

// What the player has pointed at so far: one piece, a group, or a cell to be brought something.
struct Selection {
  Cell piece = Cell::None;
  std::vector<Cell> group;
  std::vector<Cell> destinations;  // Of the group, so far.
  Cell asked = Cell::None;

  // The cells that the piece can go to, or the pieces that can go to the asked cell.
  std::vector<Target> targets;  // It only ever grows.
};

// Something for the player to know about one cell.
struct Notice {
  Cell cell = Cell::None;
  std::variant<Reason, std::string> says;  // A text is the puzzle's own explanation.
  bool pointsOut = false;                  // The player has yet to see the cell.
  bool isRefusal = true;
  std::vector<Cell> inTheWay;
};

// Works out what taps mean, from what was tapped before and from how much assistance is allowed.
class Pointing {
 public:
  using Meaning = std::variant<std::monostate, Request, Notice>;

  Pointing(const Timeline& timeline, Background& background)
      : timeline_(timeline), finding_(background) {}

  void allow(Assistance assistance, Preference preference, std::chrono::milliseconds timeLimit);
  PlanOptions planOptions() const;
  const std::optional<Selection>& selection() const { return selection_; }
  // Where the mover can walk, from a tap on it until the next thing that the player does.
  const std::vector<Cell>& walkable() const { return walkable_; }
  void deselect();
  std::size_t tool() const { return tool_; }
  void takeTool(std::size_t tool);

  Meaning tap(Cell cell);
  Meaning pushOrTap(Cell cell);
  Meaning mark(Cell cell);
  Meaning hold(Cell cell);
  Meaning lasso(std::vector<Cell> cells);
  void grab(Cell piece);
  Meaning drop(const Stroke& stroke);
  // What a drop would ask for, if anything, or a tap if the stroke comes from nowhere.
  std::optional<Request> foresee(const Stroke& stroke) const;

  bool allowsGroups() const {
    return assistance_ >= Assistance::KnownMoves && planner().traits().sendsGroups;
  }
  // Sends one more piece to the area where the last plan left one.
  Meaning again() const;
  std::optional<Request> finish() const;

  // Collects the cells that have been found since.
  void update();
  bool findingTargets() const { return finding_.busy(); }

 private:
  // Targets light up one by one, while the search for more goes on.
  struct Found {
    std::mutex mutex;
    std::vector<Target> targets;
  };

  const Planner& planner() const { return timeline_.game().planner(); }
  std::optional<Request> ask(const Query& asked) const {
    return planner().requestFor(asked, planOptions());
  }
  bool isCargo(Cell cell) const { return planner().pieceAt(cell) == Role::Cargo; }
  bool hasGroup() const { return selection_ && !selection_->group.empty(); }

  Notice needsMore(Cell cell) const;
  void select(Cell piece);
  void findTargets(TargetSearch search);
  std::optional<Request> requestFor(const Stroke& stroke) const;
  Meaning permitted(std::optional<Request> request) const;
  Meaning tapForGroup(Cell cell);
  Meaning addDestination(Cell cell);
  void toggleInGroup(Cell piece);

  const Timeline& timeline_;
  Assistance assistance_ = kDefaultAssistance;
  Preference preference_ = Preference::FewestMoves;
  std::chrono::milliseconds timeLimit_ = PlanOptions::kUsualTimeLimit;
  std::size_t tool_ = 0;
  std::optional<Selection> selection_;
  std::vector<Cell> walkable_;
  Latest<std::monostate> finding_;
  std::shared_ptr<Found> found_;
};

}  // namespace nudge
