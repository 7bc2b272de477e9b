#pragma once

#include <memory>
#include <vector>

#include "search/trace.h"

namespace nudge::ui {

// A Trace laid out as rows. A search tree can be thousands of nodes deep, so each node's main
// child (the winning one, or else the largest) follows it at the same depth, and only the others
// are indented. That keeps the depth logarithmic. A straight run of main children is folded into
// one row.
class SearchTree {
 public:
  using NodeId = Trace::NodeId;

  struct Row {
    NodeId node;
    std::uint32_t depth = 0;
    bool canOpen = false;
    bool isRun = false;  // It stands for the straight run that starts with the node.
  };

  explicit SearchTree(std::shared_ptr<const Trace> trace);

  const Trace& trace() const { return *trace_; }
  const std::vector<Row>& rows() const { return rows_; }
  bool isOpen(const Row& row) const {
    return row.isRun ? links_[indexOf(row.node)].isUnfolded : links_[indexOf(row.node)].open;
  }
  void toggle(Row row);
  void closeAll();
  // Opens whatever hides the node, and returns its row.
  std::size_t reveal(NodeId node);

  std::vector<NodeId> childrenOf(NodeId node) const;
  NodeId mainChildOf(NodeId node) const { return links_[indexOf(node)].mainChild; }
  // The nodes of the straight run that starts with `first`.
  std::vector<NodeId> runFrom(NodeId first) const;
  // What was waiting at that time in one search of the trace, in the order of service.
  std::vector<NodeId> queueAt(Trace::Tick tick, std::uint32_t method = 0) const;

 private:
  struct Links {
    NodeId mainChild = NodeId::None;
    NodeId firstChild = NodeId::None;
    NodeId nextSibling = NodeId::None;
    NodeId startOfRun = NodeId::None;  // None outside a run that is long enough to fold.
    bool open = false;
    bool isUnfolded = false;  // For the start of a run.
  };

  bool continuesStraight(NodeId node) const;
  void findRuns();
  void layOut();
  void addChain(NodeId head, std::uint32_t depth);

  std::shared_ptr<const Trace> trace_;
  std::vector<Links> links_;
  std::vector<Row> rows_;
};

}  // namespace nudge::ui
