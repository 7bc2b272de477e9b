#pragma once

#include "crates/deadlock/deadlock_learner.h"
#include "crates/solve/frontier.h"
#include "crates/state/min_cost_matching.h"

namespace nudge::crates {

// Best first, a push at a time, towards any given placing of the crates. A position costs it about
// a tenth of what it costs a FeatureSearch, and is only made once its push gets to the front of the
// queue.
//
// Greed alone would try every order of the pushes around its first dead end. So each push also has
// a novelty: how often the search has made that same push, at the same stage of its progress,
// or else with the same crates around it.
class GreedySearch {
 public:
  // What each thing adds to the priority of a push. The lowest is played first.
  struct Weights {
    int distance = 0;     // For each unit of the minimum matching.
    int misplaced = 0;    // For each crate that is not on a target.
    int regions = 0;      // For each region of free floor.
    int farAway = 0;      // If the crate is far from the one that was pushed last.
    int familiarity = 0;  // Each time that the number of uses of the push doubles.
  };
  // What tells one stage of progress from another, for novelty.
  enum class Stages : std::uint8_t {
    None,
    ByDistance,
    ByDistanceAndMisplaced,
    ByMisplacedAndRegions
  };

  struct Style {
    Weights weights;
    Stages stages = Stages::None;
    MinCostMatching::Pricing pricing = MinCostMatching::Pricing::Plain;
    std::uint32_t radius = 0;  // Of the neighbourhood that makes a push another one, for novelty.
    const SpotMap<bool>* focus = nullptr;  // If there is one, pushes elsewhere weigh more.
    std::uint16_t seed = 0;                // For breaking ties.
  };

  // It starts from every position along `opening`, so it can go on from the end of that, or find
  // that an earlier one was better. There is a target for each crate, as for a SearchProblem.
  GreedySearch(DeadlockLearner& deadlocks, MeetingPlace& place, std::span<const Spot> targets,
               Branch opening, const Style& style);

  // Makes one more position, or finds that a push leads nowhere new. Returns whether that has
  // solved the level.
  bool advance();
  // This says nothing about the level, as the targets need not be its own.
  bool exhausted() const { return queued_ == 0 && opened_ == opening_.macros.size(); }
  // Frees all that it still had to try, which leaves it exhausted. Its tree stays.
  void stop();

  const SearchTree& tree() const { return frontier_.tree(); }
  // The most promising position so far.
  SearchTree::Index best() const { return best_; }
  bool improvedOnOpening() const { return best_ > openingEnd_; }
  std::size_t positionsSinceProgress() const {
    return tree().size() - std::max(best_, openingEnd_);
  }
  std::size_t bytes() const;

 private:
  using Counter = std::uint16_t;  // An index into `uses_`.
  struct QueuedPush {
    SearchTree::Index node;
    std::uint32_t crate : 10;
    std::uint32_t direction : 3;
    std::uint32_t counter : 15;
    std::uint32_t familiarity : 4;  // That its place in the queue allows for.
  };

  bool followOpening();
  QueuedPush nextPush();
  void enqueue(QueuedPush push, std::size_t priority);
  bool isWorthPlaying(const MacroMove& push);
  bool addNode(SearchTree::Index parent, const MacroMove& push);
  void expand(SearchTree::Index node);
  std::uint32_t hashOfCratesAround(Spot spot);
  int familiarityOf(Counter counter) const;

  DeadlockLearner& deadlocks_;
  SearchProblem problem_;
  Style style_;
  Frontier frontier_;
  SearchState state_;
  PushLister lister_;
  FreezeFinder freezer_;
  MinCostMatching matching_;
  SpotMap<std::vector<Spot>> neighbourhoods_;  // Each is found when it is first needed.

  Branch opening_;
  std::size_t opened_ = 0;
  SearchTree::Index openingEnd_ = 0;

  std::vector<std::vector<QueuedPush>> queue_;  // By priority. Ties go to the newest.
  std::size_t lowest_ = 0;
  std::size_t queued_ = 0;
  // By push and stage, hashed. A clash only makes a new push look used.
  std::vector<std::uint16_t> uses_;

  SearchTree::Index best_ = 0;
  int bestScore_ = INT32_MAX;
};

}  // namespace nudge::crates
