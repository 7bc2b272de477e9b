#include "crates/formats/board_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "crates/notation/run_length.h"

namespace nudge::crates {
namespace {

// Hexagon text takes two columns a cell.
constexpr std::size_t kLongestRow = 2 * limits::kBoardSide + 2;
constexpr std::size_t kLongestText = (kLongestRow + 1) * limits::kBoardSide;

struct Row {
  std::string text;
  int line;
};
using Rows = std::vector<Row>;

Problem tooLarge(int line) {
  return {line, fmt::format("the board is larger than the limit of {0}x{0}", limits::kBoardSide)};
}

bool isFloorSymbol(char symbol) { return tileOfSymbol(symbol) == kFloor; }

// A line that is not valid run-length encoding stands as it is, and its digits will be strays.
std::optional<std::uint64_t> packedLength(const BoardLine& line) {
  if (std::ranges::none_of(line.text, [](char c) { return isDigit(c) || c == '('; }))
    return std::nullopt;
  try {
    return expandedLength(line.text);
  } catch (const InputError& error) {
    throw InputError(Problem{line.number, error.problem().cause});
  }
}

// Finds the size of the text without unpacking it. Throws InputError if it is too large.
std::uint64_t measure(const BoardSource& source) {
  std::uint64_t length = 0;
  for (const BoardLine& line : source.lines) {
    length += packedLength(line).value_or(line.text.size());
    if (length > kLongestText) throw InputError(tooLarge(line.number));
  }
  return length;
}

// How much of each line is an indent that they all share, up to its last tab.
std::size_t tabIndentOf(const BoardSource& source) {
  std::string_view shared = source.lines.empty() ? "" : source.lines.front().text;
  shared = shared.substr(0, shared.find_first_not_of(" \t"));
  for (const BoardLine& line : source.lines)
    shared = {shared.begin(), std::ranges::mismatch(shared, line.text).in1};
  return shared.rfind('\t') + 1;
}

// "12|#  $ #" would unpack as twelve empty rows.
void refuseRuler(const BoardLine& line) {
  const std::string_view margin = trim(line.text.substr(0, line.text.find('|')));
  if (contains(line.text, '|') && parseNumber<int>(margin))
    throw InputError(
        Problem{line.number, "the rows are numbered; remove the rulers around the board"});
}

Rows unpack(const BoardSource& source) {
  measure(source);
  const std::size_t indent = tabIndentOf(source);
  Rows rows;
  for (BoardLine line : source.lines) {
    line.text.remove_prefix(indent);
    if (source.lines.size() > 1) refuseRuler(line);
    std::string text = packedLength(line) ? expandRuns(line.text) : std::string(line.text);
    if (text.ends_with('|')) text.pop_back();
    for (const std::string_view row : split(text, '|')) {
      rows.push_back({std::string(trimEnd(row)), line.number});
    }
    if (rows.size() > 2 * limits::kBoardSide) throw InputError(tooLarge(line.number));
  }
  while (!rows.empty() && rows.back().text.empty()) rows.pop_back();
  return rows;
}

// Where the cells of hexagon text lie.
struct HexLayout {
  int parity = 1;  // Of column + row.
  int shift = 0;
  std::optional<int> misalignedLine;

  explicit HexLayout(const Rows& rows) {
    std::array<std::size_t, 2> votes{};
    std::array<int, 2> firstLine{};
    for (std::size_t y = 0; y < rows.size(); ++y) {
      for (std::size_t column = 0; column < rows[y].text.size(); ++column) {
        if (isFloorSymbol(rows[y].text[column])) continue;
        if (votes[(column + y) & 1]++ == 0) firstLine[(column + y) & 1] = rows[y].line;
        if (column == 0 && y % 2 == 1) shift = 1;
      }
    }
    parity = votes[0] > votes[1] ? 0 : 1;
    if (votes[1 - parity] > 0) misalignedLine = firstLine[1 - parity];
  }

  // Negative for the filler between cells.
  int xOf(int column, int y) const {
    return ((column + y) & 1) == parity ? (column + shift - (y & 1)) >> 1 : -1;
  }
};

struct Parsed {
  Board board;
  std::optional<Problem> problem;
};

Parsed parseRows(const Rows& rows, Tiling tiling) {
  const auto hex = tiling == Tiling::Hex ? std::optional(HexLayout(rows)) : std::nullopt;
  const auto xOf = [&](int column, int y) { return hex ? hex->xOf(column, y) : column; };
  Size size{0, static_cast<int>(rows.size())};
  for (int y = 0; y < size.height; ++y) {
    const int last = static_cast<int>(rows[y].text.size()) - 1;
    size.width = std::max({size.width, xOf(last, y) + 1, xOf(last - 1, y) + 1});
    if (size.width > limits::kBoardSide || y == limits::kBoardSide) {
      return {Board(tiling, {}), tooLarge(rows[y].line)};
    }
  }

  Parsed parsed{Board(tiling, size)};
  for (int y = 0; y < size.height; ++y) {
    const std::string_view text = rows[y].text;
    for (int column = 0; column < std::ssize(text); ++column) {
      const auto tile = tileOfSymbol(text[column]);
      if (tile && xOf(column, y) >= 0) parsed.board[Point{xOf(column, y), y}] = *tile;
      if (tile || parsed.problem) continue;
      parsed.problem = {rows[y].line, fmt::format("stray character {} in column {}",
                                                  quoteCharacter(text.substr(column)), column + 1)};
    }
  }
  if (!parsed.problem && hex && hex->misalignedLine) {
    parsed.problem = {*hex->misalignedLine, "this row is out of line with the other hexagons"};
  }
  return parsed;
}

bool isWalledIn(const Rows& rows, Tiling tiling) {
  const Parsed parsed = parseRows(rows, tiling);
  return !parsed.problem && !parsed.board.pushers().empty() && !PlayArea(parsed.board).leak();
}

// What the text alone shows. A diamond is walled in both as squares and as hexagons, and so shows
// nothing; nor does a board that lies open either way.
std::optional<Tiling> evidentTiling(const Rows& rows) {
  const auto joinsWalls = [](const Row& row) { return contains(row.text, "##"); };
  if (std::ranges::any_of(rows, joinsWalls)) return Tiling::Square;
  const bool asHexagons = isWalledIn(rows, Tiling::Hex);
  if (asHexagons == isWalledIn(rows, Tiling::Square)) return std::nullopt;
  return asHexagons ? Tiling::Hex : Tiling::Square;
}

class CellAllowance {
 public:
  explicit CellAllowance(const std::vector<BoardSource>& sources) {
    std::size_t bytes = 0;
    for (const BoardSource& source : sources) {
      for (const BoardLine& line : source.lines) bytes += line.text.size();
    }
    most_ = limits::cellsFor(bytes);
  }

