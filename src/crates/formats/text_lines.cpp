#include "crates/formats/text_lines.h"

#include <algorithm>
#include <array>

#include "base/code_fences.h"
#include "base/input_error.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/text_edit.h"
#include "crates/notation/run_length.h"
#include "crates/rules/tile.h"
#include "grid/direction.h"
#include "puzzle/collection.h"

namespace nudge::crates {
namespace {

using LineKind = TextLine::Kind;

enum class Likeness : std::uint8_t {
  None,
  Rule,     // Only floor symbols: an empty row, or a line drawn under a heading.
  Damaged,  // Mostly a row, with characters that do not belong.
  Row,
};

// Rows quoted from mail start with '>'.
std::string_view unquoted(std::string_view line) {
  const auto quote = line.substr(0, line.find_first_not_of("> ")).rfind('>');
  return line.starts_with('>') ? line.substr(quote + 1) : line;
}

std::string_view withoutTabIndent(std::string_view line) {
  return line.substr(line.substr(0, line.find_first_not_of(" \t")).rfind('\t') + 1);
}

bool isBetweenWalls(std::string_view row) {
  constexpr std::string_view kFiller = " \t-_|()0123456789";
  const auto first = row.find_first_not_of(kFiller);
  return first != std::string_view::npos && contains("#*B", row[first]) &&
         contains("#*B", row[row.find_last_not_of(kFiller)]) && contains(row, '#');
}

bool isWellPacked(std::string_view row) {
  try {
    return expandedLength(row).has_value();
  } catch (const InputError&) {
    return true;  // Nested too deep, which is for the board's reader to report.
  }
}

std::size_t countStrays(std::string_view row) {
  return std::ranges::count_if(
      row, [](char c) { return !contains("# $.*@+-_\t", c) && (c & 0xC0) != 0x80; });
}

Likeness likenessOf(std::string_view line) {
  const std::string_view row = withoutTabIndent(unquoted(line));
  if (row.empty()) return Likeness::None;
  if (consistsOf(row, "# $.*@+-_|"))
    return consistsOf(row, " -_|") ? Likeness::Rule : Likeness::Row;
  const bool inAlphabet = std::ranges::all_of(
      row, [](char c) { return tileOfSymbol(c) || isDigit(c) || contains("()|", c); });
  if (inAlphabet && isWellPacked(row)) {
    if (isBetweenWalls(row)) return Likeness::Row;
    if (consistsOf(row, " -_|0123456789")) return Likeness::Rule;
  }
  if (!contains(row, '#') || row.starts_with(';')) return Likeness::None;
  return isBetweenWalls(row) || contains(row, "####") || 2 * countStrays(row) < row.size()
             ? Likeness::Damaged
             : Likeness::None;
}

// At the top or bottom of a board, a damaged row could as well be a title such as "#5" or "# Easy".
bool isEdgeRow(std::string_view line) {
  if (likenessOf(line) != Likeness::Damaged) return likenessOf(line) == Likeness::Row;
  const std::string_view row = trim(unquoted(line));
  return countStrays(row) <= (contains(row, ' ') ? 1 : 2) && std::ranges::count(row, '#') >= 2 &&
         !containsAny(row, "0123456789");
}

// An empty first or last row is part of a board that is a full rectangle and either shows its floor
// or lies open toward that row. Otherwise it is a line drawn between the board and some text.
bool keepsEmptyRows(std::span<const TextLine> block) {
  const auto fits = [&](const TextLine& line) {
    return line.text.size() == block.front().text.size() && !contains(line.text, ' ');
  };
  const auto isRow = [](const TextLine& line) { return likenessOf(line.text) == Likeness::Row; };
  const auto showsFloor = [&](const TextLine& line) {
    return isRow(line) && containsAny(line.text, "-_");
  };
  const auto first = std::ranges::find_if(block, isRow);
  if (first == block.end() || !std::ranges::all_of(block, fits)) return false;
  return std::ranges::any_of(block, showsFloor) || !consistsOf(first->text, "#") ||
         !consistsOf(std::find_if(block.rbegin(), block.rend(), isRow)->text, "#");
}

// A row that needs another beyond it, to be played on or to wall it in.
bool liesOpen(const TextLine& line) {
  return likenessOf(line.text) == Likeness::Row && containsAny(line.text, "@+$.");
}

// Whether a line at the top or bottom of a block is part of the board. `inner` is the next one in.
bool belongsToBoard(const TextLine& line, const TextLine& inner, bool keepsRules) {
  if (isWellKnownProperty(line.text)) return false;
  if (likenessOf(line.text) != Likeness::Rule)
    return isEdgeRow(line.text) || (contains(line.text, "###") && liesOpen(inner));
  // Hexagons stand a space apart.
  const bool isHexagonFloor = contains(line.text, "- -") && !contains(line.text, "--");
  return keepsRules || (isHexagonFloor && (liesOpen(inner) || contains(inner.text, "- ")));
}

bool isBoard(std::span<const TextLine> block) {
  std::string symbols;
  bool damaged = false;
  for (const TextLine& line : block) {
    const bool lineDamaged = likenessOf(line.text) == Likeness::Damaged;
    damaged = damaged || lineDamaged;
    if (!lineDamaged || countStrays(line.text) <= 2) symbols += line.text;
  }
  const bool pusher = containsAny(symbols, "@+pPmM");
  const bool crate = containsAny(symbols, "$*bB");
  if (pusher && crate) return true;
  if (!contains(symbols, '#')) return false;
  if (pusher || containsAny(symbols, "$.")) return block.size() > 1 || contains(symbols, '|');
  // Bare walls are a board that lacks its pieces, and one too large to look into counts too.
  return !damaged && (block.size() > 2 || contains(symbols, '|'));
}

void markBoard(std::span<TextLine> block) {
  const bool keepsRules = keepsEmptyRows(block);
  const auto inner = [&block] { return std::min<std::size_t>(1, block.size() - 1); };
  while (!block.empty() && !belongsToBoard(block.front(), block[inner()], keepsRules))
    block = block.subspan(1);
  while (!block.empty() && !belongsToBoard(block.back(), block.rbegin()[inner()], keepsRules))
    block = block.first(block.size() - 1);
  if (block.empty() || !isBoard(block)) return;
  for (TextLine& line : block) line = {unquoted(line.text), line.number, LineKind::Row};
}

// A line of dashes with a pusher on either side is drawn between two boards. An empty row between
// two rooms of one board is a single dash, or else part of a full rectangle.
void markBoardsBetweenRules(std::span<TextLine> block) {
  const auto hasPusher = [](const TextLine& line) { return containsAny(line.text, "@+"); };
  const auto isRule = [](const TextLine& line) {
    return line.text.size() >= 3 && consistsOf(line.text, "-_");
  };
  const bool mayBeSeveral = std::ranges::any_of(block, isRule) && !keepsEmptyRows(block);
  while (mayBeSeveral) {
    const auto rule = std::find_if(std::ranges::find_if(block, hasPusher), block.end(), isRule);
    if (std::none_of(rule, block.end(), hasPusher)) break;
    markBoard({block.begin(), rule});
    block = {rule + 1, block.end()};
  }
  markBoard(block);
}

// Gives `visit` each longest run of lines that are all `alike`.
template <class Alike, class Visit>
void forEachRun(std::span<TextLine> lines, Alike alike, Visit visit) {
  for (auto end = lines.begin(); end != lines.end();) {
    const auto begin = std::find_if(end, lines.end(), alike);
    end = std::find_if_not(begin, lines.end(), alike);
    if (begin != end) visit(std::span(begin, end));
  }
}

// Where a board or a game is quoted from mail, so is the text around it. Any other '>' is just
// text.
void unquoteIfLevel(std::span<TextLine> quotation) {
  const auto isOfLevel = [](const TextLine& line) {
    const std::string_view text = unquoted(line.text);
    return likenessOf(text) == Likeness::Row || announcesGame(text) || couldBeMoves(text);
  };
  if (std::ranges::none_of(quotation, isOfLevel)) return;
  for (TextLine& line : quotation)
    line.text = couldBeRow(line.text) ? unquoted(line.text) : trim(unquoted(line.text));
}

bool closesComment(const Property& property) {
  return property.is("comment-end") || property.is("comment_end");
}

// "Comment:" only opens a block if an end follows: it is also a common one-line property.
void markCommentBlocks(std::span<TextLine> lines) {
  auto opener = lines.end();
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const auto property = line->kind == LineKind::Text ? propertyOf(line->text) : std::nullopt;
    if (!property) continue;
    const bool inBareBlock = opener != lines.end() && propertyOf(opener->text)->value.empty();
    if (property->is("comment") && (!inBareBlock || property->value.empty())) opener = line;
    if (!closesComment(*property) || opener == lines.end()) continue;

    opener->text = propertyOf(opener->text)->value;
    for (TextLine& inside : std::span(opener, line)) inside.kind = LineKind::Quoted;
    if (opener->text.empty()) opener->kind = LineKind::Taken;
    line->kind = LineKind::Taken;
    opener = lines.end();
  }
}

// In a chat, the fences are often typed on the first and last lines of what they enclose.
std::string_view withoutFences(std::string_view line) {
  if (isCodeFence(line)) return startOf(line);
  std::string_view inside = line;
  while (inside.starts_with('`')) inside.remove_prefix(1);
  while (inside.ends_with('`')) inside.remove_suffix(1);
  const bool isOfLevel =
      inside.size() < line.size() && (likenessOf(inside) == Likeness::Row || couldBeMoves(inside));
  return isOfLevel ? trimEnd(inside) : line;
}

// Returns false for a line that adds nothing.
bool classify(TextLine& line, bool afterBlank) {
  if (line.kind != LineKind::Text) return true;
  line.text = withoutFences(line.text);
  if (trim(line.text).starts_with(';')) {
    line.text =
        trim(line.text.substr(std::min(line.text.find_first_not_of("; \t"), line.text.size())));
    line.kind = LineKind::Comment;
  }
  if (consistsOf(line.text, "> ")) line = {startOf(line.text), line.number, LineKind::Blank};
  return line.kind != LineKind::Blank || !afterBlank;
}

}  // namespace

