#include "ui/debugger/search_tree.h"

#include <algorithm>
#include <utility>

namespace nudge::ui {

SearchTree::SearchTree(std::shared_ptr<const Trace> trace)
    : trace_(std::move(trace)), links_(trace_->nodes().size()) {
  // Children come after their parents, so going backward sees each subtree complete.
  std::vector<std::uint32_t> sizes(links_.size(), 1);
  const auto weight = [&](NodeId node) {
    return std::pair((*trace_)[node].winning, sizes[indexOf(node)]);
  };
  for (std::size_t i = links_.size(); i-- > 0;) {
    const auto node = static_cast<NodeId>(i);
    const NodeId parent = (*trace_)[node].parent;
    if (parent == NodeId::None) continue;
    Links& above = links_[indexOf(parent)];
    links_[i].nextSibling = std::exchange(above.firstChild, node);
    sizes[indexOf(parent)] += sizes[i];
    if (above.mainChild == NodeId::None || weight(node) >= weight(above.mainChild))
      above.mainChild = node;
  }
  findRuns();
  layOut();
}

bool SearchTree::continuesStraight(NodeId node) const {
  const MoveSpan moves = trace_->movesInto(node);
  const MoveSpan before = trace_->movesInto((*trace_)[node].parent);
  return moves.size() == 1 && !before.empty() && moves.front() == before.back() &&
         (*trace_)[node].purpose.empty() && (*trace_)[(*trace_)[node].parent].purpose.empty();
}

std::vector<Trace::NodeId> SearchTree::runFrom(NodeId first) const {
  std::vector<NodeId> run{first};
  while (mainChildOf(run.back()) != NodeId::None && continuesStraight(mainChildOf(run.back())))
    run.push_back(mainChildOf(run.back()));
  return run;
}

// The head of a side branch opens that branch, and so cannot also start a run.
void SearchTree::findRuns() {
  constexpr std::size_t kShortestRun = 3;
  for (const Links& above : links_) {
    const NodeId first = above.mainChild;
    if (first == NodeId::None || links_[indexOf(first)].startOfRun != NodeId::None ||
        mainChildOf(first) == NodeId::None)
      continue;
    const std::vector<NodeId> run = runFrom(first);
    if (run.size() < kShortestRun) continue;
    for (const NodeId node : run) links_[indexOf(node)].startOfRun = first;
  }
}

void SearchTree::toggle(Row row) {
  Links& links = links_[indexOf(row.node)];
  (row.isRun ? links.isUnfolded : links.open) = !isOpen(row);
  layOut();
}

void SearchTree::closeAll() {
  for (Links& links : links_) links.open = links.isUnfolded = false;
  layOut();
}

std::size_t SearchTree::reveal(NodeId node) {
  const auto unfoldRunOf = [this](NodeId member) {
    const NodeId start = links_[indexOf(member)].startOfRun;
    if (start != NodeId::None) links_[indexOf(start)].isUnfolded = true;
  };
  unfoldRunOf(node);
  for (NodeId at = node; (*trace_)[at].parent != NodeId::None; at = (*trace_)[at].parent) {
    const NodeId parent = (*trace_)[at].parent;
    if (mainChildOf(parent) == at) continue;
    links_[indexOf(parent)].open = true;
    unfoldRunOf(parent);
    if (at != node) links_[indexOf(at)].open = true;
  }
  layOut();
  return std::ranges::find_if(rows_,
                              [node](const Row& row) { return row.node == node && !row.isRun; }) -
         rows_.begin();
}

std::vector<Trace::NodeId> SearchTree::childrenOf(NodeId node) const {
  std::vector<NodeId> children;
  for (NodeId child = links_[indexOf(node)].firstChild; child != NodeId::None;
       child = links_[indexOf(child)].nextSibling)
    children.push_back(child);
  return children;
}

std::vector<Trace::NodeId> SearchTree::queueAt(Trace::Tick tick, std::uint32_t method) const {
  std::vector<NodeId> queue;
  for (std::size_t i = trace_->nodes().size(); i-- > 0;) {
    const Trace::Node& node = trace_->nodes()[i];
    if (node.method == method && node.added <= tick && node.fateAt(tick) == Trace::Fate::Queued)
      queue.push_back(static_cast<NodeId>(i));
  }
  std::ranges::sort(queue, {}, [this](NodeId id) {
    return std::tuple((*trace_)[id].priority, (*trace_)[id].settled, ~indexOf(id));
  });
  return queue;
}

void SearchTree::layOut() {
  rows_.clear();
  if (!links_.empty()) addChain(NodeId{}, 0);
}

void SearchTree::addChain(NodeId head, std::uint32_t depth) {
  for (NodeId node = head; node != NodeId::None; node = links_[indexOf(node)].mainChild) {
    const Links& links = links_[indexOf(node)];
    if (links.startOfRun == node) rows_.push_back({node, depth, true, true});
    if (links.startOfRun != NodeId::None && !links_[indexOf(links.startOfRun)].isUnfolded) continue;
    const bool hidesChain = node == head && depth > 0;
    const bool hasChildren = links.firstChild != NodeId::None;
    const bool hasBranches =
        hasChildren && links_[indexOf(links.firstChild)].nextSibling != NodeId::None;
    rows_.push_back({node, depth, hidesChain ? hasChildren : hasBranches});
    if (hidesChain && !links.open) return;
    for (NodeId child = links.firstChild; links.open && child != NodeId::None;
         child = links_[indexOf(child)].nextSibling) {
      if (child != links.mainChild) addChain(child, depth + 1);
    }
  }
}

}  // namespace nudge::ui
