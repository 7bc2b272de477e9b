#include "play/coach/dead_cells.h"

#include "puzzle/advisor.h"
#include "search/job.h"

namespace nudge {

DeadCells::DeadCells(const Game& start)
    : job_(std::make_unique<Job<std::vector<Cell>>>(
          [game = start.clone()](Budget& budget) { return game->advisor().deadCells(budget); })) {}

DeadCells::~DeadCells() = default;

void DeadCells::update() {
  if (auto found = job_ ? job_->take() : std::nullopt) {
    cells_ = std::move(*found);
    job_.reset();
  }
}

}  // namespace nudge
