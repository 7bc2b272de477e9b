#include "play/history/history_record.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "base/input_error.h"
#include "puzzle/planner.h"

namespace nudge {
namespace {

Moves legalMovesOf(const Game& start, const std::string& text) {
  try {
    return start.notation().read(text).moves;
  } catch (const InputError&) {
    return {};
  }
}

// The lengths of the plans in the first `moves` of a stretch.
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

// Writes down the moves that have been added to the line since this was last done.
const WrittenMoves& writeDown(const Line& line, const Timeline& timeline) {
  const std::size_t begin = line.written.length;
  if (begin == line.moves.size()) return line.written;
  std::vector<std::size_t> lengths;
  std::vector<Assistance> assistances;
  for (const Line::Plan& plan : std::span(&line.planAt(begin), &line.plans.back() + 1)) {
    lengths.push_back(plan.end - plan.begin);
    assistances.push_back(plan.assistance);
  }
  std::string moves = timeline.gameAt({line.label.number, begin})
                          ->notation()
                          .writeAs(Notation::Form::Exact, MoveSpan(line.moves).subspan(begin));
  return line.written = {
             std::make_shared<const Stretch>(Stretch{line.written.last, begin, std::move(moves),
                                                     std::move(lengths), std::move(assistances)}),
             line.moves.size()};
}

// Adds written lines to a timeline. What one shares with an earlier one is copied, not replayed.
class LineRestorer {
 public:
  explicit LineRestorer(Timeline& timeline) : timeline_(timeline) {}

  void add(LineLabel label, WrittenMoves moves) {
    std::vector<WrittenMoves> toReplay;
    Moment from;
    for (moves.cutTo(moves.length); moves.last; moves.cutTo(moves.last->begin)) {
      const auto earlier = farthest_.find(moves.id());
      if (earlier != farthest_.end() && earlier->second.cursor >= moves.length) {
        from = {earlier->second.line, moves.length};
        break;
      }
      toReplay.push_back(moves);
    }
    // It only becomes a bookmark once it has been played.
    const bool isBookmark = std::exchange(label.isBookmark, false);
    const Moment before = timeline_.history().now();
    timeline_.beginLine(label, from);
    for (; !toReplay.empty(); toReplay.pop_back()) replay(toReplay.back());
    if (isBookmark) timeline_.goTo(before);
    label.isBookmark = isBookmark;
    timeline_.relabel(label);
  }

 private:
  void replay(const WrittenMoves& written) {
    const Stretch& stretch = *written.last;
    const History& history = timeline_.history();
    if (history.cursor() != stretch.begin) return;
    Moves moves = legalMovesOf(timeline_.game(), stretch.moves);
    moves.resize(std::min(moves.size(), written.length - stretch.begin));
    if (moves.empty()) return;
    timeline_.append(moves,
                     stretch.planLengths.empty() ? timeline_.game().notation().cutIntoPlans(moves)
                                                 : fittedTo(moves.size(), stretch.planLengths),
                     stretch.assistances);
    history.line().written = {written.last, history.cursor()};
    Moment& farthest = farthest_[stretch.id];
    if (history.cursor() > farthest.cursor) farthest = history.now();
  }

  Timeline& timeline_;
  std::unordered_map<Fingerprint, Moment> farthest_;  // That any line follows each stretch.
};

}  // namespace

HistoryRecord recordOf(const Timeline& timeline) {
  const History& history = timeline.history();
  HistoryRecord record{.cursor = history.cursor()};
  for (const Line& line : history.lines()) {
    if (&line == &history.line()) record.present = record.lines.size();
    record.lines.push_back({line.label, writeDown(line, timeline)});
  }
  const RelativeCoordinates coordinates(timeline.start());
  for (const auto& [move, number] : timeline.knownMoves()->all())
    record.known.push_back(
        {coordinates.placeOf(move.from), coordinates.placeOf(move.to), move.context, number});
  return record;
}

Timeline restoreTimeline(std::unique_ptr<Game> start, const HistoryRecord& record) {
  std::uint32_t highest = 0;
  for (const HistoryRecord::WrittenLine& line : record.lines)
    highest = std::max(highest, static_cast<std::uint32_t>(line.label.number));
  // The line that a timeline starts with is only needed if the record has none to be on.
  const Moment spare{static_cast<LineNumber>(highest + 1)};
  Timeline timeline(std::move(start), spare.line);

  LineRestorer restorer(timeline);
  Moment present = spare;
  for (std::size_t index = 0; index < record.lines.size(); ++index) {
    LineLabel label = record.lines[index].label;
    if (timeline.history().find(label.number) != nullptr)
      label.number = timeline.history().unusedNumber();
    restorer.add(label, record.lines[index].moves);
    if (index == record.present && !label.isBookmark)
      present = {label.number, std::min(record.cursor, timeline.history().cursor())};
  }
  if (!record.known.empty()) timeline.setKnownMoves(knownMovesOf(record, timeline.start()));
  timeline.goTo(present);
  if (present != spare) timeline.remove(spare.line);
  return timeline;
}

}  // namespace nudge
