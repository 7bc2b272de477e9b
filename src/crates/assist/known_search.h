#pragma once

#include <queue>

#include "crates/assist/runs.h"
#include "crates/assist/subproblem.h"
#include "crates/deadlock/freezing.h"
#include "crates/state/search_tree.h"
#include "search/budget.h"

namespace nudge::crates {

// Best-first search in a Subproblem whose bystanders keep to a repertoire. The chosen crate moves a
// push at a time, and the others a run at a time. It prefers positions with few of them displaced,
// so it shuts each door behind it and does not try every way of leaving twenty open.
class KnownSearch {
 public:
  // How it uses the manoeuvres that have been carried over from other places.
  enum class CarriedOver : std::uint8_t { Mixed, OneAtATime, LeftOut };

  // With a task that ends where it begins, it roams: it heads nowhere, and lets the crate get
  // stuck. The `absent` bystanders are taken off the board, but their cells count as places to end.
  KnownSearch(const Subproblem& subproblem, CarriedOver carriedOver,
              std::span<const CrateIndex> absent = {});

  // Goes to a new position, starting with the subproblem's own. False once it has run out of those
  // or of budget. With more budget it goes on.
  bool advance(Budget& budget);
  bool triedEverything() const { return queue_.empty() && isExpanded_; }

  const SearchState& state() const { return state_; }  // Explored.
  bool isSolved() const;
  // How far from the end the best position so far is that has no bystander displaced.
  int leastRemoteness() const { return leastRemoteness_; }
  // How many bystanders stand where none began.
  std::size_t displaced() const { return nodes_.back().displaced; }
  // While it roams, where a crate has gone ahead to in a relay. Otherwise Wall.
  Spot wentAheadTo() const { return nodes_.back().wentAheadTo; }
  // The runs that lead to the present position.
  std::vector<Run> runs() const;

 private:
  enum class Act : std::uint8_t {
    Push,      // Of the chosen crate.
    TakeOver,  // A push of the crate that becomes the chosen one.
    Run,
    // Stands for the runs of all the bystanders that are in place, until it is their turn.
    StepAside,
  };

  struct Node {
    int cost = 0;
    std::uint16_t displaced = 0;
    std::optional<Repertoire::Scope> scope;  // Of the runs that have displaced bystanders.
    Spot wentAheadTo = Spot::Wall;
    Act act = Act::Push;
    Direction direction{};  // Of a single push.
  };

  struct Waiting {
    int priority;
    std::uint32_t serial;
    SearchTree::Index parent;
    MacroMove macro;
    Node node;

    bool operator<(const Waiting& other) const {
      return std::tie(other.priority, serial) < std::tie(priority, other.serial);
    }
  };

  bool enter(const Waiting& next);
  void expand();
  void offerPushes(SearchTree::Index parent, Spot from, Act act);
  void offerRuns(SearchTree::Index parent, Spot from);
  void offer(SearchTree::Index parent, const MacroMove& macro, Node node);
  int remotenessOf(Spot chosen, Spot pusher) const;
  bool isInScope(const Node& node, Repertoire::Scope scope) const {
    return carriedOver_ == CarriedOver::LeftOut ? scope == Repertoire::Scope::Own
                                                : !node.scope || node.scope == scope;
  }
  int displacementAt(CrateIndex crate, Spot spot) const;
  bool hasChosen() const { return subproblem_.isChosen(subproblem_.firstChosen()); }
  Spot chosen() const { return state_.crates()[subproblem_.firstChosen()]; }

  const Subproblem& subproblem_;
  const Maze& maze_;
  SearchMode mode_;
  CarriedOver carriedOver_;
  Spot target_;  // Wall in a walk.
  bool roams_;
  SearchState state_;
  MacroMoveGenerator generator_;
  FreezeFinder freezer_;
  SearchTree tree_;
  std::vector<Node> nodes_;  // Beside those of the tree.
  std::priority_queue<Waiting> queue_;
  std::uint32_t serial_ = 0;
  bool isExpanded_ = false;
  int leastRemoteness_ = INT32_MAX;
  SpotMap<Distance> anywhere_;
  // How far the chosen crate has to go from each spot, or in a walk the pusher.
  SpotMap<Distance> guide_;
  SpotMap<Distance> approach_;  // The steps to where the chosen crate begins.
  SpotMap<bool> isAbsent_;
  std::vector<std::pair<Spot, const Repertoire::Run*>> openRuns_;  // Kept for its memory.
};

// The `usual` work, or more where the doors are far apart, as each of them then takes more.
std::uint64_t stallLimitFor(const Subproblem& subproblem, std::uint64_t usual);

}  // namespace nudge::crates
