#include "crates/known/manoeuvres.h"

#include <algorithm>
#include <set>
#include <utility>

#include "crates/known/made_runs.h"

namespace nudge::crates {
namespace {

// A cell that is filled again after more runs than this is filled for a reason of its own.
constexpr std::size_t kMostRunsInManoeuvre = 24;

using Runs = std::span<const CrateRun>;

// The runs of the crate that stood on `cell` before all of them. None if there was no crate, or if
// it stayed.
std::vector<CrateRun> journeyFrom(Cell cell, Runs runs) {
  std::vector<CrateRun> journey;
  for (const CrateRun& run : runs) {
    if (run.from == cell) {
      cell = journey.emplace_back(run).to;
    } else if (run.to == cell) {
      break;
    }
  }
  return journey;
}

// The runs of crates that each end where the next began, from `place` round to it again. Most such
// rings have one crate, which steps aside and back.
std::vector<CrateRun> ringThrough(Cell place, Runs runs) {
  std::vector<CrateRun> ring;
  for (Cell cell = place; ring.empty() || cell != place; cell = ring.back().to) {
    const std::vector<CrateRun> journey = journeyFrom(cell, runs);
    if (journey.empty()) return {};
    ring.insert(ring.end(), journey.begin(), journey.end());
  }
  return ring;
}

// The runs since a crate last left the cell that the last of them fills. None if none did.
Runs sinceItsCellWasLeft(Runs runs) {
  const auto left = std::ranges::find(runs.rbegin(), runs.rend(), runs.back().to, &CrateRun::from);
  return runs.last(left == runs.rend() ? 0 : left - runs.rbegin() + 1);
}

// The shortest ring that the last run closes, if any.
std::vector<CrateRun> ringClosedBy(Runs runs) {
  std::vector<CrateRun> ring;
  for (std::size_t count = sinceItsCellWasLeft(runs).size();
       ring.empty() && count > 0 && count <= runs.size(); ++count)
    ring = ringThrough(runs.back().to, runs.last(count));
  return ring;
}

std::size_t beginOf(Runs runs) { return std::ranges::min(runs, {}, &CrateRun::begin).begin; }

// Finds the manoeuvres that the last of some runs completes.
class ManoeuvreFinder {
 public:
  ManoeuvreFinder(const Position& position, MoveSpan moves, Runs runs)
      : position_(position), moves_(moves), runs_(runs), place_(runs.back().to) {}

  void addTo(std::vector<Manoeuvre>& found) const {
    using enum Manoeuvre::Kind;
    const Runs stretch = sinceItsCellWasLeft(runs_);
    if (stretch.empty()) return;
    if (const std::vector<CrateRun> ring = ringClosedBy(runs_); !ring.empty()) {
      found.push_back(manoeuvreOf(Return, ring));
      if (const auto whole = withNestedRings(Return, ring); whole.size() > ring.size())
        found.push_back(manoeuvreOf(Return, whole));
      return;
    }
    for (const Manoeuvre::Kind relay : {FollowingRelay, LeadingRelay})
      found.push_back(manoeuvreOf(relay, withNestedRings(relay, journeyFrom(place_, stretch))));
  }

 private:
  // Crates that stepped aside and back meanwhile, on the same floor, are a part of the manoeuvre.
  // Their runs are put first.
  std::vector<CrateRun> withNestedRings(Manoeuvre::Kind kind, std::vector<CrateRun> own) const {
    for (std::size_t count = runs_.size() - 1; count > 0 && runs_[count - 1].end > beginOf(own);
         --count) {
      const std::vector<CrateRun> ring = ringClosedBy(runs_.first(count));
      if (!ring.empty() && touch(floorOf(Manoeuvre::Kind::Return, ring), floorOf(kind, own)))
        own.insert(own.begin(), ring.begin(), ring.end());
    }
    return own;
  }

  bool touch(const std::vector<Cell>& some, const std::vector<Cell>& others) const {
    return std::ranges::any_of(some, [&](Cell cell) {
      return std::ranges::any_of(position_.grid().directions(), [&](Direction direction) {
        return std::ranges::binary_search(others, position_.grid().next(cell, direction));
      });
    });
  }

  Manoeuvre manoeuvreOf(Manoeuvre::Kind kind, std::vector<CrateRun> runs) const {
    Manoeuvre manoeuvre{kind, {place_}, {}, floorOf(kind, runs)};
    for (const CrateRun& run : runs) {
      // The run itself has to come after its parts, as it says where the crate ends.
      std::vector<MadeMove> made = knownMovesOf(position_.grid(), run, moves_);
      std::ranges::transform(made.rbegin(), made.rend(), std::back_inserter(manoeuvre.moves),
                             &MadeMove::move);
    }
    std::ranges::sort(runs, {}, &CrateRun::begin);
    std::set<Cell> seen{place_};
    for (const CrateRun& run : runs) {
      if (seen.insert(run.from).second) manoeuvre.places.push_back(run.from);
      seen.insert(run.to);
    }
    return manoeuvre;
  }

  // The walks are Nudge's own business, so only the cells of the pushes are needed.
  std::vector<Cell> floorOf(Manoeuvre::Kind kind, Runs runs) const {
    const Grid& grid = position_.grid();
    std::vector<Cell> floor{runs.back().from};
    if (kind == Manoeuvre::Kind::LeadingRelay) runs = runs.first(runs.size() - 1);
    for (const CrateRun& run : runs) {
      Cell crate = floor.emplace_back(run.from);
      for (const Move move : moves_.subspan(run.begin, run.end - run.begin)) {
        if (!Step(move).movesCrate()) continue;
        const Direction way = Step(move).direction();
        const Cell from = std::exchange(crate, floor.emplace_back(grid.next(crate, way)));
        floor.push_back(position_.level().reversed() ? grid.next(crate, way)
                                                     : grid.next(from, opposite(way)));
      }
    }
    std::ranges::sort(floor);
    floor.erase(std::unique(floor.begin(), floor.end()), floor.end());
    return floor;
  }

  const Position& position_;
  MoveSpan moves_;
  Runs runs_;
  Cell place_;  // Which the last run fills.
};

}  // namespace

std::vector<Manoeuvre> manoeuvresMadeIn(const Position& after, MoveSpan justPlayed,
                                        std::size_t firstNew) {
  const std::vector<CrateRun> runs =
      lastRunsOf(after, justPlayed, firstNew, kMostRunsInManoeuvre - 1);
  std::vector<Manoeuvre> found;
  for (std::size_t count = 1; count <= runs.size(); ++count) {
    const Runs recent = Runs(runs).first(count).last(std::min(count, kMostRunsInManoeuvre));
    if (recent.back().end > firstNew) ManoeuvreFinder(after, justPlayed, recent).addTo(found);
  }
  return found;
}

}  // namespace nudge::crates
