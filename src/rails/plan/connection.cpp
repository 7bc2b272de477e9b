#include "rails/plan/connection.h"

#include <algorithm>
#include <queue>
#include <utility>

#include "rails/plan/fitting.h"
#include "rails/rules/layout_change.h"
#include "search/trace.h"

namespace nudge::rails {
namespace {

constexpr std::array<std::string_view, 4> kLeaving{"out to the left", "out to the right",
                                                   "out at the top", "out at the bottom"};

// Dijkstra's search over the ways out of cells.
class ConnectionSearch {
 public:
  // New pieces come first, then altered ones, then a loose last end, and then bends and length.
  static constexpr std::uint64_t kNewPiece = std::uint64_t{1} << 40;
  static constexpr std::uint64_t kAlteration = 1 << 28;
  static constexpr std::uint64_t kLooseEnd = 1 << 16;
  static constexpr std::uint64_t kCell = 2;
  static constexpr std::uint64_t kBend = 1;

  struct Step {
    Departure departure;
    PieceSet pieces;  // That do this, and all that the way here has asked of the same cell.
    std::uint64_t price = 0;
    std::optional<std::size_t> parent;
    Trace::NodeId traced = Trace::NodeId::None;
  };

  ConnectionSearch(const Position& position, Cell source, Cell target, Trace* trace)
      : position_(position),
        level_(*position.level),
        target_(target),
        trace_(trace),
        allowed_(level_.grid().cellCount()),
        done_(level_.grid().cellCount()) {
    for (const Cell cell : level_.cells()) allowed_[cell] = alternativesAt(cell);
    const std::vector<Route> routes = forecast(level_, position.layout);
    for (const Route& route : routes) {
      if (std::ranges::count(route, source, &Passage::cell) > 0) continue;
      for (const auto [cell, in, out] : route) {
        if (level_.isBuildable(cell)) allowed_[cell] = allowed_[cell] & piecesTurning(in, out);
      }
    }
    for (const Departure departure : departuresFrom(position, source))
      add({departure, PieceSet::of(position.layout.pieces[source])});
  }

  // The cheapest step that has not been seen yet.
  std::optional<std::size_t> next() {
    while (!queue_.empty()) {
      const std::size_t index = queue_.top().second;
      queue_.pop();
      const auto [cell, heading] = steps_[index].departure;
      if (std::exchange(done_[cell][indexOf(heading)], true)) {
        if (trace_ != nullptr) trace_->reject(steps_[index].traced, "there is a cheaper way here");
        continue;
      }
      if (trace_ != nullptr) trace_->expand(steps_[index].traced);
      if (!isEngine(level_[cell].ground)) expand(index);
      return index;
    }
    return std::nullopt;
  }

  const Step& operator[](std::size_t index) const { return steps_[index]; }

  Layout layoutFor(std::size_t last) const {
    Layout layout = position_.layout;
    CellMap<bool> isSet(level_.grid().cellCount());
    for (const Step* step = &steps_[last]; step->parent; step = &steps_[*step->parent]) {
      const Cell cell = step->departure.cell;
      if (level_.isBuildable(cell) && !std::exchange(isSet[cell], true))
        layout.pieces[cell] = pieceFor(cell, step->pieces);
    }
    return layout;
  }

 private:
  // A flipping junction is taken either way, and a piece of the player's keeps all that it joins.
  PieceSet alternativesAt(Cell cell) const {
    const Piece piece = position_.layout.pieces[cell];
    if (isFlippable(level_[cell].device)) return PieceSet::of(piece) | PieceSet::of(flipped(piece));
    if (!level_.isBuildable(cell) || position_.layout.hasSemaphore(cell))
      return PieceSet::of(piece);
    PieceSet pieces = kPlainPieces | kJunctions;
    for (const Direction side : kWays) {
      if (hasSide(piece, side) && isMet(level_, position_.layout, cell, side))
        pieces = pieces & piecesWith(side);
    }
    return pieces;
  }

  Piece pieceFor(Cell cell, PieceSet pieces) const {
    const Piece old = position_.layout.pieces[cell];
    return pieces.has(old) ? old : pieces.first();
  }

  // What the way up to this step has left possible on the cell, if it has been there.
  std::optional<PieceSet> earlierVisit(std::size_t from, Cell cell) const {
    for (std::optional index = from; index; index = steps_[*index].parent) {
      if (steps_[*index].departure.cell == cell) return steps_[*index].pieces;
    }
    return std::nullopt;
  }

