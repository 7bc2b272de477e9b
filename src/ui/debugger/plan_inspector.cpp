#include "ui/debugger/plan_inspector.h"

#include <fmt/core.h>

#include <utility>

#include "base/text.h"

namespace nudge::ui {

void PlanInspector::refresh() {
  const Timeline& timeline = level_.timeline();
  const History& history = timeline.history();
  const History::Plan none{history.cursor(), history.cursor()};
  const History::Plan& plan = timeline.planInFocus() != nullptr ? *timeline.planInFocus() : none;
  const MoveSpan moves = history.line().movesOf(plan);
  note_ = plan.note;

  if (plan.begin != begin_ || plan.relocations != relocations_ ||
      !std::ranges::equal(moves, moves_)) {
    const auto before = timeline.game().clone();
    for (std::size_t at = history.cursor(); at > plan.begin; --at)
      before->revert(history.line().moves[at - 1]);
    begin_ = plan.begin;
    moves_.assign(moves.begin(), moves.end());
    cost_ = before->costOf(moves);
    relocations_ = plan.relocations;
    rows_.clear();
    std::vector<PlanNode> nodes = before->notation().outline(moves);
    addRows(nodes, 0);
  }
  const auto current =
      std::ranges::find_if(rows_, [this](const Row& row) { return row.node.end >= position(); });
  list_.reveal(current - rows_.begin());
}

// A straight run is one row.
bool PlanInspector::continuesLastRow(const PlanNode& node, std::uint32_t depth) const {
  if (rows_.empty() || node.end != node.begin + 1 || !node.purpose.empty()) return false;
  const Row& last = rows_.back();
  return last.depth == depth && last.node.end - last.node.begin == last.repeats &&
         last.node.end == node.begin && last.node.purpose.empty() &&
         moves_[node.begin - 1] == moves_[node.begin];
}

void PlanInspector::addRows(std::vector<PlanNode>& nodes, std::uint32_t depth) {
  for (PlanNode& node : nodes) {
    std::vector<PlanNode> parts = std::exchange(node.parts, {});
    if (node.partsLeadUp && !parts.empty()) {
      node.begin = parts.back().end;
      addRows(parts, depth);
      parts.clear();
    }
    if (continuesLastRow(node, depth)) {
      node.begin = rows_.back().node.begin;
      rows_.back() = {std::move(node), depth, rows_.back().repeats + 1};
      continue;
    }
    rows_.push_back({std::move(node), depth});
    addRows(parts, depth + 1);
  }
}

std::size_t PlanInspector::position() const {
  return std::clamp(level_.timeline().history().cursor(), begin_, begin_ + length()) - begin_;
}

void PlanInspector::seek(std::size_t position) {
  level_.edit([&](Timeline& timeline) { timeline.glideTo(begin_ + position); });
  refresh();
}

// A plan that was saved or loaded has no note, but where it leaves the pieces says what was asked.
std::string PlanInspector::heading() const {
  if (note_) return note_->request;
  std::vector<Cell> emptied;
  std::vector<Cell> filled;
  for (const Relocation& moved : relocations_) {
    if (moved.role != Role::Cargo) continue;
    if (std::erase(filled, moved.from) == 0) emptied.push_back(moved.from);
    if (std::erase(emptied, moved.to) == 0) filled.push_back(moved.to);
  }
  if (emptied.size() != 1) return "The plan";
  const Grid& grid = level_.game().grid();
  return fmt::format("From {} to {}", toString(grid.pointOf(emptied[0])),
                     toString(grid.pointOf(filled[0])));
}

std::string PlanInspector::summary() const {
  if (moves_.empty()) return "Tap the board, and the plan appears here";
  std::string text = level_.game().scoring().describe(cost_);
  if (note_) text += note_->optimal ? ", proved shortest" : ", not proved shortest";
  return text;
}

std::vector<std::string> PlanInspector::textsOf(const Row& row) const {
  const PlanNode& node = row.node;
  std::vector<std::string> texts{
      note_ && row.depth == 0 ? repetitionIn(note_->repetitions, node.begin, node.end,
                                             level_.timeline().history().now().line)
                              : "",
      node.purpose,
      row.repeats > 1 ? fmt::format("{}, {} in a row", node.label, row.repeats) : node.label};
  std::erase(texts, "");
  return texts;
}

std::optional<std::size_t> PlanInspector::drawList(Gui& gui, Rect rect) {
  const Palette& palette = gui.palette();
  const std::size_t at = position();
  std::optional<std::size_t> wanted;
  list_.draw(gui, rect, rows_.size(), gui.px(TreeRow::kHeight), [&](std::size_t index, Rect line) {
    const PlanNode& node = rows_[index].node;
    const bool done = node.end <= at;
    const std::vector<std::string> texts = textsOf(rows_[index]);
    const TreeRow row{.depth = rows_[index].depth,
                      .icon = done ? "check" : "waiting",
                      .label = texts[0],
                      .detail = texts.size() > 1 ? texts[1] : "",
                      .aside = node.end - node.begin == 1
                                   ? fmt::format("move {}", node.end)
                                   : fmt::format("moves {}–{}", node.begin + 1, node.end),
                      .color = done ? palette.text : palette.quietText,
                      .strong = rows_[index].depth == 0,
                      .selected = node.begin < at && at <= node.end,
                      .isFlat = true};
    if (row.draw(gui, line) == TreeRow::Pressed::Row) wanted = node.end;
  });
  return wanted;
}

void PlanInspector::drawOnBoard(const Scene& scene, const PuzzleView& view) const {
  view.drawRoute(scene, level_.game(), MoveSpan(moves_).subspan(position()), {});
}

}  // namespace nudge::ui
