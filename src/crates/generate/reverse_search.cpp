#include "crates/generate/reverse_search.h"

#include <algorithm>
#include <bit>

#include "crates/state/course.h"
#include "search/key_table.h"

namespace nudge::crates {
namespace {

Board solvedOn(Board floor) {
  for (const Point p : floor.goals()) floor[p].piece = Piece::Crate;
  for (const Point p : floor.points()) {
    if (!floor[p].isBareFloor()) continue;
    floor[p].piece = Piece::Pusher;
    break;
  }
  return floor;
}

Maze mazeOf(const Level& level, std::optional<Point> finish) {
  MazeSpec spec{.pushers = level.pushers(),
                .finish = finish ? level.grid().cellAt(*finish) : Cell::None};
  for (const Cell cell : level.crates())
    spec.goals.push_back(spec.crates.emplace_back(MazeSpec::Piece{.cell = cell}));
  return *Maze::of(level, std::move(spec));
}

// A bit for each spot.
template <std::size_t kWords>
struct SpotSet {
  static constexpr std::size_t kBits = 64;

  bool has(Spot spot) const { return (words[wordOf(spot)] >> indexOf(spot) % kBits & 1) != 0; }
  void flip(Spot spot) { words[wordOf(spot)] ^= std::uint64_t{1} << indexOf(spot) % kBits; }
  static std::size_t wordOf(Spot spot) { return kWords == 1 ? 0 : indexOf(spot) / kBits; }

  std::array<std::uint64_t, kWords> words{};
};

}  // namespace

// Generators spend nearly all their time here, on floors so small that a position is two sets of
// bits. Most pulls lead to a position that is known, and its region says so without a flood.
template <std::size_t kWords>
class ReverseSearch::Puller {
 public:
  Puller(const Maze& maze, std::vector<Record>& records)
      : maze_(maze), records_(records), neighbours_(maze.size()) {
    for (const Spot spot : maze.spots()) {
      for (const Direction way : maze.directions()) {
        const Spot next = maze.next(spot, way);
        if (next != Spot::Wall && !neighbours_[spot].has(next)) neighbours_[spot].flip(next);
      }
    }
    for (const Spot goal : maze.goals()) goals_.flip(goal);
  }

  void run(const Limits& limits, Budget& budget) {
    Record root{.atHome = static_cast<std::uint8_t>(maze_.goals().size())};
    std::ranges::copy(maze_.goals(), root.crates.begin());
    for (const Spot pusher : maze_.spots()) {
      const bool mayEndHere = maze_.finish() == Spot::Wall || pusher == maze_.finish();
      if (!mayEndHere || goals_.has(pusher) || !findOrAdd(goals_, pusher).second) continue;
      records_.emplace_back(root).pusher = pusher;
    }
    for (Index node = 0; node < records_.size() && records_.size() < limits.positions &&
                         records_[node].changes < limits.changes && budget.spend(maze_.size());
         ++node) {
      for (std::size_t crate = 0; crate < maze_.goals().size(); ++crate) pullAbout(node, crate);
    }
  }

 private:
  using Spots = SpotSet<kWords>;
  static constexpr Index kNone = UINT32_MAX;

  struct Node {
    Spots crates;
    Spots region;
    // The crates that have been pulled from here in every way, or are about to be.
    Spots exhausted;
    Index twin;  // The next node with the same crates.
  };
  struct Pulled {
    Index node;
    Spot crate;
    std::uint16_t pulls;
  };

  Spots regionOf(const Spots& crates, Spot pusher) const {
    Spots region;
    Spots done;
    region.flip(pusher);
    for (std::size_t word = 0; word < kWords;) {
      const std::uint64_t open = region.words[word] ^ done.words[word];
      if (open == 0) {
        ++word;
        continue;
      }
      const auto spot = static_cast<Spot>(word * Spots::kBits + std::countr_zero(open));
      done.flip(spot);
      for (std::size_t i = 0; i < kWords; ++i)
        region.words[i] |= neighbours_[spot].words[i] & ~crates.words[i];
      word = 0;
    }
    return region;
  }

  // Also returns whether the node is new.
  std::pair<Index, bool> findOrAdd(const Spots& crates, Spot pusher) {
    const auto fresh = static_cast<Index>(nodes_.size());
    const auto [first, isNew] = firstWith_.insert(keyOfWords(crates.words), fresh);
    for (Index node = isNew ? kNone : first; node != kNone; node = nodes_[node].twin) {
      if (nodes_[node].region.has(pusher)) return {node, false};
    }
    nodes_.push_back({crates, regionOf(crates, pusher), {}, isNew ? kNone : first});
    return {first = fresh, true};
  }

