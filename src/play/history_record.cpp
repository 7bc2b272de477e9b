#include "play/history_record.h"

#include <algorithm>

#include "base/input_error.h"
#include "play/planner.h"

namespace nudge {
namespace {

Moves legalMovesOf(const Game& start, const std::string& text) {
  try {
    return start.notation().read(text).moves;
  } catch (const InputError&) {
    return {};
  }
}

std::vector<std::size_t> fittedTo(std::size_t moves, const std::vector<std::size_t>& lengths) {
  std::vector<std::size_t> fitted;
  for (const std::size_t length : lengths) {
    if (std::min(length, moves) == 0) continue;
    fitted.push_back(std::min(length, moves));
    moves -= fitted.back();
  }
  if (moves > 0) fitted.push_back(moves);
  return fitted;
}

// Turns cells into the places of HistoryRecord::Known, and back.
class RelativeCoordinates {
 public:
  explicit RelativeCoordinates(const Game& start) : grid_(start.grid()) {
    for (const Point p : pointsOf(grid_.size())) {
      if (start.planner().pieceAt(grid_.cellAt(p)) != Role::Mover) continue;
      origin_ = placeOf(grid_.cellAt(p));
      break;
    }
  }

  Point placeOf(Cell cell) const {
    const Point p = grid_.pointOf(cell);
    return (isHex() ? Point{2 * p.x + (p.y & 1), p.y} : p) - origin_;
  }

  Cell cellAt(Point place) const {
    const Point p = place + origin_;
    return grid_.cellAt(isHex() ? Point{p.x >> 1, p.y} : p);
  }

 private:
  bool isHex() const { return grid_.tiling() == Tiling::Hex; }

  const Grid& grid_;
  Point origin_;
};

KnownMoves knownMovesOf(const HistoryRecord& record, const Game& start) {
  const RelativeCoordinates coordinates(start);
  KnownMoves known;
  for (const HistoryRecord::Known& stored : record.known) {
    const KnownMove move{coordinates.cellAt(stored.from), coordinates.cellAt(stored.to),
                         stored.context};
    if (move.from != Cell::None && move.to != Cell::None) known.add(move, stored.number);
  }
  return known;
}

}  // namespace

HistoryRecord recordOf(const Timeline& timeline) {
  const History& history = timeline.history();
  HistoryRecord record{{}, history.attemptIndex(), history.cursor()};
  for (const History::Attempt& attempt : history.attempts()) {
    record.attempts.push_back(
        {.moves = timeline.start().notation().writeAs(Notation::Form::Exact, attempt.moves),
         .hinted = attempt.hinted});
    for (const History::Plan& plan : attempt.plans) {
      record.attempts.back().planLengths.push_back(plan.end - plan.begin);
      record.attempts.back().helps.push_back(plan.help);
    }
  }
  const RelativeCoordinates coordinates(timeline.start());
  for (const auto& [move, number] : timeline.knownMoves()->all())
    record.known.push_back(
        {coordinates.placeOf(move.from), coordinates.placeOf(move.to), move.context, number});
  return record;
}

Timeline restoreTimeline(std::unique_ptr<Game> start, const HistoryRecord& record) {
  Timeline timeline(std::move(start));
  for (const HistoryRecord::Attempt& attempt : record.attempts) {
    timeline.restart();
    const Moves moves = legalMovesOf(timeline.start(), attempt.moves);
    timeline.append(moves, fittedTo(moves.size(), attempt.planLengths), attempt.helps);
    if (attempt.hinted) timeline.noteHint();
  }
  if (!record.known.empty()) timeline.setKnownMoves(knownMovesOf(record, timeline.start()));
  const std::size_t last = timeline.history().attempts().size() - 1;
  timeline.enterAttempt(std::min(record.attemptIndex, last), record.cursor);
  return timeline;
}

}  // namespace nudge
