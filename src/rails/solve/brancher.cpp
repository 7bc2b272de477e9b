#include "rails/solve/brancher.h"

#include <fmt/core.h>

#include <algorithm>

#include "rails/rules/work.h"

namespace nudge::rails {
namespace {

using Kind = Question::Kind;
using Signal = Decision::Signal;

constexpr std::size_t kMostTracedNodes = 50'000;

std::string_view detailOf(const Question& question, const Decision& decision) {
  constexpr std::array<std::string_view, 4> kExits{"leaves left", "leaves right", "leaves up",
                                                   "leaves down"};
  const Piece piece = decision.pieces.first();
  if (question.kind == Kind::Semaphore)
    return decision.semaphore == Signal::Yes ? "a semaphore" : "no semaphore";
  if (question.kind != Kind::Exit) return isJunction(piece) ? "a junction" : "no junction";
  const std::optional<Direction> exit = exitOf(piece, question.way);
  return exit ? kExits[indexOf(*exit)] : "is wrecked";
}

}  // namespace

Brancher::Brancher(const Level& level, const Constraints& constraints, Budget& budget, Trace* trace)
    : level_(level),
      budget_(budget),
      // A flood takes longer steps on a large board, and more of them.
      workOfNode_(1 + level.cells().size() * level.cells().size() / 10'000),
      trace_(trace),
      partial_(level, constraints),
      scout_(level),
      start_(level) {}

Brancher::Harvest Brancher::explore(const Branch& branch, Focus focus, std::uint32_t mostPieces,
                                    std::uint64_t nodes) {
  focus_ = focus;
  mostPieces_ = mostPieces;
  allowance_ = nodes;
  harvest_ = {};
  for (const Decision& decision : branch.decisions) partial_.decide(decision);
  Node root = start_;
  root.traced = branch.traced;
  const Cut cut = examine(root);
  if (cut == Cut::None) descend(root, 0);
  if (cut != Cut::None && trace_ != nullptr) trace_->reject(root.traced, reasonFor(cut));
  while (!partial_.decisions().empty()) partial_.takeBack();
  return std::move(harvest_);
}

Cut Brancher::reactIn(Node& node) const {
  const std::uint32_t wereOpen = node.run.opened;
  react(level_, partial_.layout(), node.run);
  node.hasReacted = true;
  for (std::uint32_t news = node.run.opened & ~wereOpen; news != 0; news &= news - 1) {
    if (node.tick <= partial_.neededIn(std::countr_zero(news))) return Cut::IdleSemaphore;
  }
  return Cut::None;
}

Cut Brancher::runOn(Node& node) {
  while (!node.isWon) {
    if (!node.hasReacted) {
      node.question = questionForReacting(level_, partial_, node.run);
      if (node.question) return Cut::None;
      if (const Cut cut = reactIn(node); cut != Cut::None) return cut;
    }
    node.question = questionForAdvancing(level_, partial_, node.run);
    if (node.question) return Cut::None;
    const Fate fate = advance(level_, partial_.layout(), node.run).fate;
    if (fate > Fate::Won) return static_cast<Cut>(fate);
    node.isWon = fate == Fate::Won;
    node.hasReacted = false;
    if (node.loop.repeats(node.run, node.tick)) return Cut::Endless;
    if (node.tick++ == Run::kMostTicks) {
      harvest_.skippedSome = true;
      return Cut::Endless;
    }
  }
  node.question = questionForWinning(level_, partial_);
  return Cut::None;
}

Cut Brancher::examine(Node& node) {
  ++harvest_.nodes;
  harvest_.ranOut = !budget_.spend(workOfNode_);
  if (partial_.paid() > mostPieces_) return Cut::TooDear;
  if (const Cut cut = runOn(node); cut != Cut::None) return cut;
  if (const Cut cut = scout_.look(partial_, node.run); cut != Cut::None) return cut;
  const auto needed = partial_.piecesNeeded(scout_.leads(), mostPieces_ - partial_.paid());
  if (!needed) return Cut::CutOff;
  node.leastPieces = partial_.paid() + *needed;
  if (node.leastPieces > mostPieces_) return Cut::TooDear;
  node.toGo = 0;
  for (const Lead& lead : scout_.leads()) node.toGo += scout_.ticksToGo(lead);
  node.question = choose(node.question);
  return Cut::None;
}

Question Brancher::choose(const Question& waitedFor) const {
  Question chosen = waitedFor;
  if (focus_ == Focus::Earliest) return chosen;
  std::uint32_t farthest = 0;
  for (const Lead& lead : scout_.leads()) {
    if (!level_.isBuildable(lead.cell) || scout_.ticksToGo(lead) <= farthest) continue;
    farthest = scout_.ticksToGo(lead);
    chosen = {Kind::Exit, lead.cell, lead.heading, lead.car};
  }
  return chosen;
}

void Brancher::descend(const Node& node, std::size_t depth) {
  if (trace_ != nullptr) trace_->expand(node.traced);
  if (!node.question) {
    harvest_.solution = partial_.layout();
    if (trace_ != nullptr) trace_->win(node.traced);
    return;
  }
  std::vector<Node>& children =
      depth < children_.size() ? children_[depth] : children_.emplace_back();
  children.clear();
  for (const Decision& decision : Options(level_, partial_, node.question, node.tick)) {
    // A new semaphore may have been opened before now, so its run starts again.
    Node& child = children.emplace_back(decision.semaphore == Signal::Yes ? start_ : node);
    const Piece before = partial_.layout().pieces[decision.cell];
    partial_.decide(child.decision = decision);
    const Cut cut = examine(child);
    if (trace_ != nullptr) record(node, child, before, cut);
    partial_.takeBack();
    if (cut != Cut::None) children.pop_back();
  }

  std::array<const Node*, Options::kMost> order{};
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
      harvest_.unfinished.push_back({{partial_.decisions().begin(), partial_.decisions().end()},
                                     child->leastPieces,
                                     child->toGo,
                                     child->traced});
    } else {
      descend(*child, depth + 1);
    }
    partial_.takeBack();
  }
}

void Brancher::record(const Node& parent, Node& child, Piece before, Cut cut) {
  child.traced = Trace::NodeId::None;
  if (parent.traced == Trace::NodeId::None || trace_->nodes().size() >= kMostTracedNodes) return;
  const Decision& decision = child.decision;
  Moves moves;
  if (decision.pieces.first() != before)
    moves.push_back(Work{decision.cell, before, decision.pieces.first()}.move());
  if (decision.semaphore == Signal::Yes) moves.push_back(Work{decision.cell}.move());
  const std::string_view detail = detailOf(parent.question, decision);
  child.traced = trace_->add(
      {parent.traced,
       decision.cell,
       trace_->keep(level_.cars()[parent.question.car].name()),
       cut != Cut::None ? detail
                        : trace_->keep(fmt::format("{}, {} at least", detail, child.leastPieces)),
       {partial_.paid()},
       child.leastPieces},
      moves);
  if (cut != Cut::None) trace_->reject(child.traced, reasonFor(cut));
}

}  // namespace nudge::rails
