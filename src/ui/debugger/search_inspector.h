#pragma once

#include "play/session/session.h"
#include "ui/debugger/inspector.h"
#include "ui/debugger/search_tree.h"
#include "ui/widgets/scroll_list.h"

namespace nudge::ui {

// A recorded search at any moment of its run: its tree, its queue and the cost of each cell.
class SearchInspector final : public Inspector {
 public:
  SearchInspector(std::shared_ptr<const AnsweredRequest> answered,
                  std::shared_ptr<const Trace> trace);

  // For a search that failed: why, in words at the top of `room` and in marks on the board.
  void drawCause(Gui& gui, Rect& room) const;
  void markCause(const Scene& scene) const;
  void drawTree(Gui& gui, Rect rect);
  void drawQueue(Gui& gui, Rect rect);
  void drawOnBoard(const Scene& scene, const PuzzleView& view) const;
  // Moves the selection by some rows of the tree, or opens and closes the selected one.
  void selectBy(int rows);
  void toggleSelected();
  const Game* ghost() const { return ghost_.get(); }

  std::size_t position() const override { return tick_; }
  std::size_t length() const override { return trace().lastTick(); }
  void seek(std::size_t position) override;
  float stepsPerSecond() const override {
    return std::max(4.0F, static_cast<float>(length()) / 12);
  }
  std::string summary() const override;

 private:
  using NodeId = Trace::NodeId;
  static constexpr std::uint32_t kUnreached = UINT32_MAX;

  const Trace& trace() const { return tree_.trace(); }
  void select(NodeId node);
  void survey();
  TreeRow rowOf(NodeId id, const Palette& palette) const;

  std::shared_ptr<const AnsweredRequest> answered_;
  SearchTree tree_;
  Trace::Tick tick_;
  std::vector<NodeId> queue_;
  CellMap<std::uint32_t> costs_;
  std::uint32_t highestCost_ = 1;
  NodeId selected_ = NodeId::None;
  std::unique_ptr<Game> beforeGhost_;
  std::unique_ptr<Game> ghost_;
  ScrollList treeList_;
  ScrollList queueList_;
};

}  // namespace nudge::ui
