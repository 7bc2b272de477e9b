#pragma once

#include "play/session/session.h"
#include "ui/debugger/inspector.h"
#include "ui/widgets/scroll_list.h"

namespace nudge::ui {

// The timeline's plan in focus, as a tree. Stepping through it is undoing and redoing its moves.
class PlanInspector final : public Inspector {
 public:
  explicit PlanInspector(Session& session) : session_(session) {}

  void refresh();
  // The request that the plan answers.
  std::string heading() const;
  void drawList(Gui& gui, Rect rect);

  std::size_t position() const override;
  std::size_t length() const override { return moves_.size(); }
  void seek(std::size_t position) override;
  float stepsPerSecond() const override { return 4; }
  std::string summary() const override;
  void drawOnBoard(const Scene& scene, const PuzzleView& view) const override;

 private:
  struct Row {
    PlanNode node;
    std::uint32_t depth = 0;
  };

  void addRows(std::vector<PlanNode>& nodes, std::uint32_t depth);
  std::string repetitionsIn(const PlanNode& node) const;

  Session& session_;
  std::optional<std::uint64_t> revision_;
  std::size_t begin_ = 0;
  Moves moves_;
  Score cost_;
  std::vector<Relocation> relocations_;
  std::shared_ptr<const PlanNote> note_;
  std::vector<Row> rows_;
  ScrollList list_;
};

}  // namespace nudge::ui