  void pullAbout(Index origin, std::size_t crate) {
    const Spot start = records_[origin].crates[crate];
    if (nodes_[origin].exhausted.has(start)) return;
    nodes_[origin].exhausted.flip(start);
    Record record = records_[origin];
    const auto [pushes, othersAtHome] = std::pair(record.pushes, record.atHome - goals_.has(start));
    record.parent = origin;
    record.moved = static_cast<std::uint8_t>(crate);
    ++record.changes;
    Spots others = nodes_[origin].crates;
    others.flip(start);

    queue_.assign(1, {origin, start, 0});
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      const Spot from = queue_[next].crate;
      const int pulls = queue_[next].pulls;
      const Spots region = nodes_[queue_[next].node].region;
      const auto hasRoom = [&](Direction way) {
        const Spot to = maze_.next(from, way);
        return region.has(to) & region.has(maze_.next(to, way));
      };
      for (const Direction way : Ways::where(maze_.directions().size(), hasRoom)) {
        const Spot to = maze_.next(from, way);
        const Spot pusher = maze_.next(to, way);
        Spots crates = others;
        crates.flip(to);
        const auto [child, isNew] = findOrAdd(crates, pusher);
        if (nodes_[child].exhausted.has(to)) continue;
        nodes_[child].exhausted.flip(to);
        queue_.push_back({child, to, static_cast<std::uint16_t>(pulls + 1)});
        if (!isNew) continue;
        Record& added = records_.emplace_back(record);
        added.crates[crate] = to;
        added.pusher = pusher;
        added.pushes = static_cast<std::uint16_t>(pushes + pulls + 1);
        added.atHome = static_cast<std::uint8_t>(othersAtHome + goals_.has(to));
      }
    }
  }

  const Maze& maze_;
  std::vector<Record>& records_;  // One for each node.
  SpotMap<Spots> neighbours_;
  Spots goals_;
  std::vector<Node> nodes_;
  KeyTable firstWith_;
  std::vector<Pulled> queue_;
};

ReverseSearch::ReverseSearch(const Board& floor, std::optional<Point> finish, const Limits& limits,
                             Budget& budget)
    : level_(solvedOn(floor), PlayMode::Forward),
      maze_(mazeOf(level_, finish)),
      meter_(budget.meter()) {
  constexpr std::size_t kBits = SpotSet<1>::kBits;
  if (maze_.size() <= kBits) {
    Puller<1>(maze_, records_).run(limits, budget);
  } else if (maze_.size() <= 2 * kBits) {
    Puller<2>(maze_, records_).run(limits, budget);
  } else {
    Puller<kMostFloor / kBits + 1>(maze_, records_).run(limits, budget);
  }
}

int ReverseSearch::meritOf(Index node) const {
  constexpr int kWorthOfChange = 40;
  constexpr int kCostOfCrateAtHome = 25;
  const Record& record = records_[node];
  return kWorthOfChange * record.changes - kCostOfCrateAtHome * record.atHome +
         std::min(record.pushes / 2, kCostOfCrateAtHome - 1);
}

std::vector<ReverseSearch::Index> ReverseSearch::ranking(std::size_t count) const {
  std::vector<std::pair<int, Index>> ranked(records_.size());
  // The deepest come first, so that few of the rest are ever among the best so far.
  for (Index node = 0; node < records_.size(); ++node)
    ranked.rbegin()[node] = {-meritOf(node), node};
  count = std::min(count, ranked.size());
  std::ranges::partial_sort(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(count));
  std::vector<Index> nodes(count);
  for (std::size_t i = 0; i < count; ++i) nodes[i] = ranked[i].second;
  return nodes;
}

std::vector<Point> ReverseSearch::cratesOf(Index node) const {
  std::vector<Point> crates(maze_.goals().size());
  for (std::size_t i = 0; i < crates.size(); ++i)
    crates[i] = maze_.pointOf(records_[node].crates[i]);
  return crates;
}

SearchState ReverseSearch::stateOf(Index node) const {
  SearchState state(maze_, meter_);
  state.load(std::span(records_[node].crates).first(maze_.goals().size()));
  state.findReachable(records_[node].pusher);
  return state;
}

std::vector<Point> ReverseSearch::roomOf(Index node) const {
  const SearchState state = stateOf(node);
  std::vector<Point> room;
  for (const Spot spot : maze_.spots()) {
    if (state.reaches(spot)) room.push_back(maze_.pointOf(spot));
  }
  return room;
}

std::vector<Run> ReverseSearch::solutionOf(Index node) const {
  MacroMoveGenerator generator(maze_);
  Course pushes;
  for (; records_[node].changes > 0; node = records_[node].parent) {
    const Record& record = records_[node];
    SearchState before = stateOf(record.parent);
    const MacroMove macro{record.moved, record.crates[record.moved], record.pusher};
    const Course pulls = courseOf(maze_, generator.pushesOf(before, SearchMode::Pull, macro));
    std::ranges::copy(undoing(maze_, SearchMode::Push, pulls), std::back_inserter(pushes));
  }
  return runsOf(maze_, pushesOf(pushes));
}

}  // namespace nudge::crates