  void expand(std::size_t index) {
    const Step step = steps_[index];
    const Direction in = step.departure.heading;
    const Cell cell = level_.next(step.departure.cell, in);
    const Level::CellInfo& info = level_[cell];
    if (info.admits(in)) {
      const bool passes = info.ground == Ground::Mouth && cell != target_;
      return add({passes ? Departure{info.twin, level_[info.twin].side} : Departure{cell, in},
                  {},
                  step.price + kCell,
                  index});
    }
    const auto earlier = level_.isBuildable(cell) ? earlierVisit(index, cell) : std::nullopt;
    const Piece old = position_.layout.pieces[cell];
    for (const Direction out : kWays) {
      const PieceSet pieces = earlier.value_or(allowed_[cell]) & piecesTurning(in, out);
      if (pieces.empty()) continue;
      std::uint64_t price = step.price + kCell + (out != in ? kBend : 0);
      if (level_.isBuildable(cell) && !earlier && !pieces.has(old))
        price += old == Piece::None ? kNewPiece : kAlteration;
      if (cell == target_ && !isMet(level_, position_.layout, cell, out))
        price += level_.isBuildable(level_.next(cell, out)) ? kLooseEnd : 2 * kLooseEnd;
      add({{cell, out}, pieces, price, index});
    }
  }

  void add(Step step) {
    const auto [cell, heading] = step.departure;
    if (done_[cell][indexOf(heading)]) return;
    if (trace_ != nullptr) {
      const LayoutChange change{cell, position_.layout.pieces[cell], pieceFor(cell, step.pieces)};
      if (!step.parent) trace_->setMethod({Trace::Method::Order::ByCost});
      const bool lays = level_.isBuildable(cell) && change.before != change.after;
      step.traced = trace_->add({step.parent ? steps_[*step.parent].traced : Trace::NodeId::None,
                                 cell,
                                 "Track",
                                 kLeaving[indexOf(heading)],
                                 {static_cast<std::uint32_t>(step.price / kNewPiece)},
                                 step.price},
                                lays ? Moves{change.move()} : Moves{});
    }
    queue_.emplace(step.price, steps_.size());
    steps_.push_back(step);
  }

  using Entry = std::pair<std::uint64_t, std::size_t>;

  const Position& position_;
  const Level& level_;
  Cell target_;
  Trace* trace_;
  CellMap<PieceSet> allowed_;
  CellMap<std::array<bool, 4>> done_;
  std::vector<Step> steps_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

}  // namespace

std::vector<Departure> departuresFrom(const Position& position, Cell cell) {
  const Level& level = *position.level;
  const auto car = std::ranges::find(level.cars(), cell, &Level::Car::start);
  if (car != level.cars().end()) return {{cell, car->heading}};
  std::vector<Departure> ends;
  for (const Direction side : kWays) {
    const bool isEnd = hasSide(position.layout.pieces[cell], side) ||
                       (level[cell].ground == Ground::Mouth && level[cell].side == side);
    if (isEnd && level.isBuildable(level.next(cell, side)) &&
        !isMet(level, position.layout, cell, side))
      ends.push_back({cell, side});
  }
  return ends;
}

std::optional<Departure> endOfLine(const Position& position, Cell chosen) {
  const Level& level = *position.level;
  for (const Route& route : forecast(level, position.layout)) {
    const Passage last = route.back();
    if ((chosen == Cell::None || chosen == route.front().cell) &&
        level.isBuildable(level.next(last.cell, last.out)) &&
        !isMet(level, position.layout, last.cell, last.out))
      return Departure{last.cell, last.out};
  }
  const std::vector<Departure> ends =
      chosen == Cell::None ? std::vector<Departure>() : departuresFrom(position, chosen);
  return ends.empty() ? std::nullopt : std::optional(ends.front());
}

Answer connect(const Position& position, Cell source, Cell target, Trace* trace) {
  ConnectionSearch search(position, source, target, trace);
  while (const std::optional<std::size_t> index = search.next()) {
    if (search[*index].departure.cell != target || !search[*index].parent) continue;
    if (trace != nullptr) trace->win(search[*index].traced);
    Layout wanted = search.layoutFor(*index);
    dropLooseSemaphores(*position.level, wanted);
    if (wanted == position.layout) return Answer::impossible({Why::AlreadyConnected});
    Answer answer = answerFor(position, wanted);
    answer.optimal = answer.found();
    return answer;
  }
  return Answer::impossible({Why::NoConnection});
}

std::vector<Cell> reachOf(const Position& position, Cell source) {
  std::vector<Cell> reach;
  CellMap<bool> seen(position.level->grid().cellCount());
  seen[source] = true;
  ConnectionSearch search(position, source, Cell::None, nullptr);
  while (const std::optional<std::size_t> index = search.next()) {
    const ConnectionSearch::Step& step = search[*index];
    if (step.price / ConnectionSearch::kNewPiece > position.piecesLeft()) break;
    // A tunnel is reached where the track goes in.
    const Level::CellInfo& info = (*position.level)[step.departure.cell];
    const Cell cell = info.ground == Ground::Mouth && step.parent ? info.twin : step.departure.cell;
    if (!std::exchange(seen[cell], true) && step.price >= ConnectionSearch::kAlteration)
      reach.push_back(cell);
  }
  return reach;
}

}  // namespace nudge::rails
