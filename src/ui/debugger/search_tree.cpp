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
  if (!links_.empty()) links_.front().open = true;
  layOut();
}

void SearchTree::toggle(NodeId node) {
  links_[indexOf(node)].open = !isOpen(node);
  layOut();
}

std::size_t SearchTree::reveal(NodeId node) {
  bool changed = false;
  const auto open = [&](NodeId which) {
    changed |= !std::exchange(links_[indexOf(which)].open, true);
  };
  for (NodeId at = node; (*trace_)[at].parent != NodeId::None; at = (*trace_)[at].parent) {
    const NodeId parent = (*trace_)[at].parent;
    if (links_[indexOf(parent)].mainChild == at) continue;
    open(parent);
    if (at != node) open(at);
  }
  if (changed) layOut();
  return std::ranges::find(rows_, node, &Row::node) - rows_.begin();
}

std::vector<Trace::NodeId> SearchTree::queueAt(Trace::Tick tick) const {
  std::vector<NodeId> queue;
  for (std::size_t i = trace_->nodes().size(); i-- > 0;) {
    const Trace::Node& node = trace_->nodes()[i];
    if (node.added <= tick && node.fateAt(tick) == Trace::Fate::Queued)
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
