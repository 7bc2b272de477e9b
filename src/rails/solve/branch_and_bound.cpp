#include "rails/solve/branch_and_bound.h"

#include <fmt/core.h>

#include <algorithm>

#include "rails/rules/layout_change.h"

namespace nudge::rails {
namespace {

using Kind = ChoicePoint::Kind;
using Signal = Decision::Signal;

constexpr std::size_t kMostTracedNodes = 50'000;

std::string_view detailOf(const ChoicePoint& choice, const Decision& decision) {
  constexpr std::array<std::string_view, 4> kExits{"leaves left", "leaves right", "leaves up",
                                                   "leaves down"};
  const Piece piece = decision.pieces.first();
  if (choice.kind == Kind::Semaphore)
    return decision.semaphore == Signal::Yes ? "a semaphore" : "no semaphore";
  if (choice.kind != Kind::Exit) return isJunction(piece) ? "a junction" : "no junction";
  const std::optional<Direction> exit = exitOf(piece, choice.way);
  return exit ? kExits[indexOf(*exit)] : "is wrecked";
}

}  // namespace

BranchAndBound::BranchAndBound(const Level& level, const Constraints& constraints, Budget& budget,
                               Trace* trace)
    : level_(level),
      budget_(budget),
      // A flood takes longer steps on a large board, and more of them.
      workOfNode_(1 + level.cells().size() * level.cells().size() / 10'000),
      trace_(trace),
      partial_(level, constraints),
      lookahead_(level),
      start_(level) {}

BranchAndBound::TurnResult BranchAndBound::explore(const Branch& branch, BranchingRule rule,
                                                   std::uint32_t mostPieces, std::uint64_t nodes) {
  rule_ = rule;
  mostPieces_ = mostPieces;
  allowance_ = nodes;
  result_ = {};
  for (const Decision& decision : branch.decisions) partial_.decide(decision);
  Node root = start_;
  root.traced = branch.traced;
  const PruneReason reason = examine(root);
  if (reason == PruneReason::None) descend(root, 0);
  if (reason != PruneReason::None && trace_ != nullptr)
    trace_->reject(root.traced, describe(reason));
  while (!partial_.decisions().empty()) partial_.takeBack();
  return std::move(result_);
}

PruneReason BranchAndBound::reactIn(Node& node) const {
  const std::uint32_t wereOpen = node.run.opened;
  react(level_, partial_.layout(), node.run);
  node.hasReacted = true;
  for (std::uint32_t news = node.run.opened & ~wereOpen; news != 0; news &= news - 1) {
    if (node.tick <= partial_.neededIn(std::countr_zero(news))) return PruneReason::IdleSemaphore;
  }
  return PruneReason::None;
}

PruneReason BranchAndBound::runOn(Node& node) {
  while (!node.isWon) {
    if (!node.hasReacted) {
      node.choice = choiceBeforeReacting(level_, partial_, node.run);
      if (node.choice) return PruneReason::None;
      if (const PruneReason reason = reactIn(node); reason != PruneReason::None) return reason;
    }
    node.choice = choiceBeforeAdvancing(level_, partial_, node.run);
    if (node.choice) return PruneReason::None;
    const Fate fate = advance(level_, partial_.layout(), node.run).fate;
    if (fate > Fate::Won) return static_cast<PruneReason>(fate);
    node.isWon = fate == Fate::Won;
    node.hasReacted = false;
    if (node.loop.repeats(node.run, node.tick)) return PruneReason::Endless;
    if (node.tick++ == Run::kMostTicks) {
      result_.skippedSome = true;
      return PruneReason::Endless;
    }
  }
  node.choice = choiceBeforeWinning(level_, partial_);
  return PruneReason::None;
}

PruneReason BranchAndBound::examine(Node& node) {
  ++result_.nodes;
  result_.ranOut = !budget_.spend(workOfNode_);
  if (partial_.piecesUsed() > mostPieces_) return PruneReason::TooManyPieces;
  if (const PruneReason reason = runOn(node); reason != PruneReason::None) return reason;
  if (const PruneReason reason = lookahead_.look(partial_, node.run); reason != PruneReason::None)
    return reason;
  const auto needed =
      partial_.piecesNeeded(lookahead_.routeEnds(), mostPieces_ - partial_.piecesUsed());
  if (!needed) return PruneReason::CutOff;
  node.leastPieces = partial_.piecesUsed() + *needed;
  if (node.leastPieces > mostPieces_) return PruneReason::TooManyPieces;
  node.toGo = 0;
  for (const RouteEnd& routeEnd : lookahead_.routeEnds())
    node.toGo += lookahead_.ticksToGo(routeEnd);
  node.choice = choose(node.choice);
  return PruneReason::None;
}

ChoicePoint BranchAndBound::choose(const ChoicePoint& waitedFor) const {
  ChoicePoint chosen = waitedFor;
  if (rule_ == BranchingRule::Earliest) return chosen;
  std::uint32_t farthest = 0;
  for (const RouteEnd& routeEnd : lookahead_.routeEnds()) {
    if (!level_.isBuildable(routeEnd.cell) || lookahead_.ticksToGo(routeEnd) <= farthest) continue;
    farthest = lookahead_.ticksToGo(routeEnd);
    chosen = {Kind::Exit, routeEnd.cell, routeEnd.heading, routeEnd.car};
  }
  return chosen;
}

void BranchAndBound::descend(const Node& node, std::size_t depth) {
  if (trace_ != nullptr) trace_->expand(node.traced);
  if (!node.choice) {
    result_.solution = partial_.layout();
    if (trace_ != nullptr) trace_->win(node.traced);
    return;
  }
  std::vector<Node>& children =
      depth < children_.size() ? children_[depth] : children_.emplace_back();
  children.clear();
  for (const Decision& decision : Alternatives(level_, partial_, node.choice, node.tick)) {
    // A new semaphore may have been opened before now, so its run starts again.
    Node& child = children.emplace_back(decision.semaphore == Signal::Yes ? start_ : node);
    const Piece before = partial_.layout().pieces[decision.cell];
    partial_.decide(child.decision = decision);
    const PruneReason reason = examine(child);
    if (trace_ != nullptr) record(node, child, before, reason);
    partial_.takeBack();
    if (reason != PruneReason::None) children.pop_back();
  }

  std::array<const Node*, Alternatives::kMost> order{};
  const auto isBetter = [](const Node* a, const Node* b) {
    return std::pair(a->leastPieces, a->toGo) < std::pair(b->leastPieces, b->toGo);
  };
  for (std::size_t count = 0; count < children.size(); ++count) {
    order[count] = &children[count];
    for (std::size_t at = count; at > 0 && isBetter(order[at], order[at - 1]); --at)
      std::swap(order[at], order[at - 1]);
  }
  for (const Node* child : std::span(order).first(children.size())) {
    partial_.decide(child->decision);
    if (isDone()) {
      result_.unfinished.push_back({{partial_.decisions().begin(), partial_.decisions().end()},
                                    child->leastPieces,
                                    child->toGo,
                                    child->traced});
    } else {
      descend(*child, depth + 1);
    }
    partial_.takeBack();
  }
}

void BranchAndBound::record(const Node& parent, Node& child, Piece before, PruneReason reason) {
  child.traced = Trace::NodeId::None;
  if (parent.traced == Trace::NodeId::None || trace_->nodes().size() >= kMostTracedNodes) return;
  const Decision& decision = child.decision;
  Moves moves;
  if (decision.pieces.first() != before)
    moves.push_back(LayoutChange{decision.cell, before, decision.pieces.first()}.move());
  if (decision.semaphore == Signal::Yes) moves.push_back(LayoutChange{decision.cell}.move());
  const std::string_view detail = detailOf(parent.choice, decision);
  child.traced =
      trace_->add({parent.traced,
                   decision.cell,
                   trace_->keep(level_.cars()[parent.choice.car].name()),
                   reason != PruneReason::None
                       ? detail
                       : trace_->keep(fmt::format("{}, {} at least", detail, child.leastPieces)),
                   {partial_.piecesUsed()},
                   child.leastPieces},
                  moves);
  if (reason != PruneReason::None) trace_->reject(child.traced, describe(reason));
}

}  // namespace nudge::rails
