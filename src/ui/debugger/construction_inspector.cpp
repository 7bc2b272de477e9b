#include "ui/debugger/construction_inspector.h"

#include "library/generating.h"
#include "search/threads.h"
#include "ui/board/cell_painter.h"

namespace nudge::ui {

ConstructionInspector::ConstructionInspector(Background& background, const Recipe& recipe,
                                             std::string identity)
    : making_(background) {
  making_.start([recipe, identity = std::move(identity)](Budget& budget) {
    Construction steps;
    try {
      const auto level = generate(recipe, {budget, nullptr, &steps, coreCount()});
      if (level && level->setup->identity() == identity) return steps;
    } catch (const InputError&) {
      // The note is the file's, and may say anything.
    }
    return Construction();
  });
}

void ConstructionInspector::seek(std::size_t position) {
  shown_ = position;
  list_.reveal(position);
}

std::string ConstructionInspector::summary() const {
  if (busy()) return "Making the level again…";
  return steps_.empty() ? "Its recipe no longer makes this level" : steps_[shown_].label;
}

void ConstructionInspector::drawList(Gui& gui, Rect rect) {
  const Palette& palette = gui.palette();
  list_.draw(gui, rect, steps_.size(), gui.px(TreeRow::kHeight), [&](std::size_t index, Rect line) {
    const TreeRow row{.depth = steps_[index].depth,
                      .icon = index <= shown_ ? "check" : "waiting",
                      .label = steps_[index].label,
                      .color = index <= shown_ ? palette.text : palette.quietText,
                      .strong = steps_[index].depth == 0,
                      .selected = index == shown_,
                      .isFlat = true};
    if (row.draw(gui, line) == TreeRow::Pressed::Row) shown_ = index;
  });
}

bool ConstructionInspector::drawStep(Gui& gui, Rect area, const PuzzleUi& puzzle) const {
  if (steps_.empty()) return false;
  const ConstructionStep& step = steps_[shown_];
  const Setup& setup = *step.setup;
  gui.cover(area);
  area = area.grown(-gui.px(12));
  const Scene scene{gui.canvas(), gui.palette(),
                    Projection::fitting(setup.tiling(), setup.size(), area, gui.px(64)), area};
  puzzle.drawSetup(scene, setup);
  CellPainter cells(scene);
  for (const Point p : step.region) cells.tile(p, scene.palette.goal.faded(0.18F));
  for (const Point p : step.cells) cells.frame(p, scene.palette.accent);
  return true;
}

}  // namespace nudge::ui
