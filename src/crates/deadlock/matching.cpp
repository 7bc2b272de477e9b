#include "crates/deadlock/matching.h"

#include <algorithm>
#include <bit>

namespace nudge::crates {
namespace {

constexpr std::size_t kBitsInWord = 64;
// Targets times spots: one table then takes at most some ten milliseconds.
constexpr std::size_t kLargestTable = 150'000;
constexpr std::size_t kMostBytes = std::size_t{8} << 20;

}  // namespace

BipartiteMatcher::BipartiteMatcher(const SearchProblem& problem)
    : problem_(problem),
      words_((problem.maze().crates().size() + kBitsInWord - 1) / kBitsInWord),
      freezer_(problem),
      generator_(problem.maze()),
      walls_(problem.emptyState()),
      owners_(problem.maze().crates().size()) {}

const BipartiteMatcher::Reach& BipartiteMatcher::reachAround(const SearchState& state,
                                                             std::span<const Spot> frozen) {
  walls_.clear();
  for (const Spot spot : frozen) walls_.move(state.crateAt(spot), spot);
  if (bytes() > kMostBytes) reaches_.clear();
  Reach& reach = reaches_[walls_.cratesKey()];
  if (!reach.empty()) return reach;

  const Maze& maze = problem_.maze();
  const std::vector<Spot>& targets = problem_.targets();
  reach.resize(maze.size() * words_);
  for (std::size_t i = 0; i < targets.size(); ++i) {
    const auto grant = [&](Spot spot) {
      reach[indexOf(spot) * words_ + i / kBitsInWord] |= Word{1} << i % kBitsInWord;
    };
    grant(targets[i]);
    if (!walls_.isFree(targets[i])) continue;
    const SpotMap<Distance> distances =
        generator_.distancesTo(walls_, problem_.mode(), {&targets[i], 1});
    for (const Spot spot : maze.spots()) {
      if (distances[spot] != kTooFar) grant(spot);
    }
  }
  return reach;
}

bool BipartiteMatcher::assign(const SearchState& state, const Reach& reach, CrateIndex crate) {
  const std::vector<Kind>& kinds = problem_.maze().kinds();
  const Spot spot = state.crates()[crate];
  involved_.push_back(spot);
  for (const bool displacing : {false, true}) {
    for (std::size_t word = 0; word < words_; ++word) {
      std::vector<Word>& available = displacing ? untried_ : free_;
      for (Word options = reach[indexOf(spot) * words_ + word]; (options &= available[word]) != 0;
           options &= options - 1) {
        const std::size_t target = word * kBitsInWord + std::countr_zero(options);
        if (kinds[target] != kinds[crate]) continue;
        available[word] &= ~(Word{1} << target % kBitsInWord);
        if (displacing && !assign(state, reach, owners_[target])) continue;
        owners_[target] = crate;
        return true;
      }
    }
  }
  return false;
}

std::span<const Spot> BipartiteMatcher::unmatched(const SearchState& state) {
  const std::size_t count = state.crates().size();
  if (count * problem_.maze().size() > kLargestTable || !state.hasAllCrates()) return {};
  const Reach& reach = reachAround(state, freezer_.frozenAround(state, state.crates()));
  state.meter().charge(kParameters.cost.bipartiteMatching.of(count));
  free_.assign(words_, ~Word{0});
  for (std::size_t crate = 0; crate < count; ++crate) {
    untried_.assign(words_, ~Word{0});
    involved_.clear();
    if (!assign(state, reach, static_cast<CrateIndex>(crate))) return involved_;
  }
  return {};
}

}  // namespace nudge::crates
