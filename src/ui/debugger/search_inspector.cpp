#include "ui/debugger/search_inspector.h"

#include <fmt/core.h>

#include "base/text.h"
#include "ui/board/cell_painter.h"
#include "ui/board/marks.h"
#include "ui/words/reasons.h"

namespace nudge::ui {
namespace {

// Ever lighter as well as warmer, so that it also reads without colour.
Color heatOf(float share) {
  constexpr std::array kRamp{rgb(0x3D4FC4), rgb(0xB04AA8), rgb(0xF07C4A), rgb(0xF8E060)};
  const float along = std::min(share, 0.999F) * (kRamp.size() - 1);
  const auto index = static_cast<std::size_t>(along);
  return mix(kRamp[index], kRamp[index + 1], along - static_cast<float>(index));
}

}  // namespace

SearchInspector::SearchInspector(std::shared_ptr<const AnsweredRequest> answered,
                                 std::shared_ptr<const Trace> trace)
    : answered_(std::move(answered)), tree_(std::move(trace)), tick_(tree_.trace().lastTick()) {
  for (const Trace::Node& node : tree_.trace().nodes())
    highestCost_ = std::max(highestCost_, node.cost.moves);
  survey();
}

void SearchInspector::survey() {
  queue_ = tree_.queueAt(tick_);
  costs_ = CellMap<std::uint32_t>(answered_->origin->grid().cellCount(), kUnreached);
  for (const Trace::Node& node : trace().nodes()) {
    if (node.added > tick_) break;
    const bool wasQueued = node.fate != Trace::Fate::Rejected || node.settled > node.added;
    if (wasQueued) costs_[node.cell] = std::min(costs_[node.cell], node.cost.moves);
  }
}

void SearchInspector::seek(std::size_t position) {
  tick_ = static_cast<Trace::Tick>(position);
  survey();
  if (trace().nodes().empty()) return;
  select(tick_ > 0 ? trace().expansions()[tick_ - 1] : NodeId{});
  treeList_.reveal(tree_.reveal(selected_));
}

void SearchInspector::select(NodeId node) {
  selected_ = node;
  beforeGhost_ = answered_->origin->clone();
  beforeGhost_->applyAll(trace().movesTo(trace()[node].parent));
  ghost_ = beforeGhost_->clone();
  ghost_->applyAll(trace().movesInto(node));
}

void SearchInspector::selectBy(int rows) {
  if (tree_.rows().empty()) return;
  const std::ptrdiff_t from =
      selected_ == NodeId::None ? -1 : static_cast<std::ptrdiff_t>(tree_.reveal(selected_));
  const std::ptrdiff_t to =
      std::clamp<std::ptrdiff_t>(from + rows, 0, std::ssize(tree_.rows()) - 1);
  select(tree_.rows()[to].node);
  treeList_.reveal(to);
}

void SearchInspector::toggleSelected() {
  if (selected_ != NodeId::None) tree_.toggle(selected_);
}

std::string SearchInspector::summary() const {
  if (trace().nodes().empty()) return "This needed no search";
  return fmt::format("{}{}, {} expanded, {} queued", trace().full() ? "First " : "",
                     counted(trace().nodes().size(), "candidate"), tick_, queue_.size());
}

TreeRow SearchInspector::rowOf(NodeId id, const Palette& palette) const {
  const Trace::Node& node = trace()[id];
  TreeRow row{.label = node.cell == Cell::None
                           ? std::string(node.subject)
                           : fmt::format("{} at {}", node.subject,
                                         toString(answered_->origin->grid().pointOf(node.cell))),
              .color = palette.text,
              .strong = node.winning,
              .selected = id == selected_};
  std::string fate;
  if (node.added > tick_) {
    row.icon = "waiting";
    row.color = palette.quietText.faded(0.6F);
    fate = "not found yet";
  } else if (node.fateAt(tick_) == Trace::Fate::Queued) {
    row.icon = "waiting";
    fate = "queued";
  } else if (node.fate == Trace::Fate::Rejected) {
    row.icon = "close";
    row.color = palette.warning;
    fate = fmt::format("rejected: {}", node.reason);
  } else {
    row.icon = node.winning ? "star" : "check";
    row.color = node.winning ? palette.accent : palette.text;
    fate = node.winning ? "expanded, in the plan" : "expanded";
  }
  row.detail = node.detail.empty() ? fate : fmt::format("{} · {}", node.detail, fate);
  if (node.moveCount > 0) row.aside = answered_->origin->scoring().describe(node.cost);
  return row;
}

void SearchInspector::drawCause(Gui& gui, Rect& room) const {
  if (answered_->answer.found()) return;
  const std::string text =
      trace().cause().text.empty() ? wordsFor(answered_->answer.reason) : trace().cause().text;
  const float height = gui.measure(text, Font::Body, room.width() - gui.px(16)).y + gui.px(10);
  gui.paragraph(inset(cutTop(room, height), gui.px(8), 0), text,
                {Font::Body, Align::Left, gui.palette().warning});
}

void SearchInspector::markCause(const Scene& scene) const {
  const Trace::Cause& cause = trace().cause();
  if (answered_->answer.found() || cause.farthest == Cell::None || ghost_) return;
  const Grid& grid = answered_->origin->grid();
  for (const Cell obstacle : cause.obstacles) drawObstacle(scene, grid.pointOf(obstacle));
  CellPainter(scene).frame(grid.pointOf(cause.farthest), scene.palette.route);
  drawBadge(scene, grid.pointOf(cause.farthest), "step-forward", scene.palette.route);
}

void SearchInspector::drawTree(Gui& gui, Rect rect) {
  NodeId toggled = NodeId::None;
  treeList_.draw(
      gui, rect, tree_.rows().size(), gui.px(TreeRow::kHeight), [&](std::size_t index, Rect line) {
        const SearchTree::Row& place = tree_.rows()[index];
        TreeRow row = rowOf(place.node, gui.palette());
        row.depth = place.depth;
        if (place.canOpen)
          row.twisty = tree_.isOpen(place.node) ? TreeRow::Twisty::Open : TreeRow::Twisty::Closed;
        const TreeRow::Pressed pressed = row.draw(gui, line);
        if (pressed == TreeRow::Pressed::Twisty) toggled = place.node;
        if (pressed == TreeRow::Pressed::Row) select(place.node);
      });
  if (toggled != NodeId::None) tree_.toggle(toggled);
}

void SearchInspector::drawQueue(Gui& gui, Rect rect) {
  if (queue_.empty())
    return gui.text(rect, "The queue is empty", gui.quiet(Font::Body, Align::Centre));
  queueList_.draw(
      gui, rect, queue_.size(), gui.px(TreeRow::kHeight), [&](std::size_t index, Rect line) {
        if (rowOf(queue_[index], gui.palette()).draw(gui, line) == TreeRow::Pressed::Row)
          select(queue_[index]);
      });
}

void SearchInspector::drawOnBoard(const Scene& scene, const PuzzleView& view) const {
  const Grid& grid = answered_->origin->grid();
  CellPainter cells(scene);
  const Area visible = scene.projection.pointsIn(scene.visible, grid.size());
  // A skin's own colours would change those of the costs.
  const float opacity = scene.skin != nullptr ? 0.85F : 0.45F;
  for (const Point p : visible) {
    const std::uint32_t cost = costs_[grid.cellAt(p)];
    if (cost != kUnreached)
      cells.tile(
          p, heatOf(static_cast<float>(cost) / static_cast<float>(highestCost_)).faded(opacity));
  }
  view.drawGoals(scene, *answered_->origin);
  for (const NodeId waiting : queue_) {
    const Point p = grid.pointOf(trace()[waiting].cell);
    if (cells.detailed() && visible.contains(p)) cells.frame(p, scene.palette.quietText);
  }
  for (std::size_t i = 0; i < trace().milestones().size(); ++i) {
    const Point p = grid.pointOf(trace().milestones()[i]);
    const float size = scene.projection.pieceSizeAt(p);
    scene.canvas.draw("marks/dot", scene.projection.centreOf(p), 0.7F * size, scene.palette.panel);
    drawNumber(scene.canvas, scene.projection.centreOf(p), 1.3F * size, i + 1, scene.palette.text);
  }
  if (!ghost_) return;
  const Trace::Node& node = trace()[selected_];
  if (node.cell != Cell::None)
    cells.frame(grid.pointOf(node.cell),
                node.fate == Trace::Fate::Rejected ? scene.palette.warning : scene.palette.route);
  view.drawRoute(scene, *beforeGhost_, trace().movesInto(selected_), {});
}

}  // namespace nudge::ui
