#pragma once

#include "puzzle/generator.h"
#include "search/latest.h"
#include "ui/debugger/inspector.h"
#include "ui/shell/puzzle_ui.h"
#include "ui/widgets/scroll_list.h"

namespace nudge::ui {

// How a generated level was built. It is made again from its recipe, this time with notes.
class ConstructionInspector final : public Inspector {
 public:
  ConstructionInspector(Background& background, const Recipe& recipe, std::string identity);

  void collect() {
    if (auto steps = making_.take()) steps_ = std::move(*steps);
  }
  bool busy() const { return making_.busy(); }
  void drawList(Gui& gui, Rect rect);
  // Draws the present step in place of the board. Returns whether there is one.
  bool drawStep(Gui& gui, Rect area, const PuzzleUi& puzzle) const;

  std::size_t position() const override { return shown_; }
  std::size_t length() const override { return steps_.empty() ? 0 : steps_.size() - 1; }
  void seek(std::size_t position) override;
  float stepsPerSecond() const override { return 2; }
  std::string summary() const override;

 private:
  Latest<Construction> making_;
  Construction steps_;
  std::size_t shown_ = 0;
  ScrollList list_;
};

}  // namespace nudge::ui
