#include "record/worlds.h"

#include <algorithm>
#include <map>

#include "puzzle/advisor.h"
#include "search/budget.h"

namespace nudge {
namespace {

// It is only the way between the entrances, but the window waits for it.
constexpr std::uint64_t kMostWorkForWorld = 300'000;

// Those with a star come first, and then the shortest.
auto rankOf(const Solution& solution) {
  return std::pair(!solution.hasStar(), solution.score.moves);
}

std::vector<KeptSolution> ownSolutionsIn(const KeptSolutions& solutions) {
  std::vector<KeptSolution> own = solutions.all();
  std::erase_if(own, [](const KeptSolution& kept) { return !isOwn(kept.stored.origin); });
  std::ranges::stable_sort(own, {}, [](const KeptSolution& kept) { return rankOf(kept.stored); });
  return own;
}

bool holds(const Setup& world, const std::string& identity) {
  return world.identity() == identity ||
         std::ranges::any_of(world.innerLevels(),
                             [&](const auto& inner) { return holds(*inner, identity); });
}

bool keepWorld(const std::shared_ptr<const Setup>& world, const LevelName& name,
               Progress& progress) {
  const std::unique_ptr<Game> game = world->start(PlayMode::Forward);
  const std::vector<Entrance> entrances = game->entrancesLeft();
  if (entrances.empty()) return false;
  std::map<std::string, std::vector<std::string>> games;
  bool hasStar = true;
  for (const Entrance& entrance : entrances) {
    const std::vector<KeptSolution> own = ownSolutionsIn(KeptSolutions(progress, entrance.setup));
    if (own.empty()) return false;
    hasStar = hasStar && own.front().stored.hasStar();
    std::ranges::transform(own, std::back_inserter(games[entrance.setup->identity()]),
                           &KeptSolution::moves);
  }

  Budget budget({.work = kMostWorkForWorld});
  const Answer answer = game->advisor().solveByRepeating(
      [&games](const Setup& inner) { return games[inner.identity()]; }, budget);
  const std::optional<WrittenSolution> written =
      answer.found() ? solutionIn(*world, game->notation().write(answer.moves)) : std::nullopt;
  if (!written) return false;
  const Solution details{.score = written->metrics.score(),
                         .assistance = hasStar ? Assistance::KnownMoves : Assistance::Hints,
                         .wonAs = name};
  KeptSolutions solutions(progress, world);
  const std::vector<KeptSolution> own = ownSolutionsIn(solutions);
  if (!own.empty() && rankOf(own.front().stored) <= rankOf(details)) return false;
  solutions.add(*written, details);
  return true;
}

}  // namespace

std::set<std::string> solvedLevelsIn(const Setup& world, Progress& progress) {
  std::set<std::string> solved;
  for (const auto& inner : world.innerLevels()) {
    if (KeptSolutions(progress, inner).isSolved()) solved.insert(inner->identity());
    solved.merge(solvedLevelsIn(*inner, progress));
  }
  return solved;
}

bool keepWorldsAround(const Setup& level, const Collection& collection, Progress& progress) {
  std::vector<std::size_t> worlds;
  for (std::size_t index = 0; index < collection.levels.size(); ++index) {
    const Setup& world = *collection.levels[index].setup;
    if (!world.innerLevels().empty() && !world.problem() &&
        (holds(world, level.identity()) || holds(level, world.identity())))
      worlds.push_back(index);
  }
  // A world's identity holds those of its inner worlds, which have to be won first.
  std::ranges::sort(worlds, {}, [&](std::size_t index) {
    return collection.levels[index].setup->identity().size();
  });
  bool hasKept = false;
  for (const std::size_t index : worlds) {
    const LevelRecord& world = collection.levels[index];
    hasKept =
        keepWorld(world.setup, {collection.title, captionOf(world, index)}, progress) || hasKept;
  }
  return hasKept;
}

}  // namespace nudge
