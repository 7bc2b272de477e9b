#pragma once

#include "play/session/session.h"
#include "ui/debugger/search_replay.h"

namespace nudge::ui {

// A recorded search in words.
class SearchStory {
 public:
  using NodeId = Trace::NodeId;

  struct Passage {
    std::string heading;
    std::string text;
    bool isFailure = false;
  };

  // `answered` and `tree` have to outlast it. `line` is the player's present one.
  SearchStory(const AnsweredRequest& answered, const SearchTree& tree, LineNumber line)
      : answered_(answered), tree_(tree), line_(line) {}

  // What is going on at the replay's present stop.
  Passage tell(const SearchReplay& replay) const;
  Passage tellOf(NodeId node, Trace::Tick tick) const;

  // "Crate at 3,1", or what a sub-goal is for.
  std::string nameOf(NodeId node) const;
  std::string placeOf(NodeId node) const;
  std::string fateOf(NodeId node, Trace::Tick tick) const;
  // "2 + 3 = 5", or the cost alone where the search has no estimates.
  std::string figuresOf(NodeId node) const;

  // The part of a score that the node's search goes by first, and what that counts.
  std::uint32_t measure(NodeId node, Score score) const;
  Noun unitOf(NodeId node) const;
  std::uint32_t sumOf(NodeId node) const {
    return measure(node, trace()[node].cost + trace()[node].estimate);
  }
  bool hasEstimate(NodeId node) const {
    return trace().methodOf(node).order == Trace::Method::Order::ByCostAndEstimate;
  }

 private:
  const Trace& trace() const { return tree_.trace(); }
  std::string amount(NodeId node, std::uint32_t count) const;
  std::string inFull(NodeId node) const;
  std::string ofStart() const;
  std::string ofTaking(const SearchReplay& replay) const;
  std::string ofWalk(const SearchReplay& replay) const;
  std::string ofJudging(NodeId node) const;
  Passage ofEnd(const SearchReplay& replay) const;
  std::string whyShortest(const SearchReplay& replay) const;

  const AnsweredRequest& answered_;
  const SearchTree& tree_;
  LineNumber line_;
};

}  // namespace nudge::ui
