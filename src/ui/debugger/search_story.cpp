#include "ui/debugger/search_story.h"

#include <fmt/core.h>

#include "base/text.h"
#include "ui/debugger/inspector.h"
#include "ui/words/reasons.h"

namespace nudge::ui {

std::uint32_t SearchStory::measure(NodeId node, Score score) const {
  return trace().methodOf(node).preference == Preference::FewestPushes ? score.pushes : score.moves;
}

Noun SearchStory::unitOf(NodeId node) const {
  return answered_.origin->scoring().nameOf(metricOf(trace().methodOf(node).preference));
}

std::string SearchStory::amount(NodeId node, std::uint32_t count) const {
  return fmt::format("{} {}", count, count == 1 ? unitOf(node).singular : unitOf(node).plural);
}

std::string SearchStory::placeOf(NodeId node) const {
  const Cell cell = trace()[node].cell;
  return cell != Cell::None ? toString(answered_.origin->grid().pointOf(cell)) : "";
}

std::string SearchStory::nameOf(NodeId node) const {
  const Trace::Node& own = trace()[node];
  if (own.purpose.empty())
    return own.cell == Cell::None ? std::string(own.subject)
                                  : fmt::format("{} at {}", own.subject, placeOf(node));
  const std::size_t begin = trace().movesTo(node).size();
  const NodeId next = tree_.mainChildOf(node);
  const std::size_t end = next != NodeId::None ? begin + trace().movesInto(next).size() : begin;
  const std::string repeated = repetitionIn(answered_.answer.repetitions, begin, end, line_);
  return repeated.empty() ? std::string(own.purpose) : repeated;
}

std::string SearchStory::inFull(NodeId node) const {
  const std::string_view detail = trace()[node].detail;
  return detail.empty() ? nameOf(node) : fmt::format("{} ({})", nameOf(node), detail);
}

std::string SearchStory::fateOf(NodeId node, Trace::Tick tick) const {
  const Trace::Node& own = trace()[node];
  if (!own.purpose.empty()) return nameOf(node) == own.purpose ? "" : std::string(own.purpose);
  if (own.added > tick) return "not found yet";
  if (own.fateAt(tick) == Trace::Fate::Queued) return "in the queue";
  if (own.fate == Trace::Fate::Rejected) return fmt::format("rejected: {}", own.reason);
  return own.winning ? "in the plan" : "expanded";
}

std::string SearchStory::figuresOf(NodeId node) const {
  const Trace::Node& own = trace()[node];
  if (own.moveCount == 0 && own.mover == Cell::None) return {};
  if (!hasEstimate(node)) return answered_.origin->scoring().describe(own.cost);
  return fmt::format("{} + {} = {}", measure(node, own.cost), measure(node, own.estimate),
                     sumOf(node));
}

SearchStory::Passage SearchStory::tellOf(NodeId node, Trace::Tick tick) const {
  const Trace::Node& own = trace()[node];
  std::string text = capitalised(fateOf(node, tick)) + '.';
  if (hasEstimate(node) && own.moveCount > 0) {
    text += fmt::format(" It costs {} to get here, and the rest takes at least {}.",
                        amount(node, measure(node, own.cost)), measure(node, own.estimate));
  }
  return {inFull(node), text.size() > 1 ? text : ""};
}

SearchStory::Passage SearchStory::tell(const SearchReplay& replay) const {
  using Phase = SearchReplay::Phase;
  if (replay.phase() == Phase::End || trace().nodes().empty()) return ofEnd(replay);
  if (replay.phase() == Phase::Start) return {answered_.request.title, ofStart()};
  const NodeId node = replay.candidate();
  if (!trace()[node].purpose.empty())
    return {nameOf(node), tree_.childrenOf(node).empty()
                              ? "That is the whole plan."
                              : "This is one part of the plan. Its own search follows."};
  const std::string outer = fmt::format("Round {} of {}", replay.taken(), trace().lastTick());
  if (replay.phase() == Phase::Take) return {outer + "  ›  take a candidate", ofTaking(replay)};
  if (replay.isInsideWalk())
    return {fmt::format("{}  ›  inner walk  ›  step {}", outer, replay.position()), ofWalk(replay)};
  if (replay.phase() == Phase::Walk) return {outer + "  ›  inner walk", ofWalk(replay)};
  if (replay.walk()) return {outer + "  ›  add or reject", ofJudging(node)};
  return {outer, fmt::format("{} is expanded. {}", inFull(node), ofJudging(node))};
}

std::string SearchStory::ofStart() const {
  if (!trace().isOneSearch())
    return "This plan has several parts, each with a search of its own. Step forward to watch "
           "them.";
  if (hasEstimate(NodeId{}))
    return "A candidate is a cell for the crate, and the pusher's side. Its cost is the way there. "
           "Its estimate is the rest as if there were no walls, with the steps round the crate. "
           "Each round takes the lowest sum from the queue.";
  return trace().methodOf(NodeId{}).order == Trace::Method::Order::ByCost
             ? "Candidates wait in a queue, and the search always takes the one that has cost "
               "least. Step forward to watch."
             : "Step forward to see the candidates in the order in which they were tried.";
}

std::string SearchStory::ofTaking(const SearchReplay& replay) const {
  const NodeId node = replay.candidate();
  const Trace::Node& own = trace()[node];
  const std::string cost = amount(node, measure(node, own.cost));
  if (!replay.walk())
    return fmt::format("{} is first in the queue, at {}. That is the target, so the search ends.",
                       inFull(node), cost);
  if (own.moveCount == 0)
    return fmt::format(
        "The search starts with the crate where it stands, at {}. Even without walls it would take "
        "at least {}: that is its estimate.",
        placeOf(node), amount(node, sumOf(node)));
  return fmt::format(
      "{} is first in the queue: {} so far, and at least {} to go, make {}. No other has a lower "
      "sum.",
      inFull(node), cost, measure(node, own.estimate), sumOf(node));
}

std::string SearchStory::ofWalk(const SearchReplay& replay) const {
  const Trace::InnerWalk& walk = *replay.walk();
  const auto nameOfCell = [this](Cell cell) {
    return toString(answered_.origin->grid().pointOf(cell));
  };
  if (walk.sides.empty())
    return "There is no room to move the crate from any side, so no walk is needed.";
  std::vector<std::string> sides;
  const std::size_t wave = replay.isInsideWalk() ? replay.position() : SIZE_MAX;
  for (const auto& [cell, steps] : walk.sides) {
    const bool isOpen = wave < steps.value_or(walk.waves.size() - 1);
    sides.push_back(fmt::format("Side {} {}.", nameOfCell(cell),
                                isOpen        ? "is not reached yet"
                                : !steps      ? "can't be reached"
                                : *steps == 0 ? "is where it stands"
                                              : "takes " + counted(*steps, "step")));
  }
  return fmt::format(
      "The pusher walks to each side that it could move the crate from. The crate's cell is "
      "closed{}. {}",
      walk.opened == Cell::None ? "" : ", and its first cell is open", join(sides, " "));
}

std::string SearchStory::ofJudging(NodeId node) const {
  std::size_t added = 0;
  std::map<std::string_view, std::size_t> rejected;
  for (const NodeId child : tree_.childrenOf(node)) {
    const Trace::Node& own = trace()[child];
    ++(own.fate == Trace::Fate::Rejected && own.settled == own.added ? rejected[own.reason]
                                                                     : added);
  }
  std::string text = trace().methodOf(node).innerWalkOf
                         ? "Each walk and one more move of the crate make a candidate. "
                         : "";
  text += added == 0 ? "None joins the queue."
                     : fmt::format("{} {} the queue.", added, added == 1 ? "joins" : "join");
  std::vector<std::string> reasons;
  reasons.reserve(rejected.size());
  for (const auto& [reason, count] : rejected)
    reasons.push_back(fmt::format("{} ({})", reason, count));
  return reasons.empty() ? text : fmt::format("{} Rejected: {}.", text, join(reasons, "; "));
}

SearchStory::Passage SearchStory::ofEnd(const SearchReplay& replay) const {
  const Answer& answer = answered_.answer;
  if (!answer.found()) {
    return {answered_.request.title + ": no way found",
            trace().cause().text.empty() ? wordsFor(answer.reason) : trace().cause().text, true};
  }
  if (trace().nodes().empty()) return {answered_.request.title, "This needed no search."};
  const bool isShown = answer.optimal && trace().isOneSearch() && !trace().full() &&
                       replay.winner() != NodeId::None &&
                       trace().methodOf(replay.winner()).order != Trace::Method::Order::Other;
  if (isShown) return {"Why this plan is the shortest", whyShortest(replay)};
  std::string text = trace().isOneSearch()
                         ? "The bold candidates became the plan. "
                         : "The plan has several parts. Open one to see its own search. ";
  text += answer.optimal ? "Another search, over all positions, proved it the shortest."
                         : "It is not proved to be the shortest.";
  return {answered_.request.title, text};
}

std::string SearchStory::whyShortest(const SearchReplay& replay) const {
  const NodeId winner = replay.winner();
  const std::string cost = amount(winner, measure(winner, trace()[winner].cost));
  if (!hasEstimate(winner))
    return fmt::format(
        "It takes {}. The search tried its candidates from the cheapest up, and no cheaper one got "
        "there.",
        cost);
  if (replay.queue().empty())
    return fmt::format(
        "It takes {}. The queue is empty: every other way was tried, and was blocked or no "
        "cheaper.",
        cost);
  return fmt::format(
      "It takes {}. Every other way goes through a place that is still in the queue, and would "
      "take at least {} even with nothing in its way from there. Press play to watch the search.",
      cost, sumOf(replay.queue().front()));
}

}  // namespace nudge::ui