std::vector<TextLine> scanLines(std::string_view text, std::string& hiddenComments) {
  std::vector<TextLine> lines;
  lines.reserve(limits::countLines(text));
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    const std::string_view line = trimEnd(text.substr(0, end));
    if (line.starts_with("::")) {
      appendLine(hiddenComments, line);
    } else if (!line.empty() || lines.empty() || !lines.back().text.empty()) {
      lines.push_back({line, number});
    }
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  markCommentBlocks(lines);
  const auto isQuoted = [](const TextLine& line) {
    return line.kind == LineKind::Text && line.text.starts_with('>');
  };
  forEachRun(lines, isQuoted, unquoteIfLevel);

  std::size_t kept = 0;
  for (TextLine line : lines) {
    if (classify(line, kept > 0 && lines[kept - 1].kind == LineKind::Blank)) lines[kept++] = line;
  }
  lines.resize(kept);
  const auto isLikeRow = [](const TextLine& line) {
    return line.kind == LineKind::Text && couldBeRow(line.text);
  };
  forEachRun(lines, isLikeRow, markBoardsBetweenRules);
  for (TextLine& line : lines) {
    if (line.isProse() && isSeparator(line.text)) line.kind = LineKind::Blank;
  }
  return lines;
}

bool Property::is(std::string_view name) const { return equalsIgnoringCase(key, name); }