  void take(std::uint64_t cells, int line) {
    taken_ += cells;
    if (taken_ <= most_) return;
    throw InputError(Problem{
        line, fmt::format("the boards unpack to more than the limit of {} MiB", most_ >> 20)});
  }

 private:
  std::uint64_t most_ = 0;
  std::uint64_t taken_ = 0;
};

// Runs before any board is built, so that a refusal comes before the memory is used.
void checkTotalSize(const std::vector<BoardSource>& sources) {
  CellAllowance allowance(sources);
  for (const BoardSource& source : sources) {
    std::uint64_t length = 0;
    try {
      length = measure(source);
    } catch (const InputError&) {
      continue;  // This one board is refused later, and takes no room.
    }
    allowance.take(length, source.firstLine);
  }
}

struct Unpacked {
  Rows rows;
  std::optional<Problem> problem;
};

Unpacked tryToUnpack(const BoardSource& source) {
  try {
    return {unpack(source)};
  } catch (const InputError& error) {
    return {{}, error.problem()};
  }
}

Tiling guessTiling(const Rows& rows, std::optional<Tiling> evident, bool amongHexagons) {
  if (!amongHexagons) return evident.value_or(Tiling::Square);
  // Among hexagons, two walls that touch on an open board are a misprint.
  const bool isSquare = evident == Tiling::Square && isWalledIn(rows, Tiling::Square);
  return isSquare ? Tiling::Square : Tiling::Hex;
}

std::shared_ptr<const CrateSetup> makeSetup(const BoardSource& source,
                                            std::optional<Tiling> evident, bool amongHexagons) {
  const Unpacked unpacked = tryToUnpack(source);
  const Tiling tiling =
      source.tiling ? *source.tiling : guessTiling(unpacked.rows, evident, amongHexagons);
  Parsed parsed = parseRows(unpacked.rows, tiling);
  if (unpacked.problem) parsed.problem = unpacked.problem;

  if (!parsed.problem) {
    if (auto fault = applyTags(parsed.board, source.tags))
      parsed.problem = {source.tagLine, *fault};
    if (auto fault = applyLocks(parsed.board, source.locks))
      parsed.problem = {source.lockLine, *fault};
  }
  if (!parsed.problem)
    return std::make_shared<CrateSetup>(std::move(parsed.board), source.firstLine);

  Misprint misprint{*parsed.problem, {}, source.tags, source.locks};
  for (const BoardLine& line : source.lines) misprint.rows.emplace_back(line.text);
  return std::make_shared<CrateSetup>(std::move(parsed.board), source.firstLine,
                                      std::move(misprint));
}

}  // namespace

std::vector<std::shared_ptr<const CrateSetup>> readBoards(const std::vector<BoardSource>& sources) {
  checkTotalSize(sources);
  std::vector<std::optional<Tiling>> evident(sources.size());  // Where the file does not say.
  CellAllowance padded(sources);
  std::size_t hexagons = 0;
  std::size_t others = 0;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    // Keeping the rows for the second round would take more memory than the boards do.
    const Rows rows = tryToUnpack(sources[i]).rows;
    std::size_t width = 0;
    for (const Row& row : rows) width = std::max(width, row.text.size());
    padded.take(std::min(width, kLongestRow) * rows.size(), sources[i].firstLine);
    if (!sources[i].tiling) evident[i] = evidentTiling(rows);
    hexagons += evident[i] == Tiling::Hex;
    others += sources[i].tiling || evident[i] == Tiling::Square;
  }

  std::vector<std::shared_ptr<const CrateSetup>> setups;
  setups.reserve(sources.size());
  for (std::size_t i = 0; i < sources.size(); ++i) {
    setups.push_back(makeSetup(sources[i], evident[i], hexagons > others));
  }
  return setups;
}

Board parseBoard(std::string_view text, Tiling tiling) {
  BoardSource source{.firstLine = 1, .tiling = tiling};
  for (const std::string_view line : split(text, '\n')) {
    source.lines.push_back({line, static_cast<int>(source.lines.size()) + 1});
  }
  const auto setup = readBoards({source}).front();
  if (setup->misprint()) throw InputError(setup->misprint()->problem);
  return setup->board();
}

}  // namespace nudge::crates
