#pragma once

#include <map>
#include <queue>

#include "crates/solve/deadlocks.h"
#include "crates/solve/scorer.h"
#include "crates/solve/tree.h"

namespace nudge::crates {

// Feature-space search (Shoham and Schaeffer, 2020). Positions with the same features share a
// cell. The cells take turns, and each plays its hop of least weight: a hop that an advisor
// suggests adds nothing to its position's weight, and any other adds 1.
class FeatureSearch {
 public:
  struct Style {
    bool checksDeadlocks = true;
    bool straysFirst = true;
    bool headsForTargets = false;  // One more advisor, for getting a crate nearer to a target.
    bool gradesWeights = false;    // A position's better hops weigh less than its worse ones.
    std::size_t corralPatience = 50;
    std::uint32_t seed = 0;  // Other than 0, it breaks ties differently.
  };

  // A new position, with the yard in it and explored.
  struct Arrival {
    Tree::Index node;
    const Yard& yard;
  };

  // `tree` holds the starting positions.
  FeatureSearch(const Quest& quest, Scorer& scorer, Tree& tree, const Style& style);

  bool exhausted() const { return cells_.empty(); }
  // Plays one hop, which may lead nowhere new.
  std::optional<Arrival> advance();

  std::size_t bytes() const;
  // In words, for the debugger.
  std::string describeCellOf(Tree::Index node) const;

 private:
  // All the features in one number, the weightiest first; a cell is its upper part.
  using Rank = std::uint64_t;
  static constexpr std::size_t kBatch = 16;

  struct Candidate {
    Rank rank;
    Hop hop;
    bool advised = false;
    std::uint8_t advisors = 0;  // A bit for each that would accept it.
  };
  struct Record {
    Rank cell = 0;
    std::uint32_t weight = 0;
    std::uint32_t played = 0;
    bool hasMore = false;
    std::vector<Candidate> batch;  // The best last.
  };
  struct Turn {
    std::uint32_t weight;
    Tree::Index node;
    Rank rank;
    bool operator<(const Turn& other) const {
      return std::tie(other.weight, other.rank, node) < std::tie(weight, rank, other.node);
    }
  };
  using Cells = std::map<Rank, std::priority_queue<Turn>>;

  Rank rankOf(const Standing& standing, std::size_t regions, std::size_t room,
              std::size_t tie) const;
  Cells::iterator nextCell();
  void adopt(Tree::Index node, std::uint32_t weight, std::optional<Rank> parentCell);
  Rank generate();
  void addCandidates(CrateIndex crate, unsigned ways, const Standing& now, std::size_t regions);
  void advise(Tree::Index node);
  bool isWorthPlaying(Tree::Index node, const Hop& hop);

  void keepBatch(Tree::Index node);
  void enqueue(Tree::Index node);

  const Quest& quest_;
  Scorer& scorer_;
  Tree& tree_;
  Style style_;
  Yard yard_;
  Yard ahead_;
  HopFinder finder_;
  DeadlockDetector detector_;
  std::deque<Record> records_;
  Cells cells_;

  Rank lastCell_ = 0;
  bool bestCellsTurn_ = false;
  std::size_t batchBytes_ = 0;
  std::vector<Candidate> candidates_;
  SpotMap<std::uint16_t> regions_;
  std::size_t room_ = 0;
};

}  // namespace nudge::crates
