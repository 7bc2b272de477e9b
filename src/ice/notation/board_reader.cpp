#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "ice/notation/board_text.h"
#include "ice/rules/board.h"

namespace nudge::ice {
namespace {

constexpr std::string_view kEdgeSymbols = ".|-:~rygbw";

std::optional<Tile> tileOfSymbol(char symbol) {
  constexpr std::string_view kSymbols = "~.x*#";
  if (isUpper(symbol)) return Tile{Ground::Button, symbol};
  if (symbol == '^') return Tile{};
  if (!contains(kSymbols, symbol)) return std::nullopt;
  return Tile{static_cast<Ground>(kSymbols.find(symbol))};
}

Edge edgeOfSymbol(char symbol) {
  const std::size_t place = kEdgeSymbols.find(symbol);
  return static_cast<Edge>(place < 5 ? (place + 1) / 2 : place - 2);
}

class BoardReader {
 public:
  BoardReader(std::string_view text, int firstLine)
      : lines_(split(text, '\n')), firstLine_(firstLine) {
    for (std::string_view& line : lines_) line = trim(line);
    while (at_ < lines_.size() && precedesTiles(lines_[at_])) ++at_;
  }

  Board read() && {
    readTiles();
    readEdges(Direction::Left);
    readEdges(Direction::Up);
    for (; at_ < lines_.size(); ++at_) {
      fields_ = words(lines_[at_].substr(0, lines_[at_].find('#')));
      if (!fields_.empty()) readObject();
    }
    return std::move(board_);
  }

  // The lengths of the first lines of the first two parts, if those hold only what they may.
  bool startsWell() {
    const std::size_t rows = partLength();
    if (rows == 0 ||
        !std::ranges::all_of(lines_[at_], [](char c) { return tileOfSymbol(c).has_value(); }))
      return false;
    const std::size_t width = lines_[at_].size();
    at_ += rows;
    return partLength() > 0 && lines_[at_].size() == width + 1 &&
           consistsOf(lines_[at_], kEdgeSymbols);
  }

 private:
  int lineNumber() const { return firstLine_ + static_cast<int>(std::min(at_, lines_.size() - 1)); }
  [[noreturn]] void fail(const std::string& cause) const { throw InputError(lineNumber(), cause); }

  std::size_t partLength() {
    while (at_ < lines_.size() && lines_[at_].empty()) ++at_;
    std::size_t length = 0;
    while (at_ + length < lines_.size() && !lines_[at_ + length].empty()) ++length;
    return length;
  }

  std::string_view rowOf(int width, std::string_view what) const {
    const std::string_view row = lines_[at_];
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (what == "tiles" ? !tileOfSymbol(row[column]) : !contains(kEdgeSymbols, row[column])) {
        fail(fmt::format("stray character {} in column {} of the {}",
                         quoteCharacter(row.substr(column)), column + 1, what));
      }
    }
    if (std::ssize(row) != width)
      fail(fmt::format("this row of {} is {} long, not {}", what, row.size(), width));
    return row;
  }

  void readTiles() {
    const std::size_t rows = partLength();
    if (rows == 0) fail("the level has no tiles");
    if (std::max(rows, lines_[at_].size()) > Board::kLongestSide)
      fail(fmt::format("the board is larger than the limit of {0}x{0}", Board::kLongestSide));
    board_ = Board({static_cast<int>(lines_[at_].size()), static_cast<int>(rows)});
    for (int y = 0; y < board_.size.height; ++y, ++at_) {
      const std::string_view row = rowOf(board_.size.width, "tiles");
      for (int x = 0; x < board_.size.width; ++x) board_[{x, y}] = *tileOfSymbol(row[x]);
    }
  }

  void readEdges(Direction side) {
    const bool upright = side == Direction::Left;
    const std::string_view what = upright ? "vertical edges" : "horizontal edges";
    const Size size{board_.size.width + (upright ? 1 : 0), board_.size.height + (upright ? 0 : 1)};
    const auto rows = static_cast<int>(partLength());
    if (rows != size.height) {
      at_ += std::min(rows, size.height);
      fail(fmt::format("the {} need {}, not {}", what, counted(size.height, "row"), rows));
    }
    for (int y = 0; y < size.height; ++y, ++at_) {
      const std::string_view row = rowOf(size.width, what);
      for (int x = 0; x < size.width; ++x) board_.edge({x, y}, side) = edgeOfSymbol(row[x]);
    }
  }

