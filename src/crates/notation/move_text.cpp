#include "crates/notation/move_text.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "crates/notation/run_length.h"

namespace nudge::crates {
namespace {

bool isBeyondLimit(std::string_view packed, std::uint64_t length) {
  return length - contains(packed, '*') > limits::kMoves;
}

std::string expandMoves(std::string_view text) {
  std::string packed;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (isSpace(c)) continue;
    if (!directionOfLetter(toLower(c)) && !isDigit(c) && !contains("()[]{}*", c)) {
      throw InputError(Problem{lineAt(text, at),
                               fmt::format("{} is not a move", quoteCharacter(text.substr(at)))});
    }
    packed += c;
  }
  const auto length = expandedLength(packed);
  if (!length) throw InputError("the moves have a count or a bracket out of place");
  if (isBeyondLimit(packed, *length)) {
    throw InputError(fmt::format("there are more moves than the limit of {} million",
                                 limits::kMoves / 1'000'000));
  }
  return expandRuns(packed);
}

class MoveReader {
 public:
  MoveReader(Position position, std::string_view text)
      : position_(std::move(position)), rest_(text) {}

  ParsedMoves read() && {
    keepsMoves_ = true;
    parsed_.moves.reserve(rest_.size());
    playAll();
    return std::move(parsed_);
  }

  bool wins() && {
    playAll();
    return !parsed_.error && position_.solved();
  }

 private:
  void playAll() {
    while (!rest_.empty() && !parsed_.error) {
      const char symbol = rest_.front();
      rest_.remove_prefix(1);
      if (symbol == '*') {
        parsed_.mark = parsed_.moves.size();
      } else if (symbol == '[') {
        leap(Step::Kind::Jump, ']');
      } else if (symbol == '{') {
        leap(Step::Kind::Switch, '}');
      } else if (const auto direction = directionOf(symbol)) {
        play(stepOf(*direction, isUpper(symbol)), symbol);
      }
    }
  }

  void fail(char symbol, Why why) {
    parsed_.error = {fmt::format("move {} ('{}'): ", parsed_.moves.size() + 1, symbol), {why}};
  }

  std::optional<Direction> directionOf(char symbol) {
    const auto direction = directionOfLetter(toLower(symbol));
    if (!direction) throw InputError(fmt::format("the moves have a '{}' out of place", symbol));
    if (indexOf(*direction) < position_.grid().directions().size()) return direction;
    fail(symbol, Why::NoSuchDirection);
    return std::nullopt;
  }

  Step stepOf(Direction direction, bool upperCase) const {
    if (!position_.level().reversed()) return position_.stepToward(direction);
    return {upperCase ? Step::Kind::Pull : Step::Kind::Walk, direction};
  }

  // The letters lead a cursor from the active pusher, through walls and pieces alike.
  void leap(Step::Kind kind, char closing) {
    const auto end = rest_.find(closing);
    if (end == std::string_view::npos)
      throw InputError(fmt::format("the moves lack a '{}'", closing));
    const Grid& grid = position_.grid();
    Point cursor = grid.pointOf(position_.pusher());
    for (const char symbol : rest_.substr(0, end)) {
      const auto direction = directionOf(symbol);
      if (!direction) return;
      const auto next = neighbourOf(grid.tiling(), cursor, *direction);
      if (!next) return fail(symbol, Why::NoSuchSide);
      cursor = *next;
    }
    rest_.remove_prefix(end + 1);
    const Cell target = grid.cellAt(cursor);
    if (target != position_.pusher()) play({kind, position_.pusher(), target}, closing);
  }

  void play(Step step, char symbol) {
    if (const auto objection = position_.objectionTo(step)) return fail(symbol, *objection);
    position_.apply(step);
    if (keepsMoves_) parsed_.moves.push_back(step.move());
  }

  Position position_;
  std::string_view rest_;
  ParsedMoves parsed_;
  bool keepsMoves_ = false;
};

}  // namespace

std::string cursorPath(Tiling tiling, Area board, Point from, Point to) {
  std::string path;
  while (from != to) {
    const auto next = [&](Direction way) { return neighbourOf(tiling, from, way).value_or(from); };
    const Direction best = *std::ranges::min_element(directionsOf(tiling), {}, [&](Direction way) {
      return std::pair(stepsBetween(tiling, next(way), to), !board.contains(next(way)));
    });
    path += letterOf(best);
    from = next(best);
  }
  return path;
}

PlayMode modeOfMoves(std::string_view text) {
  return contains(text, '[') ? PlayMode::Reverse : PlayMode::Forward;
}

ParsedMoves readMoves(Position position, std::string_view text) {
  const std::string expanded = expandMoves(text);
  return MoveReader(std::move(position), expanded).read();
}

bool movesWin(Position position, std::string_view text) {
  const std::string expanded = expandMoves(text);
  return MoveReader(std::move(position), expanded).wins();
}

std::size_t unpackedLengthOfMoves(std::string_view text) {
  if (std::ranges::none_of(text, isDigit)) return text.size();
  std::string packed(text);
  std::erase_if(packed, isSpace);
  try {
    const auto length = expandedLength(packed);
    return length && !isBeyondLimit(packed, *length) ? *length : 0;
  } catch (const InputError&) {
    return 0;
  }
}

std::string writeMoves(const Position& before, MoveSpan moves) {
  const bool opensReverseGame = before.level().reversed() && before.score().moves == 0;
  const bool lacksJump =
      opensReverseGame && !moves.empty() && Step(moves[0]).kind() != Step::Kind::Jump;
  return (lacksJump ? "[]" : "") + writeSteps(before.grid(), before.pusher(), moves);
}

std::string writeSteps(const Grid& grid, Cell pusher, MoveSpan moves) {
  std::string text;
  for (const Move move : moves) {
    const Step step(move);
    const Cell next = effectOf(grid, pusher, step).pusherTo;
    if (step.isLeap()) {
      const std::string_view brackets = step.kind() == Step::Kind::Jump ? "[]" : "{}";
      text += brackets[0] +
              cursorPath(grid.tiling(), pointsOf(grid.size()), grid.pointOf(pusher),
                         grid.pointOf(next)) +
              brackets[1];
    } else {
      text += step.movesCrate() ? toUpper(letterOf(step.direction())) : letterOf(step.direction());
    }
    pusher = next;
  }
  return text;
}

}  // namespace nudge::crates
