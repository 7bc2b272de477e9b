#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grid/cell.h"
#include "search/move.h"

namespace nudge {

// The record of one search, as a tree of candidates. It is all that the debugger reads.
class Trace {
 public:
  enum class NodeId : std::uint32_t { None = std::numeric_limits<std::uint32_t>::max() };
  enum class Fate : std::uint8_t { Queued, Expanded, Rejected };

  // Time in a search is the number of expansions so far.
  using Tick = std::uint32_t;
  static constexpr Tick kNever = std::numeric_limits<Tick>::max();

  // Keeps a recording within about 150 MB. The search itself goes on.
  static constexpr std::size_t kMostNodes = 1'000'000;
  static constexpr std::size_t kMostMoves = 8'000'000;

  // The texts here and in reject() must outlive the trace.
  struct Candidate {
    NodeId parent = NodeId::None;
    Cell cell = Cell::None;
    std::string_view subject;  // What is at the cell: "Crate".
    std::string_view detail;   // How it got there: "pusher left".
    Score cost;
    std::uint64_t priority = 0;  // The queue serves the lowest first.
    Score estimate;              // The least that is still to pay, in a search that has estimates.
    Cell mover = Cell::None;     // Where an inner walk would start.
    std::string_view purpose;    // Of a sub-goal, which has a search of its own under it.
  };

  struct Node : Candidate {
    std::string_view reason;  // Why it was rejected.
    std::uint32_t firstMove = 0;
    std::uint32_t moveCount = 0;
    std::uint32_t method = 0;
    Tick added = 0;
    Tick settled = kNever;
    Fate fate = Fate::Queued;
    bool winning = false;

    Fate fateAt(Tick tick) const { return tick < settled ? Fate::Queued : fate; }
  };

  // The search inside a search: how the mover gets to the sides of a candidate.
  struct InnerWalk {
    struct Side {
      Cell cell;
      std::optional<std::uint32_t> steps;  // Nothing if there is no way there.
    };

    Cell opened = Cell::None;              // Where the subject stood at first, which is floor now.
    std::vector<std::vector<Cell>> waves;  // The cells that are 0, 1, 2 and more steps away.
    std::vector<Side> sides;               // Only those from which there is room to move it.
  };

  // How one search goes about its work. A trace has several if others have been grafted on.
  struct Method {
    enum class Order : std::uint8_t { Other, ByCost, ByCostAndEstimate };

    Order order = Order::Other;
    Preference preference = Preference::FewestMoves;
    // Empty without inner walks. To store every walk would take cells times candidates, so one is
    // worked out when it is wanted. It owns all that it reads.
    std::function<InnerWalk(const Candidate&)> innerWalkOf;
  };

  // Why a search failed.
  struct Cause {
    std::string text;
    Cell farthest = Cell::None;  // The best that it could do.
    std::vector<Cell> obstacles;
  };

  // `moves` lead from the parent's position to the candidate's. Once the trace is full this
  // returns NodeId::None, which the other calls accept.
  NodeId add(const Candidate& candidate, MoveSpan moves = {});
  void setMethod(Method method) { methods_.front() = std::move(method); }
  void expand(NodeId id);
  void reject(NodeId id, std::string_view reason);
  void win(NodeId id);

  // Hangs another search under `parent`, whose position is the one that it started from.
  void graft(NodeId parent, const Trace& search);

  // Makes a text last as long as the trace.
  std::string_view keep(std::string text) { return *texts_.insert(std::move(text)).first; }
  // Cells that the search means to deal with in this order.
  void addMilestone(Cell cell) { milestones_.push_back(cell); }
  const std::vector<Cell>& milestones() const { return milestones_; }

  void setCause(Cause cause) { cause_ = std::move(cause); }
  const Cause& cause() const { return cause_; }

  void startAgain() { *this = Trace(); }
  // Says that these moves came before all that has been recorded.
  void startAfter(MoveSpan moves) { opening_.insert(opening_.begin(), moves.begin(), moves.end()); }

  const Node& operator[](NodeId id) const { return nodes_[static_cast<std::size_t>(id)]; }
  std::span<const Node> nodes() const { return nodes_; }
  const Method& methodOf(NodeId id) const { return methods_[(*this)[id].method]; }
  bool isOneSearch() const { return methods_.size() == 1; }
  std::span<const NodeId> expansions() const { return expansions_; }
  Tick lastTick() const { return static_cast<Tick>(expansions_.size()); }
  bool full() const { return nodes_.size() >= kMostNodes || moves_.size() >= kMostMoves; }

  MoveSpan movesInto(NodeId id) const;
  Moves movesTo(NodeId id) const;

 private:
  Node& at(NodeId id) { return nodes_[static_cast<std::size_t>(id)]; }

  std::vector<Node> nodes_;
  std::vector<NodeId> expansions_;
  std::vector<Method> methods_ = std::vector<Method>(1);
  Moves moves_;
  Moves opening_;
  std::set<std::string> texts_;
  std::vector<Cell> milestones_;
  Cause cause_;
};

constexpr std::size_t indexOf(Trace::NodeId id) { return static_cast<std::size_t>(id); }

}  // namespace nudge
