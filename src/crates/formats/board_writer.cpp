#include "crates/formats/board_writer.h"

#include <algorithm>

#include "base/text.h"
#include "crates/notation/run_length.h"

namespace nudge::crates {
namespace {

std::vector<std::string> paddedRows(const Board& board) {
  if (board.tiling() != Tiling::Hex) return board.rows();
  std::vector<std::string> rows(board.size().height, std::string(2 * board.size().width + 1, ' '));
  for (const Point p : board.points()) rows[p.y][2 * p.x + 1 + (p.y & 1)] = symbolOf(board[p]);
  return rows;
}

void showFloor(std::string& row) { std::ranges::replace(row, ' ', '-'); }

bool hasEmptyMargin(const Board& board) {
  Area used;
  for (const Point p : board.points()) {
    if (symbolOf(board[p]) != ' ') used = used.including(p);
  }
  return used.empty() || used.origin.y > 0 || used.last() != board.points().last();
}

void dropEmptyRows(std::vector<std::string>& rows, Tiling tiling) {
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  const auto first = std::ranges::find_if_not(rows, &std::string::empty);
  // Triangles and octagons change shape with the row, which one more column undoes.
  const bool needsIndent =
      tiling != Tiling::Hex &&
      parityOf(tiling, {0, static_cast<int>(first - rows.begin())}) == Parity::Odd;
  rows.erase(rows.begin(), first);
  for (std::string& row : rows) {
    if (needsIndent && !row.empty()) row.insert(row.begin(), ' ');
  }
}

bool endsInWalls(std::string_view row) {
  row = trim(row);
  return !row.empty() && contains("#*", row.front()) && contains("#*", row.back());
}

}  // namespace

std::vector<std::string> writeRows(const Board& board, RowStyle style) {
  std::vector<std::string> rows = paddedRows(board);
  // Keys and doors are written by their coordinates.
  const bool marginMatters = style == RowStyle::Exact || board.hasLocks() || PlayArea(board).leak();
  if (style == RowStyle::Rectangle || (marginMatters && hasEmptyMargin(board))) {
    std::ranges::for_each(rows, showFloor);
    return rows;
  }

  for (std::string& row : rows) row.resize(trimEnd(row).size());
  dropEmptyRows(rows, board.tiling());
  for (std::string& row : rows) {
    if (row.empty()) row.push_back('-');
    // A packed row is only recognised between walls.
    if (style != RowStyle::RunLength || !endsInWalls(row) || !contains(row, '#')) continue;
    showFloor(row);
    row = encodeRuns(row);
  }
  return rows;
}

std::vector<std::string> writeRows(const CrateSetup& setup, RowStyle style) {
  return setup.misprint() ? setup.misprint()->rows : writeRows(setup.board(), style);
}

LockLists lockListsOf(const CrateSetup& setup) {
  return setup.misprint() ? setup.misprint()->locks : lockListsOf(setup.board());
}

TagLists tagListsOf(const CrateSetup& setup) {
  return setup.misprint() ? setup.misprint()->tags : tagListsOf(setup.board());
}

}  // namespace nudge::crates