  std::string_view field(std::size_t index, std::string_view expected) const {
    if (index >= fields_.size()) fail(fmt::format("the line ends where {} should be", expected));
    return fields_[index];
  }

  template <class Parse>
  auto parsed(std::size_t index, std::string_view expected, Parse parse) const {
    const auto value = parse(field(index, expected));
    if (!value) fail(fmt::format("expected {}, not '{}'", expected, fields_[index]));
    return *value;
  }

  Point pointAt(std::size_t index) const {
    const int row = parsed(index, "a row", parseNumber<int>);
    const int column = parsed(index + 1, "a column", parseNumber<int>);
    if (row < 1 || column < 1 || !board_.size.contains({column - 1, row - 1}))
      fail(fmt::format("row {}, column {} is outside the grid", row, column));
    return {column - 1, row - 1};
  }

  Hue hueAt(std::size_t index) const { return parsed(index, "a colour", hueNamed); }
  Item itemAt(std::size_t index) const { return parsed(index, "an item", itemNamed); }
  void endsAfter(std::size_t count) const {
    if (fields_.size() > count) fail(fmt::format("'{}' is one word too many", fields_[count]));
  }

  void readObject() {
    if (fields_[0] == "toggle") return readToggle();
    if (fields_[0] == "import") {
      board_.imports.push_back({hueAt(1), itemAt(2)});
      return endsAfter(3);
    }
    if (!isDigit(fields_[0].front())) fail(fmt::format("unknown word '{}'", fields_[0]));
    const Point at = pointAt(0);
    const std::string_view word = field(2, "an object");
    if (word == "level")
      return board_.entrances.push_back({at, std::string(field(3, "a name")), lineNumber()});
    std::size_t length = 3;
    if (word == "recur") {
      board_.recursion = at;
    } else if (word == "teleport") {
      board_[at] = {.ground = Ground::Teleport, .target = pointAt(3)};
      length = 5;
    } else if (word == "swap") {
      const bool equipped = fields_.size() > 5 && fields_[5] == "with";
      board_.swaps.push_back({{at, hueAt(3), parsed(4, "penguin or seal", speciesNamed)},
                              equipped ? itemAt(6) : Item::None});
      length = equipped ? 7 : 5;
    } else if (const auto item = itemNamed(word)) {
      board_.items.push_back({at, *item});
    } else if (const auto hue = hueNamed(word)) {
      field(length++, "penguin, seal or nest") == "nest"
          ? board_.addNest(at, *hue)
          : board_.critters.push_back({at, *hue, parsed(3, "penguin, seal or nest", speciesNamed)});
    } else {
      fail(fmt::format("unknown word '{}'", word));
    }
    endsAfter(length);
  }

  void readToggle() {
    const std::string_view letter = field(1, "a button's letter");
    if (letter.size() != 1 || !isUpper(letter[0]))
      fail(fmt::format("expected a button's letter, not '{}'", letter));
    const std::string_view kind = field(2, "floor or wall");
    if (kind != "floor" && kind != "wall")
      fail(fmt::format("expected floor or wall, not '{}'", kind));
    Board::Toggle toggle{.letter = letter[0], .at = pointAt(3), .line = lineNumber()};
    if (kind == "wall") toggle.side = parsed(5, "a direction", directionNamed);
    endsAfter(toggle.side ? 6 : 5);
    board_.toggles.push_back(toggle);
  }

  std::vector<std::string_view> lines_;
  int firstLine_;
  std::size_t at_ = 0;
  std::vector<std::string_view> fields_;
  Board board_;
};

}  // namespace

bool looksLikeIce(std::string_view text) {
  constexpr std::size_t kEnoughToTell = 8192;
  // Notes come first, and can be of any length.
  while (text.starts_with("# ") && contains(text, '\n')) text.remove_prefix(text.find('\n') + 1);
  text = text.substr(0, kEnoughToTell);
  if (BoardReader(text, 1).startsWell()) return true;
  return std::ranges::any_of(split(text, '\n'), [](std::string_view line) {
    const auto fields = words(line.substr(0, line.find('#')));
    return fields.size() == 4 && parseNumber<int>(fields[0]) && parseNumber<int>(fields[1]) &&
           (fields[3] == "penguin" || fields[3] == "seal" || fields[3] == "nest");
  });
}

bool precedesTiles(std::string_view line) {
  return trim(line).empty() || trim(line).starts_with('#');
}

Board readBoard(std::string_view text, int firstLine) {
  return BoardReader(text, firstLine).read();
}

}  // namespace nudge::ice