bool Property::wellKnown() const {
  constexpr std::array<std::string_view, 28> kKeys{
      "name",       "nudge",  "keys",   "doors",     "generated",  "title",       "author",
      "collection", "set",    "game",   "boxorder",  "goalorder",  "comment",     "id",
      "email",      "e-mail", "mail",   "copyright", "difficulty", "web",         "web site",
      "url",        "time",   "solver", "note",      "optimizer",  "description", "homepage"};
  const std::string name = lowerCase(key);
  return std::ranges::find(kKeys, name) != kKeys.end() || name.starts_with("date") ||
         name.starts_with("solver ") || name.starts_with("author") || isAboutSolution();
}

bool Property::isAboutSolution() const {
  return is(kOwnSolutionNote) || is(kSolutionNameNote) || is("solution comment") ||
         is("solution comment end");
}

std::optional<Property> propertyOf(std::string_view line) {
  constexpr std::size_t kLongestKey = 24;
  line = trim(line);
  if (line.empty() || !isLetter(line.front())) return std::nullopt;
  const auto end = line.substr(0, kLongestKey + 1).find_first_of(":=");
  if (end != std::string_view::npos) {
    const Property property{trim(line.substr(0, end)), trim(line.substr(end + 1))};
    if (line[end] == ':' || property.wellKnown()) return property;
  }
  const auto space = line.find_first_of(" \t");
  if (space == std::string_view::npos) return std::nullopt;
  const Property bare{line.substr(0, space), trim(line.substr(space))};
  const bool isTagList =
      (bare.is("boxorder") || bare.is("goalorder")) && isDigit(bare.value.front());
  return isTagList ? std::optional(bare) : std::nullopt;
}

bool isWellKnownProperty(std::string_view line) {
  const auto property = propertyOf(line);
  return property && property->wellKnown();
}

bool couldBeRow(std::string_view line) { return likenessOf(line) != Likeness::None; }

bool couldBeMoves(std::string_view line) {
  return !consistsOf(line, " 0123456789") && std::ranges::all_of(line, [](char c) {
    return directionOfLetter(toLower(c)) || isDigit(c) || contains(" ()[]{}*", c);
  });
}

bool isSeparator(std::string_view line) {
  return consistsOf(line, "~=-_* ") && !trim(line).empty();
}

bool announcesGame(std::string_view line) {
  line = trim(line);
  const auto startsWith = [line](std::string_view start) {
    return equalsIgnoringCase(line.substr(0, start.size()), start);
  };
  constexpr std::array<std::string_view, 4> kStarts{"solution", "best solution", "savegame",
                                                    "snapshot"};
  return std::ranges::any_of(kStarts, startsWith) && !isWellKnownProperty(line);
}

std::optional<std::string_view> movesBesideHeading(std::string_view line) {
  if (!announcesGame(line)) return std::nullopt;
  const std::string_view moves = trim(line.substr(line.find_last_of(":=") + 1));
  return couldBeMoves(moves) ? std::optional(moves) : std::nullopt;
}

std::string notesOf(std::span<const TextLine> lines) {
  std::string notes;
  std::size_t length = 0;  // Without what only parts them from the next level.
  for (const TextLine& line : lines) {
    const bool isBlank = line.kind == LineKind::Blank;
    const bool addsNothing =
        isBlank && (notes.empty() || (line.text.empty() && notes.ends_with('\n')));
    if (line.kind == LineKind::Taken || addsNothing) continue;
    const bool underlines = length == notes.size();
    appendLine(notes, line.text);
    if (!isBlank || (underlines && !line.text.empty())) length = notes.size();
  }
  return std::string(trimEnd(notes.substr(0, length)));
}

}  // namespace nudge::crates
