#include "crates/edit/editor.h"

#include <utility>

namespace nudge::crates {
namespace {

// Tens of thousands of steps on a board of usual size, and sixty on the largest.
constexpr std::size_t kCellsToRemember = 16'000'000;

}  // namespace

void Editor::change(const Change& change) {
  endGesture();
  Draft changed = draft_;
  change(changed);
  beforeGesture_ = std::exchange(draft_, std::move(changed));
  endGesture();
}

void Editor::continueGesture(const Change& change) {
  if (!beforeGesture_) return;
  change(draft_);
  ++revision_;
}

void Editor::rewindGesture() {
  continueGesture([this](Draft& draft) { draft = *beforeGesture_; });
}

void Editor::endGesture() {
  std::optional<Draft> before = std::exchange(beforeGesture_, std::nullopt);
  if (!before || *before == draft_) return;
  future_.clear();
  past_.push_back(std::move(*before));
  while (past_.size() * (past_.front().board.size().area() + 1) > kCellsToRemember)
    past_.pop_front();
  ++revision_;
}

void Editor::travel(std::deque<Draft>& from, std::deque<Draft>& to) {
  endGesture();
  if (from.empty()) return;
  to.push_back(std::exchange(draft_, std::move(from.back())));
  from.pop_back();
  ++revision_;
}

}  // namespace nudge::crates
