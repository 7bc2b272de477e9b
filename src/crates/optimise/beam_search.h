#pragma once

#include <deque>

#include "base/dice.h"
#include "crates/deadlock/freezing.h"
#include "crates/optimise/guide.h"
#include "crates/optimise/shared_walks.h"
#include "search/budget.h"
#include "search/key_table.h"

namespace nudge::crates {

// Looks for a cheaper course in the vicinity of a given one.
//
// It goes along that course an act at a time, and keeps a beam of positions that differ from the
// course's own by a few stray crates. Each of those may play the act, leave it out, or first make
// any other push. So one pass can reroute crates, drop pushes, and do runs in another order, in
// time that is linear in the course. A position that has no strays left has rejoined the course.
class BeamSearch {
 public:
  struct Style {
    std::size_t width = 0;   // The positions that are kept for each number of strays.
    std::size_t strays = 0;  // The most, up to kMostStrays.
    // The chances in a hundred that a layer is wide. A narrow one makes few new strays, and carries
    // the old ones along at little cost.
    std::size_t wideBetweenRuns = 0;
    std::size_t wideWithinRuns = 0;
    Guide::Weights weights;
  };

  // Just replaying a course on more than this would overrun a budget noticeably.
  static bool canTake(const Maze& maze, const Course& course) {
    return course.size() * maze.size() <= 20'000'000;
  }

  BeamSearch(const SearchProblem& problem, const Objective& objective, std::size_t bytes);

  // The result costs no more, also if the budget ends on the way.
  Course improve(const Course& course, const Style& style, Budget& budget);

  // What a pass over so many acts usually stays within.
  static std::size_t bytesFor(const Maze& maze, const Style& style, std::size_t acts);

 private:
  using Price = Objective::Price;
  using LinkIndex = std::uint32_t;
  static constexpr LinkIndex kNoLink = UINT32_MAX;

  struct Node {
    Price price = 0;
    std::uint64_t cratesKey = 0;
    LinkIndex link = kNoLink;  // To the acts that lead here, apart from the `pending` one.
    int guess = 0;
    Footing footing;
    Act pending;  // Most nodes are dropped, so this is only linked once one is expanded.
    bool isOutdone = false;
    Strays strays;
  };
  struct Link {
    LinkIndex before;
    Act act;
  };
  // The nodes with one number of strays. A key that is taken early or late counts as one.
  struct Tier {
    int margin = 0;  // How much worse than the course's own their guess may be.
    std::size_t expanded = 0;
    int lastGuess = 0;
  };

  std::size_t tierOf(const Node& node) const;
  std::uint64_t keyOf(const Node& node) const;
  const Node& faithfulNode() const;
  std::size_t bytes() const;
  Course pass(const Course& course, const Style& style, Budget& budget);
  void searchLayer(const Node& faithful, Budget& budget);
  void gatherArrivals();
  void adjustMargins();
  bool isPromising(Node& node);
  void carry(Node& node);
  bool keep(const Node& node);
  void play(Node& node, std::uint32_t walk, Act act) const;
  void offer(Node& node);
  void expand(Node node);
  void skipFrom(Node node);
  void show(const Strays& strays, bool areAstray);
  void walkFrom(const Node& node);
  void tryAct(const Node& node, std::uint32_t walk, Act act);
  void enterNextLayer();
  LinkIndex linkOf(const Node& node);
  Course courseTo(LinkIndex link) const;

  const SearchProblem& problem_;
  const Maze& maze_;
  Objective objective_;
  std::size_t mostBytes_;
  Guide guide_;
  FreezeFinder freezer_;
  SearchState state_;  // The course's own position, except while a node is shown.

  Style style_;
  Dice dice_{0};
  std::array<Tier, kMostStrays + 2> wideTiers_;
  std::array<Tier, kMostStrays + 2> narrowTiers_;
  std::span<Tier> tiers_;  // One of those two.
  std::size_t width_ = 0;
  std::vector<Node> arrivals_;
  int ownGuess_ = 0;
  std::vector<Node> nodes_;  // Of the present layer, which is all that comes before one act.
  KeyTable cheapest_;
  std::vector<Node> played_;                 // For the next layer.
  std::vector<std::vector<Node>> skipping_;  // For later layers, by the acts that are left then.
  std::size_t skippers_ = 0;
  std::deque<Link> links_;
  std::optional<Node> finished_;

  std::vector<std::vector<std::uint32_t>> buckets_;  // By guess.
  std::size_t lowestBucket_ = 0;
  std::size_t queued_ = 0;

  int ownWeight_ = 0;
  SharedWalks walks_;
};

}  // namespace nudge::crates
