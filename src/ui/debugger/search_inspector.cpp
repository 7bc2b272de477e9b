#include "ui/debugger/search_inspector.h"

#include <fmt/core.h>

#include "base/text.h"
#include "ui/board/cell_painter.h"

namespace nudge::ui {

SearchInspector::SearchInspector(std::shared_ptr<const AnsweredRequest> answered,
                                 std::shared_ptr<const Trace> trace, LineNumber line)
    : answered_(std::move(answered)), tree_(std::move(trace)), story_(*answered_, tree_, line) {
  followReplay();
}

void SearchInspector::advance(Gui& gui) {
  if (marks_.spread(gui.reducesMotion() ? 1 : gui.seconds())) gui.keepAnimating();
}

// Only the present candidate stays open, or the tree would soon be too long to read.
void SearchInspector::followReplay() {
  marks_.follow();
  tree_.closeAll();
  queueList_.reveal(0);
  if (trace().nodes().empty()) return;
  select(replay_.phase() == SearchReplay::Phase::Start ? NodeId{} : replay_.candidate());
  if (selected_ == NodeId::None) return treeList_.revealAtTop(0);
  const std::size_t row = tree_.reveal(selected_);
  if (replay_.phase() == SearchReplay::Phase::Judge && !tree_.isOpen(tree_.rows()[row]))
    tree_.toggle(tree_.rows()[row]);
  treeList_.revealAtTop(row);
}

void SearchInspector::seek(std::size_t position) {
  replay_.seek(position);
  followReplay();
}

void SearchInspector::step(std::ptrdiff_t by) {
  replay_.step(by);
  followReplay();
}

void SearchInspector::stepInOrOut() {
  replay_.stepInOrOut();
  followReplay();
}

void SearchInspector::visit(NodeId node) { replay_.seekTo(node) ? followReplay() : select(node); }

void SearchInspector::select(NodeId node) {
  selected_ = node;
  shown_.reset();
  if (node == NodeId::None) return;
  beforeShown_ = answered_->origin->clone();
  beforeShown_->applyAll(trace().movesTo(trace()[node].parent));
  shown_ = beforeShown_->clone();
  shown_->applyAll(trace().movesInto(node));
}

void SearchInspector::selectBy(int rows) {
  if (tree_.rows().empty()) return;
  std::ptrdiff_t to =
      selected_ == NodeId::None ? 0 : static_cast<std::ptrdiff_t>(tree_.reveal(selected_)) + rows;
  // The row of a run comes just before that of its first node.
  if (to >= 0 && to < std::ssize(tree_.rows()) && tree_.rows()[to].node == selected_) to += rows;
  select(tree_.rows()[std::clamp<std::ptrdiff_t>(to, 0, std::ssize(tree_.rows()) - 1)].node);
  treeList_.reveal(tree_.reveal(selected_));
}

void SearchInspector::toggleSelected() {
  if (selected_ != NodeId::None) tree_.toggle({selected_});
}

std::string SearchInspector::counts() const {
  // While a candidate is being taken, it is still shown as the first in the queue.
  const bool isTaking = replay_.phase() == SearchReplay::Phase::Take;
  return fmt::format("{}{}, {} expanded, {} queued", trace().full() ? "First " : "",
                     counted(trace().nodes().size(), "candidate"),
                     replay_.taken() - (isTaking ? 1 : 0), replay_.queue().size());
}

SearchStory::Passage SearchInspector::passage() const {
  const bool isAside = selected_ != NodeId::None && selected_ != replay_.candidate() &&
                       (selected_ != NodeId{} || replay_.phase() != SearchReplay::Phase::Start);
  return isAside ? story_.tellOf(selected_, replay_.tick()) : story_.tell(replay_);
}

std::string SearchInspector::summary() const {
  if (trace().nodes().empty()) return "This needed no search";
  const SearchStory::Passage told = passage();
  return fmt::format("{}. {}. {}", counts(), told.heading, told.text);
}

// It has room for all but the longest texts, so that the list under it stays put.
void SearchInspector::drawStory(Gui& gui, Rect& room) const {
  const SearchStory::Passage told = passage();
  const Color color = told.isFailure ? gui.palette().warning : gui.palette().text;
  const auto cutLine = [&](float height) { return inset(cutTop(room, height), gui.px(6), 0); };
  const Rect heading = cutLine(gui.px(26));
  gui.fittedText(heading, told.heading, {Font::Strong, Align::Left, color});
  const float height = gui.measure(told.text, Font::Small, heading.width()).y;
  gui.paragraph(cutLine(height), told.text, {Font::Small, Align::Left, color});
  cutTop(room, std::max(0.0F, gui.px(room.width() < gui.px(400) ? 88 : 72) - height));
  marks_.drawLegend(gui, cutLine(gui.px(22)));
}

TreeRow SearchInspector::rowOf(NodeId id, const Palette& palette) const {
  const Trace::Node& node = trace()[id];
  const Trace::Tick tick = id == replay_.candidate() ? replay_.taken() : replay_.tick();
  const std::string fate = story_.fateOf(id, tick);
  TreeRow row{.icon = "waiting",
              .label = story_.nameOf(id),
              .detail = node.detail.empty() ? fate : fmt::format("{} · {}", node.detail, fate),
              .aside = story_.figuresOf(id),
              .color = palette.text,
              .strong = node.winning,
              .selected = id == selected_};
  if (node.added > tick) {
    row.color = palette.quietText.faded(0.6F);
  } else if (node.fateAt(tick) == Trace::Fate::Rejected) {
    row.icon = "close";
    row.color = palette.warning;
  } else if (node.fateAt(tick) == Trace::Fate::Expanded) {
    row.icon = node.winning ? "plan" : "check";
    row.color = node.winning ? palette.accent : palette.text;
  }
  return row;
}

TreeRow SearchInspector::rowOfRun(NodeId first, const Palette& palette) const {
  const std::vector<NodeId> run = tree_.runFrom(first);
  TreeRow row = rowOf(run.back(), palette);
  row.label = fmt::format("{} to {}", story_.nameOf(first), story_.placeOf(run.back()));
  row.detail = fmt::format("a straight run of {} candidates", run.size());
  row.selected = false;
  return row;
}

std::optional<Trace::NodeId> SearchInspector::drawTree(Gui& gui, Rect rect) {
  if (!gui.shallow() && !trace().nodes().empty()) {
    Rect line = inset(cutTop(rect, gui.px(22)), gui.px(6), 0);
    gui.note(line,
             story_.hasEstimate(NodeId{}) ? "cost + estimate = sum"
                                          : fmt::format("{:.3f} ms", answered_->seconds * 1000),
             Align::Right);
    gui.note(line, counts());
  }
  std::optional<SearchTree::Row> toggled;
  std::optional<NodeId> tapped;
  treeList_.draw(
      gui, rect, tree_.rows().size(), gui.px(TreeRow::kHeight), [&](std::size_t index, Rect line) {
        const SearchTree::Row& place = tree_.rows()[index];
        TreeRow row =
            place.isRun ? rowOfRun(place.node, gui.palette()) : rowOf(place.node, gui.palette());
        row.depth = place.depth;
        if (place.canOpen)
          row.twisty = tree_.isOpen(place) ? TreeRow::Twisty::Open : TreeRow::Twisty::Closed;
        const TreeRow::Pressed pressed = row.draw(gui, line);
        if (pressed == TreeRow::Pressed::Nothing) return;
        if (pressed == TreeRow::Pressed::Twisty || place.isRun) {
          toggled = place;
        } else {
          tapped = place.node;
        }
      });
  if (toggled) tree_.toggle(*toggled);
  return tapped;
}

std::optional<Trace::NodeId> SearchInspector::drawQueue(Gui& gui, Rect rect) {
  const std::vector<NodeId>& queue = replay_.queue();
  if (queue.empty()) {
    gui.text(rect, "The queue is empty", gui.quiet(Font::Body, Align::Centre));
    return std::nullopt;
  }
  const bool hasEstimates = story_.hasEstimate(queue.front());
  const auto drawColumns = [&](Rect& row, const std::array<std::string, 3>& texts, Font font) {
    if (hasEstimates) {
      gui.text(cutRight(row, gui.px(46)), texts[2],
               {font == Font::Body ? Font::Strong : font, Align::Centre, gui.palette().accent});
      gui.text(cutRight(row, gui.px(70)), texts[1], {font, Align::Centre});
    }
    gui.text(cutRight(row, gui.px(38)), texts[0], {font, Align::Centre});
  };
  Rect heading = cutTop(rect, gui.px(22));
  std::optional<NodeId> tapped;
  queueList_.draw(
      gui, rect, queue.size(), gui.px(TreeRow::kHeight), [&](std::size_t index, Rect line) {
        const NodeId id = queue[index];
        const Trace::Node& node = trace()[id];
        heading.max.x = line.max.x;
        drawColumns(
            line,
            {std::to_string(story_.measure(id, node.cost)),
             std::to_string(story_.measure(id, node.estimate)), std::to_string(story_.sumOf(id))},
            Font::Body);
        const TreeRow row{.icon = index == 0 ? "next" : "waiting",
                          .label = story_.nameOf(id),
                          .detail = std::string(node.detail),
                          .color = gui.palette().text,
                          .selected = id == selected_,
                          .isFlat = true};
        if (row.draw(gui, line) == TreeRow::Pressed::Row) tapped = id;
      });
  drawColumns(heading, {"cost", "+ estimate", "= sum"}, Font::Small);
  gui.note(inset(heading, gui.px(6), 0), fmt::format("{} queued, next first", queue.size()));
  return tapped;
}

void SearchInspector::drawOnBoard(const Scene& scene, const PuzzleView& view) const {
  marks_.drawUnderPieces(scene, view, *answered_->origin);
  const bool isBeyondTaking = selected_ == replay_.candidate() && replay_.walk() &&
                              replay_.phase() != SearchReplay::Phase::Take;
  if (!shown_ || isBeyondTaking) return;
  const Trace::Node& node = trace()[selected_];
  if (node.cell != Cell::None)
    CellPainter(scene).frame(
        answered_->origin->grid().pointOf(node.cell),
        node.fate == Trace::Fate::Rejected ? scene.palette.warning : scene.palette.route);
  view.drawRoute(scene, *beforeShown_, trace().movesInto(selected_), {});
}

void SearchInspector::drawOverPieces(const Scene& scene) const {
  marks_.drawOverPieces(scene);
  const Trace::Cause& cause = trace().cause();
  if (answered_->answer.found() || cause.farthest == Cell::None || shown_) return;
  const Grid& grid = answered_->origin->grid();
  for (const Cell obstacle : cause.obstacles) drawObstacle(scene, grid.pointOf(obstacle));
  CellPainter(scene).frame(grid.pointOf(cause.farthest), scene.palette.route);
  drawBadge(scene, grid.pointOf(cause.farthest), "step-forward", scene.palette.route);
}

}  // namespace nudge::ui
