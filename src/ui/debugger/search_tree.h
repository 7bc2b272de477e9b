#pragma once

#include <memory>
#include <vector>

#include "search/trace.h"

namespace nudge::ui {

// A Trace laid out as rows. A search tree can be thousands of nodes deep, so each node's main
// child (the winning one, or else the largest) follows it at the same depth, and only the others
// are indented. That keeps the depth logarithmic.
class SearchTree {
 public:
  using NodeId = Trace::NodeId;

  struct Row {
    NodeId node;
    std::uint32_t depth = 0;
    bool canOpen = false;
  };

  explicit SearchTree(std::shared_ptr<const Trace> trace);

  const Trace& trace() const { return *trace_; }
  const std::vector<Row>& rows() const { return rows_; }
  bool isOpen(NodeId node) const { return links_[indexOf(node)].open; }
  void toggle(NodeId node);
  // Opens whatever hides the node, and returns its row.
  std::size_t reveal(NodeId node);

  // What was waiting at that time, in the order of service.
  std::vector<NodeId> queueAt(Trace::Tick tick) const;

 private:
  struct Links {
    NodeId mainChild = NodeId::None;
    NodeId firstChild = NodeId::None;
    NodeId nextSibling = NodeId::None;
    bool open = false;
  };

  void layOut();
  void addChain(NodeId head, std::uint32_t depth);

  std::shared_ptr<const Trace> trace_;
  std::vector<Links> links_;
  std::vector<Row> rows_;
};

}  // namespace nudge::ui
