#pragma once

#include "crates/deadlock/freezing.h"
#include "search/key_table.h"

namespace nudge::crates {

// A corral is floor that crates shut the pusher out of. Both functions want an explored state.
class CorralDetector {
 public:
  explicit CorralDetector(const SearchProblem& problem);

  // The crates of a corral beside `moved` that can be neither opened nor finished, even with every
  // other crate gone. A closed diagonal is a row of such corrals. None if trying `positionLimit`
  // positions cannot tell.
  std::span<const Spot> deadlockedCorral(const SearchState& state, Spot moved,
                                         std::size_t positionLimit);

  // For pushing. If some unfinished corral can only be pushed into, and the pusher can make all
  // those pushes now, then making one first costs nothing: these are its crates. Otherwise none.
  std::span<const Spot> piCorralBarrier(const SearchState& state);

  std::size_t bytes() const { return verdicts_.bytes(); }

 private:
  enum class Extent : std::uint8_t { OneRoom, Adjoining };
  struct Trial {
    std::size_t crates;  // Where its own start in `trialCrates_`.
    Spot pusher;
  };

  void gather(const SearchState& state, Spot seed, Extent extent);
  void beginGathering();
  void include(const SearchState& state, Spot spot);
  bool inCorral(Spot spot) const { return stamps_[spot] == stamp_; }
  bool isClosed(const SearchState& state, std::size_t positionLimit);
  KeyTable::Value tryToOpen(Spot pusher, std::size_t positionLimit);
  void addTrialsAfter();
  bool isNearCorral(Spot spot) const;
  std::optional<int> pushesIntoCorral(const SearchState& state);

  const SearchProblem& problem_;
  const Maze& maze_;
  FreezeFinder freezer_;
  SearchState trial_;
  SpotMap<std::uint64_t> stamps_;
  std::uint64_t stamp_ = 0;
  std::vector<Spot> floor_;
  std::vector<Spot> barrier_;
  std::vector<Spot> best_;
  KeyTable verdicts_;
  KeyTable tried_;
  std::vector<CrateIndex> members_;
  std::vector<Spot> trialCrates_;
  std::vector<Trial> trials_;
};

// The single pushes from an explored state, less those that piCorralBarrier() makes needless.
Pushes pushesWorthTrying(const SearchState& state, SearchMode mode, CorralDetector& corrals);

}  // namespace nudge::crates
