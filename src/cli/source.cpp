#include "cli/source.h"

#include <algorithm>
#include <numeric>
#include <ostream>

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "files/collection_files.h"
#include "files/puzzles.h"
#include "ui/words/reasons.h"

namespace nudge::cli {

Source::Source(const Invocation& call)
    : call_(call), collection_(loadCollection(call.file, call.readAs)) {
  for (const std::string& warning : collection_.warnings) call.errors << printable(warning) << '\n';
  if (collection_.encodingNotice.empty()) return;
  call.errors << printable(collection_.encodingNotice)
              << "; name the right one with --encoding, such as CP1251 (Cyrillic), CP932 "
                 "(Japanese) or GBK (Chinese)\n";
}

std::size_t Source::chosenOrFirst() const {
  return indexOfLevel(collection_, call_.level.value_or(1), call_.file);
}

std::vector<std::size_t> Source::chosenOrAll() const {
  if (call_.level) return {chosenOrFirst()};
  std::vector<std::size_t> all(collection_.levels.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

std::string Source::fileOf(std::size_t index) const {
  return (*this)[index].file.empty() ? call_.file : (*this)[index].file;
}

bool Source::isReadFrom(const std::filesystem::path& path) const {
  const auto isPath = [&path](const std::filesystem::path& file) { return isSameFile(file, path); };
  for (std::size_t index = 0; index < collection_.levels.size(); ++index) {
    const auto hasItBeside = [&](const Puzzle* puzzle) {
      return std::ranges::any_of(puzzle->companionsOf(fileOf(index)), isPath);
    };
    const bool isNewFile = index == 0 || fileOf(index) != fileOf(index - 1);
    if (isNewFile && (isPath(fileOf(index)) || std::ranges::any_of(puzzles(), hasItBeside)))
      return true;
  }
  return isPath(call_.file);
}

const Setup& Source::playable(std::size_t index) const {
  const Setup& setup = *(*this)[index].setup;
  if (const auto problem = setup.problem()) throw InputError(fileOf(index), *problem);
  return setup;
}

std::unique_ptr<Game> Source::startAfter(std::size_t index, std::string_view moves,
                                         KnownMoves* known) const {
  const Setup& setup = playable(index);
  auto game = setup.start(setup.modeOf(moves));
  try {
    const ParsedMoves parsed = game->notation().read(moves);
    if (parsed.error) throw InputError(ui::wordsFor(*parsed.error));
    const std::size_t present = parsed.mark.value_or(parsed.moves.size());
    game->applyAll(parsed.moves);
    if (known != nullptr) {
      known->addAll(game->knownMovesIn(parsed.moves, 0), LineNumber::First, 0);
      for (Manoeuvre& shown : game->manoeuvresIn(parsed.moves, 0)) known->add(std::move(shown));
    }
    for (std::size_t at = parsed.moves.size(); at > present;) game->revert(parsed.moves[--at]);
  } catch (const InputError& error) {
    throw InputError("--after", error.problem().cause);
  }
  return game;
}

std::string readSolutionFile(const std::string& path, const Setup& setup) {
  const std::string text = readTextFile(path);
  // It may be a file of levels, with the solution stored in it.
  if (!contains(text, '#') || &puzzleFor(text) != &puzzleOf(setup))
    return puzzleOf(setup).gamesIn(text, setup).front().moves;
  for (const LevelRecord& level : parseCollection(text, path, setup.tiling()).levels) {
    const bool same = !level.setup->problem() && level.setup->identity() == setup.identity();
    if (same && !level.games.empty()) return level.games.front().moves;
  }
  throw InputError(path, "it has no solution for this level");
}

}  // namespace nudge::cli
