#include "crates/formats/text_games.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "base/text_edit.h"
#include "crates/notation/move_text.h"

namespace nudge::crates {
namespace {

using LineKind = TextLine::Kind;

bool isMoves(const TextLine& line) { return line.kind == LineKind::Moves; }

std::string movesOf(std::span<const TextLine> run) {
  std::string moves;
  for (const TextLine& line : run) moves += line.text;
  std::erase(moves, ' ');
  return moves;
}

bool winsAlone(std::span<const TextLine> run, Replayer& replayer) {
  return replayer.wins(movesOf(run));
}

// Words such as "dull" and titles such as "L" are spelled with move letters too.
bool isSavedGame(Gap gap, Gap run, Replayer& replayer, bool lastGap) {
  constexpr std::size_t kLongerThanAWord = 16;
  const auto notBlank = [](const TextLine& line) { return line.kind != LineKind::Blank; };
  const auto before = std::find_if(std::make_reverse_iterator(run.begin()), gap.rend(), notBlank);
  if (before != gap.rend() && before->isProse() && announcesGame(before->text) &&
      !movesBesideHeading(before->text))
    return true;

  const std::string moves = movesOf(run);
  const auto runWords = words(run.front().text);
  if (std::ranges::any_of(runWords,
                          [](std::string_view word) { return word.size() >= kLongerThanAWord; }))
    return true;
  if (!lastGap && run.end() == gap.end()) return false;
  const Replay played = replayer.replay(moves);
  const bool couldBeNextTitle = !lastGap && std::none_of(run.end(), gap.end(), notBlank) &&
                                (before == gap.rend() || before.base() != run.begin());
  if (played.solved || couldBeNextTitle) return played.solved;
  return !played.error && (played.score.pushes > 0 || containsAny(moves, "[{*"));
}

// Moves that begin on the line of their heading go on over the next lines until they win.
void takeGamesBesideHeadings(Gap lines, Replayer& replayer, std::vector<PlacedGame>& games) {
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const std::optional<std::string_view> moves =
        line->isProse() ? movesBesideHeading(line->text) : std::nullopt;
    if (!moves) continue;
    const std::string title(trim(line->text.substr(0, line->text.find_last_of(":="))));
    line->text = *moves;
    const auto end = std::find_if_not(line + 1, lines.end(), [](const TextLine& next) {
      return isMoves(next) || (next.isProse() && couldBeMoves(next.text));
    });
    const Gap run(line, end == line + 1 || winsAlone({line, 1}, replayer) ? line + 1 : end);
    games.push_back({{title, movesOf(run)}, spanning(*moves, run.back().text)});
    for (TextLine& taken : run) taken.kind = LineKind::Taken;
  }
}

// Lines of moves in a row are one wrapped game, unless they only win each on its own. Returns how
// many of them, from the first, are games of one line.
std::size_t countLoneGames(Gap run, Replayer& replayer) {
  std::size_t winners = 0;
  while (run.size() > 1 && winners < run.size() && winsAlone(run.subspan(winners, 1), replayer))
    ++winners;
  // The last winner may be the first line of a wrapped game.
  return winners < 2 || winsAlone(run, replayer) ? 0 : winners - 1;
}

}  // namespace

void takeMovesIn(Gap gap, Allowance& allowance) {
  // A run of lines may turn out to be one game, or one a line.
  std::string joined;
  std::size_t apart = 0;
  int firstLine = 0;
  const auto endRun = [&] {
    if (!joined.empty())
      allowance.takeGames(0, std::max(apart, unpackedLengthOfMoves(joined)), firstLine);
    joined.clear();
    apart = 0;
  };
  for (const TextLine& line : gap) {
    const auto beside = movesBesideHeading(line.text);
    if (beside || !couldBeMoves(line.text)) endRun();
    if (!beside && !couldBeMoves(line.text)) continue;
    if (joined.empty()) firstLine = line.number;
    joined += beside.value_or(line.text);
    apart += unpackedLengthOfMoves(beside.value_or(line.text));
  }
  endRun();
}

void markMoves(Gap gap, Replayer& replayer, bool lastGap) {
  const auto movesLike = [](const TextLine& line) {
    return line.kind == LineKind::Text && couldBeMoves(line.text);
  };
  for (auto end = gap.begin(); end != gap.end();) {
    const auto begin = std::find_if(end, gap.end(), movesLike);
    end = std::find_if_not(begin, gap.end(), movesLike);
    if (begin == end || !isSavedGame(gap, {begin, end}, replayer, lastGap)) continue;
    for (TextLine& line : Gap(begin, end)) line.kind = LineKind::Moves;
  }
}

std::vector<PlacedGame> takeGames(Gap lines, Replayer& replayer) {
  std::vector<PlacedGame> games;
  takeGamesBesideHeadings(lines, replayer, games);

  const auto first = std::ranges::find_if(lines, isMoves);
  std::string title = first != lines.end() ? takeGameTitle({lines.begin(), first}) : "";
  for (auto begin = first; begin != lines.end();) {
    const auto end = std::find_if_not(begin, lines.end(), isMoves);
    const std::size_t lone = countLoneGames({begin, end}, replayer);
    for (const TextLine& line : Gap(begin, lone))
      games.push_back({{std::exchange(title, {}), movesOf({&line, 1})}, trim(line.text)});
    const Gap run = Gap(begin, end).subspan(lone);
    const auto next = std::find_if(end, lines.end(), isMoves);
    std::string nextTitle = next != lines.end() ? takeGameTitle({end, next}) : "";
    games.push_back({{std::exchange(title, nextTitle), movesOf(run), notesOf({end, next})},
                     spanning(trim(run.front().text), run.back().text)});
    begin = next;
  }
  for (TextLine& line : Gap(first, lines.end())) line.kind = LineKind::Taken;
  std::ranges::sort(games, {}, [](const PlacedGame& game) { return game.moves.data(); });
  return games;
}

std::vector<SavedGame> readGames(std::string_view text, const Setup& setup) {
  std::vector<SavedGame> whole{{"Solution", std::string(text)}};
  if (!contains(trim(text), '\n') && couldBeMoves(trim(text))) return whole;
  std::string hiddenComments;
  std::vector<TextLine> lines = scanLines(text, hiddenComments);
  const bool hasHeading = std::ranges::any_of(lines, announcesGame, &TextLine::text);
  const bool isAllMoves = std::ranges::all_of(lines, [](const TextLine& line) {
    return line.kind == LineKind::Blank || couldBeMoves(line.text);
  });
  if (!hasHeading && !isAllMoves) return whole;
  Allowance allowance;
  takeMovesIn(lines, allowance);
  Replayer replayer(setup);
  if (hasHeading) markMoves(lines, replayer, true);
  for (TextLine& line : lines) {
    if (!hasHeading && line.kind != LineKind::Blank) line.kind = LineKind::Moves;
  }

  const std::string joined = movesOf(lines);
  std::vector<SavedGame> games;
  for (PlacedGame& placed : takeGames(lines, replayer)) {
    if (placed.game.title.empty()) placed.game.title = "Solution";
    games.push_back(std::move(placed.game));
  }
  // Without a heading, a blank line only parts games that are whole.
  const auto wins = [&](const SavedGame& game) { return replayer.wins(game.moves); };
  if (!hasHeading && games.size() > 1 && !std::ranges::all_of(games, wins))
    return {{"Solution", joined}};
  return games.empty() ? whole : games;
}

}  // namespace nudge::crates
