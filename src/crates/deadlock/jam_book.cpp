#include "crates/deadlock/jam_book.h"

#include <algorithm>

namespace nudge::crates {
namespace {

constexpr std::size_t kMostJams = 4000;

}  // namespace

JamBook::JamBook(const SearchProblem& problem)
    : problem_(problem),
      detector_(problem),
      prover_(problem, detector_),
      alone_(problem.maze()),
      jamsWith_(problem.maze().size()) {}

std::size_t JamBook::bytes() const {
  constexpr std::size_t kBytesForCrates = 200;
  return detector_.bytes() + prover_.bytes() +
         jams_.size() * (problem_.maze().size() + kBytesForCrates);
}

bool JamBook::isIn(const Jam& jam, const SearchState& state) {
  return std::ranges::all_of(jam.crates,
                             [&](const auto& crate) {
                               return !state.isFree(crate.first) &&
                                      state.kindAt(crate.first) == crate.second;
                             }) &&
         jam.pusherRegion[state.normalisedPusher()];
}

bool JamBook::hasJamAround(const SearchState& state, Spot crate) const {
  SearchState::work() += jamsWith_[crate].size();
  return std::ranges::any_of(jamsWith_[crate],
                             [&](std::uint32_t index) { return isIn(jams_[index], state); });
}

bool JamBook::hasJamSince(const SearchState& state, std::size_t firstJam) const {
  SearchState::work() += jams_.size() - firstJam;
  return std::ranges::any_of(std::span(jams_).subspan(firstJam),
                             [&](const Jam& jam) { return isIn(jam, state); });
}

bool JamBook::findNewJam(const SearchState& state) {
  const auto crates = prover_.jamIn(state.crates(), state.normalisedPusher());
  if (!crates || jams_.size() >= kMostJams) return crates.has_value();
  alone_.load(*crates);
  alone_.findReachable(state.normalisedPusher());
  Jam jam{{}, SpotMap<bool>(problem_.maze().size())};
  for (const Spot spot : problem_.maze().spots()) {
    jam.pusherRegion[spot] = alone_.reaches(spot);
    if (alone_.isFree(spot)) continue;
    jam.crates.emplace_back(spot, alone_.kindAt(spot));
    jamsWith_[spot].push_back(static_cast<std::uint32_t>(jams_.size()));
  }
  jams_.push_back(std::move(jam));
  return true;
}

}  // namespace nudge::crates
