#include "crates/solve/feature_search.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "base/text.h"

namespace nudge::crates {
namespace {

// The fields of a rank, from its highest bits down.
constexpr int kCountBits = 8;
constexpr int kRoomBits = 10;
constexpr int kTieBits = 14;
constexpr int kBitsBelowCell = kRoomBits + kTieBits;
constexpr int kAdvisors = 7;

std::uint8_t weightOf(bool isNew, bool splitsFloor, bool unpacks, bool isAside) {
  constexpr auto& kWeight = kParameters.moveWeight;
  return kWeight.least + (isNew ? 0 : kWeight.notNew) + (splitsFloor ? kWeight.splitsFloor : 0) +
         (unpacks ? kWeight.unpacks : 0) + (isAside ? kWeight.aside : 0);
}

}  // namespace

FeatureSearch::FeatureSearch(DeadlockLearner& deadlocks, Evaluator& evaluator, SearchTree& tree,
                             const Style& style)
    : problem_(deadlocks.problem()),
      deadlocks_(deadlocks),
      evaluator_(evaluator),
      tree_(tree),
      style_(style),
      state_(problem_.emptyState()),
      ahead_(problem_.emptyState()),
      generator_(problem_.maze()),
      lister_(problem_),
      freezer_(problem_),
      pruner_(deadlocks, tree) {
  for (SearchTree::Index root = 0; root < tree.size(); ++root) addNode(root, 0, std::nullopt);
}

std::size_t FeatureSearch::bytes() const {
  constexpr std::size_t kAllocationOverhead = 16;
  return nodeInfo_.size() * (sizeof(NodeInfo) + 2 * sizeof(Turn) + kAllocationOverhead) +
         batchBytes_ + pruner_.bytes() + novelty_.bytes();
}

FeatureSearch::Rank FeatureSearch::rankOf(const Features& features, std::size_t regions,
                                          std::size_t room, std::size_t tie) const {
  Rank rank = 0;
  const auto append = [&rank](std::size_t value, int bits) {
    rank = rank << bits | std::min<Rank>(value, (Rank{1} << bits) - 1);
  };
  append(style_.outOfPlanFirst ? features.outOfPlan : features.stepsLeft(), kCountBits);
  append(style_.outOfPlanFirst ? features.stepsLeft() : features.outOfPlan, kCountBits);
  append(regions, kCountBits);
  append(valueOn(style_.fourthAxis, features), kCountBits);
  append(problem_.maze().size() - room, kRoomBits);
  append(tie, kTieBits);
  return rank;
}

std::string FeatureSearch::describeCellOf(SearchTree::Index node) const {
  const auto field = [&](int place) {
    return nodeInfo_[node].cell >> (place * kCountBits) & ((1U << kCountBits) - 1);
  };
  return fmt::format("{} to pack, {} out of plan, {}, {} other",
                     field(style_.outOfPlanFirst ? 2 : 3), field(style_.outOfPlanFirst ? 3 : 2),
                     counted(field(1), "region"), field(0));
}

// Every second turn goes to the best cell.
FeatureSearch::Cells::iterator FeatureSearch::nextCell() {
  bestCellsTurn_ = !bestCellsTurn_;
  if (bestCellsTurn_) return cells_.begin();
  auto cell = cells_.upper_bound(lastCell_);
  if (cell == cells_.end()) cell = cells_.begin();
  lastCell_ = cell->first;
  return cell;
}

std::optional<FeatureSearch::Arrival> FeatureSearch::advance() {
  const auto cell = nextCell();
  const Turn turn = cell->second.top();
  cell->second.pop();
  if (cell->second.empty()) cells_.erase(cell);

  NodeInfo& info = nodeInfo_[turn.node];
  if (isLost(turn.node)) {
    dropBatch(info);
    return std::nullopt;
  }
  evaluator_.recall(tree_, turn.node);
  const MacroMove macro = info.batch[info.played++].macro;
  if (info.played == info.batch.size() && !info.hasMore) {
    dropBatch(info);
  } else if (info.played == info.batch.size()) {
    tree_.visit(turn.node, state_);
    listMoves(turn.node);
    keepBatch(turn.node);
  }
  enqueue(turn.node);
  if (!isWorthPlaying(turn.node, macro)) return std::nullopt;

  const SearchTree::Index node = tree_.add(ahead_.key(), ahead_, {turn.node, macro});
  addNode(node, turn.weight, info.cell);
  tree_.visit(node, state_);
  return Arrival{node, state_};
}

void FeatureSearch::dropBatch(NodeInfo& info) {
  batchBytes_ -= info.batch.capacity() * sizeof(Candidate);
  std::vector<Candidate>().swap(info.batch);
}

// Learning patterns is costly, so a search only does it while it makes no progress.
bool FeatureSearch::isLost(SearchTree::Index node) {
  const bool stalled = tree_.size() - best_ > kParameters.patterns.stalledAfter;
  return pruner_.isLost(
      node, stalled ? SubtreePruner::Effort::LearnPatterns : SubtreePruner::Effort::KnownPatterns);
}

// Leaves `ahead_` in the position after the macro move.
bool FeatureSearch::isWorthPlaying(SearchTree::Index node, const MacroMove& macro) {
  tree_.load(node, ahead_);
  const bool sinks = evaluator_.sinks(macro);
  ahead_.move(macro.crate, sinks ? Spot::Wall : macro.to);
  ahead_.findReachable(macro.pusher);
  if (tree_.knows(ahead_.key())) return false;
  if (sinks || !deadlocks_.isLoss(ahead_, macro.to)) return true;
  tree_.exclude(ahead_.key());
  return false;
}

// A position that is no better than its parent's cell stays in that cell. One that is better is
// forgiven the weight that it took to get there.
void FeatureSearch::addNode(SearchTree::Index node, std::uint32_t weight,
                            std::optional<Rank> parentCell) {
  const std::uint64_t start = state_.meter().reading();
  tree_.visit(node, state_);
  evaluator_.recall(tree_, node);
  NodeInfo& info = nodeInfo_.emplace_back();
  const Rank cell = listMoves(node) >> kBitsBelowCell;
  info.cell = std::min(cell, parentCell.value_or(cell));
  if (parentCell) weight = withNovelty(weight, info.cell);
  info.weight = info.cell == parentCell ? weight : 0;
  if (cell < nodeInfo_[best_].cell) best_ = node;
  keepBatch(node);
  enqueue(node);
  pruner_.add(state_.meter().reading() - start);
}

// A stage of progress is the two weightiest features of a cell.
std::uint32_t FeatureSearch::withNovelty(std::uint32_t weight, Rank cell) {
  if (style_.novelty == Novelty::Ignored) return weight;
  const std::uint32_t uses = novelty_.visit(state_, cell >> 2 * kCountBits);
  if (style_.novelty == Novelty::Decides) return std::bit_width(uses);
  return uses == 0 ? 0 : weight;
}

// Lists the macro moves from the explored state, and returns its own rank.
FeatureSearch::Rank FeatureSearch::listMoves(SearchTree::Index node) {
  const Features now = evaluator_.evaluate(state_);
  const std::size_t regions = state_.countRegions();
  const std::size_t room = state_.reachableCount();
  const std::span<const PushLister::Movable> movable = lister_.movableCrates(state_);
  candidates_.clear();
  candidates_.reserve(movable.size() * problem_.maze().size());
  for (const auto& [crate, ways] : movable) addCandidates(node, crate, ways, now, regions);
  return rankOf(now, regions, room, 0);
}

// Whether this move only became possible through the last one. Preferring such moves keeps the
// search in one part of the board, instead of trying every order of moves that have nothing to do
// with each other.
bool FeatureSearch::noteIfNew(SearchTree::Index node, const MacroMove& macro) {
  MacroSet& macros = nodeInfo_[node].macros;
  const std::size_t bit = zobristKey(static_cast<Kind>(macro.crate), macro.to) % macros.size();
  macros.set(bit);
  const auto& [parent, last, locked] = tree_[node];
  return parent == SearchTree::kNone ||
         (last.crate != macro.crate && !nodeInfo_[parent].macros[bit]);
}

void FeatureSearch::addCandidates(SearchTree::Index node, CrateIndex crate, Ways ways,
                                  const Features& now, std::size_t regions) {
  const Maze& maze = problem_.maze();
  const Spot from = state_.crates()[crate];
  const Kind kind = maze.kinds()[crate];
  const std::uint64_t jumble = style_.seed == 0 ? 0 : 2 * style_.seed + 1;
  const bool isAside = style_.keepsToPlan && !evaluator_.isNearRoute(from);
  for (const MacroMoveGenerator::Destination& destination :
       generator_.destinations(state_, problem_.mode(), crate, ways, problem_.distances(kind))) {
    const MacroMove macro{crate, destination.spot, destination.pusher};
    const bool sinks = evaluator_.sinks(macro);
    Freeze freeze = Freeze::None;
    if (!sinks && !freezer_.hasRoom(state_, kind, macro.to)) {
      state_.move(crate, macro.to);
      freeze = freezer_.freezeBy(state_, macro.to);
      state_.move(crate, from);
      if (freeze == Freeze::OffTargets) continue;
    }
    const Features then = evaluator_.evaluateAfter(state_, crate, sinks ? Spot::Wall : macro.to);
    const std::size_t regionsThen =
        regions - generator_.cutVertices().regionsJoined() + (sinks ? 1 : destination.side.pieces);
    const std::size_t room = sinks ? maze.size() : destination.side.room;
    const std::size_t noise = (zobristKey(kind, macro.to) ^ state_.cratesKey()) * jumble >> 60;
    const bool isNew = noteIfNew(node, macro);
    const bool noWorse = regionsThen <= regions && then.stepsLeft() <= now.stepsLeft() &&
                         then.outOfPlan <= now.outOfPlan;
    const std::array<bool, kAdvisors> accepted{
        then.stepsLeft() < now.stepsLeft(),
        regionsThen < regions,
        valueOn(style_.fourthAxis, then) < valueOn(style_.fourthAxis, now) && noWorse,
        isNew && noWorse && !isAside,
        then.outOfPlan < now.outOfPlan,
        style_.headsForTargets && then.distance < now.distance && noWorse,
        then.onRoute < now.onRoute && then.stepsLeft() <= now.stepsLeft()};
    Candidate& candidate = candidates_.emplace_back();
    candidate.rank =
        rankOf(then, regionsThen, room, (sinks ? destination.pushes : then.distance) + noise);
    candidate.macro = macro;
    candidate.weight =
        weightOf(isNew, regionsThen > regions, then.stepsLeft() > now.stepsLeft(), isAside);
    if (style_.keepsToPlan && freeze == Freeze::OnTargets &&
        !evaluator_.isPlanned(kind, macro.to, then)) {
      candidate.weight += kParameters.moveWeight.freezesEarly;
    } else {
      for (int advisor = 0; advisor < kAdvisors; ++advisor)
        candidate.advisors |= static_cast<int>(accepted[advisor]) << advisor;
    }
    state_.meter().charge(kParameters.cost.rankedMove);
  }
}

// Each advisor suggests the best macro move that it accepts and that does not lose.
void FeatureSearch::advise(SearchTree::Index node) {
  unsigned undecided = (1U << kAdvisors) - 1;
  for (int advisor = 0; advisor < kAdvisors; ++advisor) {
    for (int tries = 0;
         tries < kParameters.features.advisorTries && (undecided >> advisor & 1) != 0; ++tries) {
      Candidate* best = nullptr;
      for (Candidate& candidate : candidates_) {
        if ((candidate.advisors >> advisor & 1) != 0 &&
            (best == nullptr || candidate.rank < best->rank))
          best = &candidate;
      }
      if (best == nullptr) break;
      if (best->weight == 0 || isWorthPlaying(node, best->macro)) {
        best->weight = 0;
        undecided &= ~(1U << advisor);
      } else {
        best->advisors = 0;
      }
    }
  }
}

// Most positions only ever play their first few moves. So only a batch of the best is kept, and the
// moves are listed again if that runs out.
void FeatureSearch::keepBatch(SearchTree::Index node) {
  NodeInfo& info = nodeInfo_[node];
  const auto identity = [](const Candidate& c) {
    return std::tuple(c.macro.crate, c.macro.to, c.macro.pusher);
  };
  if (info.batch.empty()) advise(node);
  std::ranges::sort(info.batch, {}, identity);
  std::erase_if(candidates_, [&](const Candidate& candidate) {
    return std::ranges::binary_search(info.batch, identity(candidate), {}, identity);
  });
  const std::size_t more =
      std::min(candidates_.size(), 2 * info.batch.size() + kParameters.features.firstBatch);
  const auto end = candidates_.begin() + static_cast<std::ptrdiff_t>(more);
  std::ranges::partial_sort(candidates_, end, {}, [&](const Candidate& c) {
    return std::tuple(c.weight, c.rank, identity(c));
  });
  batchBytes_ -= info.batch.capacity() * sizeof(Candidate);
  info.batch.insert(info.batch.end(), candidates_.begin(), end);
  batchBytes_ += info.batch.capacity() * sizeof(Candidate);
  info.hasMore = more < candidates_.size();
  // In a large maze the list takes megabytes, which the next strategy needs for its own.
  constexpr std::size_t kMostCandidatesKept = 20'000;
  if (candidates_.capacity() > kMostCandidatesKept) std::vector<Candidate>().swap(candidates_);
}

void FeatureSearch::enqueue(SearchTree::Index node) {
  const NodeInfo& info = nodeInfo_[node];
  if (info.played >= info.batch.size()) return;
  const Candidate& next = info.batch[info.played];
  cells_[info.cell].push({info.weight + next.weight, node, next.rank});
}

}  // namespace nudge::crates
