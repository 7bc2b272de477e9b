#include "crates/edit/reshape.h"

#include <algorithm>

#include "base/text.h"
#include "crates/notation/move_text.h"

namespace nudge::crates {
namespace {

Board relaid(const Board& board, const Motion& motion, bool keepsMargins) {
  const Tiling tiling = board.tiling();
  const PlayArea area(board);
  std::vector<Point> sources;
  std::vector<Point> places;
  for (const Point p : board.points()) {
    if (!keepsMargins && board[p].isBareFloor() && !area.contains(p)) continue;
    sources.push_back(p);
    places.push_back(motion(p));
  }
  const Shift shift = Shift::intoCorner(tiling, places);
  Area bounds;
  for (Point& place : places) bounds = bounds.including({}).including(place = shift(place));

  Board result(tiling, bounds.size);
  for (std::size_t i = 0; i < sources.size(); ++i) {
    for (const Direction direction : directionsOf(tiling)) {
      const Point beyond = neighbourOf(tiling, sources[i], direction).value_or(sources[i]);
      if (!area.contains(sources[i]) || board.size().contains(beyond)) continue;
      if (const Point gap = shift(motion(beyond)); bounds.contains(gap)) result[gap] = kWall;
    }
    result[places[i]] = board[sources[i]];
  }
  return result;
}

// The first pusher in reading order starts, and after the motion that may be another one.
std::string handOver(const Board& board, const Motion& motion) {
  std::vector<Point> pushers = board.pushers();
  if (pushers.size() < 2) return {};
  for (Point& pusher : pushers) pusher = motion(pusher);
  const Point first = std::ranges::min(pushers, {}, [](Point p) { return std::pair(p.y, p.x); });
  if (first == pushers.front()) return {};
  Area bounds;
  for (const Point p : board.points()) bounds = bounds.including(motion(p));
  return '{' + cursorPath(board.tiling(), bounds, first, pushers.front()) + '}';
}

}  // namespace

Board moved(const Board& board, const Motion& motion) {
  return relaid(board, motion, board.tiling() == Tiling::Square);
}

Board trimmed(const Board& board) { return relaid(board, Motion::none(board.tiling()), false); }

std::string movedMoves(const Board& board, const Motion& motion, std::string_view moves) {
  std::string letters(kDirectionLetters);
  for (const Direction direction : directionsOf(board.tiling()))
    letters[indexOf(direction)] = letterOf(motion(direction));

  std::string text = handOver(board, motion);
  if (!text.empty() && modeOfMoves(moves) == PlayMode::Reverse) text.insert(0, "[]");
  for (const char symbol : moves) {
    const auto direction = directionOfLetter(toLower(symbol));
    const char letter = direction ? letters[indexOf(*direction)] : symbol;
    text += isUpper(symbol) ? toUpper(letter) : letter;
  }
  return text;
}

}  // namespace nudge::crates
