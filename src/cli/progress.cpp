#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "cli/json_output.h"
#include "cli/open_store.h"
#include "cli/source.h"
#include "record/wins.h"

namespace nudge::cli {
namespace {

struct LevelProgress {
  bool solved = false;
  std::vector<KeptSolution> solutions;
  std::vector<std::string> lines;  // Each once, with those that end at a bookmark.
  std::vector<std::pair<std::string, std::string>> bookmarks;
};

LevelProgress progressOf(const std::shared_ptr<const Setup>& setup, Progress& progress) {
  if (setup->problem()) return {};
  KeptSolutions solutions(progress, setup);
  LevelProgress found;
  for (const PlayMode mode : modesOf(*setup)) {
    SavedHistory history(progress, *setup, mode);
    Timeline timeline = history.restore();
    recoverOldWins(*setup, history, timeline, solutions);
    for (const Line& line : timeline.history().lines()) {
      const std::string moves = timeline.start().notation().write(line.moves);
      if (line.label.isBookmark) found.bookmarks.emplace_back(line.label.name, moves);
      if (!line.moves.empty() && std::ranges::count(found.lines, moves) == 0)
        found.lines.push_back(moves);
    }
  }
  found.solved = solutions.isSolved();
  found.solutions = solutions.all();
  return found;
}

void printAsJson(const Invocation& call, std::size_t index, const LevelProgress& found) {
  Json line{{"level", index + 1},
            {"solved", found.solved},
            {"solutions", Json::array()},
            {"lines", Json::array()},
            {"bookmarks", Json::array()}};
  for (const KeptSolution& kept : found.solutions) {
    const Solution& solution = kept.stored;
    Json entry{
        {"solution", asSolution(kept.moves)},
        {"moves", kept.replay.score.moves},
        {"pushes", kept.replay.score.pushes},
        {"help", solution.origin == Origin::Played ? Json(nameOf(solution.assistance)) : Json()},
        {"origin", nameOf(solution.origin)},
        {"name", solution.name}};
    addLaterMetrics(entry, kept.replay.metrics);
    line["solutions"].push_back(std::move(entry));
  }
  for (const std::string& moves : found.lines) line["lines"].push_back(asSolution(moves));
  for (const auto& [name, moves] : found.bookmarks)
    line["bookmarks"].push_back({{"name", name}, {"solution", asSolution(moves)}});
  printJson(call.out, line);
}

void printAsText(const Invocation& call, std::size_t index, const Setup& setup,
                 const LevelProgress& found) {
  call.out << fmt::format("Level {}: {}, {}\n", index + 1, found.solved ? "solved" : "not solved",
                          counted(found.lines.size(), "line"));
  for (const KeptSolution& kept : found.solutions) {
    const Solution& solution = kept.stored;
    call.out << fmt::format("  {} {}", setup.scoring().abbreviate(kept.replay.metrics),
                            nameOf(solution.origin));
    if (solution.origin == Origin::Played)
      call.out << fmt::format(" (help: {})", nameOf(solution.assistance));
    call.out << (solution.name.empty() ? "" : ": " + printable(solution.name)) << '\n';
  }
}

}  // namespace

Exit progress(const Invocation& call) {
  const Source source(call);
  const std::vector<std::size_t> chosen = source.chosenOrAll();
  OpenStore store(call);
  Progress kept(store.get());
  for (const std::size_t index : chosen) {
    const LevelProgress found = progressOf(source[index].setup, kept);
    for (const KeptSolution& solution : found.solutions) {
      if (!solution.replay.solved)
        call.errors << fmt::format("level {}: a stored solution is damaged, and does not win\n",
                                   index + 1);
    }
    call.json ? printAsJson(call, index, found)
              : printAsText(call, index, *source[index].setup, found);
  }
  return Exit::Yes;
}

}  // namespace nudge::cli
