#pragma once

#include <bitset>
#include <map>
#include <queue>

#include "crates/solve/evaluator.h"
#include "crates/solve/novelty.h"
#include "crates/solve/subtree_pruner.h"
#include "crates/state/search_tree.h"

namespace nudge::crates {

// Feature-space search, or FESS (Shoham and Schaeffer, 2020). Positions with the same features
// share a cell of the feature space. The cells take turns, and each plays the macro move of least
// weight among all its positions. A move that one of the advisors suggests adds nothing to its
// position's weight, and any other adds 1 or more. So a cell that is stuck does not hold up the
// rest.
class FeatureSearch {
 public:
  // How a position is favoured for having a crate on a spot that the search has seldom used.
  enum class Novelty : std::uint8_t {
    Ignored,
    Forgives,  // A spot that was never used sets the weight back to 0.
    Decides,   // The weight is the logarithm of the uses, whatever the way there.
  };

  struct Style {
    FourthAxis fourthAxis = FourthAxis::Doors;
    bool outOfPlanFirst = true;    // Whether crates out of plan rank above the steps left.
    bool headsForTargets = false;  // One more advisor, for getting a crate nearer to a target.
    Novelty novelty = Novelty::Ignored;
    std::uint32_t seed = 0;  // Other than 0, it breaks ties differently.
    // It puts off moves that are far from the easiest route, and most of all those that freeze a
    // crate on a target before its turn.
    bool keepsToPlan = false;
  };

  // A new node, and an explored state that holds its position.
  struct Arrival {
    SearchTree::Index node;
    const SearchState& state;
  };

  // `tree` holds the starting positions.
  FeatureSearch(DeadlockLearner& deadlocks, Evaluator& evaluator, SearchTree& tree,
                const Style& style);

  bool exhausted() const { return cells_.empty(); }
  // Plays one macro move, which may lead nowhere new.
  std::optional<Arrival> advance();

  std::size_t bytes() const;
  // The most that advance() needs for a moment besides bytes(), if every crate can go everywhere.
  static std::size_t bytesForListingMoves(const Maze& maze) {
    return maze.crates().size() * maze.size() * sizeof(Candidate);
  }
  // In words, for the debugger.
  std::string describeCellOf(SearchTree::Index node) const;

 private:
  // All the features in one number, the weightiest first; a cell is its upper part.
  using Rank = std::uint64_t;
  // The macro moves of a position, hashed by crate and spot. A clash only makes a new macro move
  // look old.
  using MacroSet = std::bitset<2048>;

  struct Candidate {
    Rank rank;
    MacroMove macro;
    std::uint8_t weight = 1;    // 0 once an advisor has suggested it.
    std::uint8_t advisors = 0;  // A bit for each that would accept it.
  };
  struct NodeInfo {
    Rank cell = 0;
    std::uint32_t weight = 0;
    std::uint32_t played = 0;      // Of the batch.
    bool hasMore = false;          // Than are in the batch.
    std::vector<Candidate> batch;  // The best first.
    MacroSet macros;
  };
  struct Turn {
    std::uint32_t weight;
    SearchTree::Index node;
    Rank rank;
    bool operator<(const Turn& other) const {
      return std::tie(other.weight, other.rank, node) < std::tie(weight, rank, other.node);
    }
  };
  using Cells = std::map<Rank, std::priority_queue<Turn>>;

  Rank rankOf(const Features& features, std::size_t regions, std::size_t room,
              std::size_t tie) const;
  Cells::iterator nextCell();
  void addNode(SearchTree::Index node, std::uint32_t weight, std::optional<Rank> parentCell);
  std::uint32_t withNovelty(std::uint32_t weight, Rank cell);
  Rank listMoves(SearchTree::Index node);
  void addCandidates(SearchTree::Index node, CrateIndex crate, Ways ways, const Features& now,
                     std::size_t regions);
  bool noteIfNew(SearchTree::Index node, const MacroMove& macro);
  bool isLost(SearchTree::Index node);
  void dropBatch(NodeInfo& info);
  void advise(SearchTree::Index node);
  bool isWorthPlaying(SearchTree::Index node, const MacroMove& macro);

  void keepBatch(SearchTree::Index node);
  void enqueue(SearchTree::Index node);

  const SearchProblem& problem_;
  DeadlockLearner& deadlocks_;
  Evaluator& evaluator_;
  SearchTree& tree_;
  Style style_;
  SearchState state_;
  SearchState ahead_;
  MacroMoveGenerator generator_;
  PushLister lister_;
  FreezeFinder freezer_;
  SubtreePruner pruner_;
  NoveltyCounter novelty_;
  std::deque<NodeInfo> nodeInfo_;
  Cells cells_;

  SearchTree::Index best_ = 0;  // The first position to reach the best cell so far.
  Rank lastCell_ = 0;
  bool bestCellsTurn_ = false;
  std::size_t batchBytes_ = 0;
  std::vector<Candidate> candidates_;
};

}  // namespace nudge::crates
