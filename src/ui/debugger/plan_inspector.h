#pragma once

#include "ui/debugger/inspector.h"
#include "ui/widgets/scroll_list.h"
#include "workspace/level_in_play.h"

namespace nudge::ui {

// The timeline's plan in focus, as a tree. Stepping through it is undoing and redoing its moves.
class PlanInspector final : public Inspector {
 public:
  explicit PlanInspector(LevelInPlay& level) : level_(level) { refresh(); }

  // Call when the timeline has changed.
  void refresh();
  // The request that the plan answers.
  std::string heading() const;
  // Returns the position of a row that has just been tapped.
  std::optional<std::size_t> drawList(Gui& gui, Rect rect);
  void drawOnBoard(const Scene& scene, const PuzzleView& view) const;

  std::size_t position() const override;
  std::size_t length() const override { return moves_.size(); }
  void seek(std::size_t position) override;
  float stepsPerSecond() const override { return 4; }
  std::string summary() const override;

 private:
  struct Row {
    PlanNode node;
    std::uint32_t depth = 0;
    std::size_t repeats = 1;  // How many equal moves it stands for.
  };

  void addRows(std::vector<PlanNode>& nodes, std::uint32_t depth);
  bool continuesLastRow(const PlanNode& node, std::uint32_t depth) const;
  // What there is to say of the row, the most telling first.
  std::vector<std::string> textsOf(const Row& row) const;

  LevelInPlay& level_;
  std::size_t begin_ = 0;
  Moves moves_;
  Score cost_;
  std::vector<Relocation> relocations_;
  std::shared_ptr<const PlanNote> note_;
  std::vector<Row> rows_;
  ScrollList list_;
};

}  // namespace nudge::ui
