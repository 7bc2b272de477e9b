#include "crates/deadlock/jam_book.h"

#include <algorithm>

namespace nudge::crates {
namespace {

constexpr std::size_t kMostJams = 4000;

}  // namespace

JamBook::JamBook(const Quest& quest)
    : quest_(quest),
      detector_(quest),
      prover_(quest, detector_),
      alone_(quest.maze()),
      jamsWith_(quest.maze().size()) {}

std::size_t JamBook::bytes() const {
  constexpr std::size_t kBytesForCrates = 200;
  return detector_.bytes() + prover_.bytes() +
         jams_.size() * (quest_.maze().size() + kBytesForCrates);
}

bool JamBook::isIn(const Jam& jam, const Yard& yard) {
  return std::ranges::all_of(jam.crates,
                             [&](const auto& crate) {
                               return !yard.isFree(crate.first) &&
                                      yard.kindAt(crate.first) == crate.second;
                             }) &&
         jam.pusherRegion[yard.firstReached()];
}

bool JamBook::hasJamAround(const Yard& yard, Spot crate) const {
  Yard::work() += jamsWith_[crate].size();
  return std::ranges::any_of(jamsWith_[crate],
                             [&](std::uint32_t index) { return isIn(jams_[index], yard); });
}

bool JamBook::hasJamSince(const Yard& yard, std::size_t firstJam) const {
  Yard::work() += jams_.size() - firstJam;
  return std::ranges::any_of(std::span(jams_).subspan(firstJam),
                             [&](const Jam& jam) { return isIn(jam, yard); });
}

bool JamBook::findNewJam(const Yard& yard) {
  const auto crates = prover_.jamIn(yard.crates(), yard.firstReached());
  if (!crates || jams_.size() >= kMostJams) return crates.has_value();
  alone_.load(*crates);
  alone_.explore(yard.firstReached());
  Jam jam{{}, SpotMap<bool>(quest_.maze().size())};
  for (const Spot spot : quest_.maze().spots()) {
    jam.pusherRegion[spot] = alone_.reaches(spot);
    if (alone_.isFree(spot)) continue;
    jam.crates.emplace_back(spot, alone_.kindAt(spot));
    jamsWith_[spot].push_back(static_cast<std::uint32_t>(jams_.size()));
  }
  jams_.push_back(std::move(jam));
  return true;
}

}  // namespace nudge::crates
