#include "rails/notation/move_text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/json_text.h"
#include "base/text.h"
#include "base/text_edit.h"
#include "rails/notation/codes.h"
#include "rails/notation/json_fields.h"
#include "rails/rules/layout_change.h"

namespace nudge::rails {
namespace {

std::optional<Piece> pieceOfCode(int code) {
  const std::optional<Tile> tile = tileOfCode(code);
  return tile && tile->ground <= Ground::Rail ? std::optional(tile->piece) : std::nullopt;
}

ParsedMoves readLayout(const Level& level, const Layout& from, std::string_view text) {
  const nlohmann::json object = parseJson(text);
  const JsonFields fields(object, text, 1);
  const JsonFields::Table codes = fields.table("board");
  const auto illegal = [](Point p, std::string_view cause, Why why = Why::None) {
    return ParsedMoves{.error =
                           MoveError{fmt::format("row {}, column {}: {}", p.y, p.x, cause), {why}}};
  };
  if (codes.size != level.board().size)
    return {.error = MoveError{"that board is not the size of the level"}};
  Layout to = level.bare();
  for (const Point p : pointsOf(codes.size)) {
    const Cell cell = level.grid().cellAt(p);
    if (codes[p] == codeOf(level[cell])) continue;
    if (!level.isBuildable(cell)) return illegal(p, "what the level has there cannot be changed");
    if (!pieceOfCode(codes[p])) return illegal(p, fmt::format("{} is no rail piece", codes[p]));
    to.pieces[cell] = *pieceOfCode(codes[p]);
  }
  for (const auto& entry :
       fields.has("semaphores") ? fields.list("semaphores") : nlohmann::json::array()) {
    const Point rowFirst = fields.pairOf(entry, "semaphores");
    const Point p{rowFirst.y, rowFirst.x};
    const Cell cell = level.grid().cellAt(p);
    if (to.hasSemaphore(cell)) return illegal(p, "there is a semaphore already");
    if (const Why why = level.whyNoSemaphore(to, cell); why != Why::None)
      return illegal(p, {}, why);
    LayoutChange{cell}.applyTo(to);
  }
  if (auto why = whyIllegal(level, to)) return {.error = std::move(why)};
  return {movesBetween(level, from, to)};
}

// Between two moves of one plan, a semaphore may lack its junction.
ParsedMoves readChanges(const Level& level, Layout layout, std::string_view text) {
  ParsedMoves parsed;
  for (const std::string_view word : words(text)) {
    const std::size_t sign = std::min(word.find('='), word.size() - 1);
    const std::optional<Point> p = parsePoint(word.substr(0, sign));
    const std::string_view value = word.substr(sign + 1);
    const std::optional<Piece> piece = pieceOfCode(parseNumber<int>(value).value_or(-1));
    if (!p || (!piece && value != "S")) {
      throw InputError(lineAt(text, offsetIn(text, word)),
                       "expected a layout in JSON, or moves such as 3,1=9");
    }
    const Cell cell = level.grid().cellAt(*p);
    const LayoutChange change =
        piece ? LayoutChange{cell, layout.pieces[cell], *piece} : LayoutChange{cell};
    const bool fits = piece ? level.isBuildable(cell) && !change.isSemaphore()
                            : level[cell].device == Device::None &&
                                  (isPlain(layout.pieces[cell]) || layout.hasSemaphore(cell));
    if (fits) change.applyTo(layout);
    if (!fits || level.piecesIn(layout) > level.board().pieces ||
        level.semaphoresIn(layout) > level.board().semaphores) {
      parsed.error = {fmt::format("move {} ({}): {}", parsed.moves.size() + 1, word,
                                  fits ? "there are none left" : "that cannot go there")};
      break;
    }
    parsed.moves.push_back(change.move());
  }
  return parsed;
}

}  // namespace

ParsedMoves readMoves(const Level& level, const Layout& from, std::string_view text) {
  return trim(text).starts_with('{') ? readLayout(level, from, text)
                                     : readChanges(level, from, text);
}

std::string writeLayout(const Level& level, const Layout& layout) {
  nlohmann::json object{{"semaphores", nlohmann::json::array()}};
  for (const Cell cell : level.cells()) {
    const Point p = level.grid().pointOf(cell);
    object["board"][p.y][p.x] =
        level.isBuildable(cell) ? codeOf(Tile::rail(layout.pieces[cell])) : codeOf(level[cell]);
    if (layout.hasSemaphore(cell) && !level.bare().hasSemaphore(cell))
      object["semaphores"].push_back({p.y, p.x});
  }
  return object.dump();
}

std::string writeChanges(const Level& level, MoveSpan moves) {
  std::vector<std::string> parts;
  for (const Move move : moves) {
    const LayoutChange change = LayoutChange::of(move);
    parts.push_back(
        toString(level.grid().pointOf(change.cell)) + '=' +
        (change.isSemaphore() ? "S" : std::to_string(codeOf(Tile::rail(change.after)))));
  }
  return join(parts, " ");
}

std::string describeChange(const Layout& before, Move move, std::string_view place) {
  const LayoutChange change = LayoutChange::of(move);
  const auto nameOf = [](Piece piece) {
    return isJunction(piece) ? "junction" : piece <= Piece::UpDown ? "straight" : "curve";
  };
  if (change.isSemaphore()) {
    return fmt::format("{} semaphore {}",
                       before.hasSemaphore(change.cell) ? "Take away the" : "Place a", place);
  }
  if (change.before == Piece::None) return fmt::format("Lay a {} {}", nameOf(change.after), place);
  if (change.after == Piece::None)
    return fmt::format("Take up the {} {}", nameOf(change.before), place);
  if (change.after == flipped(change.before)) return fmt::format("Flip the junction {}", place);
  return fmt::format("Replace the {} {} with this {}", nameOf(change.before), place,
                     nameOf(change.after));
}

}  // namespace nudge::rails
