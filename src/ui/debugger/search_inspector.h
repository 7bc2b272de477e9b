#pragma once

#include "ui/debugger/inspector.h"
#include "ui/debugger/search_marks.h"
#include "ui/widgets/scroll_list.h"

namespace nudge::ui {

// The pages Search and Queue: a recorded search at any moment of its run.
class SearchInspector final : public Inspector {
 public:
  // `line` is the player's present one.
  SearchInspector(std::shared_ptr<const AnsweredRequest> answered,
                  std::shared_ptr<const Trace> trace, LineNumber line);

  // Call once a frame.
  void advance(Gui& gui);
  bool busy() const { return marks_.isSpreading(); }

  // What is going on, in words, and the legend of the board. It cuts its place from `room`.
  void drawStory(Gui& gui, Rect& room) const;
  // Both return the candidate that has just been tapped.
  std::optional<Trace::NodeId> drawTree(Gui& gui, Rect rect);
  std::optional<Trace::NodeId> drawQueue(Gui& gui, Rect rect);
  void drawOnBoard(const Scene& scene, const PuzzleView& view) const;
  void drawOverPieces(const Scene& scene) const;
  // The position of the selected candidate, which is shown in place of the real one.
  const Game* candidate() const { return shown_.get(); }

  // Goes to where the search takes the candidate. One that it never takes is just selected.
  void visit(Trace::NodeId node);
  void select(Trace::NodeId node);
  // Moves the selection by some rows of the tree, or opens and closes the selected one.
  void selectBy(int rows);
  void toggleSelected();

  const SearchReplay& replay() const { return replay_; }
  void stepInOrOut();

  std::size_t position() const override { return replay_.position(); }
  std::size_t length() const override { return replay_.length(); }
  void seek(std::size_t position) override;
  void step(std::ptrdiff_t by) override;
  bool canStep(std::ptrdiff_t by) const override {
    return replay_.isInsideWalk() || Inspector::canStep(by);
  }
  float stepsPerSecond() const override {
    return std::max(1.0F, static_cast<float>(length()) / 30);
  }
  std::string summary() const override;

 private:
  using NodeId = Trace::NodeId;

  const Trace& trace() const { return tree_.trace(); }
  void followReplay();
  SearchStory::Passage passage() const;
  std::string counts() const;
  TreeRow rowOf(NodeId id, const Palette& palette) const;
  TreeRow rowOfRun(NodeId first, const Palette& palette) const;

  std::shared_ptr<const AnsweredRequest> answered_;
  SearchTree tree_;
  SearchReplay replay_{tree_};
  SearchStory story_;
  SearchMarks marks_{answered_->origin->grid(), tree_, replay_, story_};
  NodeId selected_ = NodeId::None;
  std::unique_ptr<Game> beforeShown_;
  std::unique_ptr<Game> shown_;
  ScrollList treeList_;
  ScrollList queueList_;
};

}  // namespace nudge::ui
